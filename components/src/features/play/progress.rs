//! The way to the next large tile, below the board.

use corner::app::store::select::{self, Figure, Split};
use corner::engine::Cell;
use corner::t;
use yew::prelude::*;

use super::score_panel::value;
use super::splits::gap;
use crate::runtime::{use_derived, use_selector};
use crate::ui::{SLOT, square_chip, with_markup};

/// A timed run's latest split or a Daily's medal takes the room of other figures, which stay for screen readers.
#[function_component]
pub fn Progress() -> Html {
    let progress = use_selector(select::progress);
    let splits = use_derived(select::splits);
    let split = splits.iter().rfind(|split| split.ms.is_some());
    let is_crowded = split.is_some() || progress.medal.is_some();
    let moves = t!("progress-moves", count = progress.move_count, figure = SLOT);
    html! {
        <div class="progress">
            <p>
                if let Some(split) = split {
                    { split_line(split) }
                } else if let Some(medal) = &progress.medal {
                    <span>{ medal }</span>
                }
                if let Some(largest) = &progress.largest {
                    <span class={is_crowded.then_some("unseen")}>{ labelled(largest) }</span>
                } else {
                    <span>{ t!("next-tile") }</span>
                }
                <span>
                    { with_markup(moves, plain(&progress.moves)) }
                    if let Some(elapsed) = &progress.elapsed {
                        <span class={split.map(|_| "unseen")}>{ " · " }{ plain(elapsed) }</span>
                    }
                </span>
            </p>
            <progress
                value={progress.percent.to_string()}
                max="100"
                aria-label={t!("progress-label")}
            />
            { square_chip(progress.next) }
        </div>
    }
}

fn plain(figure: &Figure) -> Html {
    value(figure, html!({ &figure.shown }))
}

fn labelled(figure: &Figure) -> Html {
    let sentence = t!("labelled", label = &figure.label, figure = SLOT);
    let bold = html! {
        <b>{ plain(figure) }</b>
    };
    with_markup(sentence, bold)
}

fn split_line(split: &Split) -> Html {
    let sentence = t!("tile-in-time", tile = SLOT, time = &split.time);
    let tile = html! {
        <b>{ Cell::Tile(split.exponent).to_string() }</b>
    };
    html! {
        <span>{ with_markup(sentence, tile) }{ " " }{ gap(split) }</span>
    }
}
