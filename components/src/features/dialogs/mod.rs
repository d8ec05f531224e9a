//! Every dialog. They are drawn above the screens, so that any screen can open one.

mod help;
mod import;
mod move_device;
mod puzzle_form;
mod questions;
mod settings;
mod sharing;

use std::mem::discriminant;

use corner::app::store::{Action, Dialog, State};
use corner::engine::Setup;
use corner::t;
use yew::prelude::*;

use super::friends::{FriendForm, NameForm};
use super::notices::Toast;
use super::play;
use super::review::TurningPointDialog;
use crate::runtime::{Dispatch, Store, use_dispatch, use_selector, use_store};
use crate::ui::Modal;

/// `None` for a dialog that draws its own frame.
fn title(dialog: &Dialog) -> Option<String> {
    Some(match dialog {
        Dialog::Result | Dialog::TurningPoint(_) => return None,
        Dialog::NewGame => t!("ask-new-game"),
        Dialog::Quit => t!("ask-quit"),
        Dialog::EndRun => t!("ask-end-run"),
        Dialog::Delete(_) | Dialog::DeleteSaved(_) => t!("ask-delete"),
        Dialog::Erase => t!("ask-erase"),
        Dialog::MoveDevice => t!("new-phone"),
        Dialog::Settings => t!("settings"),
        Dialog::Help => t!("how-to-play"),
        Dialog::Tools => t!("this-game"),
        Dialog::Leaderboard => t!("leaderboard"),
        Dialog::MoveLog => t!("move-log"),
        Dialog::NewPuzzle(_) => t!("new-puzzle"),
        Dialog::Import(_) => t!("import-title"),
        Dialog::CopyText(_) => t!("copy-and-share"),
        Dialog::Picture(_) => t!("your-picture"),
        Dialog::Answer => t!("how-you-compare"),
        Dialog::AskName => t!("share-your-result"),
        Dialog::Friend(_) => t!("this-friend"),
    })
}

fn content(dialog: &Dialog, setup: Setup, store: &Store, dispatch: &Dispatch) -> Html {
    match dialog {
        Dialog::Result | Dialog::TurningPoint(_) => Html::default(),
        Dialog::NewGame
        | Dialog::Quit
        | Dialog::EndRun
        | Dialog::Delete(_)
        | Dialog::DeleteSaved(_) => questions::question(dialog, &store.state(), dispatch),
        Dialog::Erase => questions::erase(store, dispatch),
        Dialog::MoveDevice => html! {
            <move_device::MoveDevice />
        },
        Dialog::Settings => html! {
            <settings::SettingsForm />
        },
        Dialog::Help => help::help(setup),
        Dialog::Tools => html! {
            <play::Tools class="tools-menu" />
        },
        Dialog::Leaderboard => html! {
            <play::Leaderboard />
        },
        Dialog::MoveLog => html! {
            <play::MoveLog />
        },
        Dialog::NewPuzzle(problem) => {
            html! {
                <puzzle_form::PuzzleForm problem={problem.clone()} />
            }
        }
        Dialog::Import(status) => html! {
            <import::Import status={status.clone()} />
        },
        Dialog::CopyText(text) => sharing::copy_text(text),
        Dialog::Picture(file) => html! {
            <sharing::SavedPicture file={file.clone()} />
        },
        Dialog::Answer => html! {
            <play::Answer />
        },
        Dialog::AskName => html! {
            <NameForm />
        },
        Dialog::Friend(sender) => html! {
            <FriendForm sender={*sender} />
        },
    }
}

#[function_component]
pub fn Dialogs() -> Html {
    let dialogs = use_selector(State::dialogs);
    let language = use_selector(|state| state.language().to_owned());
    let store = use_store();
    let dispatch = use_dispatch();
    let setup = *use_selector(|state| state.open().game().setup());
    let panel = dialogs.last().and_then(|dialog| {
        let title = title(dialog)?;
        // A new language draws a dialog anew, except Settings, where the focus is on the list that chose it.
        let drawn_in = (*dialog != Dialog::Settings).then_some(&*language);
        Some(html! {
            <Modal
                key={format!("{:?} {drawn_in:?}", discriminant(dialog))}
                {title}
                onclose={dispatch.on(Action::CloseDialog)}
            >
                <Toast is_shown=true />
                { content(dialog, setup, &store, &dispatch) }
            </Modal>
        })
    });
    html! {
        <>
            <div>
                if dialogs.first() == Some(&Dialog::Result) {
                    <play::ResultDialog key={language.as_str()} is_topmost={panel.is_none()} />
                }
            </div>
            <div>{ panel }</div>
            <div>
                <TurningPointDialog key={language.as_str()} />
            </div>
        </>
    }
}
