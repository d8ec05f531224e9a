//! The line under the board.

use corner::app::game::Slot;
use corner::app::route::Address;
use corner::app::store::select::{self, Status};
use corner::app::store::{Action, Dialog, Hint};
use corner::app::text::{coach, words};
use corner::engine::{Direction, Setup};
use corner::t;
use yew::prelude::*;

use super::daily::use_today;
use crate::runtime::{use_derived_with, use_dispatch, use_selector};
use crate::ui::{Button, arrow, standing, svg_icon};

#[function_component]
pub fn StatusLine() -> Html {
    let status = use_selector(select::status);
    let stones = use_selector(select::stone_countdown);
    let dispatch = use_dispatch();
    let line = match &*status {
        Status::Text(text) => html! {
            if !text.is_empty() {
                <span>{ text }</span>
            }
        },
        Status::Over { text, offers_today } => html! {
            <>
                if !offers_today {
                    <span>{ text }</span>
                }
                <Button
                    label={t!("show-result")}
                    class="inline"
                    onclick={dispatch.on(Action::ShowDialog(Dialog::Result))}
                />
                if *offers_today {
                    <PlayToday />
                }
            </>
        },
        Status::Welcome => html! {
            <>
                <span>{ t!("boot-welcome") }</span>
                <a class="button inline" href="#/learn?lesson=corner">{ t!("first-lesson") }</a>
            </>
        },
        Status::NewDaily => html! {
            <NewDaily />
        },
        Status::Daily(text) => html! {
            <DailyLine text={text.clone()} />
        },
        Status::Hint(hint) => hint_line(hint),
        Status::Ghost {
            text,
            score,
            order,
            gap,
        } => html! {
            <>
                <span data-ghost={score.to_string()}>{ text }</span>
                { standing(*order, gap) }
            </>
        },
    };
    html! {
        <p class="status">
            { line }
            if let Some(stones) = &*stones {
                <span class="stone-countdown">{ stones }</span>
            }
        </p>
    }
}

#[function_component]
fn PlayToday() -> Html {
    let (today, _) = use_today();
    let date = *use_selector(|state| state.now().today());
    let address = Address::Game(Slot::Seeded(Setup::daily(date)));
    let onclick = use_dispatch().on(Action::Visit(address));
    let label = if today.is_completed {
        t!("back-to-today")
    } else {
        t!("play-todays")
    };
    html! {
        <Button {label} class="inline" {onclick} />
    }
}

#[function_component]
fn NewDaily() -> Html {
    let (today, _) = use_today();
    let text = if today.is_completed {
        t!("status-earlier-daily")
    } else {
        t!("new-daily-out")
    };
    html! {
        <>
            <span>{ text }</span>
            <PlayToday />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct DailyProps {
    text: String,
}

#[function_component]
fn DailyLine(DailyProps { text }: &DailyProps) -> Html {
    let is_untouched = *use_selector(|state| state.open().game().is_untouched());
    let link = use_derived_with(is_untouched, select::daily_link);
    html! {
        <>
            <span>{ link.reminder.as_ref().unwrap_or(text) }</span>
            <a class="button inline" href={link.address.to_string()}>{ &link.label }</a>
        </>
    }
}

/// How the four directions compare.
fn hint_line(hint: &Hint) -> Html {
    let advice = match hint {
        Hint::Waiting(wait) => {
            return html!(
                <span>{ coach::wait(*wait) }</span>
            );
        }
        Hint::Ready(chances) => chances,
    };

    html! {
        <>
            <b data-hint={advice.best.map_or("none", Direction::name)}>
                { advice.best.map(words::direction) }
            </b>
            <span>{ coach::hint_goal(advice) }</span>
            for (direction, chance) in Direction::ALL.into_iter().zip(&advice.chances) {
                <span class={if advice.best == Some(direction) { "share best" } else { "share" }}>
                    { svg_icon(arrow(direction)) }
                    <span class="unseen">{ words::direction(direction) }</span>
                    { chance.map_or("–".into(), coach::percent) }
                </span>
            }
        </>
    }
}
