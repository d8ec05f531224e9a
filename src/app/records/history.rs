use std::cmp::Ordering;

use super::{Category, Entry, Records, ranking};
use crate::app::game::{Finish, GameId};
use crate::engine::GameMode;

const LEADERBOARD_LENGTH: usize = 10;

/// A game in the history.
#[derive(Clone, Copy, Debug)]
pub struct Listed<'a> {
    pub entry: &'a Entry,
    pub finish: &'a Finish,
    /// It is won and has no result yet, so `finish` is where it stands.
    pub is_going_on: bool,
}

impl<'a> Listed<'a> {
    /// The first release recorded a result for a countdown in which no move was made.
    pub fn of(entry: &'a Entry) -> Option<Self> {
        let finish = entry.finish.as_ref().or(entry.standing.as_ref()).filter(|finish| finish.moves > 0)?;
        Some(Self { entry, finish, is_going_on: entry.finish.is_none() })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Newest,
    Score,
    /// By the mode's ranking, then fewer moves. It suits games of one mode.
    Rank,
}

impl Order {
    fn compare(self, one: &Listed, other: &Listed) -> Ordering {
        let (a, b) = (one.finish, other.finish);
        match self {
            Self::Newest => b.at.cmp(&a.at),
            Self::Score => b.score.cmp(&a.score).then(a.at.cmp(&b.at)),
            Self::Rank => ranking::compare(one.entry.setup, b, a).then((a.moves, a.at).cmp(&(b.moves, b.at))),
        }
    }
}

impl Records {
    /// The finished games of one mode or of all, and the won games that are going on, leaving out deleted ones.
    pub fn history(&self, mode: Option<GameMode>, order: Order) -> Vec<Listed<'_>> {
        let entries =
            self.entries().filter(|entry| !entry.deleted && mode.is_none_or(|mode| entry.setup.game_mode() == mode));
        let mut games: Vec<_> = entries.filter_map(Listed::of).collect();
        games.sort_unstable_by(|a, b| order.compare(a, b).then(a.entry.id.cmp(&b.entry.id)));
        games
    }

    /// A game that had a hint sets no mark, so it is left out.
    pub fn finished(&self, category: Category, order: Order) -> Vec<Listed<'_>> {
        let mut games = self.history(Some(category.mode), order);
        games.retain(|game| !game.is_going_on && !game.finish.hinted && Category::of(game.entry.setup) == category);
        games
    }

    pub fn leaderboard(&self, category: Category) -> Vec<Listed<'_>> {
        let mut runs = self.finished(category, Order::Rank);
        runs.truncate(LEADERBOARD_LENGTH);
        runs
    }

    /// The best game of a category apart from one.
    pub fn best_game(&self, category: Category, apart_from: GameId) -> Option<Listed<'_>> {
        self.finished(category, Order::Rank).into_iter().find(|game| game.entry.id != apart_from)
    }
}
