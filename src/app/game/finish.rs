use std::fmt;

use serde::{Deserialize, Serialize};

use super::{MAX_EXPONENT, SavedGame};
use crate::engine::{Board, Cell, Outcome, Replay, Score, Setup, Size};
use crate::formats::Recording;

/// The exponent of 512, the first tile whose time is recorded.
pub const FIRST_MILESTONE: u32 = 9;
const LAST_MILESTONE: u32 = 20;

/// A game's result, with all that the records need to show it without a replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    pub outcome: Outcome,
    /// Unix milliseconds.
    pub at: i64,
    pub score: Score,
    pub moves: u32,
    pub elapsed_ms: u64,
    pub undo_used: bool,
    pub hinted: bool,
    pub board: Snapshot,
    /// The active time at which 512, 1024 and so on were first made.
    pub milestones: Vec<u64>,
}

impl Finish {
    pub fn of(game: &SavedGame, replay: &Replay, outcome: Outcome, at: i64) -> Self {
        let milestones = (FIRST_MILESTONE..=LAST_MILESTONE).map_while(|exponent| replay.first_move_reaching(exponent));
        Self {
            outcome,
            at,
            score: game.score().clone(),
            moves: game.move_count(),
            elapsed_ms: game.elapsed_ms,
            undo_used: game.undo_used,
            hinted: game.hinted,
            board: Snapshot(replay.board().clone()),
            milestones: milestones.map(|move_count| game.log.ms_at(move_count)).collect(),
        }
    }

    /// The result of someone else's game. One that could go on counts as ended where it stands.
    pub fn of_recording(recording: &Recording) -> Self {
        let replay = &recording.replay;
        let unfinished = if replay.frame().has_reached_goal() { Outcome::Won } else { Outcome::Ended };
        Self {
            outcome: recording.outcome().unwrap_or(unfinished),
            at: 0,
            score: replay.score().clone(),
            moves: replay.frame().move_count(),
            elapsed_ms: recording.elapsed_ms,
            undo_used: recording.undo_used,
            hinted: false,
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
            _ => word.parse().ok().filter(|&exponent| exponent <= MAX_EXPONENT).map(Cell::Tile),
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
                f.write_str(if index.is_multiple_of(self.0.size().columns()) { "/" } else { " " })?;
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

serde_as_text!(Snapshot);
