use std::cmp::Ordering;

use corner::address::{Address, Screen, Source};
use corner::engine::{Mode, Outcome};
use corner::game::{Finish, Slot};
use corner::store::{Action, LastEvent, Phase, State};
use corner::view::{Ghost, Standing, numbers, words};
use yew::prelude::*;
use yew_hooks::use_timeout;

use super::tools;
use crate::browser;
use crate::host::{self, Panel, Watch, use_store};
use crate::widgets::{Button, Dialog, Icon, all, figure, icon, leaderboard, link, list, table, tag, use_local};

/// The last move and its spawn are seen before the result covers them.
const DELAY_MS: u32 = 600;

#[function_component]
pub fn ResultDialog() -> Html {
    use_store(Watch::Frame);
    let state = host::state();
    let table = &state.table;
    let is_due = use_local(|| !matches!(table.last_event, LastEvent::Moved(_)) || table.game.stop().is_some());
    use_timeout(is_due.with(true, |is_due, value| *is_due = value), DELAY_MS);
    if !*is_due.get() {
        return Html::default();
    }
    let (result, mode) = (table.result(), table.game.setup.mode());
    let extra = match &table.rival {
        Some(rival) => race(&state, &result, rival),
        None if mode.info().neon && table.slot.is_own() => {
            all([tag("h3", "", "Leaderboard"), leaderboard(&state.records, mode, Some(table.game.id))])
        }
        None => Html::default(),
    };
    html! {
        <Dialog title={words::result_title(result.outcome)} result={result.outcome} on_close={|()| host::dispatch(Action::CloseResult)}>
            {all([figures(&state, &result), main_buttons(&state), more_buttons(&state, &result), extra])}
        </Dialog>
    }
}

fn figures(state: &State, result: &Finish) -> Html {
    let table = &state.table;
    let score = ("Score", numbers::score(&result.score));
    let tile = ("Largest tile", numbers::tile(result.largest(), 6));
    let ((lead_label, lead), (second_label, second)) =
        if table.game.setup.mode().info().neon { (tile, score) } else { (score, tile) };
    let mut badges = Vec::new();
    if state.holds_new_best() {
        badges.push(tag("span", "badge best", "New best"));
    }
    if table.slot == Slot::Own(Mode::Daily) {
        badges.push(tag(
            "span",
            "badge",
            format!(
                "Streak: {}",
                numbers::counted(state.records.streaks(browser::now().today()).current.into(), "day")
            ),
        ));
    }
    if table.slot.is_practice() {
        badges.push(tag("span", "badge", "Practice"));
    }
    let rest = all([
        figure(second_label, second),
        figure("Moves", numbers::grouped(&result.moves)),
        figure("Time", numbers::clock(result.elapsed_ms)),
    ]);
    all([tag("dl", "lead", figure(lead_label, lead)), tag("div", "badges", list(badges)), tag("dl", "figures", rest)])
}

fn main_buttons(state: &State) -> Html {
    let table = &state.table;
    let can_continue = table.phase() == Phase::Won;
    let mut buttons = Vec::new();
    if can_continue {
        buttons.push(Button::text("Continue").primary().does(Action::CloseResult));
    }
    buttons.push(Button::text("New game").class(if can_continue { "" } else { "primary" }).does(Action::NewGame));
    if table.can_undo() {
        buttons.push(Button::both(Icon::Undo, "Undo").does(Action::Undo));
    }
    tag("div", "buttons wide", list(buttons))
}

fn more_buttons(state: &State, result: &Finish) -> Html {
    let table = &state.table;
    let mut buttons = Vec::new();
    if result.moves > 0 {
        buttons.push(
            Button::both(Icon::Coach, "Review")
                .does(Action::Visit(Address::Page(Screen::Review(Source::Slot(table.slot))))),
        );
        buttons.push(
            Button::both(Icon::Race, if table.rival.is_some() { "Challenge back" } else { "Challenge a friend" })
                .on(tools::challenge_with_game),
        );
    }
    if matches!(table.slot, Slot::Copy(_)) && result.moves > 0 {
        buttons.push(Button::both(Icon::Flag, "Race this game").does(Action::RaceThisGame));
    }
    match table.game.setup.mode() {
        Mode::Daily => buttons.push(Button::both(Icon::Share, "Share result").on(tools::share_daily_result)),
        Mode::Puzzle if result.outcome == Outcome::Won => {
            buttons.push(Button::both(Icon::Puzzle, "New puzzle").opens(Panel::NewPuzzle))
        }
        _ => {}
    }
    tag("div", "buttons wide", list(buttons))
}

fn race(state: &State, own: &Finish, rival: &Ghost) -> Html {
    let (theirs, neon) = (&rival.recording, state.table.game.setup.mode().info().neon);
    let (their_tile, standing) = (theirs.replay.board().largest(), Standing::of(&own.score, theirs.replay.score()));
    let verdict = match (if neon { own.largest().cmp(&their_tile) } else { Ordering::Equal }, standing.order) {
        (Ordering::Greater, _) => "You beat the challenger with a larger tile".into(),
        (Ordering::Less, _) => "The challenger made a larger tile".into(),
        (_, Ordering::Greater) => format!("You beat the challenger by {}", numbers::score(&standing.gap)),
        (_, Ordering::Less) => format!("The challenger is ahead by {}", numbers::score(&standing.gap)),
        _ => "A dead heat".to_owned(),
    };
    let rows = [
        ("Score", numbers::score(&own.score), numbers::score(theirs.replay.score())),
        ("Largest tile", numbers::tile(own.largest(), 6), numbers::tile(their_tile, 6)),
        ("Moves", numbers::grouped(&own.moves), numbers::grouped(&theirs.replay.moves().len())),
        ("Time", numbers::clock(own.elapsed_ms), numbers::clock(theirs.elapsed_ms)),
    ];
    let rows = rows.into_iter().map(|(name, ours, theirs)| ("", vec![name.into(), ours.into(), theirs.into()]));
    let replay = link(
        "button",
        &Address::Page(Screen::Replay(Source::Rival(state.table.slot))),
        false,
        all([icon(Icon::Play), "Watch the challenger".into()]),
    );
    all([
        tag("h3", "", verdict),
        table(&["Race", "You", "Challenger"], rows.collect()),
        tag("div", "buttons wide", replay),
    ])
}
