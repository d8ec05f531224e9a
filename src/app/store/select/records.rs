//! The records pages.

use super::{Run, leaderboard};
use crate::app::game::GameId;
use crate::app::records::{Category, Listed, Order};
use crate::app::store::{HistoryFilter, State};
use crate::app::text::{dates, numbers};
use crate::app::view::Plot;
use crate::coach::reviewable;
use crate::engine::{Board, Look, Mode, Replay, SidePanel};

/// Only this many games are drawn at first, so the history opens as fast with thousands.
const PAGE: usize = 30;
/// The table under a chart lists this many games; the history has the rest.
const TABLE_ROWS: usize = 20;

/// A name in the page's markup, a label and a count.
pub fn totals(state: &State) -> [(&'static str, &'static str, u64); 5] {
    let (records, today, totals) = (&state.records, state.now.today(), state.records.totals());
    [
        ("finished", "Games finished", totals.finished),
        ("wins", "Wins", totals.wins),
        ("moves", "Total moves", totals.moves),
        ("dailies", "Dailies completed", records.completed_dates(today).len() as u64),
        ("streak", "Day streak", records.streaks(today).current.into()),
    ]
}

/// Every mode, and the kinds of puzzle that have been played.
pub fn categories(state: &State) -> Vec<Category> {
    let mut categories = Category::all();
    categories
        .retain(|&category| category == Category::of_mode(category.mode) || state.records.best(category).tile > 0);
    categories
}

pub fn latest_category(state: &State) -> Category {
    let latest = state
        .records
        .entries()
        .filter_map(|entry| Some((entry.finish.as_ref()?.at, entry.setup)))
        .max_by_key(|(at, _)| *at);
    latest.map_or(Category::of_mode(Mode::Classic), |(_, setup)| Category::of(setup))
}

/// One category's figures and charts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CategoryModel {
    pub figures: [(&'static str, String); 3],
    pub scores: Option<Plot>,
    pub accuracy: Option<Plot>,
    /// A date, a score and an accuracy, newest first.
    pub latest: Vec<[String; 3]>,
    /// An exponent, the games that reached it, and the games in all.
    pub reached: Vec<(u32, usize, usize)>,
    pub fastest: Vec<(u32, String)>,
    pub leaderboard: Option<Vec<Run>>,
}

/// `None` before the category's first game.
pub fn category(state: &State, category: Category) -> Option<CategoryModel> {
    let statistics = state.records.statistics(category);
    let games = &statistics.games;
    let row = |game: &Listed| {
        let accuracy = game.entry.accuracy.map_or_else(|| "–".into(), |accuracy| accuracy.to_string());
        [dates::short(dates::at(game.finish.at)), numbers::score(&game.finish.score), accuracy]
    };
    let time = |&(exponent, ms): &(u32, u64)| (exponent, format!("{}.{}", numbers::clock(ms), ms / 100 % 10));
    let average = |score| if games.is_empty() { "–".into() } else { numbers::score(score) };
    (!games.is_empty() || !statistics.reviewed.is_empty()).then(|| CategoryModel {
        figures: [
            ("Best", numbers::score(&state.records.best(category).score)),
            ("Last 10 average", average(&statistics.recent_average)),
            ("Average", average(&statistics.average)),
        ],
        scores: Plot::scores(games),
        accuracy: Plot::accuracy(&statistics.reviewed),
        latest: games.iter().rev().take(TABLE_ROWS).map(row).collect(),
        reached: statistics.reached.iter().map(|&(exponent, count)| (exponent, count, games.len())).collect(),
        fastest: statistics.fastest.iter().map(time).collect(),
        leaderboard: (category.mode.info().side_panel == SidePanel::Leaderboard).then(|| leaderboard(state, category)),
    })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HistoryRow {
    pub id: GameId,
    pub board: Board,
    pub look: Look,
    pub tile: u32,
    pub lead: String,
    pub score: String,
    pub moves: u32,
    pub name: String,
    pub date: String,
    pub facts: String,
    pub is_going_on: bool,
    pub can_review: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HistoryModel {
    pub rows: Vec<HistoryRow>,
    pub finished: usize,
    pub has_more: bool,
}

pub const ORDERS: [(Order, &str); 2] = [(Order::Newest, "Date"), (Order::Score, "Score")];

pub fn history(state: &State, filter: HistoryFilter) -> HistoryModel {
    let games = state.records.history(filter.mode, filter.order);
    let row = |&Listed { entry, finish, is_going_on }: &Listed| HistoryRow {
        id: entry.id,
        board: finish.board.0.clone(),
        look: entry.setup.info().look,
        tile: finish.largest(),
        lead: numbers::score(&finish.score),
        score: finish.score.to_string(),
        moves: finish.moves,
        name: Category::of(entry.setup).name(),
        date: dates::short(entry.setup.date().unwrap_or(dates::at(finish.at))),
        facts: format!("{} · {}", numbers::counted(finish.moves.into(), "move"), numbers::clock(finish.elapsed_ms)),
        is_going_on,
        can_review: finish.moves > 0 && reviewable(&Replay::seeded(entry.setup)).is_ok(),
    };
    let rows: Vec<_> = games.iter().take((filter.extra_pages + 1) * PAGE).map(row).collect();
    HistoryModel {
        has_more: games.len() > rows.len(),
        finished: games.iter().filter(|game| !game.is_going_on).count(),
        rows,
    }
}
