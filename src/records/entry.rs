use serde::{Deserialize, Serialize};

use crate::engine::Setup;
use crate::game::{Finish, Game, GameId};

/// What one game, running, abandoned or finished, adds to the records.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: GameId,
    pub setup: Setup,
    pub revision: u32,
    pub attempt: u32,
    pub days: Vec<i32>,
    pub moves: u32,
    pub won: bool,
    pub finish: Option<Finish>,
    /// Taken out of the history. It still counts in the totals and the streak.
    pub deleted: bool,
    /// From the coach's review.
    pub accuracy: Option<u8>,
}

impl Entry {
    pub fn of(game: &Game) -> Self {
        Self {
            id: game.id,
            setup: game.setup,
            revision: game.revision,
            attempt: game.attempt,
            days: game.days.clone(),
            moves: game.move_count(),
            won: game.won,
            finish: game.finish.clone(),
            deleted: false,
            accuracy: None,
        }
    }

    pub(super) fn merge(&mut self, mut other: Self) {
        if other.revision > self.revision {
            std::mem::swap(self, &mut other);
        }
        self.won |= other.won;
        if self.finish.is_none() {
            self.finish.clone_from(&other.finish);
        }
        // Deleting and reviewing are about one result, and a game that an undo reopened may have a new one.
        if self.finish == other.finish {
            self.deleted |= other.deleted;
            self.accuracy = self.accuracy.or(other.accuracy);
        }
    }
}
