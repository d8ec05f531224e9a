use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound::{Included, Unbounded};
use std::rc::Rc;

use super::{Fact, Key, Page, Save, Shelf, Stored};
use crate::app::game::{GameId, Play};

/// A set of facts, with the highest under each key.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Facts(BTreeMap<Key, Rc<Stored>>);

/// The sealed pages that a page goes on from.
struct Chain<'a> {
    /// The latest first, each with the key that it is stored under.
    pages: Vec<(&'a Key, &'a Page)>,
    /// It goes back to the game's first page.
    is_whole: bool,
}

impl Facts {
    /// Whether the union with this fact would be another set.
    pub fn lacks(&self, stored: &Stored) -> bool {
        self.0
            .get(&stored.key)
            .is_none_or(|known| stored.text > known.text)
    }

    /// Says whether it was lacking.
    pub fn insert(&mut self, stored: &Rc<Stored>) -> bool {
        let is_new = self.lacks(stored);
        if is_new {
            self.0.insert(stored.key.clone(), stored.clone());
        }
        is_new
    }

    pub(in crate::app) fn remove(&mut self, key: &Key) {
        self.0.remove(key);
    }

    pub fn get(&self, key: &str) -> Option<&Rc<Stored>> {
        self.0.get(key)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Rc<Stored>> {
        self.0.values()
    }

    pub fn starting_with(&self, prefix: String) -> impl Iterator<Item = &Rc<Stored>> {
        let rest = self
            .0
            .range::<str, _>((Included(prefix.as_str()), Unbounded));
        rest.map(|(_, stored)| stored)
            .take_while(move |stored| stored.key.as_str().starts_with(&prefix))
    }

    /// All but its moves.
    pub fn of_family(&self, family: GameId) -> impl Iterator<Item = &Rc<Stored>> {
        self.starting_with(Key::family(family))
    }

    pub fn moves_on(&self, shelf: Shelf) -> impl Iterator<Item = &Rc<Stored>> {
        self.starting_with(Key::moves(shelf))
    }

    /// The rank by which a choice replaces all that is known under its key.
    pub fn next_rank(&self, key: &Key) -> u64 {
        self.0
            .get(key)
            .map_or(1, |known| known.rank.saturating_add(1))
    }

    fn chain(&self, shelf: Shelf, last: &Page) -> Chain<'_> {
        let mut by_name = BTreeMap::new();
        for stored in self.moves_on(shelf) {
            if let Fact::Moves(moves) = &stored.fact {
                by_name.extend(
                    moves
                        .pages
                        .iter()
                        .map(|page| (page.name(), (&stored.key, page))),
                );
            }
        }
        let mut pages = Vec::new();
        let mut wanted = last.earlier;
        while let Some((key, page)) = wanted.and_then(|name| by_name.remove(&name)) {
            pages.push((key, page));
            wanted = page.earlier;
        }
        Chain {
            pages,
            is_whole: wanted.is_none(),
        }
    }

    /// Whether every page before this one is in the set.
    pub fn has_pages(&self, shelf: Shelf, last: &Page) -> bool {
        self.chain(shelf, last).is_whole
    }

    /// The keys of those pages before this one that are in the set.
    pub fn keys_of_pages(&self, shelf: Shelf, last: &Page) -> BTreeSet<&Key> {
        self.chain(shelf, last)
            .pages
            .into_iter()
            .map(|(key, _)| key)
            .collect()
    }

    /// The text of all pages up to this one. `None` where one of them is not in the set.
    pub fn text_of_pages(&self, shelf: Shelf, last: &Page) -> Option<String> {
        let chain = self.chain(shelf, last);
        let pages = chain
            .pages
            .into_iter()
            .rev()
            .map(|(_, page)| page)
            .chain([last]);
        chain
            .is_whole
            .then(|| pages.map(|page| page.text.as_str()).collect())
    }

    /// All that was played up to this save. `None` where a page is missing or damaged.
    pub fn plays(&self, save: &Save) -> Option<Vec<Play>> {
        Play::read_all(&self.text_of_pages(save.shelf, &save.page)?)
    }
}
