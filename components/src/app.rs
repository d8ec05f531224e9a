use corner::address::{Address, Screen};
use corner::view::words;
use yew::prelude::*;

use crate::browser;
use crate::dialogs::Dialogs;
use crate::host::{self, Panel, Watch, use_store};
use crate::notices::notices;
use crate::pages::{DailyPage, HistoryPage, ModeMenu, RecordsPage, Viewer};
use crate::play::{PlayScreen, mode_selector};
use crate::widgets::{Button, Icon, icon};

#[function_component]
pub fn App() -> Html {
    use_store(Watch::Frame);
    let state = host::state();
    let edition = state.replays_imported;
    let (title, page) = match state.screen {
        Screen::Play => (words::game_name(state.table.game.setup), html!(<PlayScreen />)),
        Screen::Modes => ("Modes".into(), html!(<ModeMenu />)),
        Screen::Records => ("Records".into(), html!(<RecordsPage />)),
        Screen::History => ("History".into(), html!(<HistoryPage />)),
        Screen::Calendar => ("Daily calendar".into(), html!(<DailyPage />)),
        Screen::Replay(source) => ("Replay".into(), html!(<Viewer {source} {edition} reviewing=false />)),
        Screen::Review(source) => ("Review".into(), html!(<Viewer {source} {edition} reviewing=true />)),
    };
    let is_playing = state.screen == Screen::Play;
    browser::appearance::apply(&title, state.settings, is_playing, state.table.game.setup.mode().info().neon);
    html! {
        <div class={if is_playing { "shell playing" } else { "shell" }}>
            <header class="masthead">
                <a class="brand" href={Address::Game(state.table.slot).to_string()}>
                    <span class="mark" aria-hidden="true"></span>{"Corner 2048"}
                </a>
                {mode_selector(&state)}
                <div class="masthead-tools">
                    <a class="button quiet" href="#/records" aria-label="Records" title="Records">{icon(Icon::Records)}</a>
                    {Button::icon(Icon::Help, "How to play").class("quiet").opens(Panel::Help)}
                    {Button::icon(Icon::Settings, "Settings").class("quiet").opens(Panel::Settings)}
                </div>
            </header>
            {notices(&state)}
            {page}
            <Dialogs />
        </div>
    }
}
