//! Figures as a player reads them.

use std::cmp::Ordering;

use crate::engine::{Cell, Score};
use crate::t;
use crate::wording::{self, locale};
pub use crate::wording::{grouped, size, whole_percent};

/// Gaps are shown in hundredths of a second, so a smaller one counts as level.
const SMALLEST_GAP_MS: u64 = 10;

/// A score in at most about seven characters: `999,999`, `12.3M`, `2.9×10²⁰`.
pub fn score(score: &Score) -> String {
    let digits = score.to_string();
    let power = digits.len() - 1;
    match power {
        ..6 => grouped(&digits),
        6..15 => {
            let rounded_down = format!("{}e{}", &digits[..3], power - 2);
            locale().short(rounded_down.parse().unwrap_or_default())
        }
        _ => format!(
            "{}.{}×10{}",
            &digits[..1],
            &digits[1..2],
            superscript(power as u32)
        ),
    }
}

/// A tile's value in at most `room` digits, or else short: `131K`, `1M`, `2⁶⁷`.
pub fn tile(exponent: u32, room: usize) -> String {
    if exponent >= 30 {
        return format!("2{}", superscript(exponent));
    }
    let digits = Cell::Tile(exponent).to_string();
    match digits.len() {
        length if length <= room.max(3) => digits,
        length @ ..7 => format!("{}K", &digits[..length - 3]),
        length => format!("{}M", &digits[..length - 6]),
    }
}

fn superscript(number: u32) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    number
        .to_string()
        .bytes()
        .map(|digit| DIGITS[usize::from(digit - b'0')])
        .collect()
}

/// `2:05`, or `1:02:05` from an hour on.
pub fn clock(ms: u64) -> String {
    let minutes = ms / 60_000;
    let seconds = ms / 1000 % 60;
    if minutes < 60 {
        format!("{minutes}:{seconds:02}")
    } else {
        format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60)
    }
}

/// `2:05.37`
pub fn stopwatch(ms: u64) -> String {
    let hundredths = locale().decimal((ms / 10 % 100) as f64 / 100.0, 2);
    clock(ms) + hundredths.trim_start_matches('0')
}

/// `2.37 s`
pub fn seconds(ms: u64) -> String {
    wording::seconds(ms, 2)
}

/// `Greater` where the own time is the quicker, by enough to show.
pub(crate) fn time_order(own_ms: u64, other_ms: u64) -> Ordering {
    if own_ms.abs_diff(other_ms) < SMALLEST_GAP_MS {
        Ordering::Equal
    } else {
        other_ms.cmp(&own_ms)
    }
}

/// Rounded up, so that a countdown shows 0:00 only when it is over.
pub fn countdown(ms: u64) -> String {
    clock(ms.saturating_add(999))
}

/// The wait for the next Daily, which needs no seconds.
pub fn next_daily(ms: u64) -> String {
    match ms.div_ceil(60_000) {
        minutes @ ..90 => t!("next-daily-minutes", minutes = minutes),
        minutes => t!("next-daily-hours", hours = (minutes + 30) / 60),
    }
}

/// `part` as thousandths of `whole`, for drawing.
pub fn per_mille(part: &Score, whole: &Score) -> u32 {
    let mut part = part.min(whole).clone();
    let mut whole = whole.clone();
    loop {
        if let (Some(part), Some(whole @ ..0x1_0000_0000_0000)) = (part.to_u64(), whole.to_u64()) {
            return (part * 1000 / whole.max(1)) as u32;
        }
        part.divide(1 << 16);
        whole.divide(1 << 16);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_tiles_are_shown_short() {
        let labels = [
            (11, 4),
            (14, 4),
            (16, 5),
            (17, 5),
            (20, 5),
            (29, 4),
            (67, 4),
        ]
        .map(|(exponent, room)| tile(exponent, room));
        assert_eq!(
            labels,
            ["2048", "16K", "65536", "131K", "1M", "536M", "2⁶⁷"]
        );
    }

    #[test]
    fn long_scores_are_shown_short() {
        let labels = [
            "0",
            "999999",
            "1234567",
            "12345678",
            "123456789012",
            "299760796267635503392",
        ]
        .map(|digits| score(&Score::parse(digits).unwrap()));
        assert_eq!(
            labels,
            ["0", "999,999", "1.23M", "12.3M", "123B", "2.9×10²⁰"]
        );
    }

    #[test]
    fn clocks_round_toward_the_truth() {
        assert_eq!(
            [clock(125_999), clock(3_725_000), countdown(1), countdown(0)],
            ["2:05", "1:02:05", "0:01", "0:00"]
        );
    }

    #[test]
    fn shares_hold_at_any_size() {
        assert_eq!(
            per_mille(&Score::power_of_two(198), &Score::power_of_two(200)),
            250
        );
        assert_eq!(per_mille(&Score::default(), &Score::default()), 0);
    }
}
