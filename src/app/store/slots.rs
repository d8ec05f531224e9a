//! Which game is open, and how games come into slots and leave them.

use super::{OpenGame, Reducer};
use crate::app::game::{GameId, Relation, SavedGame, Slot};
use crate::app::route::Screen;
use crate::app::schema::{Damage, Key};
use crate::engine::{Mode, Outcome, Setup};

/// Past this many practice games, or as many puzzles, those with nothing to lose make room.
const SIDE_GAMES_KEPT: usize = 20;

impl Reducer<'_> {
    pub(super) fn open_slot(&mut self, slot: Slot) {
        self.open_slot_with(slot, self.setup_for(slot, None));
    }

    /// Opens the slot's game, or a new one of this setup where it has none.
    pub(super) fn open_slot_with(&mut self, slot: Slot, setup: Setup) {
        self.show_screen(Screen::Play);
        if self.state.open.slot != slot {
            let saved = self.state.closed.remove(&slot);
            let is_new = saved.is_none();
            if let Some((replay, game)) = saved.and_then(|game| Some((game.replay(None)?, game))) {
                self.set_open(OpenGame::new(slot, game, replay));
            } else {
                if !is_new {
                    self.state.damaged.insert(Key::Game(slot), Damage::Unreadable);
                }
                self.set_open(self.deal(slot, setup));
                self.make_room();
            }
        }
        if self.state.open.game.revision == 0 && self.state.open.game.is_untouched() {
            self.save_anew(slot);
        }
        self.note_opened();
        self.turn_daily(true);
    }

    pub(super) fn set_open(&mut self, open: OpenGame) {
        self.stop_clock();
        let slot = open.slot;
        let left = std::mem::replace(&mut self.state.open, open);
        let was_never_shown = left.game.is_untouched() && !self.state.recent.slots.contains(&left.slot);
        if left.slot != slot && !was_never_shown {
            self.state.closed.insert(left.slot, left.game);
        }
        self.call_rival();
        self.note_opened();
    }

    fn note_opened(&mut self) {
        let slot = self.state.open.slot;
        self.call_pace();
        self.raise_best_to_open_game();
        if self.state.recent.slots.first() != Some(&slot) {
            self.state.recent.slots.retain(|&other| other != slot);
            self.state.recent.slots.insert(0, slot);
            self.save(Key::Recent);
        }
    }

    fn setup_for(&self, slot: Slot, replacing: Option<Setup>) -> Setup {
        let (seed, today) = (self.now.seed, self.now.today());
        match slot {
            Slot::Own(mode) => mode.fresh(seed, today),
            Slot::Seeded(setup) => setup,
            Slot::Copy(_) | Slot::Race(_) => {
                replacing.filter(|_| slot != Slot::COACHED).unwrap_or_else(|| Setup::fresh(Mode::Classic, seed, today))
            }
        }
    }

    fn deal(&self, slot: Slot, setup: Setup) -> OpenGame {
        let mut open = OpenGame::deal(slot, setup, self.now);
        if slot.is_own() && setup.date().is_some() {
            open.game.attempt = self.state.records.next_attempt(setup);
        }
        open
    }

    /// Starts the slot afresh. `with_result` is false for a run that is dropped.
    pub(super) fn replace_game(&mut self, with_result: bool) {
        let OpenGame { slot, game, replay, .. } = self.state.open.clone();
        let (setup, revision) = (self.setup_for(slot, Some(game.setup)), game.revision);
        self.retire(slot, game, with_result.then_some(&replay));
        self.cancel_coach();
        self.state.open.counted_until = None;
        let mut next = self.deal(slot, setup);
        next.game.revise(revision);
        self.set_open(next);
        self.save_anew(slot);
    }

    /// Drops the least recently opened game of the open one's kind that is unplayed, or safe in the history.
    pub(super) fn make_room(&mut self) {
        let newest = self.state.open.slot;
        let mut kind = self.state.side_games();
        kind.retain(|(slot, _)| slot.is_puzzle() == newest.is_puzzle() && *slot != newest);
        let oldest = |test: fn(Slot, &SavedGame) -> bool| kind.iter().rfind(|(slot, game)| test(*slot, game));
        let spare = oldest(|_, game| game.is_untouched())
            .or_else(|| oldest(|slot, game| slot.is_puzzle() && game.outcome == Some(Outcome::Won)));
        if let Some(&(slot, _)) = spare.filter(|_| !newest.is_own() && kind.len() >= SIDE_GAMES_KEPT) {
            self.delete_saved(slot);
        }
    }

    pub(super) fn delete_saved(&mut self, slot: Slot) {
        if slot.is_own() {
            return;
        }
        self.state.recent.slots.retain(|&other| other != slot);
        if slot == self.state.open.slot {
            let screen = self.state.screen;
            self.open_slot(self.last_slot());
            self.show_screen(screen);
        }
        if let Some(game) = self.remove_slot(slot) {
            self.retire(slot, game, None);
        }
    }

    pub(super) fn remove_slot(&mut self, slot: Slot) -> Option<SavedGame> {
        self.state.recent.slots.retain(|&other| other != slot);
        self.state.rivals.remove(&slot);
        self.save_anew(slot);
        self.save(Key::Rival(slot));
        self.save(Key::Recent);
        self.state.closed.remove(&slot)
    }

    /// Puts a game from elsewhere in a slot, as later than what the slot held.
    pub(super) fn take_slot(&mut self, slot: Slot, mut game: SavedGame) {
        if let Some(here) = self.state.game(slot).filter(|here| here.revision >= game.revision) {
            game.revise(here.revision);
        }
        // A result that came back from the second copy may not have reached the archive.
        if let Some(over) = self.state.game(slot).filter(|here| here.id != game.id && here.outcome.is_some()) {
            self.file(slot, over.clone());
        }
        self.put_game(slot, game);
        self.save_anew(slot);
    }

    /// Keeps a game that does not count, unless a saved game already holds its line. Says whether it did.
    pub(super) fn keep_as_practice(&mut self, wanted: Slot, game: SavedGame) -> bool {
        let line = game.line();
        let relatives = self.state.games().filter(|(_, here)| here.family() == game.family());
        let relations: Vec<_> = relatives.map(|(slot, here)| (slot, line.relation_to(&here.line()))).collect();
        if game.is_untouched() || relations.iter().any(|(_, to)| matches!(to, Relation::Same | Relation::Earlier)) {
            return false;
        }
        let behind = relations.iter().find(|(slot, to)| slot.is_practice() && *to == Relation::Later);
        let mut slots = std::iter::once(wanted).chain(game.id.and_variants().map(Slot::Copy));
        let free = || slots.find(|&slot| slot.is_practice() && self.state.has_room(slot, true));
        let slot = behind.map(|(slot, _)| *slot).or_else(free).unwrap_or(Slot::Copy(GameId(self.now.id)));
        self.take_slot(slot, game);
        true
    }
}
