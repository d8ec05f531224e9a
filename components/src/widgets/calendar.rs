use chrono::Datelike;
use corner::address::Address;
use corner::calendar::{Month, short_date};
use corner::engine::Setup;
use corner::game::Slot;
use yew::prelude::*;

use super::{Button, Icon, all, list, tag, use_local};
use crate::browser;
use crate::host::{self, Watch, use_store};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CalendarKind {
    DaysPlayed,
    /// Marks completed Dailies, and links every day so far to its challenge.
    Dailies,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: CalendarKind,
}

#[function_component]
pub fn Calendar(&Props { kind }: &Props) -> Html {
    use_store(Watch::Frame);
    let months_back = use_local(|| 0);
    let today = browser::today();
    let month = Month::of(today).shifted(-*months_back.get());
    let (marked, mark) = match kind {
        CalendarKind::DaysPlayed => (host::state().records.days_played(), ", played"),
        CalendarKind::Dailies => (host::state().records.completed_dates(), ", completed"),
    };
    let day = |date: Option<chrono::NaiveDate>| {
        let Some(date) = date else { return tag("span", "", "") };
        let is_marked = marked.binary_search(&date).is_ok();
        let href = (kind == CalendarKind::Dailies && date <= today)
            .then(|| Address::Game(Slot::Seeded(Setup::daily(date))).to_string());
        let class = if is_marked {
            "day marked"
        } else if date > today {
            "day future"
        } else {
            "day"
        };
        html! {
            <@{if href.is_some() { "a" } else { "span" }} {class} {href} aria-current={(date == today).then_some("date")}>
                <span aria-hidden="true">{date.day().to_string()}</span>
                {tag("span", "unseen", format!("{}{}", short_date(date), if is_marked { mark } else { "" }))}
            </@>
        }
    };
    let turn = |icon, label, step: i32, enabled| {
        Button::icon(icon, label).class("quiet").enabled(enabled).on(months_back.with(step, |back, step| *back += step))
    };
    let weekdays = ["M", "T", "W", "T", "F", "S", "S"]
        .map(|letter| html!(<span class="weekday" aria-hidden="true">{letter}</span>));
    let head = all([
        turn(Icon::Previous, "Previous month", 1, true),
        html!(<h3 aria-live="polite">{month.name()}</h3>),
        turn(Icon::Next, "Next month", -1, *months_back.get() > 0),
    ]);
    all([
        tag("div", "calendar-head", head),
        tag("div", "calendar", all([all(weekdays), list(month.days().into_iter().map(day).collect())])),
    ])
}
