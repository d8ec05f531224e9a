//! A board in two layers: a grid of cells that always tells the truth, and tiles above it that slide into place.
//!
//! Positions and colours are classes, because the Content Security Policy allows no style attributes.

use corner::engine::{Board, Cell, Direction, Size};
use corner::view::{Entrance, Sprite, Sprites, numbers, words};
use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::{list, tag};

/// Every value up to 131072 has a colour, and all larger ones share the next.
const LAST_COLOUR: u32 = 18;

pub fn colour_class(cell: Cell) -> String {
    cell.exponent().map_or_else(|| cell.to_string(), |exponent| format!("v{}", exponent.min(LAST_COLOUR)))
}

pub fn label(cell: Cell, size: Size) -> String {
    cell.exponent().map(|exponent| numbers::tile(exponent, if size.columns() > 5 { 4 } else { 5 })).unwrap_or_default()
}

fn width_class(label: &str) -> usize {
    // Raised digits are narrow.
    let narrow = label.chars().filter(|c| !c.is_ascii()).count();
    (label.chars().count() - narrow / 3).clamp(2, 6)
}

/// A label's height as a share of its tile, as the classes `w2` to `w6` set it.
pub fn font_scale(label: &str) -> f64 {
    [0.52, 0.44, 0.36, 0.29, 0.24][width_class(label) - 2]
}

fn tile(sprite: &Sprite, size: Size) -> Html {
    let ((row, column), label) = (size.locate(sprite.at), label(sprite.cell, size));
    let motion = match sprite.entrance {
        Entrance::None | Entrance::Slid(_) => "",
        Entrance::Spawned => " spawned",
        Entrance::Merged => " merged",
    };
    let leaving = if sprite.is_leaving { " leaving" } else { "" };
    let mut element = VTag::new("div");
    // The tiles of a sliding sheet differ at every move. Without keys, their elements are reused rather than replaced.
    element.key = (!matches!(sprite.entrance, Entrance::Slid(_))).then(|| sprite.id.into());
    element.add_attribute(
        "class",
        format!("tile r{row} c{column} {} w{}{motion}{leaving}", colour_class(sprite.cell), width_class(&label)),
    );
    element.add_child(label.into());
    element.into()
}

/// Tiles that slid equally far share a sheet and its one animation, which costs far less than one for each tile.
fn sheets(sprites: &Sprites, size: Size) -> Html {
    let sheet = |class: String, is_on_sheet: &dyn Fn(Entrance) -> bool| {
        let on_sheet = sprites.all().iter().filter(|sprite| is_on_sheet(sprite.entrance));
        let tiles: Vec<Html> = on_sheet.map(|sprite| tile(sprite, size)).collect();
        let class = AttrValue::from(if tiles.is_empty() { "sheet".into() } else { class });
        html!(<div {class}>{tag("div", "pitch", list(tiles))}</div>)
    };
    let (way, turn) = (sprites.direction.map_or("", Direction::name), if sprites.is_odd_move { "odd" } else { "even" });
    let mut sheets = vec![sheet("sheet".into(), &|entrance| entrance == Entrance::None)];
    for cells in 1..size.rows().max(size.columns()) {
        sheets.push(sheet(format!("sheet by{cells} {way}-{turn}"), &|entrance| entrance == Entrance::Slid(cells)));
    }
    sheets.push(sheet("sheet".into(), &|entrance| matches!(entrance, Entrance::Spawned | Entrance::Merged)));
    list(sheets)
}

fn layers(size: Size, neon: bool, cells: Html, sprites: &Sprites, cover: Html) -> Html {
    let class = format!("board rows{} columns{}{}", size.rows(), size.columns(), if neon { " neon" } else { "" });
    html! {
        <div {class}>
            {cells}
            <div class="tiles" aria-hidden="true">{sheets(sprites, size)}</div>
            {cover}
        </div>
    }
}

/// The board of the screen, which assistive technology can explore cell by cell.
pub fn board(board: &Board, sprites: &Sprites, neon: bool, cover: Html) -> Html {
    let cell = |&cell: &Cell| html!(<div class="cell" role="gridcell" data-tile={cell.to_string()} aria-label={words::cell(cell)}></div>);
    let rows = board.rows().map(|row| html!(<div class="row" role="row">{list(row.iter().map(cell).collect())}</div>));
    let grid = html!(<div class="cells" role="grid" aria-label="Board" aria-readonly="true" tabindex="0">{list(rows.collect())}</div>);
    layers(board.size(), neon, grid, sprites, cover)
}

/// A still picture of a board.
pub fn picture(board: &Board, neon: bool, description: String) -> Html {
    let rows = board.rows().map(|row| tag("div", "row", list(vec![tag("div", "cell", ""); row.len()])));
    let cells = tag("div", "cells", list(rows.collect()));
    html!(<div class="stage picture" role="img" aria-label={description}>{layers(board.size(), neon, cells, &Sprites::of(board), Html::default())}</div>)
}

/// Every row in words, for a picture whose details matter.
pub fn describe(board: &Board) -> String {
    board
        .rows()
        .map(|row| row.iter().map(|&cell| words::cell(cell)).collect::<Vec<_>>().join(" "))
        .collect::<Vec<_>>()
        .join("; ")
}

/// A tile's value in its colour, for use in text.
pub fn chip(exponent: u32) -> Html {
    html!(<span class={format!("chip {}", colour_class(Cell::Tile(exponent)))}>{numbers::tile(exponent, 5)}</span>)
}
