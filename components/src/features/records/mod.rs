//! The three records pages.

mod daily;
mod history;
mod overview;
mod statistics;

use corner::app::route::{Address, Screen};
use yew::prelude::*;

pub use history::game_summary;

use crate::runtime::use_selector;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub screen: Screen,
}

/// Their content waits for the archive, so that no figure shows too low first.
#[function_component]
pub fn Records(&Props { screen }: &Props) -> Html {
    let is_read = *use_selector(|state| !state.health().awaits_history());
    let (title, content) = match screen {
        Screen::History => ("History", html!(<history::History />)),
        Screen::Calendar => ("Daily streak", html!(<daily::DailyStreak />)),
        _ => ("Records", html!(<overview::Overview />)),
    };
    html! {
        <main class="page">
            <div class="page-head">
                <h1>{title}</h1>
                <nav class="tabs" aria-label="Records pages">
                    for (other, name) in [(Screen::Records, "Overview"), (Screen::History, "History"), (Screen::Calendar, "Streak")] {
                        <a class="tab" href={Address::Page(other).to_string()} aria-current={(other == screen).then_some("page")}>{name}</a>
                    }
                </nav>
            </div>
            if is_read { {content} } else { <p class="muted">{"Loading…"}</p> }
        </main>
    }
}
