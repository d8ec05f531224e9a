use corner::address::{Address, Screen, Source};
use corner::calendar::{date_at, short_date};
use corner::engine::Mode;
use corner::game::GameId;
use corner::records::{Finished, Order};
use corner::store::Action;
use corner::view::{numbers, words};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::records_frame;
use crate::host::{self, Panel, Watch, archive, use_store};
use crate::play::tools;
use crate::widgets::{Button, Icon, all, board, link, list, select, tag, use_local};

/// Only this many games are drawn at first, so the page opens as fast with thousands.
const PAGE: usize = 30;
const ORDERS: [(Order, &str); 2] = [(Order::Newest, "Date"), (Order::Score, "Score")];

#[derive(Default)]
struct View {
    /// 0 for all modes, else one more than the mode's index.
    mode: usize,
    order: usize,
    extra_pages: usize,
}

#[function_component]
pub fn HistoryPage() -> Html {
    use_store(Watch::Frame);
    let local = use_local(View::default);
    let (state, view) = (host::state(), local.get());
    let mode = view.mode.checked_sub(1).and_then(|index| Mode::ALL.get(index).copied());
    let games = state.records.history(mode, ORDERS.get(view.order).map_or(Order::Newest, |(order, _)| *order));
    let shown = (view.extra_pages + 1) * PAGE;
    let mode_names = std::iter::once("All modes").chain(Mode::ALL.map(Mode::name)).map(String::from).collect();
    let filters = all([
        select("Mode", mode_names, view.mode, local.setter(|view, mode| (view.mode, view.extra_pages) = (mode, 0))),
        select(
            "Sort by",
            ORDERS.map(|(_, name)| name.into()).into(),
            view.order,
            local.setter(|view, order| (view.order, view.extra_pages) = (order, 0)),
        ),
    ]);
    let listing = if games.is_empty() {
        tag("p", "empty", "Each game that you finish will be listed here, to replay, review or export.")
    } else {
        all([
            tag("p", "muted", numbers::counted(games.len() as u64, "finished game")),
            tag("ul", "history", list(games.iter().take(shown).map(row).collect())),
        ])
    };
    let more = (games.len() > shown).then(|| {
        tag("div", "buttons wide", Button::text("Show more").on(local.with(1, |view, pages| view.extra_pages += pages)))
    });
    records_frame(Screen::History, "History", all([tag("div", "fields", filters), listing, more.unwrap_or_default()]))
}

fn row(&Finished { entry, finish }: &Finished) -> Html {
    let (id, source) = (entry.id, Source::History(entry.id));
    let picture = board::picture(
        &finish.board.0,
        entry.setup.mode().info().neon,
        format!("Last board, largest tile {}", numbers::tile(finish.largest(), 6)),
    );
    let facts = all([
        tag("strong", "", numbers::score(&finish.score)),
        tag("span", "", words::game_name(entry.setup)),
        tag("span", "muted", short_date(date_at(finish.at))),
        tag(
            "span",
            "muted",
            format!("{} · {}", numbers::counted(finish.moves.into(), "move"), numbers::clock(finish.elapsed_ms)),
        ),
    ]);
    let buttons = all([
        Button::icon(Icon::Coach, "Review").class("quiet").does(Action::Visit(Address::Page(Screen::Review(source)))),
        Button::icon(Icon::Export, "Export JSON").class("quiet").on(move || export(id)),
        Button::icon(Icon::Delete, "Delete").class("quiet").opens(Panel::Delete(id)),
    ]);
    html! {
        <li key={id.0}>
            {link("game", &Address::Page(Screen::Replay(source)), false, all([picture, tag("span", "facts", facts)]))}
            {tag("div", "row-buttons", buttons)}
        </li>
    }
}

fn export(id: GameId) {
    spawn_local(async move {
        match archive::recording(id).await {
            Ok(recording) => tools::export(&recording),
            Err(problem) => host::report(problem.into()),
        }
    });
}
