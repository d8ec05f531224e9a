//! Sentences about a game: for screen readers, titles and sharing.

use std::cmp::Ordering;

use super::{dates, modes, numbers};
use crate::app::game::{Category, Finish, ranking};
use crate::app::records::Medal;
use crate::engine::{
    Board, Cell, Direction, MoveReport, Outcome, Ranking, Score, Setup, Size, Spawn,
};
use crate::formats::Caveats;
use crate::t;
pub use crate::wording::{facts, sentences};

pub fn direction(direction: Direction) -> String {
    match direction {
        Direction::Left => t!("left"),
        Direction::Right => t!("right"),
        Direction::Up => t!("up"),
        Direction::Down => t!("down"),
    }
}

/// What a cell holds, to be spoken.
pub fn cell(cell: Cell) -> String {
    match cell {
        Cell::Empty => t!("cell-empty"),
        Cell::Wild => t!("cell-wild"),
        Cell::Stone => t!("cell-stone"),
        Cell::Tile(exponent @ 30..) => t!("cell-huge", exponent = exponent),
        Cell::Tile(_) => cell.to_string(),
    }
}

/// `New 2 at row 1, column 3.`
pub fn spawn(spawn: Spawn, size: Size) -> String {
    let (row, column) = size.locate(spawn.at);
    t!(
        "spoken-spawn",
        tile = cell(spawn.cell),
        row = row + 1,
        column = column + 1
    )
}

/// `Left. Merged 4, 8. New 2 at row 1, column 3.`
pub fn move_report(report: &MoveReport, size: Size) -> String {
    let merges = report.slide.merges.iter();
    let merges: Vec<String> = merges
        .map(|merge| cell(Cell::Tile(merge.exponent)))
        .collect();
    let mut said = vec![t!("spoken-move", direction = direction(report.direction))];
    if !merges.is_empty() {
        said.push(t!("spoken-merges", tiles = merges.join(", ")));
    }
    said.extend(report.spawns.iter().map(|&new| spawn(new, size)));
    sentences(said)
}

/// Every row, for a picture whose details matter.
pub fn board(board: &Board) -> String {
    let rows = board
        .rows()
        .map(|row| row.iter().copied().map(cell).collect::<Vec<_>>().join(" "));
    rows.collect::<Vec<_>>().join("; ")
}

pub fn moves(count: u32) -> String {
    t!("count-moves", count = count)
}

pub fn points(score: &Score) -> String {
    t!("count-points", score = numbers::score(score))
}

pub fn score(score: &Score) -> String {
    t!("score-of", score = numbers::score(score))
}

pub fn attempt(number: u32) -> String {
    t!("attempt", number = number)
}

fn standing(order: Ordering, gap: String) -> String {
    match order {
        Ordering::Greater => t!("gap-ahead", gap = gap),
        Ordering::Less => t!("gap-behind", gap = gap),
        Ordering::Equal => t!("gap-level"),
    }
}

/// `120 ahead`, `8 behind` or `level`.
pub fn gap(own: &Score, other: &Score) -> String {
    standing(own.cmp(other), numbers::score(&own.distance(other)))
}

/// `4.30 s ahead`, `0.50 s behind` or `level`.
pub fn time_gap(own_ms: u64, other_ms: u64) -> String {
    let order = numbers::time_order(own_ms, other_ms);
    standing(order, numbers::seconds(own_ms.abs_diff(other_ms)))
}

/// `No. 3 of your 23 games`
pub fn place(place: usize, games: usize) -> String {
    match place {
        1 => t!("place-first", games = games),
        _ => t!("place", place = place, games = games),
    }
}

pub fn medal(medal: Medal) -> String {
    match medal.name {
        "bronze" => t!("bronze"),
        "silver" => t!("silver"),
        _ => t!("gold"),
    }
}

/// What to say of a game wherever it is shown or sent: `with a hint`, `with the coach`, `imported`.
pub fn caveats(caveats: Caveats) -> Vec<String> {
    let all = [
        caveats.hint.then(|| t!("caveat-hint")),
        caveats.coach.then(|| t!("caveat-coach")),
        caveats.imported.then(|| t!("caveat-imported")),
    ];
    all.into_iter().flatten().collect()
}

/// A sentence with remarks after it: `Ann made 20,872 points. (with a hint)`
pub fn with_remarks(text: String, remarks: Vec<String>) -> String {
    if remarks.is_empty() {
        return text;
    }
    t!("with-remarks", text = text, remarks = facts(remarks))
}

/// How a game ended, for someone who did not play it.
pub fn ending(outcome: Outcome) -> String {
    match outcome {
        Outcome::Won => t!("ending-won"),
        other => result_title(other),
    }
}

pub fn result_title(outcome: Outcome) -> String {
    match outcome {
        Outcome::Won => t!("result-won"),
        Outcome::Blocked => t!("result-blocked"),
        Outcome::Time => t!("result-time"),
        Outcome::Moves => t!("result-moves"),
        Outcome::Ended => t!("result-ended"),
    }
}

/// The mode, with a Daily's date or a puzzle's size and goal.
pub fn game_name(setup: Setup) -> String {
    match setup.date() {
        Some(date) => t!("daily-of", date = dates::short(date)),
        None => modes::category(Category::of(setup)),
    }
}

/// The same for any recorded game.
pub fn replay_name(setup: Option<Setup>) -> String {
    setup.map_or_else(|| t!("imported-replay"), game_name)
}

/// The game's name, with which try at a Daily it is.
pub fn attempt_name(setup: Setup, number: Option<u32>) -> String {
    let attempt = setup.date().and(number).map(attempt);
    facts([game_name(setup)].into_iter().chain(attempt))
}

/// `corner2048-classic-42` or `corner2048-daily-2026-12-01`.
pub fn file_stem(setup: Option<Setup>) -> String {
    let Some(setup) = setup else {
        return "corner2048-replay".into();
    };
    let deal = setup
        .date()
        .map_or_else(|| setup.seed().to_string(), |date| date.to_string());
    format!("corner2048-{}-{deal}", setup.mode())
}

/// A result by what its mode is ranked by: `16,888 points`, `4096 with 60,000 points` or `512 in 1:02.37`.
pub fn achievement(setup: Setup, finish: &Finish) -> String {
    let tile = numbers::tile(finish.largest(), 6);
    match ranking::time(setup, finish) {
        Some(ms) => t!("tile-in-time", tile = tile, time = numbers::stopwatch(ms)),
        None if finish.solves(setup) || setup.info().ranking == Ranking::LargestTile => t!(
            "tile-with-points",
            tile = tile,
            score = numbers::score(&finish.score)
        ),
        None => points(&finish.score),
    }
}
