use chrono::NaiveDate;

use super::{Entry, Records};
use crate::engine::{Outcome, Setup};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    pub current: u32,
    pub longest: u32,
}

impl Records {
    /// The dates whose Daily was won or blocked, in order.
    pub fn completed_dates(&self) -> Vec<NaiveDate> {
        let is_blocked = |entry: &Entry| entry.finish.as_ref().is_some_and(|finish| finish.outcome == Outcome::Blocked);
        let completed = self.entries.iter().filter(|entry| entry.won || is_blocked(entry));
        in_order(&mut completed.filter_map(|entry| entry.setup.date()))
    }

    /// The dates on which a move was made, in order.
    pub fn days_played(&self) -> Vec<NaiveDate> {
        in_order(
            &mut self.entries.iter().flat_map(|entry| &entry.days).filter_map(|&day| NaiveDate::from_epoch_days(day)),
        )
    }

    pub fn streaks(&self, today: NaiveDate) -> Streaks {
        let (mut streaks, mut run, mut previous) = (Streaks::default(), 0, None);
        for date in self.completed_dates() {
            run = if date.pred_opt() == previous { run + 1 } else { 1 };
            previous = Some(date);
            streaks.longest = streaks.longest.max(run);
            if date == today || date.succ_opt() == Some(today) {
                streaks.current = run;
            }
        }
        streaks
    }

    pub(crate) fn next_attempt(&self, daily: Setup) -> u32 {
        let attempts = self.entries.iter().filter(|entry| entry.setup == daily).map(|entry| entry.attempt);
        attempts.max().unwrap_or(0).saturating_add(1)
    }
}

fn in_order(dates: &mut dyn Iterator<Item = NaiveDate>) -> Vec<NaiveDate> {
    let mut distinct = Vec::new();
    for date in dates {
        if let Err(index) = distinct.binary_search(&date) {
            distinct.insert(index, date);
        }
    }
    distinct
}
