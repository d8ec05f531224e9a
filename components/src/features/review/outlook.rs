use corner::app::store::{Action, Playhead, Review};
use corner::app::view::{Playback, Plot, errors};
use icondata_lu::{LuChevronLeft, LuChevronRight};
use yew::prelude::*;

use crate::runtime::Dispatch;
use crate::ui::{Button, Chart};

pub fn outlook(review: &Review, playback: &Playback, dispatch: &Dispatch) -> Html {
    let (position, length) = (playback.position(), playback.length());
    let seek = dispatch.with(|position| Action::MovePlayhead(Playhead::To(position)));
    let Some(plot) = Plot::outlook(&review.moves, position, length) else { return Html::default() };
    let step = |label: &'static str, icon, error: Option<usize>| html!(<Button {label} {icon} class="small" onclick={seek.reform(move |()| error.unwrap_or(position))} />);
    let moves = review.moves.clone();
    html! {
        <section class="card">
            <h2>{"Outlook"}</h2>
            <Chart {plot} onpick={seek.reform(move |across| Plot::pressed_position(&moves, across, length))} />
            <div class="buttons wide">
                {step("Previous error", LuChevronLeft, errors(&review.moves).rfind(|&error| error < position))}
                {step("Next error", LuChevronRight, errors(&review.moves).find(|&error| error > position))}
            </div>
        </section>
    }
}
