use std::collections::BTreeSet;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::app::game::GameId;
use crate::app::learn::Endgame;
use crate::coach::{Goal, Kind, Position};
use crate::engine::{Direction, Score, Setup};

/// Something small that happened once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Note {
    LessonFinished(String),
    Slip(Slip),
    Reviewed(Reviewed),
    /// One of the player's own games, as far as "Finish it" takes it over.
    Endgame(Endgame),
    DrillTried {
        position: Position,
        day: NaiveDate,
        at: i64,
        is_right: bool,
    },
    /// A result was sent as a challenge, so an answer to it is the player's.
    Sent {
        setup: Setup,
        moves: u32,
        score: Score,
        /// Only in a trial, where two runs can differ in nothing else.
        #[serde(default)]
        ms: Option<u64>,
    },
}

/// A turning point of one of the player's own games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    pub position: Position,
    /// The day on which it was reviewed.
    pub day: NaiveDate,
    /// The same for all slips of one game.
    pub game: u32,
    pub kind: Option<Kind>,
    pub goal: Goal,
    /// The one clearly best move, which makes the slip a drill.
    pub answer: Option<Direction>,
}

/// The mistakes that a review found in a game that the player played, here or elsewhere.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reviewed {
    /// It follows from the game's first moves.
    pub game: GameId,
    /// Unix milliseconds.
    pub played_at: i64,
    pub moves: u32,
    pub kinds: BTreeSet<Kind>,
}
