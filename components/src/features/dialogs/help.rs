use corner::engine::{Board, Cell, Direction, Look, Size};
use yew::prelude::*;

use crate::ui::{arrow, picture, svg_icon};

/// A board from exponents in base 36, with `*` for a wild and `#` for a stone.
fn sketch(cells: &str) -> Option<Board> {
    let cell = |symbol: char| match (symbol, symbol.to_digit(36)) {
        ('*', _) => Cell::Wild,
        ('#', _) => Cell::Stone,
        (_, Some(exponent @ 1..)) => Cell::Tile(exponent),
        _ => Cell::Empty,
    };
    Board::from_cells(
        Size::new(cells.len() / 4, 4)?,
        cells.chars().map(cell).collect(),
    )
}

/// A position, and what the engine makes of it with a move left.
fn move_left(cells: &str, look: Look) -> Option<Html> {
    let before = sketch(cells)?;
    let mut after = before.clone();
    after.slide(Direction::Left);
    Some(html! {
        <div class="example">
            { picture(&before, look) }
            <span>{ svg_icon(arrow(Direction::Left)) }{ "Left" }</span>
            { picture(&after, look) }
        </div>
    })
}

pub fn help() -> Html {
    html! {
        <>
            <h3>{ "Slide and merge" }</h3>
            <p>
                { "Every tile slides the way you swipe. Two equal tiles merge and score their sum, once a move. " }
                { "Then a 2 or a 4 appears. Make 2048 before the board blocks." }
            </p>
            { move_left("01012223", Look::Warm) }
            <h3>{ "Keep a corner" }</h3>
            <p>
                { "Hold your largest tile in one corner, and line up the next largest beside it. " }
                { "Keep that row full so that it cannot shift, and avoid the one direction that pulls it away." }
            </p>
            if let Some(board) = sketch("0010210034529876") {
                <div class="example square">{ picture(&board, Look::Warm) }</div>
            }
            <h3>
                { "Stars and stones" }
            </h3>
            <p>
                { "In Neon, a star merges with any number and doubles it. A stone never moves, and splits its line in two." }
            </p>
            { move_left("60*001#1", Look::Neon) }
            <h3>{ "Keys" }</h3>
            <p>
                { "Arrows, W A S D, H J K L or the number pad move. Backspace or Ctrl+Z undoes, R starts a new game, " }
                { "Esc pauses and Q then quits. M switches sound and E motion." }
            </p>
            <p class="muted">
                { "Based on 2048 by Gabriele Cirulli. Your games stay on this device: there is no account and no tracking." }
            </p>
        </>
    }
}
