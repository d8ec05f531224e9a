//! Records are sums over one entry for each game, keyed by the game's id. Nothing is ever incremented, so a game that
//! arrives twice, from another tab or a backup, cannot count twice.

mod best;
mod daily;
mod entry;
mod history;
mod statistics;

pub use best::{Best, Category};
pub use daily::Streaks;
pub use entry::Entry;
pub use history::{Finished, Order};
pub use statistics::Statistics;

use crate::game::GameId;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// Sorted by id.
    entries: Vec<Entry>,
    bests: Vec<(Category, Best)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub finished: u64,
    pub wins: u64,
    pub moves: u64,
}

impl Records {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn entry(&self, id: GameId) -> Option<&Entry> {
        self.position(id).ok().map(|index| &self.entries[index])
    }

    pub(crate) fn entry_mut(&mut self, id: GameId) -> Option<&mut Entry> {
        self.position(id).ok().map(|index| &mut self.entries[index])
    }

    fn position(&self, id: GameId) -> Result<usize, usize> {
        self.entries.binary_search_by_key(&id, |entry| entry.id)
    }

    /// Takes in a game's entry, keeping the newer where the game is already known.
    pub(crate) fn merge(&mut self, entry: Entry) {
        match self.position(entry.id) {
            Ok(index) => self.entries[index].merge(entry),
            Err(index) => self.entries.insert(index, entry),
        }
    }

    pub fn totals(&self) -> Totals {
        let mut totals = Totals::default();
        for entry in &self.entries {
            totals.finished += u64::from(entry.finish.is_some());
            totals.wins += u64::from(entry.won);
            totals.moves += u64::from(entry.moves);
        }
        totals
    }

    pub fn bests(&self) -> &[(Category, Best)] {
        &self.bests
    }

    pub fn best(&self, category: Category) -> Best {
        self.bests.iter().find(|(other, _)| *other == category).map(|(_, best)| best.clone()).unwrap_or_default()
    }

    /// Raises the best score and tile where these are higher, and says whether either was.
    pub(crate) fn raise(&mut self, category: Category, reached: Best) -> bool {
        let before = self.best(category);
        let after = Best { tile: before.tile.max(reached.tile), score: reached.score.max(before.score.clone()) };
        if after == before {
            return false;
        }
        self.bests.retain(|(other, _)| *other != category);
        self.bests.push((category, after));
        true
    }
}
