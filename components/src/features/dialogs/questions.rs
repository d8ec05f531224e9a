//! Questions before something is lost. The safe answer has the focus.

use corner::app::store::{Action, Dialog, State, select};
use corner::app::text::numbers;
use corner::engine::Ending;
use icondata_lu::LuDownload;
use yew::prelude::*;

use crate::runtime::{Dispatch, Store};
use crate::ui::Button;

pub fn question(about: &Dialog, state: &State, dispatch: &Dispatch) -> Html {
    let game = state.open().game();
    let at_stake = |consequence| {
        let moves = numbers::counted(game.move_count().into(), "move");
        (
            format!(
                "This game has {moves} and a score of {}. {consequence}",
                numbers::score(game.score())
            ),
            "Keep playing",
        )
    };
    let ((text, no), yes) = match about {
        Dialog::Quit => (
            at_stake("Quitting gives it up without a result."),
            "Quit run",
        ),
        Dialog::EndRun => (at_stake("It is recorded as it stands."), "End run"),
        Dialog::Delete(id) => (
            (select::deletion_warning(state, *id), "Cancel"),
            "Delete game",
        ),
        Dialog::DeleteSaved(_) => (
            (
                "It cannot be played on after this. Your records stay.".into(),
                "Cancel",
            ),
            "Delete game",
        ),
        _ if game.mode().ending == Ending::Run => {
            (at_stake("A new game ends this run."), "Start new game")
        }
        _ => (at_stake("A new game replaces it."), "Start new game"),
    };
    let deletes = matches!(about, Dialog::Delete(_) | Dialog::DeleteSaved(_));
    html! {
        <>
            <p>{ text }</p>
            <div class="buttons wide">
                <Button
                    label={no}
                    class={if deletes { "" } else { "primary" }}
                    autofocus=true
                    onclick={dispatch.on(Action::CloseDialog)}
                />
                <Button
                    label={yes}
                    class={if deletes { "danger" } else { "" }}
                    onclick={dispatch.on(Action::Confirm)}
                />
            </div>
        </>
    }
}

pub fn erase(store: &Store, dispatch: &Dispatch) -> Html {
    let saving = store.clone();
    let erasing = store.clone();
    let cancel = dispatch.on(Action::CloseDialog);
    html! {
        <>
            <p>
                { "Every game, record and setting on this device will be gone. Only a backup can bring them back." }
            </p>
            <div class="buttons wide choices">
                <Button
                    label="Save a backup first"
                    icon={LuDownload}
                    class="primary"
                    onclick={move |()| saving.save_backup()}
                />
                <Button label="Cancel" autofocus=true onclick={cancel} />
                <Button
                    label="Erase"
                    class="danger"
                    onclick={move |()| erasing.erase_everything()}
                />
            </div>
        </>
    }
}
