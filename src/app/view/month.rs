use chrono::{Datelike, Months, NaiveDate};

/// A page of a calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Month(NaiveDate);

impl Month {
    pub fn before(date: NaiveDate, months: u32) -> Self {
        Self(
            date.with_day(1)
                .and_then(|first| first.checked_sub_months(Months::new(months)))
                .unwrap_or(date),
        )
    }

    pub fn first_day(self) -> NaiveDate {
        self.0
    }

    /// The days in rows of seven from Monday, with `None` for the blanks before the first.
    pub fn days(self) -> Vec<Option<NaiveDate>> {
        let blanks = std::iter::repeat_n(None, self.0.weekday().num_days_from_monday() as usize);
        blanks
            .chain(
                self.0
                    .iter_days()
                    .take(self.0.num_days_in_month().into())
                    .map(Some),
            )
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_month_starts_on_its_weekday() {
        let february = Month::before("2024-03-31".parse().unwrap(), 1);
        let days = february.days();
        assert_eq!(february.first_day().to_string(), "2024-02-01");
        assert_eq!(
            (days.iter().position(Option::is_some), days.len()),
            (Some(3), 3 + 29)
        );
    }
}
