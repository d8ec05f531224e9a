//! The one ranking of a mode, which places, leaderboards and races share.

use std::cmp::Ordering;

use crate::app::game::Finish;
use crate::engine::{Ranking, Setup};

/// What decided between two results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Goal,
    Tile,
    Score,
}

/// `Greater` where the first is the better result. `None` is a dead heat.
pub fn decide(setup: Setup, one: &Finish, other: &Finish) -> Option<(Measure, Ordering)> {
    let measures: &[Measure] = match setup.info().ranking {
        Ranking::Score => &[Measure::Goal, Measure::Score],
        Ranking::LargestTile => &[Measure::Goal, Measure::Tile, Measure::Score],
    };
    let compare = |&measure: &Measure| match measure {
        Measure::Goal => (measure, one.solves(setup).cmp(&other.solves(setup))),
        Measure::Tile => (measure, one.largest().cmp(&other.largest())),
        Measure::Score => (measure, one.score.cmp(&other.score)),
    };
    measures.iter().map(compare).find(|(_, order)| order.is_ne())
}

pub fn compare(setup: Setup, one: &Finish, other: &Finish) -> Ordering {
    decide(setup, one, other).map_or(Ordering::Equal, |(_, order)| order)
}
