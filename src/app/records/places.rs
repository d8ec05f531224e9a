//! Which game each slot shows.

use super::{Entry, Records};
use crate::app::facts::{Occupant, SaveId};
use crate::app::game::{GameId, SavedGame, Slot};

impl Records {
    /// The game that this save is part of.
    pub fn entry_of_save(&self, family: GameId, save: SaveId) -> Option<&Entry> {
        let has_save = |entry: &&Entry| {
            entry
                .line
                .as_ref()
                .is_some_and(|line| line.saves.contains(&save))
        };
        self.family(family).iter().find(has_save)
    }

    /// The slot's game, once a move has been made in it.
    pub fn played_in(&self, slot: Slot) -> Option<&Entry> {
        let &Occupant::Played { family, save } = self.places.get(&slot)? else {
            return None;
        };
        self.entry_of_save(family, save)
            .filter(|entry| entry.game().is_some_and(|game| game.slot == slot))
    }

    pub fn game_in(&self, slot: Slot) -> Option<&SavedGame> {
        match self.places.get(&slot)? {
            Occupant::Unplayed(game) => {
                Some(&**game).filter(|game| game.slot == slot && slot.can_hold(game.setup))
            }
            Occupant::Played { .. } => self.played_in(slot)?.game(),
            Occupant::Nobody => None,
        }
    }

    /// Every slot that shows a game.
    pub fn placed_games(&self) -> impl Iterator<Item = &SavedGame> {
        self.places.keys().filter_map(|&slot| self.game_in(slot))
    }

    pub fn is_in_place(&self, game: &SavedGame) -> bool {
        self.game_in(game.slot)
            .is_some_and(|shown| shown.id == game.id)
    }
}
