use chrono::{DateTime, Datelike, Month, NaiveDate};

/// The UTC date of a Unix time in milliseconds.
pub fn at(unix_ms: i64) -> NaiveDate {
    DateTime::from_timestamp_millis(unix_ms)
        .unwrap_or_default()
        .date_naive()
}

fn month_name(date: NaiveDate) -> &'static str {
    Month::try_from(date.month() as u8)
        .unwrap_or(Month::January)
        .name()
}

/// `1 Dec 2026`
pub fn short(date: NaiveDate) -> String {
    format!("{} {:.3} {}", date.day(), month_name(date), date.year())
}

/// `December 2026`
pub fn month(date: NaiveDate) -> String {
    format!("{} {}", month_name(date), date.year())
}
