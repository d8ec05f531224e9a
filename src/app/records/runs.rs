//! What a player's timed runs add up to: rolling averages, and the best time for each stretch.

use super::{Listed, Records, Status};
use crate::app::game::{Category, Finish, Milestone, ranking};
use crate::engine::{Ranking, Setup};

/// The sizes of the rolling averages.
pub const AVERAGES: [usize; 2] = [5, 12];

/// The mean of the latest runs, without the best and the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Average {
    TooFewRuns,
    /// One blocked run is dropped as the worst. A second leaves nothing to average.
    TooManyBlocked,
    /// Milliseconds in a trial, and otherwise points.
    Of(u64),
}

/// The timed runs of one mode, oldest first.
pub struct Runs<'a> {
    all: Vec<Listed<'a>>,
}

impl Records {
    pub fn runs(&self, category: Category) -> Runs<'_> {
        Runs {
            all: self.kept_of(category),
        }
    }
}

/// What a run is ranked by. `None` for a trial that was blocked.
pub fn measure(setup: Setup, finish: &Finish) -> Option<u64> {
    match setup.info().ranking {
        Ranking::Time => ranking::time(setup, finish),
        Ranking::Score | Ranking::LargestTile => finish.score.to_u64(),
    }
}

/// The time from the tile below to this one, or for the first tile from the start.
pub fn segment(milestones: &[Milestone], exponent: u32) -> Option<u64> {
    let time_of = |exponent| {
        milestones
            .iter()
            .find(|made| made.exponent == exponent)
            .map(|made| made.ms)
    };
    let start = if exponent == *Milestone::EXPONENTS.start() {
        0
    } else {
        time_of(exponent - 1)?
    };
    time_of(exponent)?.checked_sub(start)
}

impl<'a> Runs<'a> {
    pub fn finished(&self) -> impl DoubleEndedIterator<Item = &Listed<'a>> {
        self.all.iter().filter(|run| run.status == Status::Finished)
    }

    pub fn restarted(&self) -> usize {
        self.all
            .iter()
            .filter(|run| run.status == Status::GivenUp)
            .count()
    }

    pub fn average(&self, count: usize) -> Average {
        let latest: Vec<&Listed> = self.finished().rev().take(count).collect();
        if latest.len() < count {
            return Average::TooFewRuns;
        }
        let mut figures: Vec<u64> = latest
            .iter()
            .filter_map(|run| measure(run.entry.setup(), run.finish))
            .collect();
        figures.sort_unstable();
        match figures.get(1..count - 1) {
            Some(middle) => Average::Of(middle.iter().sum::<u64>() / middle.len() as u64),
            None => Average::TooManyBlocked,
        }
    }

    /// Of any run, finished or not.
    pub fn best_segment(&self, exponent: u32) -> Option<u64> {
        self.all
            .iter()
            .filter_map(|run| segment(&run.finish.milestones, exponent))
            .min()
    }

    /// The time of a run to this tile in which every segment was the best.
    pub fn sum_of_best(&self, goal: u32) -> Option<u64> {
        (*Milestone::EXPONENTS.start()..=goal)
            .map(|exponent| self.best_segment(exponent))
            .sum()
    }
}
