use corner::address::{Address, Screen};
use corner::engine::Mode;
use corner::game::Slot;
use corner::store::State;
use yew::prelude::*;

use crate::widgets::{link, list};

const COMMON: [(Mode, &str); 5] = [
    (Mode::Classic, "Classic"),
    (Mode::Sprint, "Sprint"),
    (Mode::Break, "Break"),
    (Mode::HundredMoves, "100 Moves"),
    (Mode::Daily, "Daily"),
];

/// The common modes, each one tap away, and the way to the rest.
pub fn mode_selector(state: &State) -> Html {
    let tab = |(mode, name): (Mode, &str)| {
        link(
            "tab",
            &Address::of_mode(mode),
            state.screen == Screen::Play && state.table.slot == Slot::Own(mode),
            name.into(),
        )
    };
    let mut tabs = Vec::from(COMMON.map(tab));
    tabs.push(link("tab", &Address::Page(Screen::Modes), state.screen == Screen::Modes, "More".into()));
    html!(<nav class="tabs modes" aria-label="Modes">{list(tabs)}</nav>)
}
