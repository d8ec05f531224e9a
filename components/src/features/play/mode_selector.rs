use corner::app::game::Slot;
use corner::app::route::{Address, Screen};
use corner::app::store::State;
use corner::engine::{Deal, Mode};
use icondata_lu::LuFlame;
use yew::prelude::*;

use super::daily::use_today;
use crate::runtime::use_selector;
use crate::ui::svg_icon;

fn current(state: &State) -> Address {
    if state.screen() == Screen::Play { Address::Game(state.open().slot()) } else { Address::Page(state.screen()) }
}

/// The common modes, each one tap away, and the way to the rest. A narrow window shows only the first few.
#[function_component]
pub fn ModeSelector() -> Html {
    let current = use_selector(current);
    let (today, streak) = use_today();
    let daily_note =
        format!("{streak}-day streak. Today’s is {}.", if today.is_completed { "complete" } else { "still to play" });
    let mut modes: Vec<_> = Mode::all().filter_map(|mode| Some((mode, mode.info().tab?))).collect();
    // The Daily comes second, where the narrowest phone still shows it.
    if let Some(place) = modes.iter().position(|(mode, _)| mode.info().deal == Deal::Daily) {
        let daily = modes.remove(place);
        modes.insert(1, daily);
    }
    let tabs = modes.into_iter().map(|(mode, name)| (Address::Game(Slot::Own(mode)), name));
    let tab = |address: &Address, name: &'static str| {
        let is_daily = *address == Address::of_mode(Mode::Daily);
        html! {
            <a
                class={if is_daily && !today.is_completed { "tab due" } else { "tab" }}
                href={address.to_string()}
                title={is_daily.then(|| daily_note.clone())}
                aria-current={(*address == *current).then_some("page")}
            >
                {name}
                if is_daily && streak > 0 {
                    <span class="flame" aria-hidden="true">{svg_icon(LuFlame)}{streak.to_string()}</span>
                }
            </a>
        }
    };
    html! {
        <nav class="tabs modes" aria-label="Modes">
            for (address, name) in tabs.chain([(Address::Page(Screen::Modes), "All modes")]) {
                {tab(&address, name)}
            }
        </nav>
    }
}
