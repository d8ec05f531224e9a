use corner::engine::{Mode, UndoRule};
use corner::store::{Action, Phase, State};
use yew::prelude::*;

use super::tools::MENU;
use crate::widgets::{Button, Icon, all, arrow_buttons, card, list, tag};
use crate::{browser, host};

pub fn controls(state: &State) -> Html {
    let table = &state.table;
    let mode = table.game.setup.mode();
    let is_playing = table.phase() == Phase::Playing;
    let hint =
        state.offers_hint(browser::today()).then(|| Button::text("Hint").enabled(is_playing).on(host::hint::ask));
    // With Hint in the row, a narrow phone has no room for Undo's icon.
    let undo = if hint.is_some() { Button::text("Undo") } else { Button::both(Icon::Undo, "Undo") };
    // Where other modes have Undo, Neon has the harmless Pause, not End run.
    let [second, last] = if mode.info().undo == UndoRule::None {
        [
            Button::text("Pause").enabled(is_playing).does(Action::Pause),
            Button::text("End run").enabled(table.can_end_run()).does(Action::EndRun),
        ]
    } else {
        [
            undo.enabled(table.can_undo()).does(Action::Undo),
            Button::icon(Icon::Pause, "Pause").class("square").enabled(is_playing).does(Action::Pause),
        ]
    };
    let actions = all([
        Button::text("New game").primary().does(Action::NewGame),
        second,
        hint.unwrap_or_default(),
        last,
        Button::icon(Icon::More, "More actions").class("square menu-button").menu(MENU, "toggle").on(|| ()),
    ]);
    let has_arrows = mode == Mode::Puzzle || state.settings.direction_buttons;
    let arrows =
        has_arrows.then(|| arrow_buttons(is_playing, (|direction| host::dispatch(Action::Move(direction))).into()));
    tag("div", "controls", all([arrows.unwrap_or_default(), tag("div", "actions", actions)]))
}

/// The main keys, beside the board where there is room.
pub fn key_guide(state: &State) -> Html {
    let letters = state.settings.letter_keys;
    let keys = [
        ("← ↑ ↓ →", "Move", true),
        ("W A S D", "Move", letters),
        ("Backspace", "Undo", true),
        ("R", "New game", letters),
        ("Esc", "Pause", true),
    ];
    let row = |(keys, meaning, _): (&str, &str, bool)| {
        all([tag("dt", "", list(keys.split(' ').map(|key| tag("kbd", "", key)).collect())), tag("dd", "", meaning)])
    };
    card("Keys", tag("dl", "keys", list(keys.into_iter().filter(|(.., shown)| *shown).map(row).collect())))
}
