use corner::app::game::Slot;
use corner::app::route::Address;
use corner::app::text::numbers;
use corner::engine::Setup;
use yew::prelude::*;

use crate::runtime::{use_derived, use_selector};
use crate::ui::{Calendar, Day, Fact};

fn address(date: chrono::NaiveDate) -> String {
    Address::Game(Slot::Seeded(Setup::daily(date))).to_string()
}

#[function_component]
pub fn DailyStreak() -> Html {
    let key @ (today, _) = *use_selector(|state| (state.now().today(), state.records().edition()));
    let days = use_derived(key, |state, (today, _)| {
        (state.records().streaks(*today), state.records().completed_dates(*today))
    });
    let (streaks, completed) = &*days;
    let marked: Vec<_> = completed.iter().map(|&date| (date, Day("marked", "completed"))).collect();
    html! {
        <>
            <dl class="figures totals">
                <Fact label="Current streak">{streaks.current.to_string()}</Fact>
                <Fact label="Longest streak">{streaks.longest.to_string()}</Fact>
                <Fact label="Completed">{completed.len().to_string()}</Fact>
                <Fact label="Next challenge in"><Countdown /></Fact>
            </dl>
            <div class="columns">
                <section class="card">
                    <h2>{"Today"}</h2>
                    <p class="muted">
                        if completed.contains(&today) {
                            {"Today’s challenge is complete. A new one opens at midnight UTC."}
                        } else {
                            {"Win today’s challenge, or play it until it blocks, to add to your streak. The day turns at midnight UTC."}
                        }
                    </p>
                    <a class="button primary" href={address(today)}>{"Open today’s challenge"}</a>
                </section>
                <section class="card">
                    <h2>{"Calendar"}</h2>
                    <Calendar {today} {marked} link={Callback::from(address)} />
                    <p class="muted">{"Filled days are completed. A past day opens as practice."}</p>
                </section>
            </div>
        </>
    }
}

#[function_component]
fn Countdown() -> Html {
    let left_ms = *use_selector(|state| state.now().ms_until_midnight());
    html!(<span data-countdown={left_ms.to_string()}>{numbers::countdown(left_ms)}</span>)
}
