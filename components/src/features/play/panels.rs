//! What stands beside the board on a desktop, and in a dialog on a phone.

use corner::app::game::Category;
use corner::app::store::select::{self, MOVES_PER_PAGE, Run};
use corner::app::text::rules;
use corner::engine::{Setup, UndoRule};
use yew::prelude::*;

use crate::runtime::{use_derived, use_derived_with, use_selector};
use crate::ui::{Button, Table, chip};

pub fn rules(setup: Setup) -> Html {
    html! {
        <>
            <ul class="points">
                for rule in rules::rules(setup) {
                    <li>{ rule }</li>
                }
            </ul>
            <h3 class="eyebrow">{ "Tactics" }</h3>
            <ul class="points">
                for tactic in rules::tactics(setup) {
                    <li>{ tactic }</li>
                }
            </ul>
        </>
    }
}

pub fn guide(setup: Setup, letters: bool) -> Html {
    let keys = [
        ("← ↑ ↓ →", "Move", true),
        ("W A S D", "Move", letters),
        ("Backspace", "Undo", setup.info().undo != UndoRule::None),
        ("R", "New game", letters),
        ("Esc", "Pause", true),
    ];
    html! {
        <>
            <h2 class="eyebrow">{ "Tactics" }</h2>
            for tactic in rules::tactics(setup) {
                <p class="muted">{ tactic }</p>
            }
            <h2 class="eyebrow">{ "Keys" }</h2>
            <dl class="keys">
                for (keys, meaning, _) in keys.into_iter().filter(|(.., is_shown)| *is_shown) {
                    <dt>
                        for key in keys.split(' ') {
                            <kbd>{ key }</kbd>
                        }
                    </dt>
                    <dd>{ meaning }</dd>
                }
            </dl>
        </>
    }
}

/// The best runs of the open game's mode.
#[function_component]
pub fn Leaderboard() -> Html {
    let best =
        use_derived(|state| select::leaderboard(state, Category::of(state.open().game().setup())));
    runs(&best)
}

pub fn runs(runs: &[Run]) -> Html {
    if runs.is_empty() {
        return html!(
            <p class="muted">{ "Your ten best runs will be listed here." }</p>
        );
    }
    html! {
        <div class="neon">
            <Table headings={&["Rank", "Tile", "Score", "Moves"][..]}>
                for (rank, run) in (1..).zip(runs) {
                    <tr class={run.is_open_game.then_some("marked")}>
                        <th>
                            { format!("{rank}") }
                            if run.is_open_game {
                                <span class="badge">{ "New" }</span>
                            }
                        </th>
                        <td>{ chip(run.tile) }</td>
                        <td>{ &run.score }</td>
                        <td>{ &run.moves }</td>
                    </tr>
                }
            </Table>
        </div>
    }
}

#[function_component]
pub fn MoveLog() -> Html {
    let count = *use_selector(|state| state.open().replay().moves().len());
    let point = *use_selector(|state| state.open().game().point());
    // The last move on the page, while the player is looking back; otherwise the log follows the game.
    let pinned = use_state(|| None::<usize>);
    let last = pinned.map_or(count, |last| last.min(count));
    let rows = use_derived_with((last, point), |state, (last, _)| {
        select::move_log(state, last)
    });
    let turn = |label: &'static str, is_possible: bool, to: Option<usize>| {
        let pinned = pinned.clone();
        html!(
            <Button
                {label}
                class="small"
                disabled={!is_possible}
                onclick={move |()| pinned.set(to)}
            />
        )
    };
    html! {
        <div class="move-log">
            if count > MOVES_PER_PAGE {
                <div class="buttons">
                    { turn("Latest", last < count, None) }
                    { turn("Later", last < count, Some(last + MOVES_PER_PAGE).filter(|&later| later < count)) }
                    { turn("Earlier", last > MOVES_PER_PAGE, Some(last.saturating_sub(MOVES_PER_PAGE))) }
                    { turn("First", last > MOVES_PER_PAGE, Some(MOVES_PER_PAGE)) }
                </div>
            }
            if count == 0 {
                <p class="muted">
                    { "Each move will be listed here, with its points and its new tile." }
                </p>
            } else {
                <Table headings={&["Move", "Way", "Points", "New tile"][..]}>
                    for [number, way, points, spawn] in rows.iter() {
                        <tr>
                            <th>{ number }</th>
                            <td>{ way }</td>
                            <td>{ points }</td>
                            <td>{ spawn }</td>
                        </tr>
                    }
                </Table>
            }
        </div>
    }
}
