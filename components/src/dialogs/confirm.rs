//! Questions before something is lost. The safe answer has the focus.

use corner::game::GameId;
use corner::store::{Action, Question, State};
use corner::view::numbers;
use yew::prelude::*;

use crate::host::{self, archive};
use crate::widgets::{Button, Dialog, Icon, all, tag};

fn ask(text: &str, buttons: Html) -> Html {
    all([tag("p", "", text), tag("div", "buttons wide", buttons)])
}

pub fn question(question: Question, state: &State) -> Html {
    let game = &state.table.game;
    let (title, yes, consequence) = match question {
        Question::Quit => ("Quit this run?", "Quit run", "Quitting drops it without a result."),
        Question::NewGame if game.setup.mode().info().neon => {
            ("Start a new game?", "Start new game", "A new game ends this run.")
        }
        Question::NewGame => ("Start a new game?", "Start new game", "A new game replaces it."),
    };
    let text = format!(
        "This game has {} and a score of {}. {consequence}",
        numbers::counted(game.move_count().into(), "move"),
        numbers::score(&game.score)
    );
    let buttons = all([
        Button::text("Keep playing").primary().focused().does(Action::Answer(false)),
        Button::text(yes).does(Action::Answer(true)),
    ]);
    html!(<Dialog {title} on_close={|()| host::dispatch(Action::Answer(false))}>{ask(&text, buttons)}</Dialog>)
}

fn cancel() -> Html {
    Button::text("Cancel").focused().on(host::close_panel)
}

pub fn delete(id: GameId) -> Html {
    let delete = Button::text("Delete game").class("danger").on(move || {
        host::close_panel();
        host::dispatch(Action::Delete(id));
    });
    ask(
        "It leaves the history, the charts and the leaderboard. Your bests, totals and streak stay.",
        all([cancel(), delete]),
    )
}

pub fn erase() -> Html {
    let backup = Button::both(Icon::Export, "Save a backup first").primary().on(archive::save_backup);
    let buttons = all([backup, cancel(), Button::text("Erase").class("danger").on(archive::erase_everything)]);
    ask("Every game, record and setting on this device will be gone. Only a backup can bring them back.", buttons)
}
