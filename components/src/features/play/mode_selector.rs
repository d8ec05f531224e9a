use corner::app::game::Slot;
use corner::app::route::{Address, Screen};
use corner::app::store::State;
use corner::engine::{Deal, GameMode};
use yew::prelude::*;

use crate::runtime::use_selector;

fn current(state: &State) -> Address {
    if state.screen() == Screen::Play { Address::Game(state.open().slot()) } else { Address::Page(state.screen()) }
}

/// The common modes, each one tap away, and the way to the rest. A narrow window shows only the first few.
#[function_component]
pub fn ModeSelector() -> Html {
    let current = use_selector(current);
    let mut modes: Vec<_> = GameMode::all().filter_map(|mode| Some((mode, mode.info().tab?))).collect();
    // The Daily comes second, where the narrowest phone still shows it.
    if let Some(place) = modes.iter().position(|(mode, _)| mode.info().deal == Deal::Daily) {
        let daily = modes.remove(place);
        modes.insert(1, daily);
    }
    let tabs = modes.into_iter().map(|(mode, name)| (Address::Game(Slot::Own(mode)), name));
    html! {
        <nav class="tabs modes" aria-label="Modes">
            for (address, name) in tabs.chain([(Address::Page(Screen::Modes), "All modes")]) {
                <a class="tab" href={address.to_string()} aria-current={(address == *current).then_some("page")}>{name}</a>
            }
        </nav>
    }
}
