//! What is sent to a chat, without its link. None of it gives away a move.

use super::{numbers, words};
use crate::app::game::{Category, Challenge, Finish};
use crate::app::records::Medal;
use crate::engine::{Board, Cell, Setup};

/// `attempt` is `None` for practice.
pub fn result(setup: Setup, attempt: Option<u32>, streak: u32, finish: &Finish) -> String {
    let moves = numbers::counted(finish.moves.into(), "move");
    let undo = if finish.undo_used {
        "undo used"
    } else {
        "no undo"
    };
    let Some(date) = setup.date() else {
        return format!(
            "Corner 2048 {}\n{} · {moves} · {undo}{}",
            Category::of(setup).name(),
            words::achievement(setup, finish),
            words::caveat_suffix(finish.caveats),
        );
    };
    let medal = Medal::earned(setup, finish.largest())
        .map(|medal| format!(" {} {}", medal.emoji, words::capitalised(medal.name)));
    format!(
        "Corner 2048 Daily {date}{}\nScore {} · {} · {undo}{}{}\n{}",
        medal.unwrap_or_default(),
        numbers::score(&finish.score),
        attempt.map_or("practice".into(), |attempt| format!("attempt {attempt}")),
        words::caveat_suffix(finish.caveats),
        attempt
            .filter(|_| streak > 0)
            .map(|_| format!("\n🔥 {streak}-day streak"))
            .unwrap_or_default(),
        squares(&finish.board.0),
    )
}

/// A square for each cell, in about the colour of its tile.
fn squares(board: &Board) -> String {
    let square = |cell: &Cell| match cell.exponent().unwrap_or(0) {
        0 => '⬛',
        1..=2 => '⬜',
        3..=4 => '🟧',
        5..=6 => '🟥',
        7..=10 => '🟨',
        _ => '🟪',
    };
    board
        .rows()
        .map(|row| row.iter().map(square).collect::<String>())
        .collect::<Vec<_>>()
        .join("\n")
}

pub fn challenge(challenge: &Challenge, attempt: Option<u32>) -> String {
    let Challenge {
        setup,
        finish,
        name,
        answers,
        ..
    } = challenge;
    let who = if name.is_empty() { "I" } else { name };
    let feat = words::achievement(*setup, finish);
    let ending = answers
        .as_ref()
        .map_or("Same tiles: can you beat it?".into(), |theirs| {
            format!("You had {}.", words::achievement(*setup, theirs))
        });
    let attempt = setup
        .date()
        .map(|_| attempt.map_or(", as practice".into(), |it| format!(", attempt {it}")));
    let game = words::game_name(*setup);
    let attempt = attempt.unwrap_or_default();
    let caveats = words::caveat_suffix(finish.caveats);
    if finish.caveats.imported {
        return format!("A game with {feat} in Corner 2048 {game}{caveats}. {ending}");
    }
    format!("{who} made {feat} in Corner 2048 {game}{attempt}{caveats}. {ending}")
}
