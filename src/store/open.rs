//! Which game is on the table: addresses, new games, imports and races.

use std::rc::Rc;

use super::state::NOWHERE;
use super::{Effect, Reducer, Table};
use crate::address::{Address, Screen, Source};
use crate::engine::{Mode, Outcome, Replay, Setup};
use crate::formats::cause::Cause;
use crate::formats::compact::Checksum;
use crate::formats::{Refusal, challenge, text, values, write_vrs};
use crate::game::{Finish, Game, GameId, MoveLog, Slot};
use crate::recording::Recording;
use crate::stored::{Damage, Key};
use crate::view::Ghost;

/// This many practice games are kept, and as many puzzles.
const SIDE_GAMES_KEPT: usize = 20;

impl Reducer<'_> {
    pub(super) fn open_address(&mut self, hash: &str) {
        self.state.problem = None;
        let opened = Address::parse(hash, self.now.today(), self.now.seed).and_then(|address| self.open(address));
        let address = opened.unwrap_or_else(|refusal| {
            self.state.problem = Some(refusal.to_string());
            self.sit_at(self.last_slot());
            Address::Game(self.state.table.slot)
        });
        let canonical = address.to_string();
        if canonical != hash {
            self.effects.push(Effect::Navigate { hash: canonical, replace: true });
        }
    }

    /// Moves on from inside the page, as a new step in the browser's history.
    pub(super) fn go_to(&mut self, address: &Address) {
        self.state.problem = None;
        match self.open(address.clone()) {
            Ok(opened) => self.effects.push(Effect::Navigate { hash: opened.to_string(), replace: false }),
            Err(refusal) => self.state.problem = Some(refusal.to_string()),
        }
    }

    /// Returns the address that will bring the player back to what was opened.
    fn open(&mut self, address: Address) -> Result<Address, Refusal> {
        let slot = match &address {
            Address::Page(screen) => {
                if self.state.table.slot == NOWHERE {
                    self.sit_at(self.last_slot());
                }
                self.stop_clock();
                (self.state.screen, self.state.question, self.state.table.just_won) = (*screen, None, false);
                return Ok(address);
            }
            Address::Race(challenge) => return self.open_race(challenge).map(|()| address),
            Address::LastMode => {
                let last = self.last_slot();
                let mode = self.state.game(last).map_or(Mode::Classic, |game| game.setup.mode());
                return self.open(if last.is_own() { Address::Game(last) } else { Address::of_mode(mode) });
            }
            Address::LastPuzzle => {
                let last = self.state.place.recent.iter().copied().find(|slot| slot.is_puzzle());
                last.unwrap_or_else(|| Slot::Seeded(Setup::fresh(Mode::Puzzle, self.now.seed, self.now.today())))
            }
            Address::Game(Slot::Seeded(setup)) => Slot::Seeded(values::not_in_future(*setup, self.now.today())?),
            Address::Game(slot) if self.can_open(*slot) => *slot,
            Address::Game(_) => return Err(Cause::GameNotSaved.into()),
        };
        self.sit_at(slot);
        Ok(Address::Game(slot))
    }

    fn can_open(&self, slot: Slot) -> bool {
        matches!(slot, Slot::Own(_) | Slot::Seeded(_))
            || self.state.game(slot).is_some()
            || self.state.is_damaged(Key::Game(slot))
    }

    fn last_slot(&self) -> Slot {
        let mut candidates = std::iter::once(self.state.table.slot).chain(self.state.place.recent.iter().copied());
        candidates.find(|&slot| self.can_open(slot)).unwrap_or(Slot::Own(Mode::Classic))
    }

    fn sit_at(&mut self, slot: Slot) {
        self.sit_with(slot, self.setup_for(slot, None));
    }

    /// Puts the slot's game on the table, or a new one of this setup where it has none.
    fn sit_with(&mut self, slot: Slot, setup: Setup) {
        (self.state.screen, self.state.question) = (Screen::Play, None);
        if self.state.table.slot != slot {
            let index = self.state.shelf.iter().position(|(other, _)| *other == slot);
            let saved = index.map(|index| self.state.shelf.swap_remove(index).1);
            let is_new = saved.is_none();
            if let Some((replay, game)) = saved.and_then(|game| Some((game.replay(None)?, game))) {
                self.seat(Table::new(slot, game, replay));
            } else {
                if !is_new {
                    self.state.damaged.push((Key::Game(slot), Damage::Unreadable));
                }
                self.seat(self.deal(slot, setup));
                self.save_anew(slot);
                self.make_room();
            }
        }
        self.turn_daily(true);
    }

    fn seat(&mut self, table: Table) {
        self.stop_clock();
        let slot = table.slot;
        let left = std::mem::replace(&mut self.state.table, table);
        if left.slot != slot && left.slot != NOWHERE {
            self.state.shelf.push((left.slot, left.game));
        }
        self.seat_rival();
        self.raise_best_to_table();
        if self.state.place.recent.first() != Some(&slot) {
            self.state.place.recent.retain(|&other| other != slot);
            self.state.place.recent.insert(0, slot);
            self.save(Key::Place);
        }
    }

    pub(super) fn seat_rival(&mut self) {
        let recording = self.state.recording(Source::Rival(self.state.table.slot));
        let table = &mut self.state.table;
        table.rival = recording
            .filter(|rival| rival.replay.setup() == Some(table.game.setup))
            .map(|rival| Rc::new(Ghost::new(rival)));
    }

    fn setup_for(&self, slot: Slot, replacing: Option<Setup>) -> Setup {
        let fresh = |mode| Setup::fresh(mode, self.now.seed, self.now.today());
        match slot {
            Slot::Own(mode) => fresh(mode),
            Slot::Seeded(setup) => setup,
            Slot::Copy(_) | Slot::Race(_) => replacing.unwrap_or_else(|| fresh(Mode::Classic)),
        }
    }

    fn deal(&self, slot: Slot, setup: Setup) -> Table {
        let replay = Replay::seeded(setup);
        let mut game = Game::new(GameId(self.now.id), setup, &replay);
        if slot == Slot::Own(Mode::Daily) {
            game.attempt = self.state.records.next_attempt(setup);
        }
        Table::new(slot, game, replay)
    }

    /// Starts the slot afresh. `with_result` is false for a run that is dropped.
    pub(super) fn replace_game(&mut self, with_result: bool) {
        let Table { slot, game, replay, .. } = self.state.table.clone();
        let setup = self.setup_for(slot, Some(game.setup));
        self.retire(slot, game, with_result.then_some(&replay));
        self.state.table.counted_until = None;
        self.seat(self.deal(slot, setup));
        self.save_anew(slot);
    }

    /// Gives a past Daily's place to today's, unless it is unfinished or its result is still being looked at.
    pub(super) fn turn_daily(&mut self, just_opened: bool) {
        let table = &self.state.table;
        let is_done = table.game.outcome.is_some() && (just_opened || !table.result_open);
        if self.state.is_daily_stale(self.now.today()) && (is_done || table.game.is_untouched()) {
            self.replace_game(true);
        }
    }

    /// Drops the least recently opened game of the table's kind. Only one goes, so that a backup's extra games stay.
    fn make_room(&mut self) {
        let newest = self.state.table.slot;
        let side_games = self.state.side_games().into_iter().map(|(slot, _)| slot);
        let kind: Vec<Slot> = side_games.filter(|slot| slot.is_puzzle() == newest.is_puzzle()).collect();
        let oldest = kind.last().filter(|_| !newest.is_own() && kind.len() > SIDE_GAMES_KEPT);
        let Some(index) = self.state.shelf.iter().position(|(slot, _)| Some(slot) == oldest) else { return };
        let (slot, game) = self.state.shelf.swap_remove(index);
        let replay = game.won.then(|| game.replay(None)).flatten();
        self.retire(slot, game, replay.as_ref());
        self.state.place.recent.retain(|&other| other != slot);
        self.state.rivals.retain(|(other, _)| *other != slot);
        self.save_anew(slot);
        self.save(Key::Rival(slot));
        self.save(Key::Place);
    }

    pub(super) fn import(&mut self, recording: Recording) {
        let Some(setup) = recording.replay.setup() else {
            self.state.watched = write_vrs(&recording).map(|bytes| text::latin1(&bytes));
            self.state.replays_imported += 1;
            self.save(Key::Watched);
            return self.go_to(&Address::Page(Screen::Replay(Source::ImportedReplay)));
        };
        if let Err(refusal) = values::not_in_future(setup, self.now.today()) {
            self.state.problem = Some(refusal.to_string());
            return;
        }
        let slot = Slot::Copy(GameId(self.now.id));
        let game = imported_game(GameId(self.now.id), setup, &recording, self.now.unix_ms);
        self.seat(Table::new(slot, game, recording.replay));
        self.save_anew(slot);
        self.make_room();
        self.go_to(&Address::Game(slot));
    }

    fn open_race(&mut self, challenge: &str) -> Result<(), Refusal> {
        let rival = challenge::decode(challenge)?;
        let (Some(setup), Some(challenge)) = (rival.replay.setup(), challenge::encode(&rival)) else { return Ok(()) };
        let setup = values::not_in_future(setup, self.now.today())?;
        // A race that began as the player's own Daily stays that after midnight.
        let own = Slot::Own(Mode::Daily);
        let began_as_own = self.state.rival(own) == Some(&challenge)
            && self.state.game(own).is_some_and(|game| game.setup == setup && game.is_waiting());
        let slot = if began_as_own || setup.date() == Some(self.now.today()) {
            own
        } else {
            Slot::Race(GameId(Checksum::of(&challenge).0))
        };
        self.set_rival(slot, challenge);
        self.save(Key::Rival(slot));
        self.sit_with(slot, setup);
        Ok(())
    }

    pub(super) fn set_rival(&mut self, slot: Slot, challenge: String) {
        self.state.rivals.retain(|(other, _)| *other != slot);
        self.state.rivals.push((slot, challenge));
        if self.state.table.slot == slot {
            self.seat_rival();
        }
    }

    pub(super) fn race_this_game(&mut self) {
        let Some(challenge) = challenge::encode(&self.state.table.recording(self.now.steady_ms)) else { return };
        match self.open_race(&challenge) {
            Ok(()) => self.go_to(&Address::Game(self.state.table.slot)),
            Err(refusal) => self.state.problem = Some(refusal.to_string()),
        }
    }
}

fn imported_game(id: GameId, setup: Setup, recording: &Recording, unix_ms: i64) -> Game {
    let mut game = Game::new(id, setup, &recording.replay);
    game.log = MoveLog::of(recording);
    game.elapsed_ms = recording.elapsed_ms.min(game.time_limit_ms().unwrap_or(u64::MAX));
    game.last_move_ms = recording.move_clock().last().map_or(0, |&clock| clock.min(game.elapsed_ms));
    game.undo_used = recording.undo_used;
    game.started |= game.elapsed_ms > 0;
    game.outcome = recording.outcome().or((game.time_limit_ms() == Some(game.elapsed_ms)).then_some(Outcome::Time));
    game.finish = game.outcome.map(|outcome| Finish::of(&game, &recording.replay, outcome, unix_ms));
    game
}
