//! The replay viewer.

mod player;

use corner::app::route::{Address, Screen, Source};
use corner::app::store::{Action, Playhead, Review, State, Subject, select};
use corner::app::text::{numbers, words};
use corner::app::view::{Playback, SPEEDS};
use icondata_lu::{LuDownload, LuLightbulb, LuPlay, LuShare, LuSwords};
use yew::prelude::*;

use super::records::game_summary;
use super::review;
use crate::platform::page;
use crate::runtime::{Dispatch, use_dispatch, use_selector};
use crate::ui::{Button, Select};

#[function_component]
pub fn ViewerScreen() -> Html {
    let (viewer, screen) = (use_selector(|state| state.viewer().cloned()), *use_selector(State::screen));
    let (dispatch, is_review) = (use_dispatch(), matches!(screen, Screen::Review(_)));
    let download = *use_selector(State::coach_download);
    let to_analyse = *use_selector(select::position_to_analyse);
    let recorded = use_selector(select::recorded);
    let result = recorded.as_ref().as_ref().filter(|_| !is_review).map(|row| html! {
        <div class="recorded">
            <span class="game">{game_summary(row)}</span>
            <Button label="Share" unseen="result" icon={LuShare} class="small" onclick={dispatch.on(Action::ShareResult)} />
        </div>
    });
    let title = if is_review { "Review" } else { "Replay" };
    let waiting = |content| html!(<main class="page"><h1>{title}</h1>{result.clone()}{content}</main>);
    let (viewer, playback) = match viewer.as_ref().as_ref().and_then(|viewer| Some((viewer, viewer.playback.as_ref()?)))
    {
        None => return waiting(html!(<p class="muted">{"Loading…"}</p>)),
        Some((_, Err(problem))) => return waiting(html!(<p class="problem" role="alert">{problem.message()}</p>)),
        Some((viewer, Ok(playback))) => (viewer, playback),
    };
    // On a phone these controls lie below the fold, so the board is brought back into view.
    let show = dispatch.with(|position| {
        page::reveal(page::find(".screen"));
        Action::MovePlayhead(Playhead::To(position))
    });
    let (replay, review) = (&playback.recording.replay, viewer.review.as_ref());
    if is_review {
        let is_told = review.is_some_and(|review| review.telling.is_some());
        return if is_told { Html::default() } else { waiting(review::waiting(review, replay, download, &dispatch)) };
    }
    html! {
        <main class="page viewer">
            <h1>
                {replay.setup().map_or_else(|| "Imported replay".into(), words::game_name)}
                <span class="badge">{title}</span>
            </h1>
            {result}
            <div class="columns">
                {player::player(playback, review, &dispatch)}
                <div class="notes">
                    {options(playback, &show, &dispatch)}
                    <div class="buttons wide">
                        if Review::obstacle(replay).is_none() {
                            <Button label="Review" icon={LuLightbulb} class="primary" onclick={dispatch.on(Action::Visit(Address::Page(Screen::Review(viewer.source))))} />
                        }
                        if let Some(position) = to_analyse {
                            <a class="button" href={format!("#/analysis?board={position}")}>{"Analyse"}</a>
                        }
                        if replay.setup().is_some() {
                            <Button label="Play from here" icon={LuPlay} disabled={playback.frame.outcome().is_some()} onclick={dispatch.on(Action::PlayFromHere)} />
                            <Button label={if matches!(viewer.source, Source::Rival(_)) { "Challenge back" } else { "Challenge a friend" }} icon={LuSwords} onclick={dispatch.on(Action::Challenge)} />
                            <Button label="Export JSON" icon={LuDownload} onclick={dispatch.on(Action::Export(Subject::Shown))} />
                        }
                        if replay.rules().is_plain() {
                            <Button label="Save as .vrs" icon={LuDownload} onclick={dispatch.on(Action::ExportVrs)} />
                        }
                    </div>
                    if replay.setup().is_none() {
                        <p class="muted">{"A .vrs replay has no seed, so it cannot be played on."}</p>
                    }
                </div>
            </div>
        </main>
    }
}

fn options(playback: &Playback, onshow: &Callback<usize>, dispatch: &Dispatch) -> Html {
    let onchoose = dispatch.with(|speed| Action::MovePlayhead(Playhead::Speed(speed)));
    html! {
        <section class="card">
            <Select label="Speed" options={Vec::from(SPEEDS.map(|(name, _)| name.to_owned()))} chosen={playback.speed} {onchoose} />
            if !playback.milestones.is_empty() {
                <h2 class="eyebrow">{"Jump to the first"}</h2>
                <div class="buttons">
                    for &(exponent, position) in &playback.milestones {
                        <Button label={numbers::tile(exponent, 5)} class="small" onclick={onshow.reform(move |()| position)} />
                    }
                </div>
            }
        </section>
    }
}
