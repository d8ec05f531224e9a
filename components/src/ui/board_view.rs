//! A board in two layers: a grid of cells that always tells the truth, and tiles above it that slide into place.
//!
//! Positions and colours are classes, because the Content Security Policy allows no style attributes. Tiles are plain
//! nodes, since a component for each would cost more than the rest of a move.

use corner::app::text::words;
use corner::app::view::{Entrance, Face, Tile, Tiles};
use corner::engine::{Board, Direction, Look, Size};
use corner::t;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Board,
    pub tiles: Tiles,
    pub look: Look,
    /// What lies over the tiles.
    #[prop_or_default]
    pub children: Html,
}

pub fn board_class(size: Size, look: Look) -> String {
    format!(
        "board rows{} columns{}{}",
        size.rows(),
        size.columns(),
        if look == Look::Neon { " neon" } else { "" }
    )
}

pub fn tile(tile: &Tile, size: Size) -> Html {
    let (row, column) = size.locate(tile.at);
    let face = Face::of(tile.cell, size);
    let motion = match tile.entrance {
        Entrance::None | Entrance::Slid(_) => "",
        Entrance::Spawned => " spawned",
        Entrance::Merged => " merged",
    };
    let leaving = if tile.is_leaving { " leaving" } else { "" };
    let class = AttrValue::from(format!(
        "tile r{row} c{column} {} w{}{motion}{leaving}",
        face.colour, face.width
    ));
    html! {
        <div key={tile.id} {class}>{ face.label }</div>
    }
}

/// The tiles that made one kind of entrance, if there are any.
fn sheet(tiles: &Tiles, size: Size, class: String, belongs: impl Fn(Entrance) -> bool) -> Html {
    let on_sheet = tiles.all().iter().filter(|it| belongs(it.entrance));
    let drawn: Vec<Html> = on_sheet.map(|it| tile(it, size)).collect();
    html! {
        if !drawn.is_empty() {
            <div class={AttrValue::from(class)}>
                <div class="pitch">{ Html::from_iter(drawn) }</div>
            </div>
        }
    }
}

/// Tiles that slid equally far share a sheet and its one animation, which costs far less than one for each tile.
///
/// The key gives each move new elements. Chromium keeps an element's past animations until it next collects garbage, and
/// goes through them all at every frame, so sheets that were used again would make a fast game slower and slower.
fn latest_move(tiles: &Tiles, size: Size) -> Html {
    let way = tiles.direction.map_or("", Direction::name);
    let is_new = |entrance| matches!(entrance, Entrance::Spawned | Entrance::Merged);
    html! {
        <div key={tiles.moves_shown}>
            for cells in 1..size.rows().max(size.columns()) {
                { sheet(tiles, size, format!("sheet slide-{way} by{cells}"), |it| it == Entrance::Slid(cells)) }
            }
            { sheet(tiles, size, "sheet".into(), is_new) }
        </div>
    }
}

fn grid(board: &Board) -> Html {
    html! {
        <div class="cells" role="grid" aria-label={t!("board")} aria-readonly="true" tabindex="0">
            for row in board.rows() {
                <div class="row" role="row">
                    for &cell in row {
                        <div
                            class="cell"
                            role="gridcell"
                            data-tile={cell.to_string()}
                            aria-label={words::cell(cell)}
                        />
                    }
                </div>
            }
        </div>
    }
}

#[function_component]
pub fn BoardView(props: &Props) -> Html {
    let tiles = &props.tiles;
    let size = props.board.size();
    html! {
        <div class={AttrValue::from(board_class(size, props.look))}>
            { grid(&props.board) }
            <div class="tiles" aria-hidden="true" translate="no">
                { sheet(tiles, size, "sheet".into(), |it| it == Entrance::None) }
                { latest_move(tiles, size) }
            </div>
            { props.children.clone() }
        </div>
    }
}
