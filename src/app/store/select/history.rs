//! The list of finished games.

use super::result::figures;
use crate::app::game::GameId;
use crate::app::records::{Listed, Medal, Order};
use crate::app::route::Source;
use crate::app::store::{HistoryFilter, State};
use crate::app::text::{dates, words};
use crate::coach::reviewable;
use crate::engine::{Board, GameMode, Look, Ranking, Replay};

/// Only this many games are drawn at first, so the history opens as fast with thousands.
const PAGE: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HistoryRow {
    pub id: GameId,
    pub board: Board,
    pub look: Look,
    pub tile: u32,
    /// What its mode is ranked by.
    pub lead: String,
    pub score: String,
    pub moves: u32,
    /// With its date.
    pub name: String,
    /// How it ended, and its other figures.
    pub facts: String,
    pub medal: Option<Medal>,
    pub is_going_on: bool,
    pub can_review: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HistoryModel {
    pub rows: Vec<HistoryRow>,
    pub finished: usize,
    pub has_more: bool,
}

/// The ways to sort the games of one mode, or of all.
pub fn orders(mode: Option<GameMode>) -> [(Order, &'static str); 2] {
    let best_first = match mode.map(|mode| mode.info().ranking) {
        None => (Order::Score, "Score"),
        Some(Ranking::Score) => (Order::Rank, "Score"),
        Some(Ranking::LargestTile) => (Order::Rank, "Largest tile"),
        Some(Ranking::Time) => (Order::Rank, "Time"),
    };
    [(Order::Newest, "Date"), best_first]
}

fn row(state: &State, &Listed { entry, finish, is_going_on }: &Listed) -> HistoryRow {
    let (setup, (lead, facts)) = (entry.setup, figures(entry.setup, finish));
    let name = words::attempt_name(setup, Some(entry.attempt));
    let ending = if is_going_on { "Won, and going on" } else { words::ending(finish.outcome) };
    HistoryRow {
        id: entry.id,
        board: finish.board.0.clone(),
        look: setup.info().look,
        tile: finish.largest(),
        lead: lead.shown,
        score: finish.score.to_string(),
        moves: finish.moves,
        name: if setup.date().is_some() {
            name
        } else {
            format!("{name} · {}", dates::short(state.now.date_at(finish.at)))
        },
        facts: format!("{ending}{} · {facts}", if finish.hinted { ", with a hint" } else { "" }),
        medal: Medal::earned(setup, finish.largest()),
        is_going_on,
        can_review: reviewable(&Replay::seeded(setup)).is_ok(),
    }
}

pub fn history(state: &State, filter: HistoryFilter) -> HistoryModel {
    let order = orders(filter.mode)[usize::from(filter.order != Order::Newest)].0;
    let mut games = state.records.history(filter.mode, order);
    games.retain(|game| filter.reached == 0 || game.finish.largest() >= filter.reached);
    let rows: Vec<_> = games.iter().take((filter.extra_pages + 1) * PAGE).map(|game| row(state, game)).collect();
    HistoryModel {
        has_more: games.len() > rows.len(),
        finished: games.iter().filter(|game| !game.is_going_on).count(),
        rows,
    }
}

/// The result of the game that the viewer shows, if it is one of the history's.
pub fn recorded(state: &State) -> Option<HistoryRow> {
    let Source::History(id) = state.viewer.as_ref()?.source else { return None };
    Some(row(state, &Listed::of(state.records.entry(id)?)?))
}
