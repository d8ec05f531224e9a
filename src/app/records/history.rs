//! The lists of games that History, the charts, the leaderboards and a result's place all read.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use super::{Entry, Records};
use crate::app::game::{Best, Category, Finish, GameId, ranking};
use crate::engine::{Mode, Ranking};

const LEADERBOARD_LENGTH: usize = 10;
/// A game that was given up sooner is listed only while it holds a best.
const MOVES_WORTH_LISTING: u32 = 30;

/// A game that can be replayed, by its record.
#[derive(Clone, Copy, Debug)]
pub struct Listed<'a> {
    pub entry: &'a Entry,
    pub finish: &'a Finish,
    pub status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Finished,
    GivenUp,
    GoingOn,
}

impl<'a> Listed<'a> {
    pub fn of(entry: &'a Entry) -> Option<Self> {
        let game = entry.game()?;
        let status = match (entry.tally.is_finished, game.is_left) {
            (true, _) => Status::Finished,
            (false, true) => Status::GivenUp,
            (false, false) => Status::GoingOn,
        };
        Some(Self {
            entry,
            finish: entry.tally.record.as_ref()?,
            status,
        })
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
    pub fn sort(self, games: &mut [Listed]) {
        games.sort_unstable_by(|a, b| self.compare(a, b).then(a.entry.id().cmp(&b.entry.id())));
    }

    fn compare(self, one: &Listed, other: &Listed) -> Ordering {
        let older_first = one.finish.when.cmp(&other.finish.when);
        match self {
            Self::Newest => older_first.reverse(),
            Self::Score => other.finish.score.cmp(&one.finish.score).then(older_first),
            Self::Rank => ranking::compare(one.entry.setup(), other.finish, one.finish)
                .then(one.finish.moves.cmp(&other.finish.moves))
                .then(older_first),
        }
    }
}

impl Records {
    /// The own games that were not deleted, oldest first.
    fn kept_games(&self, is_wanted: impl Fn(&Entry) -> bool) -> Vec<Listed<'_>> {
        let mut games: Vec<_> = self
            .entries()
            .filter(|entry| is_wanted(entry))
            .filter_map(Listed::of)
            .collect();
        Order::Newest.sort(&mut games);
        games.reverse();
        games
    }

    /// What History lists, of one mode or of all. A running game is listed once it is won.
    pub fn history(&self, mode: Option<Mode>, order: Order) -> Vec<Listed<'_>> {
        let mut games =
            self.kept_games(|entry| mode.is_none_or(|mode| entry.setup().mode() == mode));
        let holders = holders(&games);
        games.retain(|game| match game.status {
            Status::Finished => true,
            Status::GivenUp => {
                game.finish.moves >= MOVES_WORTH_LISTING || holders.contains(&game.entry.id())
            }
            Status::GoingOn => game.entry.tally.won,
        });
        order.sort(&mut games);
        games
    }

    /// The games of a category that are compared with each other: those finished without a hint, and any other that
    /// holds a best or did in its day. So the best is always among them.
    pub fn ranked(&self, category: Category, order: Order) -> Vec<Listed<'_>> {
        let mut games = self.kept_games(|entry| entry.category() == category);
        let holders = holders(&games);
        let mut best_so_far = Best::default();
        games.retain(|game| {
            let lead = game.entry.tally.top.beyond(&best_so_far);
            best_so_far.raise(&game.entry.tally.top);
            let was_best = !lead.score.is_zero() && game.finish.moves >= MOVES_WORTH_LISTING;
            let holds_best = holders.contains(&game.entry.id());
            match game.status {
                Status::Finished if !game.finish.caveats.hint => true,
                // Only a run that made the goal has a time.
                _ if category.mode.info().ranking == Ranking::Time => false,
                _ => holds_best || was_best && !game.finish.caveats.hint,
            }
        });
        order.sort(&mut games);
        games
    }

    /// The game that is being played has its figures above the board.
    pub fn leaderboard(&self, category: Category) -> Vec<Listed<'_>> {
        let mut runs = self.ranked(category, Order::Rank);
        runs.retain(|run| run.status != Status::GoingOn);
        runs.truncate(LEADERBOARD_LENGTH);
        runs
    }

    /// The best game of a category apart from one. In a trial it is one that made the goal.
    pub fn best_game(&self, category: Category, apart_from: GameId) -> Option<Listed<'_>> {
        let is_trial = category.mode.info().ranking == Ranking::Time;
        let mut games = self.ranked(category, Order::Rank).into_iter();
        games.find(|game| {
            game.entry.id() != apart_from && (!is_trial || game.finish.solves(game.entry.setup()))
        })
    }

    /// Every own game of a category that was not deleted, oldest first.
    pub(super) fn kept_of(&self, category: Category) -> Vec<Listed<'_>> {
        self.kept_games(|entry| entry.category() == category)
    }
}

/// Of games in the order of their dates, the first to reach each category's best score and best tile.
fn holders(oldest_first: &[Listed]) -> BTreeSet<GameId> {
    #[derive(Default)]
    struct Holders {
        best: Best,
        score: Option<GameId>,
        tile: Option<GameId>,
    }
    let mut categories = BTreeMap::<Category, Holders>::new();
    for game in oldest_first
        .iter()
        .filter(|game| !game.entry.tally.top.score.is_zero())
    {
        let holders = categories.entry(game.entry.category()).or_default();
        let lead = game.entry.tally.top.beyond(&holders.best);
        if !lead.score.is_zero() {
            holders.score = Some(game.entry.id());
        }
        if lead.tile > 0 {
            holders.tile = Some(game.entry.id());
        }
        holders.best.raise(&lead);
    }
    categories
        .into_values()
        .flat_map(|holders| [holders.score, holders.tile])
        .flatten()
        .collect()
}
