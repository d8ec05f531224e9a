//! Sentences about a game: for screen readers, titles and sharing.

use super::numbers;
use crate::calendar::{iso_date, short_date};
use crate::engine::{Cell, Mode, MoveReport, Outcome, Setup, Size, Spawn};
use crate::game::Finish;
use crate::records::Category;
use crate::store::{LastEvent, Phase, Table};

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
    format!("{} at row {}, column {}", cell(spawn.cell), row + 1, column + 1)
}

pub fn capitalised(word: &str) -> String {
    let mut text = word.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// `Left. Merged 4 and 8. New 2 at row 1, column 3.`
pub fn move_report(report: &MoveReport, size: Size) -> String {
    let merges: Vec<String> = report.slide.merges.iter().map(|merge| cell(Cell::Tile(merge.exponent))).collect();
    let spawns: Vec<String> = report.spawns.iter().map(|&new| spawn(new, size)).collect();
    let mut text = format!("{}.", capitalised(report.direction.name()));
    for (verb, things) in [("Merged", merges), ("New", spawns)] {
        if !things.is_empty() {
            text += &format!(" {verb} {}.", things.join(" and "));
        }
    }
    text
}

/// What the live region says about the latest input.
pub fn announcement(table: &Table) -> String {
    let score = numbers::score(&table.game.score);
    let event = match &table.last_event {
        _ if table.phase() == Phase::Paused => return "Paused.".into(),
        LastEvent::Opened | LastEvent::Recalled => return String::new(),
        LastEvent::NothingMoved(direction) => return format!("Nothing moves {}.", direction.name()),
        LastEvent::Undone => "Move undone.".into(),
        LastEvent::Moved(report) => move_report(report, table.replay.board().size()),
    };
    format!("{event} Score {score}.")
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
    setup.date().map_or_else(|| Category::of(setup).name(), |date| format!("Daily, {}", short_date(date)))
}

/// `corner2048-classic-42` or `corner2048-daily-2026-12-01`.
pub fn file_stem(setup: Option<Setup>) -> String {
    let Some(setup) = setup else { return "corner2048-replay".into() };
    format!("corner2048-{}-{}", setup.mode().id(), setup.date().map_or_else(|| setup.seed().to_string(), iso_date))
}

/// A Daily result to share, without its link. It gives away no moves. `attempt` is `None` for practice.
pub fn daily_result(setup: Setup, attempt: Option<u32>, finish: &Finish) -> String {
    format!(
        "Corner 2048 {} {} · {}\nScore {} · largest tile {} · {} · {}",
        Mode::Daily.name(),
        setup.date().map(iso_date).unwrap_or_default(),
        attempt.map_or_else(|| "practice".into(), |attempt| format!("attempt {attempt}")),
        numbers::grouped(&finish.score),
        Cell::Tile(finish.largest()),
        numbers::counted(finish.moves.into(), "move"),
        if finish.undo_used { "undo used" } else { "no undo" },
    )
}
