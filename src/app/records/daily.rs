use chrono::NaiveDate;

use super::{Entry, Listed, Records};
use crate::app::set::Set;
use crate::engine::{Outcome, Setup};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    pub current: u32,
    pub longest: u32,
}

/// What a Daily earns by its largest tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Medal {
    pub name: &'static str,
    pub emoji: char,
    pub exponent: u32,
}

impl Medal {
    const ALL: [Self; 3] = [
        Self { name: "bronze", emoji: '🥉', exponent: 9 },
        Self { name: "silver", emoji: '🥈', exponent: 10 },
        Self { name: "gold", emoji: '🥇', exponent: 11 },
    ];

    pub fn earned(setup: Setup, largest: u32) -> Option<Self> {
        setup.date().and(Self::ALL.into_iter().rfind(|medal| medal.exponent <= largest))
    }

    pub fn next(setup: Setup, largest: u32) -> Option<Self> {
        setup.date().and(Self::ALL.into_iter().find(|medal| medal.exponent > largest))
    }
}

fn completes_its_day(entry: &Entry) -> bool {
    entry.won || entry.finish.as_ref().is_some_and(|finish| finish.outcome == Outcome::Blocked)
}

/// Later dates come from a wrong clock.
fn up_to(today: NaiveDate, dates: Set<NaiveDate>) -> Vec<NaiveDate> {
    dates.iter().copied().filter(|&date| date <= today).collect()
}

impl Records {
    /// The dates whose Daily was won or blocked, in order.
    pub fn completed_dates(&self, today: NaiveDate) -> Vec<NaiveDate> {
        let completed = self.entries().filter(|entry| completes_its_day(entry));
        up_to(today, completed.filter_map(|entry| entry.setup.date()).collect())
    }

    /// The day's result: its earliest completed attempt.
    pub fn daily_result(&self, date: NaiveDate) -> Option<Listed<'_>> {
        let daily = Setup::daily(date);
        let attempts = self.entries().filter(|entry| entry.setup == daily && completes_its_day(entry));
        // Two devices each count their own attempts, so the time decides.
        attempts.filter_map(Listed::of).min_by_key(|game| (game.finish.at, game.entry.attempt))
    }

    /// The dates on which a move was made, in order.
    pub fn days_played(&self, today: NaiveDate) -> Vec<NaiveDate> {
        let days = self.entries().flat_map(|entry| &entry.days);
        up_to(today, days.filter_map(|&day| NaiveDate::from_epoch_days(day)).collect())
    }

    pub fn streaks(&self, today: NaiveDate) -> Streaks {
        let (mut streaks, mut run, mut previous) = (Streaks::default(), 0, None);
        for date in self.completed_dates(today) {
            run = if date.pred_opt() == previous { run + 1 } else { 1 };
            previous = Some(date);
            streaks.longest = streaks.longest.max(run);
            if date == today || date.succ_opt() == Some(today) {
                streaks.current = run;
            }
        }
        streaks
    }

    pub(in crate::app) fn next_attempt(&self, daily: Setup) -> u32 {
        let attempts = self.entries().filter(|entry| entry.setup == daily).map(|entry| entry.attempt);
        attempts.max().unwrap_or(0).saturating_add(1)
    }
}
