//! The screen on which games are played.

mod board;
mod celebration;
mod controls;
mod hint;
mod mode_selector;
mod move_log;
mod result_dialog;
mod score_panel;
mod status;
pub mod tools;

use corner::engine::Mode;
use corner::view::words;
use yew::prelude::*;

pub use mode_selector::mode_selector;
pub use move_log::MoveLog;
pub use result_dialog::ResultDialog;

use crate::host::{self, Watch, use_store};
use crate::widgets::{all, card, leaderboard, tag};

#[function_component]
pub fn PlayScreen() -> Html {
    use_store(Watch::Frame);
    let state = host::state();
    let table = &state.table;
    let mode = table.game.setup.mode();
    let badge = if table.rival.is_some() && table.slot.is_own() {
        "Race"
    } else if table.rival.is_some() {
        "Practice race"
    } else if table.slot.is_practice() {
        "Practice"
    } else {
        ""
    };
    let celebration = if table.just_won { html!(<celebration::Celebration />) } else { Html::default() };
    let side = match mode {
        Mode::Puzzle => card("Move log", html!(<MoveLog />)),
        _ if mode.info().neon => card("Leaderboard", leaderboard(&state.records, mode, Some(table.game.id))),
        _ => controls::key_guide(&state),
    };
    html! {
        <main class="play">
            <div class="heading">
                {tag("h1", "", all([words::game_name(table.game.setup).into(), tag("span", "badge", badge)]))}
                <status::Status pace={status::pace_game(&state)} />
            </div>
            <score_panel::ScorePanel />
            <board::Board />
            {controls::controls(&state)}
            {tools::tools(&state)}
            <div class="side" tabindex={(mode == Mode::Puzzle || mode.info().neon).then_some("0")}>{side}</div>
            {celebration}
        </main>
    }
}
