//! The screen on which games are played.

mod board;
mod celebration;
mod controls;
mod daily;
mod mode_selector;
mod panels;
mod progress;
mod race;
mod result_dialog;
mod score_panel;
mod splits;
mod status;
mod tools;

use corner::app::store::{Action, Dialog, select};
use corner::app::text::words;
use corner::engine::SidePanel;
use corner::t;
use icondata_lu::{LuCircleHelp, LuTrophy};
use yew::prelude::*;

pub use mode_selector::ModeSelector;
pub use panels::{Leaderboard, MoveLog, runs};
pub use race::Answer;
pub use result_dialog::ResultDialog;
pub use tools::Tools;

use crate::runtime::{use_derived, use_dispatch, use_selector};
use crate::ui::Button;

#[function_component]
pub fn PlayScreen() -> Html {
    let setup = *use_selector(|state| state.open().game().setup());
    let badge = use_selector(select::badge);
    let panel = setup.info().side_panel;
    let dispatch = use_dispatch();
    let show = |dialog| dispatch.on(Action::ShowDialog(dialog));
    html! {
        <main class="play">
            <div class="heading">
                <h1>
                    <span class="eyebrow">{ words::game_name(setup) }</span>
                    if let Some(badge) = &*badge {
                        <span class="badge">{ badge }</span>
                    }
                </h1>
                if panel == SidePanel::Leaderboard {
                    <Button
                        label={t!("leaderboard")}
                        icon={LuTrophy}
                        class="inline quiet"
                        onclick={show(Dialog::Leaderboard)}
                    />
                }
                <Button
                    label={t!("how-to-play")}
                    icon={LuCircleHelp}
                    class="inline quiet"
                    onclick={show(Dialog::Help)}
                />
            </div>
            <score_panel::ScorePanel />
            <board::Board />
            <progress::Progress />
            <status::StatusLine />
            <controls::Controls />
            <Side />
            <Tools class="tools-row" />
            <celebration::Celebration />
        </main>
    }
}

/// What stands beside the board where there is room.
#[function_component]
fn Side() -> Html {
    let setup = *use_selector(|state| state.open().game().setup());
    let has_letter_keys = *use_selector(|state| state.settings().letter_keys);
    let splits = use_derived(select::splits);
    let panel = setup.info().side_panel;
    html! {
        <div
            class={classes!("side", (panel == SidePanel::MoveLog).then_some("scrolls"))}
            tabindex={(panel != SidePanel::Keys).then_some("0")}
        >
            if panel == SidePanel::Leaderboard {
                <h2 class="eyebrow">{ t!("leaderboard") }</h2>
                <Leaderboard />
            } else if panel == SidePanel::MoveLog {
                <h2 class="eyebrow">{ t!("move-log") }</h2>
                <MoveLog />
            } else {
                if panel == SidePanel::Splits {
                    <h2 class="eyebrow">{ t!("time-to-each-tile") }</h2>
                    { splits::split_list(&splits) }
                }
                { panels::guide(setup, has_letter_keys) }
            }
        </div>
    }
}
