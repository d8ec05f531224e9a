use std::cmp::Ordering;

use super::{Entry, Records};
use crate::engine::Mode;
use crate::game::Finish;

const LEADERBOARD_LENGTH: usize = 10;

/// A game in the history.
#[derive(Clone, Copy, Debug)]
pub struct Finished<'a> {
    pub entry: &'a Entry,
    pub finish: &'a Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Newest,
    Score,
    /// Largest tile, then score, then fewer moves.
    Leaderboard,
}

impl Order {
    fn compare(self, a: &Finish, b: &Finish) -> Ordering {
        match self {
            Self::Newest => b.at.cmp(&a.at),
            Self::Score => b.score.cmp(&a.score).then(a.at.cmp(&b.at)),
            Self::Leaderboard => (b.largest(), &b.score, a.moves, a.at).cmp(&(a.largest(), &a.score, b.moves, b.at)),
        }
    }
}

impl Records {
    /// The finished games of one mode or of all, leaving out deleted ones.
    pub fn history(&self, mode: Option<Mode>, order: Order) -> Vec<Finished<'_>> {
        let listed =
            self.entries.iter().filter(|entry| !entry.deleted && mode.is_none_or(|mode| entry.setup.mode() == mode));
        let mut games: Vec<_> =
            listed.filter_map(|entry| Some(Finished { entry, finish: entry.finish.as_ref()? })).collect();
        games.sort_unstable_by(|a, b| order.compare(a.finish, b.finish).then(a.entry.id.cmp(&b.entry.id)));
        games
    }

    pub fn leaderboard(&self, mode: Mode) -> Vec<Finished<'_>> {
        let mut runs = self.history(Some(mode), Order::Leaderboard);
        runs.truncate(LEADERBOARD_LENGTH);
        runs
    }
}
