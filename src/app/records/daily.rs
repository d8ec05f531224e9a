use chrono::NaiveDate;

use super::{Entry, Records};
use crate::app::set::Set;
use crate::engine::{Outcome, Setup};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    pub current: u32,
    pub longest: u32,
}

/// Later dates come from a wrong clock.
fn up_to(today: NaiveDate, dates: Set<NaiveDate>) -> Vec<NaiveDate> {
    dates.iter().copied().filter(|&date| date <= today).collect()
}

impl Records {
    /// The dates whose Daily was won or blocked, in order.
    pub fn completed_dates(&self, today: NaiveDate) -> Vec<NaiveDate> {
        let is_blocked = |entry: &Entry| entry.finish.as_ref().is_some_and(|finish| finish.outcome == Outcome::Blocked);
        let completed = self.entries().filter(|entry| entry.won || is_blocked(entry));
        up_to(today, completed.filter_map(|entry| entry.setup.date()).collect())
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
