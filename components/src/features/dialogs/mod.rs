//! Every dialog. They are drawn above the screens, so that any screen can open one.

mod help;
mod import;
mod move_device;
mod puzzle_form;
mod questions;
mod settings;
mod sharing;

use corner::app::store::{Action, Dialog, State};
use corner::app::text::words;
use yew::prelude::*;

use super::friends::{FriendForm, NameForm};
use super::notices::Toast;
use super::play;
use super::review::TurningPointDialog;
use crate::runtime::{use_dispatch, use_selector, use_store};
use crate::ui::Modal;

#[function_component]
pub fn Dialogs() -> Html {
    let dialogs = use_selector(State::dialogs);
    let store = use_store();
    let dispatch = use_dispatch();
    let setup = *use_selector(|state| state.open().game().setup());
    let panel = dialogs.last().and_then(|dialog| {
        let question = || questions::question(dialog, &store.state(), &dispatch);
        let (title, content): (&str, Html) = match dialog {
            // These draw their own frame.
            Dialog::Result | Dialog::TurningPoint(_) => return None,
            Dialog::NewGame => ("Start a new game?", question()),
            Dialog::Quit => ("Quit this run?", question()),
            Dialog::EndRun => ("End this run?", question()),
            Dialog::Delete(_) | Dialog::DeleteSaved(_) => ("Delete this game?", question()),
            Dialog::Erase => ("Erase everything?", questions::erase(&store, &dispatch)),
            Dialog::MoveDevice => (
                "Move to a new phone",
                html!(
                    <move_device::MoveDevice />
                ),
            ),
            Dialog::Settings => (
                "Settings",
                html!(
                    <settings::SettingsForm />
                ),
            ),
            Dialog::Help => ("How to play", help::help()),
            Dialog::Rules => (&words::game_name(setup), play::rules(setup)),
            Dialog::Tools => (
                "This game",
                html!(
                    <play::Tools class="tools-menu" />
                ),
            ),
            Dialog::Leaderboard => (
                "Leaderboard",
                html!(
                    <play::Leaderboard />
                ),
            ),
            Dialog::MoveLog => (
                "Move log",
                html!(
                    <play::MoveLog />
                ),
            ),
            Dialog::NewPuzzle(problem) => (
                "New puzzle",
                html!(
                    <puzzle_form::PuzzleForm problem={problem.clone()} />
                ),
            ),
            Dialog::Import(status) => (
                "Import",
                html!(
                    <import::Import status={status.clone()} />
                ),
            ),
            Dialog::CopyText(text) => ("Copy and share", sharing::copy_text(text)),
            Dialog::Picture(file) => (
                "Your picture",
                html!(
                    <sharing::SavedPicture file={file.clone()} />
                ),
            ),
            Dialog::Answer => (
                "How you compare",
                html!(
                    <play::Answer />
                ),
            ),
            Dialog::AskName => (
                "Share your result",
                html!(
                    <NameForm />
                ),
            ),
            Dialog::Friend(sender) => (
                "This friend",
                html!(
                    <FriendForm sender={*sender} />
                ),
            ),
        };
        Some(html! {
            <Modal key={title} title={title.to_owned()} onclose={dispatch.on(Action::CloseDialog)}>
                <Toast is_shown=true />
                { content }
            </Modal>
        })
    });
    html! {
        <>
            <div>
                if dialogs.first() == Some(&Dialog::Result) {
                    <play::ResultDialog is_topmost={panel.is_none()} />
                }
            </div>
            <div>{ panel }</div>
            <div>
                <TurningPointDialog />
            </div>
        </>
    }
}
