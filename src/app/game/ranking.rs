//! The one ranking of a mode, which places, leaderboards and races share.

use std::cmp::Ordering;

use super::Finish;
use crate::engine::{Ranking, Setup};

/// What decided between two results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Goal,
    Tile,
    Score,
    Time,
}

/// `Greater` where the first is the better result. `None` is a dead heat.
pub fn decide(setup: Setup, one: &Finish, other: &Finish) -> Option<(Measure, Ordering)> {
    let measures: &[Measure] = match setup.info().ranking {
        Ranking::Time if one.solves(setup) && other.solves(setup) => &[Measure::Time],
        Ranking::Score | Ranking::Time => &[Measure::Goal, Measure::Score],
        Ranking::LargestTile => &[Measure::Goal, Measure::Tile, Measure::Score],
    };
    let compare = |&measure: &Measure| match measure {
        Measure::Goal => (measure, one.solves(setup).cmp(&other.solves(setup))),
        Measure::Tile => (measure, one.largest().cmp(&other.largest())),
        Measure::Time => (measure, other.elapsed_ms.cmp(&one.elapsed_ms)),
        Measure::Score => (measure, one.score.cmp(&other.score)),
    };
    measures
        .iter()
        .map(compare)
        .find(|(_, order)| order.is_ne())
}

pub fn compare(setup: Setup, one: &Finish, other: &Finish) -> Ordering {
    decide(setup, one, other).map_or(Ordering::Equal, |(_, order)| order)
}

/// The active time that a result is ranked by, if it is.
pub fn time(setup: Setup, finish: &Finish) -> Option<u64> {
    (setup.info().ranking == Ranking::Time && finish.solves(setup)).then_some(finish.elapsed_ms)
}
