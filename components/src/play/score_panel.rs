use corner::engine::{Cell, MAX_MOVES, Score};
use corner::store::{LastEvent, Table};
use corner::view::numbers;
use yew::prelude::*;

use crate::browser;
use crate::host::{self, Watch, use_store};

/// From here on a countdown is drawn as urgent.
const LAST_SECONDS_MS: u64 = 10_000;

/// A figure shown short, with the exact one in `data-value` and, where they differ, in its tooltip.
fn stat(
    id: &'static str,
    class: &'static str,
    label: &'static str,
    (shown, exact): (String, String),
    extra: Html,
) -> Html {
    let is_short = !shown.bytes().all(|byte| matches!(byte, b'0'..=b':' | b','));
    html! {
        <div {class}>
            <dt>{label}</dt>
            <dd><span data-stat={id} title={is_short.then(|| numbers::grouped(&exact))} data-value={exact}>{shown}</span>{extra}</dd>
        </div>
    }
}

fn points(score: &Score) -> (String, String) {
    (numbers::score(score), score.to_string())
}

fn tile(exponent: u32) -> (String, String) {
    if exponent == 0 { count(0) } else { (numbers::tile(exponent, 6), Cell::Tile(exponent).to_string()) }
}

fn count(count: u32) -> (String, String) {
    (numbers::grouped(&count), count.to_string())
}

#[function_component]
pub fn ScorePanel() -> Html {
    use_store(Watch::Clock);
    let state = host::state();
    let (table, best) = (&state.table, state.best());
    let game = &table.game;
    let elapsed = table.elapsed_ms(browser::steady_ms());
    let plain = |id, class, label, value| stat(id, class, label, value, Html::default());
    let move_limit = table.replay.rules().move_limit;
    let limit = match game.time_limit_ms() {
        Some(limit) => {
            let left = limit - elapsed;
            let class = if left <= LAST_SECONDS_MS && table.is_running() { "stat urgent" } else { "stat" };
            plain("limit", class, "Time left", (numbers::countdown(left), left.to_string()))
        }
        None if move_limit < MAX_MOVES => plain("limit", "stat", "Moves left", count(move_limit - game.move_count())),
        None => Html::default(),
    };
    let (best_label, best) =
        if game.setup.mode().info().neon { ("Best tile", tile(best.tile)) } else { ("Best", points(&best.score)) };
    html! {
        <div class="score-panel">
            <dl class="major">
                {stat("score", "stat", "Score", points(&game.score), gain(table))}
                {plain("best", "stat", best_label, best)}
                {limit}
            </dl>
            <dl class="minor">
                {plain("largest", "detail", "Largest", tile(game.largest))}
                {plain("moves", "detail", "Moves", count(game.move_count()))}
                {plain("elapsed", "detail", "Time", (numbers::clock(elapsed), elapsed.to_string()))}
            </dl>
        </div>
    }
}

/// The latest move's points, floating up. Changing the class between two like animations restarts it on one element.
fn gain(table: &Table) -> Html {
    let LastEvent::Moved(report) = &table.last_event else { return Html::default() };
    if report.slide.merges.is_empty() {
        return Html::default();
    }
    let class = if table.game.move_count().is_multiple_of(2) { "gain even" } else { "gain odd" };
    html!(<span {class} aria-hidden="true">{format!("+{}", numbers::score(&report.slide.points()))}</span>)
}
