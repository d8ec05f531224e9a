//! The facts about games. A family is all that goes on from one deal: one game, unless it parted between tabs or devices.

use std::collections::BTreeSet;
use std::rc::Rc;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Fact, Page};
use crate::app::game::{Best, Category, Finish, GameId, Point, SavedGame, Snapshot, When};
use crate::engine::{Score, Setup};
use crate::formats::Recording;

/// Where a family's saves and moves lie. A deletion clears its shelf for good, so a game that is restored after one
/// goes on the next generation's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Shelf {
    pub family: GameId,
    pub generation: u32,
}

impl Shelf {
    pub fn first(family: GameId) -> Self {
        Self {
            family,
            generation: 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SaveId(pub GameId);

impl std::fmt::Display for SaveId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// A game as far as one tab has played it. Only that tab ever writes this save, and only to add to it. A tab that goes
/// on from another's save begins its own, so two tabs never write over each other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    pub id: SaveId,
    pub shelf: Shelf,
    /// Where it took the game over.
    pub from: Option<Landmark>,
    pub game: SavedGame,
    /// The latest page of its plays, which leads to all the earlier ones.
    pub page: Page,
    /// The id that an earlier release had for the game.
    pub released_id: Option<GameId>,
}

impl Save {
    pub fn end(&self) -> Landmark {
        Landmark {
            save: self.id,
            point: self.game.point,
        }
    }
}

/// A point that a save has been at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Landmark {
    pub save: SaveId,
    pub point: Point,
}

/// What only the moves could tell: the game that stops at this point is the beginning of that save's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overlap {
    pub family: GameId,
    pub point: Point,
    pub within: SaveId,
}

/// What one game adds to the totals, the streak and the medals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub id: GameId,
    pub released_id: Option<GameId>,
    pub setup: Setup,
    pub attempt: u32,
    pub started_at: i64,
    pub days: BTreeSet<NaiveDate>,
    pub moves: u32,
    pub won: bool,
    pub is_finished: bool,
    pub top: Best,
    /// Its best board. Unknown for a game that the first release gave up.
    pub record: Option<Finish>,
}

/// What is left of an own game that has no moves: one that was deleted, here or on another device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub family: GameId,
    pub tally: Tally,
    /// Where the game stood, unless an earlier release had already dropped its moves.
    pub end: Option<Landmark>,
    /// Where it had been before.
    pub path: BTreeSet<Landmark>,
}

/// Something was deleted on this device. Whatever a stale tab writes for it later is deleted too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deletion {
    /// It covers earlier generations too.
    pub shelf: Shelf,
    /// The saves of one game, where the family has others that stay. `None` is the whole shelf.
    pub only: Option<BTreeSet<SaveId>>,
}

impl Deletion {
    /// `save` is `None` for a fact that is not a save.
    pub fn covers(&self, generation: u32, save: Option<SaveId>) -> bool {
        let is_named = match &self.only {
            Some(saves) => save.is_some_and(|save| saves.contains(&save)),
            None => true,
        };
        generation <= self.shelf.generation && is_named
    }
}

/// The coach's figure for the game of this family that had this many moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Review {
    pub family: GameId,
    /// 1 went by the engine's points, and 2 goes by chances. Their accuracies are on different scales.
    pub coach_version: u32,
    pub moves: u32,
    pub accuracy: u8,
}

impl Review {
    pub const COACH_VERSION: u32 = 2;
}

/// A `.vrs` replay. It has no seed, so it can be watched but not played on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportedReplay {
    pub shelf: Shelf,
    pub file_name: String,
    /// Unknown for one that an earlier release imported.
    pub imported: Option<When>,
    pub moves: u32,
    pub score: Score,
    pub board: Snapshot,
    /// Leads to the replay's text.
    pub page: Page,
}

impl ImportedReplay {
    /// The facts that keep a replay. Its id follows from its text, so importing it twice keeps it once.
    pub fn facts(
        text: &str,
        recording: &Recording,
        file_name: String,
        imported: Option<When>,
    ) -> Vec<Fact> {
        let shelf = Shelf::first(GameId::of_text(text));
        let mut page = Page {
            earlier: None,
            text: text.into(),
        };
        let moves = page.seal(shelf);
        let frame = recording.replay.frame();
        let replay = Self {
            shelf,
            file_name,
            imported,
            moves: frame.move_count(),
            score: frame.score().clone(),
            board: Snapshot(frame.board().clone()),
            page,
        };
        moves
            .map(Fact::Moves)
            .into_iter()
            .chain([Fact::Replay(Rc::new(replay))])
            .collect()
    }
}

/// A best that an earlier release kept without its game. Only the parts that no game accounts for are set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OldBest {
    pub shelf: Shelf,
    pub category: Category,
    pub best: Best,
}
