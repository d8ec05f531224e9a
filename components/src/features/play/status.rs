//! The line under the board.

use std::cmp::Ordering;

use corner::app::store::select::{self, Status};
use corner::app::store::{Action, Dialog, Hint};
use corner::app::text::{coach, numbers, words};
use corner::engine::Direction;
use yew::prelude::*;

use crate::runtime::{use_dispatch, use_selector};
use crate::ui::{Button, Icon, arrow};

#[function_component]
pub fn StatusLine() -> Html {
    let (status, stones, dispatch) =
        (use_selector(select::status), use_selector(select::stone_countdown), use_dispatch());
    let button = |label: &'static str, action| html!(<Button {label} class="inline" onclick={dispatch.on(action)} />);
    let line = match &*status {
        Status::Text(text) => html!(if !text.is_empty() { <span>{text}</span> }),
        Status::Over { text, offers_today } => html! {
            <>
                if !offers_today {
                    <span>{*text}</span>
                }
                {button("Show result", Action::ShowDialog(Dialog::Result))}
                {offers_today.then(|| button("Play today’s", Action::NewGame))}
            </>
        },
        Status::NewDaily(text) => html!(<><span>{*text}</span>{button("Play today’s", Action::NewGame)}</>),
        Status::Daily(text) => {
            html!(<><span>{text}</span><a class="button inline" href="#/calendar">{"Calendar"}</a></>)
        }
        Status::Hint(hint) => hint_line(*hint),
        Status::Ghost { name, score, order, gap } => {
            let class = match order {
                Ordering::Greater => "standing ahead",
                Ordering::Less => "standing behind",
                Ordering::Equal => "standing",
            };
            html! {
                <>
                    <span data-ghost={score.to_string()}>{format!("{name} {}", numbers::score(score))}</span>
                    <span {class}>{gap}</span>
                </>
            }
        }
    };
    html! {
        <p class="status">
            {line}
            if let Some(stones) = &*stones {
                <span class="stone-countdown">{stones}</span>
            }
        </p>
    }
}

/// How the four directions compare.
fn hint_line(hint: Hint) -> Html {
    let advice = match hint {
        Hint::Thinking => return html!(<span>{"The coach is thinking…"}</span>),
        Hint::Downloading(percent) => return html!(<span>{format!("Fetching the coach… {percent}%")}</span>),
        Hint::Ready(advice) => advice,
    };
    let best = advice.best.map_or("none", Direction::name);
    html! {
        <>
            <b data-hint={best}>{words::capitalised(best)}</b>
            for (direction, share) in Direction::ALL.into_iter().zip(coach::shares(&advice)) {
                <span class={if advice.best == Some(direction) { "share best" } else { "share" }}>
                    <Icon of={arrow(direction)} />
                    <span class="unseen">{direction.name()}</span>
                    {coach::percent(share)}
                </span>
            }
        </>
    }
}
