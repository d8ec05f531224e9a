use serde::{Deserialize, Serialize};

use crate::app::game::{Finish, GameId, Line, Relation, SavedGame};
use crate::engine::Setup;

/// What one game, running, abandoned or finished, adds to the records.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: GameId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(in crate::app) origin: Option<GameId>,
    pub setup: Setup,
    pub(in crate::app) revision: u32,
    pub attempt: u32,
    pub(super) days: Vec<i32>,
    pub moves: u32,
    pub won: bool,
    pub finish: Option<Finish>,
    /// Taken out of the history. It still counts in the totals and the streak.
    pub deleted: bool,
    /// From the coach's review.
    pub accuracy: Option<u8>,
    /// The accuracy goes by chances. The first release's went by the engine's points, on another scale.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_chance: bool,
    /// The moves of a game that has no other copy, by which an older one in a backup is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) line: Option<Line>,
    /// Where a won game that is going on stands.
    #[serde(skip)]
    pub(super) standing: Option<Finish>,
}

impl Entry {
    pub fn of(game: &SavedGame) -> Self {
        Self {
            id: game.id,
            origin: game.origin,
            setup: game.setup,
            revision: game.revision,
            attempt: game.attempt,
            days: game.days.clone(),
            moves: game.move_count(),
            won: game.won,
            finish: game.result().cloned(),
            deleted: false,
            accuracy: None,
            by_chance: false,
            line: None,
            standing: game.standing(),
        }
    }

    /// The entry of a game that has left its slot.
    pub(in crate::app) fn of_filed(game: &SavedGame) -> Self {
        Self { standing: None, ..Self::of(game) }
    }

    /// What it shares with every game that was once a copy of it.
    pub(in crate::app) fn family(&self) -> GameId {
        self.origin.unwrap_or(self.id)
    }

    /// Whether it was written after this copy of its game, and holds all of the copy's play as far as it can tell.
    pub(in crate::app) fn is_past(&self, game: &SavedGame) -> bool {
        self.revision > game.revision
            && match (&self.line, &self.finish) {
                (Some(line), _) => matches!(line.relation_to(&game.line()), Relation::Same | Relation::Later),
                (None, Some(finish)) => game.moved_at.is_none_or(|moved_at| moved_at <= finish.at),
                (None, None) => true,
            }
    }

    /// Whether it can go into a backup that lacks the archive. A result without its replay would list a game that cannot
    /// be opened, and a game without its moves would count again when a whole backup brought them.
    pub(in crate::app) fn needs_no_archive(&self, is_in_slot: impl Fn(GameId) -> bool) -> bool {
        self.deleted || self.finish.is_none() && (self.line.is_some() || is_in_slot(self.id))
    }

    /// Whether it tells of moves or a result that this game does not have.
    pub(in crate::app) fn is_of_other_line(&self, game: &SavedGame) -> bool {
        self.line.as_ref().is_some_and(|line| line.moves() != game.log.moves())
            || self.finish.is_some() && self.finish != game.finish
    }

    /// Takes in another state of the same line of play.
    pub(super) fn merge(&mut self, mut other: Self) {
        if other.revision > self.revision {
            std::mem::swap(self, &mut other);
        } else if other.revision == self.revision && self.standing.is_none() {
            self.standing = other.standing;
        }
        self.won |= other.won;
        let solves = |finish: &Option<Finish>| finish.as_ref().is_some_and(|finish| finish.solves(self.setup));
        if self.finish.is_none() || solves(&other.finish) && !solves(&self.finish) {
            self.finish.clone_from(&other.finish);
        }
        // Deleting and reviewing are about one result, and a game that an undo reopened may have a new one.
        if self.finish == other.finish || other.finish.is_none() {
            self.deleted |= other.deleted;
            if self.accuracy.is_none() || other.by_chance && !self.by_chance {
                (self.accuracy, self.by_chance) = (other.accuracy, other.by_chance);
            }
        }
    }
}
