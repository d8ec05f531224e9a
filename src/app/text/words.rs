//! Sentences about a game: for screen readers, titles and sharing.

pub use crate::wording::capitalised;
use std::cmp::Ordering;

use super::{dates, numbers};
use crate::app::game::{Category, Finish, ranking};
use crate::engine::{Board, Cell, MoveReport, Outcome, Ranking, Score, Setup, Size, Spawn};
use crate::formats::Caveats;

/// What a cell holds, to be spoken.
pub fn cell(cell: Cell) -> String {
    match cell {
        Cell::Empty => "empty".into(),
        Cell::Tile(exponent @ 30..) => format!("2 to the power of {exponent}"),
        _ => cell.to_string(),
    }
}

/// `2 at row 1, column 3`
pub fn spawn(spawn: Spawn, size: Size) -> String {
    let (row, column) = size.locate(spawn.at);
    format!(
        "{} at row {}, column {}",
        cell(spawn.cell),
        row + 1,
        column + 1
    )
}

/// `Left. Merged 4 and 8. New 2 at row 1, column 3.`
pub fn move_report(report: &MoveReport, size: Size) -> String {
    let merges: Vec<String> = report
        .slide
        .merges
        .iter()
        .map(|merge| cell(Cell::Tile(merge.exponent)))
        .collect();
    let spawns: Vec<String> = report.spawns.iter().map(|&new| spawn(new, size)).collect();
    let mut text = format!("{}.", capitalised(report.direction.name()));
    for (verb, things) in [("Merged", merges), ("New", spawns)] {
        if !things.is_empty() {
            text += &format!(" {verb} {}.", things.join(" and "));
        }
    }
    text
}

/// Every row, for a picture whose details matter.
pub fn board(board: &Board) -> String {
    let rows = board
        .rows()
        .map(|row| row.iter().copied().map(cell).collect::<Vec<_>>().join(" "));
    rows.collect::<Vec<_>>().join("; ")
}

/// `120 ahead`, `8 behind` or `level`.
pub fn gap(own: &Score, other: &Score) -> String {
    match own.cmp(other) {
        Ordering::Greater => format!("{} ahead", numbers::score(&own.distance(other))),
        Ordering::Less => format!("{} behind", numbers::score(&own.distance(other))),
        Ordering::Equal => "level".into(),
    }
}

/// `4.30 s ahead`, `0.50 s behind` or `level`.
pub fn time_gap(own_ms: u64, other_ms: u64) -> String {
    let gap = own_ms.abs_diff(other_ms);
    match own_ms.cmp(&other_ms) {
        // Gaps are shown in hundredths.
        _ if gap < 10 => "level".into(),
        Ordering::Less => format!("{} ahead", numbers::seconds(gap)),
        _ => format!("{} behind", numbers::seconds(gap)),
    }
}

/// `Your 3rd best of 23`
pub fn place(place: usize, games: usize) -> String {
    match place {
        1 => format!("Your best of {}", numbers::grouped(&games)),
        _ => format!(
            "Your {} best of {}",
            ordinal(place),
            numbers::grouped(&games)
        ),
    }
}

/// `3rd`
pub fn ordinal(place: usize) -> String {
    let suffix = match (place % 100, place % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{}{suffix}", numbers::grouped(&place))
}

/// What to say of a game wherever it is shown or sent: `with a hint`, `with the coach`, `imported`.
pub fn caveats(caveats: Caveats) -> Vec<&'static str> {
    let all = [
        ("with a hint", caveats.hint),
        ("with the coach", caveats.coach),
        ("imported", caveats.imported),
    ];
    all.into_iter()
        .filter(|(_, applies)| *applies)
        .map(|(words, _)| words)
        .collect()
}

/// The same, to follow other words: `, with a hint`.
pub fn caveat_suffix(of: Caveats) -> String {
    caveats(of)
        .into_iter()
        .flat_map(|words| [", ", words])
        .collect()
}

/// How a game ended, for someone who did not play it.
pub fn ending(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "Won",
        Outcome::Blocked => "No moves left",
        other => result_title(other),
    }
}

pub fn result_title(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "You won",
        Outcome::Blocked => "Blocked: no moves left",
        Outcome::Time => "Time’s up",
        Outcome::Moves => "Out of moves",
        Outcome::Ended => "Run ended",
    }
}

/// The mode, with a Daily's date or a puzzle's size and goal.
pub fn game_name(setup: Setup) -> String {
    setup.date().map_or_else(
        || Category::of(setup).name(),
        |date| format!("Daily, {}", dates::short(date)),
    )
}

/// The game's name, with which try at a Daily it is.
pub fn attempt_name(setup: Setup, attempt: Option<u32>) -> String {
    setup
        .date()
        .and(attempt)
        .map_or(game_name(setup), |attempt| {
            format!("{} · attempt {attempt}", game_name(setup))
        })
}

/// `corner2048-classic-42` or `corner2048-daily-2026-12-01`.
pub fn file_stem(setup: Option<Setup>) -> String {
    let Some(setup) = setup else {
        return "corner2048-replay".into();
    };
    format!(
        "corner2048-{}-{}",
        setup.mode(),
        setup
            .date()
            .map_or_else(|| setup.seed().to_string(), |date| date.to_string())
    )
}

/// A result by what its mode is ranked by: `16,888 points`, `4096 with 60,000 points` or `512 in 1:02.37`.
pub fn achievement(setup: Setup, finish: &Finish) -> String {
    let points = numbers::score(&finish.score);
    let tile = numbers::tile(finish.largest(), 6);
    match ranking::time(setup, finish) {
        Some(ms) => format!("{tile} in {}", numbers::stopwatch(ms)),
        None if finish.solves(setup) || setup.info().ranking == Ranking::LargestTile => {
            format!("{tile} with {points} points")
        }
        None => format!("{points} points"),
    }
}
