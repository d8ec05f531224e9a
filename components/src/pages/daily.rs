use corner::address::{Address, Screen};
use corner::calendar::ms_until_midnight;
use corner::engine::Mode;
use corner::view::numbers;
use yew::prelude::*;

use super::records_frame;
use crate::browser;
use crate::host::{self, Watch, use_store};
use crate::widgets::{Calendar, CalendarKind, all, card, figure, link, tag};

#[function_component]
pub fn DailyPage() -> Html {
    use_store(Watch::Clock);
    let (state, now) = (host::state(), browser::now());
    let (streaks, completed) = (state.records.streaks(now.today()), state.records.completed_dates());
    let left_ms = ms_until_midnight(now.unix_ms);
    let figures = all([
        figure("Current streak", streaks.current.to_string()),
        figure("Longest streak", streaks.longest.to_string()),
        figure("Completed", completed.len().to_string()),
        figure(
            "Next challenge in",
            html!(<span data-countdown={left_ms.to_string()}>{numbers::countdown(left_ms)}</span>),
        ),
    ]);
    let is_done = completed.binary_search(&now.today()).is_ok();
    let today = all([
        tag(
            "p",
            "muted",
            if is_done {
                "Today’s challenge is complete. A new one opens at midnight UTC."
            } else {
                "Win today’s challenge, or play it until it blocks, to add to your streak. The day turns at midnight UTC."
            },
        ),
        tag(
            "div",
            "buttons wide",
            link("button primary", &Address::of_mode(Mode::Daily), false, "Open today’s challenge".into()),
        ),
    ]);
    let calendar = all([
        html!(<Calendar key={now.today().to_epoch_days()} kind={CalendarKind::Dailies} />),
        tag("p", "muted", "Filled days are completed. A past day opens as practice."),
    ]);
    let columns = all([tag("div", "", card("Today", today)), tag("div", "", card("Calendar", calendar))]);
    records_frame(
        Screen::Calendar,
        "Daily streak",
        all([tag("dl", "figures totals", figures), tag("div", "columns", columns)]),
    )
}
