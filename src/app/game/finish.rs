use std::fmt;
use std::ops::RangeInclusive;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{MAX_EXPONENT, MoveLog};
use crate::engine::{Board, Cell, Outcome, Replay, Score, Setup, Size};
use crate::formats::{Caveats, Recording};

/// A time, and the player's own date at that time. The date is kept because their zone may be another by now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct When {
    /// Unix milliseconds.
    pub at: i64,
    pub day: NaiveDate,
}

/// The active time at which a game first made a large tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(u32, u64)", into = "(u32, u64)")]
pub struct Milestone {
    pub exponent: u32,
    pub ms: u64,
}

impl Milestone {
    /// From 128 to a million.
    pub const EXPONENTS: RangeInclusive<u32> = 7..=20;

    pub fn all_of(replay: &Replay, log: &MoveLog) -> Vec<Self> {
        let milestone = |exponent| {
            let move_count = replay.first_move_reaching(exponent)?;
            Some(Self {
                exponent,
                ms: log.ms_at(move_count),
            })
        };
        Self::EXPONENTS.map_while(milestone).collect()
    }
}

impl From<(u32, u64)> for Milestone {
    fn from((exponent, ms): (u32, u64)) -> Self {
        Self { exponent, ms }
    }
}

impl From<Milestone> for (u32, u64) {
    fn from(milestone: Milestone) -> Self {
        (milestone.exponent, milestone.ms)
    }
}

/// A game's result, with all that the records need to show it without a replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    pub outcome: Outcome,
    pub when: When,
    pub score: Score,
    pub moves: u32,
    pub elapsed_ms: u64,
    pub undo_used: bool,
    pub caveats: Caveats,
    pub board: Snapshot,
    pub milestones: Vec<Milestone>,
}

impl Finish {
    /// The result of someone else's game. One that could go on counts as ended where it stands.
    pub fn of_recording(recording: &Recording) -> Self {
        let replay = &recording.replay;
        let unfinished = if replay.frame().has_reached_goal() {
            Outcome::Won
        } else {
            Outcome::Ended
        };
        Self {
            outcome: recording.outcome().unwrap_or(unfinished),
            when: When::default(),
            score: replay.score().clone(),
            moves: replay.frame().move_count(),
            elapsed_ms: recording.elapsed_ms,
            undo_used: recording.undo_used,
            caveats: recording.caveats,
            board: Snapshot(replay.board().clone()),
            milestones: Vec::new(),
        }
    }

    pub fn largest(&self) -> u32 {
        self.board.0.largest()
    }

    /// Whether it made a goal that ends the game, which outranks any result that did not.
    pub fn solves(&self, setup: Setup) -> bool {
        self.outcome == Outcome::Won && setup.rules().stops_at_goal
    }
}

/// A board stored as rows of exponents: `1 0 w/0 s 11` has a wild and a stone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot(pub Board);

impl Snapshot {
    fn parse(text: &str) -> Option<Self> {
        let cell = |word: &str| match word {
            "0" => Some(Cell::Empty),
            "w" => Some(Cell::Wild),
            "s" => Some(Cell::Stone),
            _ => word
                .parse()
                .ok()
                .filter(|&exponent| exponent <= MAX_EXPONENT)
                .map(Cell::Tile),
        };
        let cells: Vec<Cell> = text.split([' ', '/']).map(cell).collect::<Option<_>>()?;
        let rows = text.split('/').count();
        Board::from_cells(Size::new(rows, cells.len() / rows)?, cells).map(Self)
    }
}

impl fmt::Display for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, cell) in self.0.cells().iter().enumerate() {
            if index > 0 {
                f.write_str(if index.is_multiple_of(self.0.size().columns()) {
                    "/"
                } else {
                    " "
                })?;
            }
            match cell {
                Cell::Wild => f.write_str("w")?,
                Cell::Stone => f.write_str("s")?,
                _ => cell.exponent().unwrap_or(0).fmt(f)?,
            }
        }
        Ok(())
    }
}

as_text!(Snapshot, "board");
