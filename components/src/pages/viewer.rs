//! The replay viewer.

use std::rc::Rc;

use corner::address::{Address, Screen, Source};
use corner::formats::Recording;
use corner::store::Action;
use corner::view::{Playback, SPEEDS, numbers, words};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::host::{self, archive};
use crate::play::tools;
use crate::widgets::{Button, Icon, Local, Shown, alert, all, board, figure, list, select, tag, use_local};
use crate::{browser, review};

/// Timers overflow past this, and nobody watches a longer think.
const LONGEST_WAIT_MS: u32 = 600_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub source: Source,
    pub reviewing: bool,
}

type Loading = Option<(Source, Result<Rc<Recording>, &'static str>)>;

/// Fetches the game, then shows it.
#[function_component]
pub fn Viewer(&Props { source, reviewing }: &Props) -> Html {
    let loaded = use_local(Loading::default);
    let loading = loaded.clone();
    use_effect_with(source, move |&source| {
        spawn_local(async move {
            let recording = match source {
                Source::History(id) => archive::recording(id).await,
                _ => host::state().recording(source).ok_or("That game is not saved on this device."),
            };
            loading.change(|loaded| *loaded = Some((source, recording.map(Rc::new))));
        });
    });
    let waiting = |content| tag("main", "page", all([tag("h1", "", "Replay"), content]));
    match loaded.get().as_ref().filter(|(loaded, _)| *loaded == source) {
        None => waiting(tag("p", "muted", "Loading…")),
        Some((_, Err(problem))) => waiting(alert(problem)),
        Some((_, Ok(recording))) => html!(<Player game={Shown(recording.clone())} {source} {reviewing} />),
    }
}

#[derive(PartialEq, Properties)]
struct PlayerProps {
    game: Shown,
    source: Source,
    reviewing: bool,
}

#[function_component]
fn Player(props: &PlayerProps) -> Html {
    let local = use_local(|| Playback::new(props.game.0.clone()));
    let review = review::use_review(&props.game, props.source, props.reviewing);
    let playback = local.get();
    let step = local.with((), |playback, ()| playback.seek(playback.position() + 1));
    use_effect_with((playback.position(), playback.wait_ms()), move |(_, wait_ms)| {
        let timer = wait_ms.map(|wait_ms| Timeout::new(wait_ms.min(LONGEST_WAIT_MS), step));
        move || drop(timer)
    });
    let keyed = local.clone();
    use_ref(|| {
        EventListener::new_with_options(
            &window(),
            "keydown",
            EventListenerOptions::enable_prevent_default(),
            move |event| on_key(event.unchecked_ref(), &keyed),
        )
    });

    let (frame, setup) = (&playback.frame, playback.recording.replay.setup());
    let title = setup.map_or_else(|| "Imported replay".into(), words::game_name);
    let figures = all([
        figure("Score", numbers::score(frame.score())),
        figure(
            "Move",
            format!("{} / {}", numbers::grouped(&playback.position()), numbers::grouped(&playback.length())),
        ),
        figure("Time", numbers::clock(playback.elapsed_ms())),
    ]);
    let spoken = playback
        .last_move
        .as_ref()
        .filter(|_| !playback.is_playing)
        .map(|report| words::move_report(report, frame.board().size()));
    let drawn = board::board(
        frame.board(),
        &playback.sprites,
        setup.is_some_and(|setup| setup.mode().info().neon),
        Html::default(),
    );
    let mut screen = vec![
        tag("dl", "figures", figures),
        tag("div", "stage", drawn),
        transport(&local),
        html!(<p class="unseen" role="status">{spoken}</p>),
    ];
    let seek = local.setter(|playback, position| {
        playback.is_playing = false;
        playback.seek(position);
    });
    // On a phone these controls lie below the fold, so the board is brought back into view.
    let show = seek.reform(|position| {
        browser::reveal(".screen");
        position
    });
    let mut parts = [Html::default(), Html::default(), Html::default()];
    if props.reviewing {
        screen.push(review::current_move(&review.get(), playback.position()));
        parts = [
            review::summary(&review, &playback.recording),
            review::outlook(&review.get(), playback.position(), playback.length(), seek),
            review::moments(&review, &props.game, show.clone()),
        ];
    }
    let [summary, outlook, moments] = parts;
    let side = all([outlook, moments, options(&local, show), actions(&playback, props)]);
    let head =
        tag("h1", "", all([title.into(), tag("span", "badge", if props.reviewing { "Review" } else { "Replay" })]));
    let columns = all([summary, tag("div", "screen", list(screen)), tag("div", "notes", side)]);
    tag("main", "page viewer", all([head, tag("div", "columns", columns)]))
}

fn on_key(event: &KeyboardEvent, local: &Local<Playback>) {
    let is_modified = event.shift_key() || event.alt_key() || event.ctrl_key() || event.meta_key();
    if is_modified || browser::is_dialog_open() || browser::is_within(event, "input, select") {
        return;
    }
    match &*event.key() {
        " " if !browser::is_within(event, "button, summary") => local.change(Playback::toggle),
        "ArrowLeft" => local.change(|playback| playback.skip(-1)),
        "ArrowRight" => local.change(|playback| playback.skip(1)),
        "Home" => local.change(|playback| playback.skip(isize::MIN)),
        "End" => local.change(|playback| playback.skip(isize::MAX)),
        _ => return,
    }
    event.prevent_default();
}

fn transport(local: &Local<Playback>) -> Html {
    let playback = local.get();
    let skip = |icon, label, moves| Button::icon(icon, label).on(local.with(moves, Playback::skip));
    let toggle =
        if playback.is_playing { Button::icon(Icon::Pause, "Pause") } else { Button::icon(Icon::Play, "Play") };
    let buttons = all([
        skip(Icon::First, "First move", isize::MIN),
        skip(Icon::Previous, "Previous move", -1),
        toggle.primary().on(local.with((), |playback, ()| playback.toggle())),
        skip(Icon::Next, "Next move", 1),
        skip(Icon::Last, "Last move", isize::MAX),
    ]);
    let oninput =
        local.setter(|playback, event: InputEvent| playback.seek(browser::field_value(&event).parse().unwrap_or(0)));
    all([
        html!(<input type="range" aria-label="Move" min="0" max={playback.length().to_string()} value={playback.position().to_string()} {oninput} />),
        tag("div", "transport", buttons),
    ])
}

fn options(local: &Local<Playback>, show: Callback<usize>) -> Html {
    let playback = local.get();
    let speed = select(
        "Speed",
        SPEEDS.map(|(name, _)| name.into()).into(),
        playback.speed,
        local.setter(|playback, speed| playback.speed = speed),
    );
    let jump = |&(exponent, position): &(u32, usize)| {
        let show = show.clone();
        Button::text(&numbers::tile(exponent, 5)).class("small").on(move || show.emit(position))
    };
    let milestones = (!playback.milestones.is_empty()).then(|| {
        all([
            tag("h2", "", "Jump to the first"),
            tag("div", "buttons", list(playback.milestones.iter().map(jump).collect())),
        ])
    });
    tag("section", "card", all([speed, milestones.unwrap_or_default()]))
}

fn actions(playback: &Playback, props: &PlayerProps) -> Html {
    let (recording, position) = (&playback.recording, playback.position());
    let with_game = |act: fn(&Recording, usize)| {
        let recording = recording.clone();
        move || act(&recording, position)
    };
    let mut buttons = Vec::new();
    if !props.reviewing {
        buttons.push(
            Button::both(Icon::Coach, "Review")
                .primary()
                .does(Action::Visit(Address::Page(Screen::Review(props.source)))),
        );
    }
    if recording.replay.setup().is_some() {
        let can_go_on = playback.frame.outcome().is_none();
        buttons.push(Button::both(Icon::Play, "Play from here").enabled(can_go_on).on(with_game(play_from)));
        buttons.push(
            Button::both(Icon::Race, "Challenge a friend")
                .on(with_game(|recording, _| tools::challenge_with(recording.clone()))),
        );
        buttons.push(Button::both(Icon::Export, "Export JSON").on(with_game(|recording, _| tools::export(recording))));
    }
    if recording.replay.rules().is_plain() {
        buttons.push(
            Button::both(Icon::Export, "Save as .vrs").on(with_game(|recording, _| tools::export_vrs(recording))),
        );
    }
    let note =
        recording.replay.setup().is_none().then(|| {
            tag("p", "muted", "A .vrs replay has no seed, so it can be watched and reviewed but not played on.")
        });
    all([tag("div", "buttons wide", list(buttons)), note.unwrap_or_default()])
}

fn play_from(recording: &Recording, position: usize) {
    host::dispatch(Action::PlayFrom(Box::new(recording.clone()), position));
}
