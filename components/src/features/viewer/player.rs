use corner::app::store::{Action, Playhead, Review, select};
use corner::app::text::{numbers, words};
use corner::app::view::Playback;
use corner::engine::Look;
use corner::t;
use icondata_lu::{LuChevronFirst, LuChevronLast, LuChevronLeft, LuChevronRight, LuPause, LuPlay};
use yew::prelude::*;

use crate::runtime::{Dispatch, use_selector};
use crate::ui::{BoardView, Button, fact, input_value};

/// The board of a recorded game, with the controls to move through it.
pub fn player(playback: &Playback, review: Option<&Review>, dispatch: &Dispatch) -> Html {
    let frame = &playback.frame;
    let position = playback.position();
    let length = playback.length();
    let place = format!(
        "{} / {}",
        numbers::grouped(&position),
        numbers::grouped(&length)
    );
    let size = frame.board().size();
    let control = |label: String, icon, playhead| {
        html!(
            <Button
                {label}
                {icon}
                class="icon-only"
                onclick={dispatch.on(Action::MovePlayhead(playhead))}
            />
        )
    };
    let go_to_error = |label: String, error: Option<usize>| {
        html!(
            <Button
                {label}
                class="small"
                onclick={dispatch.on(Action::MovePlayhead(Playhead::To(error.unwrap_or(position))))}
            />
        )
    };
    let oninput = dispatch.with(|event: InputEvent| {
        let position = input_value(event).parse().unwrap_or(0);
        Action::MovePlayhead(Playhead::To(position))
    });
    let play_or_pause = if playback.is_playing {
        control(t!("pause"), LuPause, Playhead::PlayOrPause)
    } else {
        control(t!("play-replay"), LuPlay, Playhead::PlayOrPause)
    };
    let spoken = playback
        .last_move
        .as_ref()
        .filter(|_| !playback.is_playing)
        .map(|it| words::move_report(it, size));
    let look = playback
        .recording
        .replay
        .setup()
        .map_or(Look::Warm, |setup| setup.info().look);
    html! {
        <div class="screen">
            <dl class="figures">
                { fact(&t!("label-score"), numbers::score(frame.score()).into()) }
                { fact(&t!("column-move"), place.into()) }
                { fact(&t!("label-time"), numbers::clock(playback.elapsed_ms()).into()) }
            </dl>
            <div class="stage">
                <BoardView board={frame.board().clone()} tiles={playback.tiles.clone()} {look} />
            </div>
            <input
                type="range"
                aria-label={t!("column-move")}
                min="0"
                max={length.to_string()}
                value={position.to_string()}
                {oninput}
            />
            <div class="transport">
                { control(t!("first-move"), LuChevronFirst, Playhead::To(0)) }
                { control(t!("previous-move"), LuChevronLeft, Playhead::By(-1)) }
                { play_or_pause }
                { control(t!("next-move"), LuChevronRight, Playhead::By(1)) }
                { control(t!("last-move"), LuChevronLast, Playhead::To(length)) }
            </div>
            <p class="unseen" role="status">{ spoken }</p>
            if let Some(review) = review.filter(|review| review.story.is_some()) {
                <Verdict />
                <div class="buttons wide">
                    { go_to_error(t!("previous-mistake"), review.errors().rfind(|&error| error < position)) }
                    { go_to_error(t!("next-mistake"), review.errors().find(|&error| error > position)) }
                </div>
            }
        </div>
    }
}

#[function_component]
fn Verdict() -> Html {
    let verdict = use_selector(select::move_verdict);
    html! {
        <p class="verdict" role="status">
            if let Some((text, is_blame)) = &*verdict {
                <span class={is_blame.then_some("blunder")}>{ text }</span>
            }
        </p>
    }
}
