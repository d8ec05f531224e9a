use corner::store::{Action, Phase, Table};
use corner::view::{numbers, words};
use yew::prelude::*;

use super::hint;
use crate::browser;
use crate::host::{self, Watch, use_store};
use crate::widgets::{Button, Icon, all, board, tag};

#[function_component]
pub fn Board() -> Html {
    use_store(Watch::Moves);
    let state = host::state();
    let table = &state.table;
    // With the focus on Start or Resume, Space and Enter press it.
    use_effect_with((table.is_covered(), table.game.id), |(is_covered, _)| {
        if *is_covered {
            browser::focus(browser::find(".cover .primary"));
        }
    });
    let best = hint::best(host::hint::status(&state));
    let overlay = best.map_or_else(|| cover(table), hint::arrow);
    let announcement =
        best.map_or_else(|| words::announcement(table), |best| format!("The coach would play {}.", best.name()));
    let drawn = board::board(table.replay.board(), &table.sprites, table.game.setup.mode().info().neon, overlay);
    html! {
        <div class={if table.is_covered() { "stage covered" } else { "stage" }}>
            // A new game gets new elements, or its tiles would slide over from where the old game's stood.
            <div key={table.game.id.0} class="deal">{drawn}</div>
            <p key="announcement" class="unseen" role="status" aria-live="polite">{announcement}</p>
        </div>
    }
}

fn cover(table: &Table) -> Html {
    let go = |label| Button::both(Icon::Play, label).primary().does(Action::Resume);
    let (title, line, buttons) = match table.phase() {
        Phase::Ready => {
            (numbers::clock(table.game.time_limit_ms().unwrap_or(0)), "The clock waits for you.", go("Start"))
        }
        Phase::Paused => {
            ("Paused".into(), "The clock is stopped.", all([go("Resume"), Button::text("Quit").does(Action::Quit)]))
        }
        _ => return Html::default(),
    };
    tag("div", "cover", all([tag("strong", "", title), tag("p", "", line), tag("div", "buttons", buttons)]))
}
