//! Picks the errors that decided a game.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{MoveReview, reasons};
use crate::coach::{Grade, Position};
use crate::engine::Direction;

const MAX_MOMENTS: usize = 5;

/// Errors come in bunches with one cause, so moments are at least this far apart, and a 50th of a long game.
const MIN_MOVES_APART: usize = 8;
const SPACINGS_PER_GAME: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    pub number: u32,
    pub played: Direction,
    pub best: Direction,
    pub grade: Grade,
    /// One sentence that is true of the position.
    pub reason: String,
    /// The grade of each direction, in the order of `Direction::ALL`. `None` where it moves nothing.
    pub grades: [Option<Grade>; 4],
}

/// A move that was graded an inaccuracy or worse.
pub struct Slip {
    pub position: Position,
    pub review: MoveReview,
    pub grades: [Option<Grade>; 4],
}

/// Goes by points rather than by grade: a blunder in a position that was already lost decided nothing.
pub fn deciding(slips: &[Slip], move_count: usize) -> Vec<Moment> {
    let spacing = MIN_MOVES_APART.max(move_count / SPACINGS_PER_GAME) as u32;
    let mut moments: Vec<Moment> = Vec::new();
    while moments.len() < MAX_MOMENTS {
        let is_apart =
            |slip: &&Slip| moments.iter().all(|moment| moment.number.abs_diff(slip.review.number) >= spacing);
        let cost = |slip: &&Slip| u64::from(slip.review.outlook) * u64::from(slip.review.loss);
        let Some(slip) = slips.iter().filter(is_apart).min_by_key(|slip| Reverse(cost(slip))) else { break };
        let MoveReview { number, played, best, grade, loss, .. } = slip.review;
        let reason = reasons::explain(slip.position, played, best, loss);
        let place = moments.partition_point(|moment| moment.number < number);
        moments.insert(place, Moment { number, played, best, grade, reason, grades: slip.grades });
    }
    moments
}
