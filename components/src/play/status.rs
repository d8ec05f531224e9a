//! The line under the title: whatever matters most about this game right now.

use std::cmp::Ordering;

use corner::address::{Address, Screen};
use corner::calendar::ms_until_midnight;
use corner::engine::{Mode, Score};
use corner::game::{GameId, Slot};
use corner::records::Order;
use corner::store::{Action, State, Table};
use corner::view::{Ghost, Standing, numbers, words};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser;
use crate::host::{self, Watch, use_store};
use crate::widgets::{Button, all, link, tag, use_local};

/// In a timed mode, the player's best finished game apart from this one.
pub fn pace_game(state: &State) -> Option<GameId> {
    let game = &state.table.game;
    game.time_limit_ms()?;
    state
        .records
        .history(Some(game.setup.mode()), Order::Score)
        .iter()
        .map(|best| best.entry.id)
        .find(|&id| id != game.id)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub pace: Option<GameId>,
}

#[function_component]
pub fn Status(&Props { pace }: &Props) -> Html {
    use_store(Watch::Clock);
    let best = use_local(|| None::<(GameId, Ghost)>);
    let loading = best.clone();
    use_effect_with(pace, move |&pace| {
        let Some(id) = pace else { return };
        spawn_local(async move {
            let ghost = host::archive::recording(id).await.ok().map(|recording| (id, Ghost::new(recording)));
            loading.change(|best| *best = ghost);
        });
    });
    let (state, best) = (host::state(), best.get());
    let best = best.as_ref().filter(|(id, _)| Some(*id) == pace).map(|(_, ghost)| ghost);
    tag("p", "status", all([line(&state, best), stone_countdown(&state.table)]))
}

fn line(state: &State, best: Option<&Ghost>) -> Html {
    let (table, now) = (&state.table, browser::now());
    let (game, mode) = (&table.game, table.game.setup.mode());
    let ghost_score = |ghost: &Ghost| ghost.score_at(game.move_count(), table.elapsed_ms(now.steady_ms));
    let offer =
        |text: &str, label, action| all([tag("span", "", text), Button::text(label).class("inline").does(action)]);
    if state.is_daily_stale(now.today()) {
        offer("A new Daily is out.", "Play today’s", Action::NewGame)
    } else if let Some(outcome) = game.outcome {
        offer(words::result_title(outcome), "Show result", Action::ShowResult)
    } else if let Some(status) = host::hint::status(state) {
        super::hint::line(status)
    } else if let Some(rival) = &table.rival {
        marker("Challenger", &game.score, &ghost_score(rival))
    } else if let Some(best) = best.filter(|_| game.started) {
        marker("Best pace", &game.score, &ghost_score(best))
    } else if !state.place.has_played {
        tag("span", "", "Swipe or use the arrows. Equal tiles merge.")
    } else if table.slot == Slot::Own(Mode::Daily) {
        let next = format!("Attempt {} · next in {}", game.attempt, numbers::countdown(ms_until_midnight(now.unix_ms)));
        all([tag("span", "", next), link("button inline", &Address::Page(Screen::Calendar), false, "Calendar".into())])
    } else if mode == Mode::Puzzle {
        let spawns = game
            .log
            .moves()
            .len()
            .checked_sub(1)
            .and_then(|last| table.replay.steps(last).next())
            .map(|step| step.report.spawns);
        let newest = spawns
            .as_deref()
            .unwrap_or(table.replay.opening())
            .last()
            .map(|&spawn| words::spawn(spawn, table.replay.board().size()));
        tag("span", "", format!("Seed {} · new {}", game.setup.seed(), newest.unwrap_or_default()))
    } else if table.replay.rules().stones.is_some() {
        Html::default()
    } else if table.slot.is_practice() {
        tag("span", "", "This game does not count in your records.")
    } else {
        tag("span", "", mode.info().summary)
    }
}

fn marker(name: &str, own: &Score, ghost: &Score) -> Html {
    let standing = Standing::of(own, ghost);
    let class = match standing.order {
        Ordering::Greater => "standing ahead",
        Ordering::Less => "standing behind",
        Ordering::Equal => "standing",
    };
    all([
        html!(<span data-ghost={ghost.to_string()}>{format!("{name} {}", numbers::score(ghost))}</span>),
        tag("span", class, standing.words()),
    ])
}

fn stone_countdown(table: &Table) -> Html {
    if table.replay.rules().stones.is_none() || table.game.outcome.is_some() {
        return Html::default();
    }
    let text = table.replay.frame().moves_until_stone().map_or_else(
        || "No more stones".into(),
        |moves| format!("Next stone in {}", numbers::counted(moves.into(), "move")),
    );
    tag("span", "stone-countdown", text)
}
