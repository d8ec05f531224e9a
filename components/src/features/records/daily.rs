use corner::app::game::Slot;
use corner::app::route::Address;
use corner::app::store::select;
use corner::app::text::numbers;
use corner::engine::Setup;
use yew::prelude::*;

use crate::features::friends::HOW_IT_WORKS;
use crate::runtime::{use_derived, use_selector, use_store};
use crate::ui::{Calendar, Day, fact};

#[function_component]
pub fn DailyStreak() -> Html {
    let today = *use_selector(|state| state.now().today());
    let days = use_derived(|state| {
        let today = state.now().today();
        (
            state.records().streaks(today),
            state.records().completed_dates(today),
        )
    });
    let (streaks, completed) = &*days;
    let store = use_store();
    let day = move |date| {
        let select::Day {
            address,
            is_completed,
            medal,
        } = select::day(&store.state(), date);
        let mark = medal.map_or(("marked plain", "completed".into()), |medal| {
            (medal.name, format!("completed, {}", medal.name))
        });
        Day {
            mark: is_completed.then_some(mark),
            link: Some(address.to_string()),
            medal: medal.map(|medal| medal.name),
        }
    };
    html! {
        <>
            <dl class="figures totals" hidden={completed.is_empty()}>
                { fact("Current streak", streaks.current.to_string().into()) }
                { fact("Longest streak", streaks.longest.to_string().into()) }
                { fact("Completed", completed.len().to_string().into()) }
            </dl>
            <div class="columns">
                <section class="card">
                    <h2>{ "Today" }</h2>
                    <p class="muted">
                        if completed.contains(&today) {
                            { "Today’s challenge is complete." }
                        } else {
                            { "Earn a medal in today’s challenge, or play it to its end, to add to your streak." }
                        }
                        { " The next opens at midnight UTC, in " }
                        <Countdown />
                        { "." }
                    </p>
                    <a
                        class={classes!("button", (!completed.contains(&today)).then_some("primary"))}
                        href={Address::Game(Slot::Seeded(Setup::daily(today))).to_string()}
                    >
                        { "Open today’s challenge" }
                    </a>
                    <p class="muted">{ HOW_IT_WORKS }</p>
                </section>
                <section class="card">
                    <h2>{ "Calendar" }</h2>
                    <Calendar {today} {day} />
                    <p class="muted">
                        { "Bronze is 512, silver 1024 and gold 2048. A completed day opens its result, and any other opens as practice." }
                    </p>
                </section>
            </div>
        </>
    }
}

#[function_component]
fn Countdown() -> Html {
    let left_ms = *use_selector(|state| state.now().ms_until_midnight());
    html!(
        <span data-countdown={left_ms.to_string()}>{ numbers::countdown(left_ms) }</span>
    )
}
