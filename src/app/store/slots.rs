//! Which game is open, and how games come into slots and leave them.

use super::loading::Lack;
use super::saving::ChosenBy;
use super::writer::Writer;
use super::{Dialog, OpenGame, Reducer, State};
use crate::app::facts::{Fact, Key, Occupant, Place};
use crate::app::game::{GameId, SavedGame, Slot};
use crate::app::records::Entry;
use crate::app::route::{Address, Screen};
use crate::engine::{Mode, Setup};

impl State {
    /// The games that can be opened beside each mode's own: puzzles, practice games, and own games that another has
    /// taken the place of. Those opened last come first.
    pub fn side_games(&self) -> Vec<&SavedGame> {
        let recency = |game: &SavedGame| {
            let opened = self
                .recent()
                .slots
                .iter()
                .position(|&slot| slot == game.slot);
            opened.filter(|_| self.records.is_in_place(game))
        };
        let is_listed = |game: &&SavedGame| match game.slot {
            _ if game.is_left => false,
            Slot::Own(_) => game.outcome.is_none() && !self.records.is_in_place(game),
            // A puzzle that is over stays in History.
            slot if slot.is_puzzle() => game.outcome.is_none() || recency(game).is_some(),
            _ => true,
        };
        let unplayed = self
            .records
            .placed_games()
            .filter(|game| game.is_untouched());
        let unplayed = unplayed.filter(|game| matches!(game.slot, Slot::Copy(_) | Slot::Race(_)));
        let played = self
            .records
            .all_games()
            .filter_map(Entry::game)
            .filter(is_listed);
        let mut games: Vec<&SavedGame> = played.chain(unplayed).collect();
        games.sort_by_cached_key(|game| {
            (
                recency(game).unwrap_or(usize::MAX),
                std::cmp::Reverse(game.played),
                game.id,
            )
        });
        games
    }

    /// Where a game can be played on.
    pub fn address_of(&self, game: &SavedGame) -> Address {
        if self.records.is_in_place(game) {
            Address::Game(game.slot)
        } else {
            Address::Resume(game.id)
        }
    }
}

impl Reducer<'_> {
    pub(super) fn open_slot(&mut self, slot: Slot) {
        self.open_slot_with(slot, self.setup_for(slot, None));
    }

    /// Opens the slot's game, or a new one of this setup where it has none.
    pub(super) fn open_slot_with(&mut self, slot: Slot, setup: Setup) {
        self.show_screen(Screen::Play);
        if self.state.open.slot() != slot {
            self.stop_clock();
            self.bring_up(slot, setup);
        }
        self.keep_first_deal();
        self.note_opened();
        self.turn_daily(true);
    }

    /// Makes the slot's game the open one. Where that cannot be had yet, a new deal stands in for it.
    pub(super) fn bring_up(&mut self, slot: Slot, setup: Setup) {
        let known = self.known_replay.take();
        let open = match self
            .state
            .load(slot, known.as_ref().unwrap_or(&self.state.open.replay))
        {
            Ok(open) => open,
            Err(Lack::Gone) => self.deal(slot, setup),
            Err(lack) => {
                let stored_setup = self.state.records.game_in(slot).map(|game| game.setup);
                let mut stand_in = self.deal(slot, self.setup_for(slot, stored_setup));
                stand_in.trouble = self.ask_for(lack);
                stand_in.is_loading = stand_in.trouble.is_none();
                stand_in
            }
        };
        self.set_open(open);
    }

    /// A random deal in an empty slot is stored, so that a reload and another tab show the same board.
    fn keep_first_deal(&mut self) {
        let game = &self.state.open.game;
        let place = self
            .state
            .records
            .facts()
            .get(Key::place(game.slot).as_str())
            .map(|stored| &stored.fact);
        let is_empty = matches!(
            place,
            None | Some(Fact::Place(Place {
                occupant: Occupant::Nobody,
                ..
            }))
        );
        if is_empty && game.slot == Slot::FINISH_IT {
            self.commit();
        } else if is_empty && game.is_untouched() && !matches!(game.slot, Slot::Seeded(_)) {
            self.place(
                game.slot,
                Occupant::Unplayed(Box::new(game.clone())),
                ChosenBy::Page,
            );
        }
    }

    pub(super) fn set_open(&mut self, open: OpenGame) {
        self.state.open = open;
        self.new_edition();
        self.call_rival();
        self.call_pace();
    }

    /// Shows what the open slot now holds, after play elsewhere, a restore or a deletion.
    pub(super) fn follow_place(&mut self) {
        let open = &self.state.open;
        let slot = open.slot();
        match self.state.records.game_in(slot) {
            Some(stored) if open.is_at(stored) => {}
            Some(_) => match self.state.load(slot, &open.replay) {
                Ok(loaded) => self.adopt(loaded),
                Err(lack) => {
                    let trouble = self.ask_for(lack);
                    let open = &mut self.state.open;
                    open.is_loading &= trouble.is_none();
                    open.trouble = trouble.or(open.trouble);
                }
            },
            None if open.game.is_untouched() && !open.is_loading => {}
            None => self.replace_deleted(),
        }
    }

    fn adopt(&mut self, mut loaded: OpenGame) {
        let previous = &self.state.open;
        let was_loading = previous.is_loading;
        loaded.tiles = previous.tiles.clone();
        loaded.tiles.reset(loaded.replay.board());
        loaded.pace = previous.pace.clone();
        if previous.game.setup == loaded.game.setup {
            loaded.rival = previous.rival.clone();
            loaded.rival_text = previous.rival_text.clone();
        }
        self.state.open = loaded;
        // The coach's verdicts and any question were about this tab's line of play.
        self.state.coached.forget_moves();
        self.state
            .dialog
            .take_if(|dialog| matches!(dialog, Dialog::NewGame | Dialog::Quit | Dialog::EndRun));
        if was_loading {
            self.turn_daily(true);
        }
    }

    fn replace_deleted(&mut self) {
        let slot = self.state.open.slot();
        let slot = if self.can_open(slot) {
            slot
        } else {
            self.last_slot()
        };
        self.state
            .dialog
            .take_if(|dialog| matches!(dialog, Dialog::NewGame | Dialog::Quit | Dialog::EndRun));
        self.bring_up(slot, self.setup_for(slot, None));
        self.keep_first_deal();
        if self.state.screen == Screen::Play {
            self.show_address(&Address::Game(slot));
        }
    }

    pub(super) fn note_opened(&mut self) {
        let slot = self.state.open.slot();
        self.change_recent(|recent| recent.put_first(slot));
    }

    pub(super) fn setup_for(&self, slot: Slot, replacing: Option<Setup>) -> Setup {
        let today = self.now.today();
        match slot {
            Slot::Own(mode) => mode.fresh(self.now.seed, today),
            Slot::Seeded(setup) => setup,
            Slot::Copy(_) | Slot::Race(_) => {
                let again = replacing.filter(|_| slot != Slot::COACHED);
                again.unwrap_or_else(|| Setup::fresh(Mode::Classic, self.now.seed, today))
            }
        }
    }

    pub(super) fn deal(&self, slot: Slot, setup: Setup) -> OpenGame {
        let endgame = (slot == Slot::FINISH_IT)
            .then(|| self.deal_endgame())
            .flatten();
        let mut open = endgame.unwrap_or_else(|| OpenGame::deal(slot, setup, self.now));
        if slot.is_own() && setup.date().is_some() {
            open.game.attempt = self.state.records.next_attempt(setup);
        }
        open
    }

    /// Leaves the open game, and starts its slot afresh.
    pub(super) fn replace_game(&mut self) {
        self.cancel_coach();
        let OpenGame { game, writer, .. } = &self.state.open;
        let setup = self.setup_for(game.slot, Some(game.setup));
        if game.file_name.is_some() {
            // An import stays as it is, and its tiles are played again beside it.
            self.stop_clock();
            let slot = Slot::Copy(GameId(self.now.id));
            self.set_open(self.deal(slot, setup));
            self.commit();
            return self.go_to(&Address::Game(slot));
        }
        let slot = game.slot;
        self.leave(game.clone(), writer.clone());
        self.set_open(self.deal(slot, setup));
        self.commit();
    }

    /// Puts a game in its slot. The one that was there is listed with the side games if it is unfinished.
    pub(super) fn put_in_place(&mut self, id: GameId, by: ChosenBy) -> Option<Slot> {
        self.stop_clock();
        let tip = self.state.records.entry(id)?.line.as_ref()?.tip.clone();
        let slot = tip.game.slot;
        self.place(
            slot,
            Occupant::Played {
                family: tip.shelf.family,
                save: tip.id,
            },
            by,
        );
        if self.state.open.slot() == slot {
            self.bring_up(slot, tip.game.setup);
        }
        Some(slot)
    }

    /// Takes a side game off its list. An own game is given up, and stays in the records.
    pub(super) fn remove_side_game(&mut self, id: GameId) {
        let Some(game) = self
            .state
            .side_games()
            .into_iter()
            .find(|game| game.id == id)
            .cloned()
        else {
            return;
        };
        let is_in_place = self.state.records.is_in_place(&game);
        match self
            .state
            .records
            .entry(id)
            .and_then(|entry| entry.line.as_ref())
        {
            Some(_) if game.slot.is_practice() => return self.delete(id),
            Some(line) => self.leave(game.clone(), Writer::after(&line.tip)),
            None => {}
        }
        if is_in_place {
            self.vacate(game.slot);
        }
    }

    pub(super) fn vacate(&mut self, slot: Slot) {
        self.place(slot, Occupant::Nobody, ChosenBy::Player);
        if !slot.is_own() {
            self.change_recent(|recent| recent.slots.retain(|&other| other != slot));
        }
        if self.state.open.slot() == slot {
            let next = if slot.is_own() {
                slot
            } else {
                self.last_slot()
            };
            self.bring_up(next, self.setup_for(next, None));
            self.keep_first_deal();
        }
    }

    /// Lets a backup's games have the slots whose games are over or unplayed.
    pub(super) fn take_offered_place(&mut self, Place { slot, occupant }: Place) {
        let here = self.state.records.game_in(slot);
        let is_taken = match &occupant {
            Occupant::Nobody => false,
            Occupant::Unplayed(_) => here.is_none() && !slot.is_own(),
            Occupant::Played { family, save } => {
                let offered = self
                    .state
                    .records
                    .entry_of_save(*family, *save)
                    .and_then(Entry::game);
                let gives_way = |here: &SavedGame, offered: &SavedGame| {
                    here.is_untouched()
                        || here.outcome.is_some() && offered.outcome.is_none() && slot.is_own()
                };
                offered.is_some_and(|offered| {
                    offered.slot == slot
                        && !offered.is_left
                        && here.is_none_or(|here| gives_way(here, offered))
                })
            }
        };
        if is_taken {
            self.place(slot, occupant, ChosenBy::Player);
        }
    }
}
