//! Values as people type them, shared by files, addresses and the puzzle form so that all three read and refuse alike.

use chrono::NaiveDate;

use super::Refusal;
use super::cause::{Cause, Excerpt, Expected};
use crate::engine::{Deal, Mode, Setup, Size};

pub(crate) fn refuse(key: &str, expected: Expected, found: &str) -> Refusal {
    Cause::BadValue {
        key: key.into(),
        expected,
        found: Excerpt::of(found),
    }
    .into()
}

/// A whole number written as `42`, `042`, `42.0`, `4.2e1` or `1,024`, as plain digits.
pub(crate) fn digits(text: &str) -> Option<String> {
    let text = text.trim();
    let text = text.strip_prefix('+').unwrap_or(text);
    let (mantissa, exponent) = match text.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (
            mantissa,
            exponent.parse::<u32>().ok().filter(|&power| power < 400)? as usize,
        ),
        None => (text, 0),
    };
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let mut groups = whole.split([',', ' ', '\u{a0}', '\u{202f}']);
    let mut digits = groups.next().filter(|first| !first.is_empty())?.to_owned();
    for group in groups {
        digits += Some(group).filter(|group| group.len() == 3)?;
    }
    let fraction = fraction.trim_end_matches('0');
    digits += fraction;
    digits.extend(std::iter::repeat_n(
        '0',
        exponent.checked_sub(fraction.len())?,
    ));
    let leading_zeros = digits
        .bytes()
        .take_while(|&byte| byte == b'0')
        .count()
        .min(digits.len() - 1);
    digits.drain(..leading_zeros);
    digits
        .bytes()
        .all(|byte| byte.is_ascii_digit())
        .then_some(digits)
}

pub(crate) fn number(text: &str) -> Option<u64> {
    text.parse().ok().or_else(|| digits(text)?.parse().ok())
}

pub(crate) fn mode(text: &str) -> Result<Mode, Refusal> {
    Mode::parse(&text.replace('×', "x")).ok_or_else(|| refuse("mode", Expected::Mode, text))
}

fn seed(text: &str) -> Result<u32, Refusal> {
    number(text)
        .and_then(|seed| seed.try_into().ok())
        .ok_or_else(|| refuse("seed", Expected::Seed, text))
}

pub(crate) fn seeded(mode: Mode, seed_text: &str) -> Result<Setup, Refusal> {
    match mode.seeded(seed(seed_text)?) {
        Some(setup) if setup.info().deal != Deal::Daily => Ok(setup),
        _ => Err(Cause::SeedInDaily.into()),
    }
}

pub(crate) fn date(text: &str) -> Result<NaiveDate, Refusal> {
    // The year must come first and be whole, since other orders are ambiguous.
    let read = || {
        let [year, month, day] = text.trim().split(['-', '/', '.']).collect::<Vec<_>>()[..] else {
            return None;
        };
        let part = |digits: &str| digits.trim().parse::<u32>().ok();
        NaiveDate::from_ymd_opt(
            part(year).filter(|_| year.len() == 4)? as i32,
            part(month)?,
            part(day)?,
        )
    };
    read().ok_or_else(|| refuse("date", Expected::Date, text))
}

/// Refuses a Daily that is still to come, which would be a preview of it.
pub fn not_in_future(setup: Setup, today: NaiveDate) -> Result<Setup, Refusal> {
    match setup.date() {
        Some(date) if date > today => Err(Cause::FutureDate(date).into()),
        _ => Ok(setup),
    }
}

pub fn puzzle(size_text: &str, target_text: &str, seed_text: &str) -> Result<Setup, Refusal> {
    chosen(Mode::Puzzle, size_text, target_text, seed_text)
}

pub(crate) fn chosen(
    mode: Mode,
    size_text: &str,
    target_text: &str,
    seed_text: &str,
) -> Result<Setup, Refusal> {
    let (rows, columns) = size_text
        .split_once(['x', 'X', '×'])
        .unwrap_or((size_text, size_text));
    let is_written = |size: &Size| {
        [rows, columns]
            .iter()
            .all(|side| number(side) == Some(size.rows() as u64))
    };
    let size = Setup::PUZZLE_SIZES
        .into_iter()
        .find(is_written)
        .ok_or_else(|| refuse("size", Expected::PuzzleSize, size_text))?;
    let seed = seed(seed_text)?;
    number(target_text)
        .filter(|target| target.is_power_of_two())
        .and_then(|target| mode.chosen(size, target.trailing_zeros(), seed))
        .ok_or_else(|| refuse("target", Expected::PuzzleGoal, target_text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_real_dates_with_the_year_first_are_read() {
        assert_eq!(
            date(" 2024/2/29 ").map(|date| date.to_string()).as_deref(),
            Ok("2024-02-29")
        );
        for bad in ["2026-02-29", "01-02-2026", "2026-12", "26-12-01", ""] {
            assert!(date(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn whole_numbers_read_alike_however_they_are_spelled() {
        for spelling in [
            "1024", " 1024 ", "01024", "+1024", "1024.0", "1.024e3", "1.024E+3", "1,024", "1 024",
        ] {
            assert_eq!(digits(spelling).as_deref(), Some("1024"), "{spelling}");
        }
        assert_eq!(digits("0.0").as_deref(), Some("0"));
        for bad in [
            "", "-1", "1.5", "1,5", "1.024", "e3", "0x10", "1e999", "é", "0é",
        ] {
            assert_eq!(digits(bad), None, "{bad}");
        }
    }
}
