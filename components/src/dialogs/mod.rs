//! Every dialog. They are drawn above the screens, so that any screen can open one.

mod confirm;
mod help;
mod import;
mod puzzle_form;
mod settings;
mod sharing;

use corner::address::Screen;
use yew::prelude::*;

use crate::host::{self, Panel, Watch, use_store};
use crate::play::{MoveLog, ResultDialog};
use crate::widgets::{all, panel};

#[function_component]
pub fn Dialogs() -> Html {
    use_store(Watch::Frame);
    let (state, overlay) = (host::state(), host::overlay());
    let result = (state.screen == Screen::Play && state.table.result_open)
        .then(|| html!(<ResultDialog key={state.table.game.id.0} />));
    let question = state.question.map(|question| confirm::question(question, &state));
    let panel = overlay.panel.as_ref().map(|open| match open {
        Panel::Settings => panel("Settings", settings::settings(state.settings)),
        Panel::Help => panel("How to play", help::help()),
        Panel::Import => panel("Import a game", import::import(&overlay.import)),
        Panel::NewPuzzle => panel("New puzzle", html!(<puzzle_form::PuzzleForm />)),
        Panel::MoveLog => panel("Move log", html!(<MoveLog />)),
        Panel::CopyText(text) => panel("Copy and share", sharing::copy_text(text)),
        Panel::LongChallenge(recording) => panel("Too long for a link", sharing::long_challenge(recording.clone())),
        Panel::Delete(id) => panel("Delete this game?", confirm::delete(*id)),
        Panel::Erase => panel("Erase everything?", confirm::erase()),
    });
    all([result, question, panel].map(Option::unwrap_or_default))
}
