use corner::app::store::{Action, Dialog, Review};
use corner::app::text::{coach, numbers};
use corner::app::view::Playback;
use corner::coach::Moment;
use yew::prelude::*;

use crate::runtime::Dispatch;
use crate::ui::{Button, Picture};

pub fn moments(review: &Review, playback: &Playback, onshow: &Callback<usize>, dispatch: &Dispatch) -> Html {
    let Some(summary) = &review.summary else { return Html::default() };
    let item = |(index, moment): (usize, &Moment)| {
        let position = moment.number as usize - 1;
        html! {
            <li class="moment">
                <Picture board={playback.recording.replay.frame_at(position).board().clone()} />
                <div>
                    <h3>{format!("Move {}", numbers::grouped(&moment.number))}</h3>
                    <p>
                        <b class={coach::grade_id(moment.grade)}>{coach::verdict(moment.played, moment.grade)}</b>
                        {format!(" Better: {}.", moment.best.name())}
                    </p>
                    <p class="muted">{&moment.reason}</p>
                    <div class="buttons">
                        <Button label="Retry" class="small" onclick={dispatch.on(Action::ShowDialog(Dialog::Retry(index, None)))} />
                        <Button label="Show" class="small quiet" onclick={onshow.reform(move |()| position)} />
                    </div>
                </div>
            </li>
        }
    };
    html! {
        <section class="card">
            <h2>{"Moments that decided the game"}</h2>
            if summary.moments.is_empty() {
                <p class="muted">{"The coach found no error that decided this game."}</p>
            } else {
                <ul class="moments">{for summary.moments.iter().enumerate().map(item)}</ul>
            }
        </section>
    }
}
