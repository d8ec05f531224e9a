//! Records are sums over one entry for each game, keyed by the game's id. Nothing is ever incremented, so a game that
//! arrives twice, from another tab or a backup, cannot count twice.

mod best;
mod daily;
mod entry;
mod history;
pub mod ranking;
mod statistics;
pub(in crate::app) mod union;

use litemap::LiteMap;

pub use best::{Best, Category};
pub use daily::{Medal, Streaks};
pub use entry::Entry;
pub use history::{Listed, Order};
pub use statistics::{Milestone, Statistics};

use super::game::GameId;

#[derive(Clone, Debug, Default)]
pub struct Records {
    entries: LiteMap<GameId, Box<Entry>>,
    bests: LiteMap<Category, Best>,
    edition: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub finished: u64,
    pub wins: u64,
    pub moves: u64,
}

impl Records {
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.values().map(|entry| &**entry)
    }

    pub fn entry(&self, id: GameId) -> Option<&Entry> {
        self.entries.get(&id).map(|entry| &**entry)
    }

    /// Changes when a list of games could, and not at every move, so that lists need not be worked out that often.
    pub fn edition(&self) -> u32 {
        self.edition
    }

    pub(in crate::app) fn entry_mut(&mut self, id: GameId) -> Option<&mut Entry> {
        self.edition = self.edition.wrapping_add(1);
        self.entries.get_mut(&id).map(|entry| &mut **entry)
    }

    /// Takes in a game's entry, keeping the newer where the game is already known.
    pub(in crate::app) fn merge(&mut self, entry: Entry) {
        let listing = |entry: &Entry| {
            let result = entry.finish.as_ref().map(|finish| (finish.at, finish.moves));
            (result, entry.won, entry.deleted, entry.accuracy, entry.standing.is_some(), entry.days.len())
        };
        let (id, before) = (entry.id, self.entry(entry.id).map(listing));
        match self.entries.get_mut(&id) {
            Some(known) => known.merge(entry),
            None => drop(self.entries.insert(id, Box::new(entry))),
        }
        self.edition = self.edition.wrapping_add((before != self.entry(id).map(listing)).into());
    }

    pub(in crate::app) fn forget(&mut self, is_forgotten: impl Fn(GameId) -> bool) {
        self.edition = self.edition.wrapping_add(1);
        self.entries.retain(|&id, _| !is_forgotten(id));
    }

    pub fn totals(&self) -> Totals {
        let mut totals = Totals::default();
        for entry in self.entries() {
            totals.finished += u64::from(entry.finish.as_ref().is_some_and(|finish| finish.moves > 0));
            totals.wins += u64::from(entry.won);
            totals.moves += u64::from(entry.moves);
        }
        totals
    }

    /// In the order of the mode table.
    pub fn bests(&self) -> Vec<(Category, Best)> {
        self.bests.iter().map(|(category, best)| (*category, best.clone())).collect()
    }

    pub fn best(&self, category: Category) -> Best {
        self.bests.get(&category).cloned().unwrap_or_default()
    }

    /// Raises the best score and tile where these are higher, and says whether either was.
    pub(in crate::app) fn raise(&mut self, category: Category, reached: Best) -> bool {
        let before = self.best(category);
        let after = Best {
            tile: before.tile.max(reached.tile),
            score: reached.score.max(before.score.clone()),
            time: before.time.into_iter().chain(reached.time).min(),
        };
        if after == before {
            return false;
        }
        self.bests.insert(category, after);
        true
    }
}
