//! The figures above the board.

use corner::app::store::select::{self, Figure};
use corner::app::text::numbers;
use corner::engine::Score;
use yew::prelude::*;
use yew_hooks::use_interval;

use crate::platform::page;
use crate::runtime::use_selector;

/// A smaller gain is too slight to see counted, and each step costs the browser a frame.
const SMALLEST_COUNTED: u64 = 128;
const COUNT_STEPS: u64 = 5;
const COUNT_STEP_MS: u32 = 45;

pub(super) fn value(figure: &Figure, shown: Html) -> Html {
    html!(
        <span
            translate="no"
            data-stat={figure.id}
            data-value={figure.exact.clone()}
            title={figure.tooltip()}
        >
            { shown }
        </span>
    )
}

#[function_component]
pub fn ScorePanel() -> Html {
    let scores = use_selector(select::scores);
    let stat = |figure: &Figure, class: &'static str| {
        let gain = scores.gain.as_ref().filter(|_| figure.id == "score");
        let count =
            gain.and_then(|(_, gain)| Some((figure.exact.parse::<u64>().ok()?, gain.to_u64()?)));
        let shown = match count.filter(|(_, gain)| *gain >= SMALLEST_COUNTED) {
            Some((to, by)) => html!(
                <CountUp key={to} {to} {by} />
            ),
            None => html!({ &figure.shown }),
        };
        html! {
            <div {class}>
                <dt class="eyebrow">{ &figure.label }</dt>
                <dd>
                    { value(figure, shown) }
                    // A new element for each move starts its animation again.
                    if let Some((number, points)) = gain {
                        <span key={*number} class="gain" aria-hidden="true">
                            { format!("+{}", numbers::score(points)) }
                        </span>
                    }
                </dd>
            </div>
        }
    };
    // The figure to beat takes the best's place.
    let is_race = scores.others.iter().any(|figure| figure.id == "rival");
    html! {
        <dl class="score-panel">
            { stat(&scores.lead, if scores.is_urgent { "stat lead urgent" } else { "stat lead" }) }
            for figure in &scores.others {
                { stat(figure, if figure.id == "best" && is_race { "unseen" } else { "stat" }) }
            }
        </dl>
    }
}

#[derive(PartialEq, Properties)]
struct CountProps {
    to: u64,
    by: u64,
}

#[function_component]
fn CountUp(&CountProps { to, by }: &CountProps) -> Html {
    let moves = *use_selector(|state| state.settings().motion)
        && !page::matches_media("(prefers-reduced-motion)");
    let steps_left = use_state(|| if moves { COUNT_STEPS - 1 } else { 0 });
    let counter = steps_left.clone();
    let left = *steps_left;
    use_interval(
        move || counter.set(left.saturating_sub(1)),
        if left > 0 { COUNT_STEP_MS } else { 0 },
    );
    html!({ numbers::score(&Score::from(to - by / COUNT_STEPS * left)) })
}
