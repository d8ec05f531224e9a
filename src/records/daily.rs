use chrono::NaiveDate;

use super::{Entry, Records};
use crate::calendar::date_at;
use crate::engine::{Outcome, Setup};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    pub current: u32,
    pub longest: u32,
}

impl Records {
    /// The dates whose Daily was won or blocked, in order.
    pub fn completed_dates(&self) -> Vec<NaiveDate> {
        self.dates(&|entry| {
            let blocked = entry.finish.as_ref().is_some_and(|finish| finish.outcome == Outcome::Blocked);
            entry.setup.date().filter(|_| entry.won || blocked)
        })
    }

    /// The dates on which some game had its last move, in order.
    pub fn days_played(&self) -> Vec<NaiveDate> {
        self.dates(&|entry| (entry.played_at > 0).then(|| date_at(entry.played_at)))
    }

    fn dates(&self, date_of: &dyn Fn(&Entry) -> Option<NaiveDate>) -> Vec<NaiveDate> {
        let mut dates = Vec::new();
        for date in self.entries.iter().filter_map(date_of) {
            if let Err(index) = dates.binary_search(&date) {
                dates.insert(index, date);
            }
        }
        dates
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
