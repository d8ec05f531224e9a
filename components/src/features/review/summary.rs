use corner::app::store::{Action, Review};
use corner::app::text::{coach, numbers};
use corner::app::view::Playback;
use yew::prelude::*;

use crate::runtime::Dispatch;
use crate::ui::{Button, Fact, Meter};

/// There is no review of a game that the coach cannot judge.
pub fn summary(review: Option<&Review>, playback: &Playback, download: Option<u32>, dispatch: &Dispatch) -> Html {
    let game = &playback.recording;
    let figure = |label: &'static str, id: &'static str, class: &'static str, value: u32| html!(<Fact {label}><span {class} data-review={id} data-value={value.to_string()}>{value.to_string()}</span></Fact>);
    let content = match (review, download) {
        (None, _) => html!(<p>{"This game cannot be reviewed. "}{Review::obstacle(&game.replay)}</p>),
        (Some(Review { error: Some(error), .. }), _) => html! {
            <>
                <p class="problem" role="alert">{error}</p>
                <Button label="Try again" class="primary" onclick={dispatch.on(Action::StartReview)} />
            </>
        },
        (Some(Review { summary: Some(summary), .. }), _) => html! {
            <>
                <dl class="figures">
                    {figure("Accuracy", "accuracy", "", summary.accuracy.into())}
                    {figure("Luck percentile", "luck", "", summary.luck.into())}
                    {figure("Inaccuracies", "inaccuracies", "inaccuracy", summary.inaccuracies)}
                    {figure("Mistakes", "mistakes", "mistake", summary.mistakes)}
                    {figure("Blunders", "blunders", "blunder", summary.blunders)}
                </dl>
                <p class="muted">{coach::luck(summary)}{coach::caveat(game)}</p>
            </>
        },
        (_, Some(percent)) => {
            html!(<Meter label="Fetching the coach. This happens once." done={percent as usize} total=100 />)
        }
        (Some(Review { moves, .. }), None) => {
            let (done, total) = (moves.len(), playback.length());
            html!(<Meter label={format!("Judging move {} of {}", numbers::grouped(&done), numbers::grouped(&total))} {done} {total} />)
        }
    };
    let is_done = review.is_some_and(|review| review.summary.is_some());
    html!(<section class="card summary" aria-label="Review" aria-live={is_done.then_some("polite")}>{content}</section>)
}
