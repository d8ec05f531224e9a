//! Days, which are always UTC days. Chrono's own parser and formatter are left out to keep the download small.

use chrono::{DateTime, Datelike, NaiveDate};

const DAY_MS: i64 = 86_400_000;
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// The UTC date of a Unix time in milliseconds.
pub fn date_at(unix_ms: i64) -> NaiveDate {
    DateTime::from_timestamp_millis(unix_ms).unwrap_or_default().date_naive()
}

pub fn ms_until_midnight(unix_ms: i64) -> u64 {
    (DAY_MS - unix_ms.rem_euclid(DAY_MS)) as u64
}

/// Reads `YYYY-MM-DD`, also with slashes or dots. The year must come first, since other orders are ambiguous.
pub fn parse_date(text: &str) -> Option<NaiveDate> {
    let parts: Vec<&str> = text.trim().split(['-', '/', '.']).collect();
    let [year, month, day] = parts[..] else { return None };
    if year.len() != 4 {
        return None;
    }
    NaiveDate::from_ymd_opt(year.parse::<u32>().ok()? as i32, month.parse().ok()?, day.parse().ok()?)
}

/// `2026-12-01`
pub fn iso_date(date: NaiveDate) -> String {
    format!("{:04}-{:02}-{:02}", date.year(), date.month(), date.day())
}

/// `1 Dec 2026`
pub fn short_date(date: NaiveDate) -> String {
    format!("{} {} {}", date.day(), &MONTHS[date.month0() as usize][..3], date.year())
}

/// A page of a calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Month {
    /// Months since January of the year 0.
    index: i32,
}

impl Month {
    pub fn of(date: NaiveDate) -> Self {
        Self { index: date.year() * 12 + date.month0() as i32 }
    }

    pub fn shifted(self, months: i32) -> Self {
        Self { index: self.index + months }
    }

    /// `December 2026`
    pub fn name(self) -> String {
        format!("{} {}", MONTHS[self.index.rem_euclid(12) as usize], self.index.div_euclid(12))
    }

    /// The days in rows of seven from Monday, with `None` for the blanks before the first.
    pub fn days(self) -> Vec<Option<NaiveDate>> {
        let day = |day| NaiveDate::from_ymd_opt(self.index.div_euclid(12), self.index.rem_euclid(12) as u32 + 1, day);
        let mut days = vec![None; day(1).map_or(0, |first| first.weekday().num_days_from_monday() as usize)];
        days.extend((1..=31).map(day).filter(Option::is_some));
        days
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_real_dates_with_the_year_first_are_read() {
        assert_eq!(parse_date(" 2024/2/29 ").map(iso_date).as_deref(), Some("2024-02-29"));
        for bad in ["2026-02-29", "01-02-2026", "2026-12", "26-12-01", ""] {
            assert_eq!(parse_date(bad), None, "{bad}");
        }
    }

    #[test]
    fn a_month_starts_on_its_weekday() {
        let february = Month::of(parse_date("2023-12-31").unwrap()).shifted(2);
        let days = february.days();
        assert_eq!(february.name(), "February 2024");
        assert_eq!((days.iter().position(Option::is_some), days.len()), (Some(3), 3 + 29));
    }
}
