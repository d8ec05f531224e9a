//! Boards and tiles that stand still.

use corner::app::text::{numbers, words};
use corner::app::view::{Face, Tiles};
use corner::engine::{Board, Cell, Look, Size};
use yew::prelude::*;

use super::board_view::{board_class, tile};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Board,
    #[prop_or(Look::Warm)]
    pub look: Look,
}

/// A board whose details matter.
#[function_component]
pub fn Picture(Props { board, look }: &Props) -> Html {
    let tiles = Tiles::of(board);
    html! {
        <div class="stage picture" role="img" aria-label={words::board(board)}>
            <div class={board_class(board.size(), *look)}>
                <div class="cells">
                    for row in board.rows() {
                        <div class="row">for _ in row { <div class="cell" /> }</div>
                    }
                </div>
                <div class="tiles" aria-hidden="true">
                    <div class="pitch">{for tiles.all().iter().map(|it| tile(it, board.size()))}</div>
                </div>
            </div>
        </div>
    }
}

/// A board as colours alone, beside words that say what matters.
#[function_component]
pub fn MiniBoard(Props { board, look }: &Props) -> Html {
    let size = board.size();
    html! {
        <span class={classes!("mini", format!("columns{}", size.columns()), (*look == Look::Neon).then_some("neon"))} aria-hidden="true">
            for &cell in board.cells() {
                <i class={(cell != Cell::Empty).then(|| Face::of(cell, size).colour)} />
            }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct ChipProps {
    pub exponent: u32,
    #[prop_or_default]
    pub class: &'static str,
}

/// A tile's value in its colour.
#[function_component]
pub fn Chip(ChipProps { exponent, class }: &ChipProps) -> Html {
    let colour = Face::of(Cell::Tile(*exponent), Size::FOUR).colour;
    html!(<span class={classes!("chip", colour, *class)}>{numbers::tile(*exponent, 5)}</span>)
}
