//! Bests are never stored. Each is the most that a game in the history has reached.

use std::rc::Rc;

use super::Records;
use crate::app::facts::OldBest;
use crate::app::game::{Best, Category, GameId};

impl Records {
    /// In the order of the mode table.
    pub fn bests(&self) -> impl Iterator<Item = (Category, &Best)> {
        self.bests.iter().map(|(category, best)| (*category, best))
    }

    pub fn best(&self, category: Category) -> Best {
        self.bests.get(&category).cloned().unwrap_or_default()
    }

    /// What the best would be without this game, or this old best.
    pub fn best_apart_from(&self, category: Category, id: GameId) -> Best {
        let mut best = self.best_of_games(category, id);
        for (_, old) in self
            .old_bests
            .iter()
            .filter(|(other, old)| **other != id && old.category == category)
        {
            best.raise(&old.best);
        }
        best
    }

    fn best_of_games(&self, category: Category, apart_from: GameId) -> Best {
        let mut best = Best::default();
        for entry in self
            .entries()
            .filter(|entry| entry.is_ranked() && entry.category() == category)
        {
            if entry.id() != apart_from {
                best.raise(&entry.tally.top);
            }
        }
        best
    }

    /// The bests of earlier releases that no game has equalled.
    pub fn standing_old_bests(&self) -> impl Iterator<Item = &Rc<OldBest>> {
        self.old_bests.iter().filter_map(|(&id, old)| {
            let lead = old.best.beyond(&self.best_of_games(old.category, id));
            (!lead.is_empty()).then_some(old)
        })
    }

    pub(super) fn bests_of_family(&self, family: GameId) -> Vec<(Category, Best)> {
        let ranked = self.family(family).iter().filter(|entry| entry.is_ranked());
        let mut bests: Vec<_> = ranked
            .map(|entry| (entry.category(), entry.tally.top.clone()))
            .collect();
        bests.extend(
            self.old_bests
                .get(&family)
                .map(|old| (old.category, old.best.clone())),
        );
        bests.retain(|(_, best)| !best.is_empty());
        bests
    }

    /// Play only raises a best. Every game need be looked at only when a family has lost what it had, by a deletion.
    pub(super) fn update_bests(&mut self, family: GameId, before: Vec<(Category, Best)>) {
        let after = self.bests_of_family(family);
        for (category, best) in &after {
            self.bests.entry(*category).or_default().raise(best);
        }
        for (category, former) in before {
            let is_kept = after
                .iter()
                .any(|(other, best)| *other == category && former.beyond(best).is_empty());
            if !is_kept {
                let best = self.best_apart_from(category, GameId::NONE);
                self.bests.insert(category, best);
                self.bests.retain(|_, best| !best.is_empty());
            }
        }
    }
}
