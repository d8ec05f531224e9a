use corner::address::Screen;
use corner::engine::Mode;
use corner::records::{Category, Order, Records};
use corner::view::numbers;
use yew::prelude::*;

use super::{records_frame, statistics};
use crate::browser;
use crate::host::{self, Panel, Watch, archive, use_store};
use crate::widgets::board::chip;
use crate::widgets::{
    Button, Calendar, CalendarKind, Icon, all, card, figure, file_button, select, table, tag, use_local,
};

#[function_component]
pub fn RecordsPage() -> Html {
    use_store(Watch::Frame);
    let chosen = use_local(|| None::<Category>);
    let state = host::state();
    let records = &state.records;
    // Every mode, and the kinds of puzzle that have been played.
    let mut categories = Category::all();
    categories.retain(|&category| category == Category::of_mode(category.mode) || records.best(category).tile > 0);
    let last_finished = || records.history(None, Order::Newest).first().map(|game| Category::of(game.entry.setup));
    let category = chosen.get().or_else(last_finished).unwrap_or(Category::of_mode(Mode::Classic));
    let picker = {
        let (names, index) = (
            categories.iter().map(|category| category.name()).collect(),
            categories.iter().position(|&other| other == category),
        );
        let categories = categories.clone();
        select(
            "Mode",
            names,
            index.unwrap_or(0),
            chosen
                .setter(|chosen, category| *chosen = category)
                .reform(move |index: usize| categories.get(index).copied()),
        )
    };
    let left = card("Progress", all([picker, statistics::statistics(records, category)]));
    let right = all([
        card("Bests", bests(records, &categories)),
        card("Days played", html!(<Calendar kind={CalendarKind::DaysPlayed} />)),
        card("Backup", backup()),
    ]);
    records_frame(
        Screen::Records,
        "Records",
        all([totals(records), tag("div", "columns", all([tag("div", "", left), tag("div", "", right)]))]),
    )
}

fn totals(records: &Records) -> Html {
    let totals = records.totals();
    let figures = [
        ("finished", "Games finished", totals.finished),
        ("wins", "Wins", totals.wins),
        ("moves", "Total moves", totals.moves),
        ("dailies", "Dailies completed", records.completed_dates().len() as u64),
        ("streak", "Day streak", records.streaks(browser::today()).current.into()),
    ];
    let total = |(id, label, value): (&'static str, &str, u64)| {
        figure(
            label,
            html!(<span data-record={id} data-value={value.to_string()}>{numbers::score(&value.into())}</span>),
        )
    };
    tag("dl", "figures totals", all(figures.map(total)))
}

fn bests(records: &Records, categories: &[Category]) -> Html {
    let row = |&category: &Category| {
        let best = records.best(category);
        let (score, tile) = if best.score.is_zero() {
            ("–".into(), "–".into())
        } else {
            (numbers::score(&best.score).into(), chip(best.tile))
        };
        ("", vec![category.name().into(), score, tile])
    };
    table(&["Mode", "Score", "Tile"], categories.iter().map(row).collect())
}

fn backup() -> Html {
    let buttons = all([
        Button::both(Icon::Export, "Save backup").on(archive::save_backup),
        file_button("Restore backup", archive::restore_backup),
        Button::both(Icon::Delete, "Erase everything").class("danger").opens(Panel::Erase),
    ]);
    let text = "Your records stay on this device, and a browser may clear them. A backup holds every game, record and setting. Restoring adds to what is here.";
    all([tag("p", "muted", text), tag("div", "buttons wide", buttons)])
}
