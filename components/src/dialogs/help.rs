use corner::engine::{Board, Cell, Direction, Size};
use yew::prelude::*;

use crate::widgets::board::{describe, picture};
use crate::widgets::{Icon, all, icon, tag};

/// A board from exponents in base 36, with `*` for a wild and `#` for a stone.
fn sketch(rows: usize, cells: &str) -> Option<Board> {
    let cell = |symbol: char| match (symbol, symbol.to_digit(36)) {
        ('*', _) => Cell::Wild,
        ('#', _) => Cell::Stone,
        (_, Some(exponent @ 1..)) => Cell::Tile(exponent),
        _ => Cell::Empty,
    };
    Board::from_cells(Size::new(rows, 4)?, cells.chars().map(cell).collect())
}

/// A position, and what the engine makes of it with a move left.
fn move_left(cells: &str, neon: bool) -> Html {
    let Some(before) = sketch(2, cells) else { return Html::default() };
    let mut after = before.clone();
    after.slide(Direction::Left);
    let caption = all([icon(Icon::Arrow(Direction::Left)), "Left".into()]);
    tag(
        "div",
        "example",
        all([
            picture(&before, neon, describe(&before)),
            tag("span", "", caption),
            picture(&after, neon, describe(&after)),
        ]),
    )
}

pub fn help() -> Html {
    let section = |title: &str, text: &str, example: Html| all([tag("h3", "", title), tag("p", "", text), example]);
    let corner = sketch(4, "0010210034529876")
        .map(|board| tag("div", "example square", picture(&board, false, describe(&board))));
    all([
        section(
            "Slide and merge",
            "Every tile slides the way you swipe. Two equal tiles merge and score their sum, once a move. Then a 2 or a 4 appears. Make 2048 before the board blocks.",
            move_left("01012223", false),
        ),
        section(
            "Keep a corner",
            "Hold your largest tile in one corner, and line up the next largest beside it. Keep that row full so that it cannot shift, and avoid the one direction that pulls it away.",
            corner.unwrap_or_default(),
        ),
        section(
            "Stars and stones",
            "In Neon, a star merges with any number and doubles it. A stone never moves, and splits its line in two.",
            move_left("60*001#1", true),
        ),
        section(
            "Keys",
            "Arrows, W A S D or H J K L move. Backspace or Ctrl+Z undoes, R starts a new game, Esc pauses and Q then quits. M switches sound and E motion.",
            Html::default(),
        ),
        tag(
            "p",
            "muted",
            "Based on 2048 by Gabriele Cirulli. Your games stay on this device: there is no account and no tracking.",
        ),
    ])
}
