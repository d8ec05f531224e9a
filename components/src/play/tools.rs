//! Getting a game in and out: files, pictures and links.

use corner::address::{Address, Screen, Source};
use corner::engine::Mode;
use corner::formats::{Recording, challenge, write_game_file, write_vrs};
use corner::game::Slot;
use corner::store::{Action, State};
use corner::view::words;
use yew::prelude::*;

use crate::browser::share::{link_to, share};
use crate::browser::{self, files, screenshot};
use crate::host::{self, Panel};
use crate::widgets::{Button, Icon, icon, link, list};

pub const MENU: &str = "tools";

/// A popover on a phone, and always in view on a desktop.
pub fn tools(state: &State) -> Html {
    let table = &state.table;
    let tool = |icon, label| Button::both(icon, label).menu(MENU, "hide");
    let mut tools = vec![
        tool(Icon::Export, "Export JSON").on(export_game),
        // A picture of a paused board would be thinking time.
        tool(Icon::Camera, "Screenshot")
            .enabled(!table.is_covered() || table.game.time_limit_ms().is_none() || table.game.is_untouched())
            .on(screenshot::save),
        tool(Icon::Share, "Share").on(|| share(None, link_to(&host::state().shared_address()))),
        tool(Icon::Import, "Import").opens(Panel::Import),
    ];
    if table.game.setup.mode() == Mode::Puzzle {
        tools.push(tool(Icon::Puzzle, "New puzzle").opens(Panel::NewPuzzle));
        tools.push(tool(Icon::List, "Move log").opens(Panel::MoveLog));
    }
    if matches!(table.slot, Slot::Copy(_)) && table.game.move_count() > 0 {
        tools.push(tool(Icon::Race, "Race this game").does(Action::RaceThisGame));
        tools.push(link(
            "button",
            &Address::Page(Screen::Replay(Source::Slot(table.slot))),
            false,
            html!(<>{icon(Icon::Play)}{"Replay"}</>),
        ));
    }
    html!(<div id={MENU} class="tools" popover="auto">{list(tools)}</div>)
}

fn table_recording() -> Recording {
    host::state().table.recording(browser::steady_ms())
}

pub fn export_game() {
    export(&table_recording());
}

pub fn export(recording: &Recording) {
    if let Some(file) = write_game_file(recording) {
        files::download(
            &format!("{}.json", words::file_stem(recording.replay.setup())),
            "application/json",
            file.as_bytes(),
        );
    }
}

pub fn export_vrs(recording: &Recording) {
    if let Some(file) = write_vrs(recording) {
        files::download(
            &format!("{}.vrs", words::file_stem(recording.replay.setup())),
            "application/octet-stream",
            &file,
        );
    }
}

pub fn challenge_with_game() {
    challenge_with(table_recording());
}

pub fn challenge_with(recording: Recording) {
    let link = challenge::encode(&recording).map(|encoded| link_to(&Address::Race(encoded)));
    match link.filter(|link| link.len() < challenge::MAX_LINK_CHARS) {
        Some(link) => share(None, link),
        None => host::open_panel(Panel::LongChallenge(recording.into())),
    }
}

pub fn share_daily_result() {
    let state = host::state();
    let table = &state.table;
    let attempt = table.slot.is_own().then_some(table.game.attempt);
    let text = words::daily_result(table.game.setup, attempt, &table.result());
    share(Some(text), link_to(&Address::Game(Slot::Seeded(table.game.setup))));
}
