//! The fold: all that the page shows of the past, worked out from the facts.
//!
//! It depends only on the set of facts, not on their order or on how often each arrived. A new fact makes it work out
//! that fact's family again and nothing else, so a move costs the same however long the history is.

mod bests;
mod daily;
mod entry;
mod family;
mod friends;
mod history;
mod lines;
mod overlaps;
mod places;
pub mod runs;
mod statistics;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub use daily::{Medal, Streaks};
pub use entry::{Entry, Line};
pub use friends::Friends;
pub use history::{Listed, Order, Status};
pub use statistics::{FirstTile, Statistics};

use super::facts::{
    Fact, Facts, ImportedReplay, Key, Note, Occupant, OldBest, Recent, Settings, Stored,
};
use super::game::{Best, Category, GameId, Slot, Verdict};
use family::Family;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    facts: Facts,
    /// The games of each family.
    games: BTreeMap<GameId, Vec<Entry>>,
    replays: BTreeMap<GameId, Rc<ImportedReplay>>,
    old_bests: BTreeMap<GameId, Rc<OldBest>>,
    /// For each family, the keys of deleted facts that storage may still hold.
    dead: BTreeMap<GameId, Vec<Key>>,
    bests: BTreeMap<Category, Best>,
    places: BTreeMap<Slot, Occupant>,
    /// By slot and seed.
    rivals: BTreeMap<(Slot, u32), Option<String>>,
    verdicts: BTreeMap<GameId, Verdict>,
    friends: Friends,
    notes: BTreeMap<Key, Note>,
    settings: Settings,
    recent: Recent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub finished: u64,
    pub wins: u64,
    pub moves: u64,
}

impl Records {
    /// Takes the union with these facts. Says whether any of them was new.
    pub fn learn<'a>(&mut self, facts: impl IntoIterator<Item = &'a Rc<Stored>>) -> bool {
        let mut families = BTreeSet::new();
        let mut is_new = false;
        for stored in facts {
            if self.facts.insert(stored) {
                is_new = true;
                families.extend(self.fold_in(stored));
            }
        }
        for family in families {
            self.fold_family(family);
        }
        is_new
    }

    /// Returns the family that must be worked out again.
    fn fold_in(&mut self, stored: &Stored) -> Option<GameId> {
        match &stored.fact {
            Fact::Save(save) => return Some(save.shelf.family),
            Fact::Overlap(overlap) => return Some(overlap.family),
            Fact::Summary(summary) => return Some(summary.family),
            Fact::Deletion(deletion) => return Some(deletion.shelf.family),
            Fact::Review(review) => return Some(review.family),
            Fact::Replay(replay) => return Some(replay.shelf.family),
            Fact::OldBest(best) => return Some(best.shelf.family),
            Fact::Moves(_) | Fact::Upgraded { .. } => {}
            Fact::Verdict { race, verdict } => {
                self.verdicts.insert(*race, *verdict);
            }
            Fact::Sender(sender) => {
                self.friends.senders.insert(*sender);
            }
            Fact::DayResult(result) => {
                self.friends
                    .results
                    .insert(stored.key.clone(), result.clone());
            }
            Fact::Friend(friend) => {
                self.friends.choices.insert(friend.sender, friend.clone());
            }
            Fact::Note(note) => {
                self.notes.insert(stored.key.clone(), note.clone());
            }
            Fact::Place(place) => {
                self.places.insert(place.slot, place.occupant.clone());
            }
            Fact::Rival(rival) => {
                self.rivals
                    .insert((rival.slot, rival.seed), rival.challenge.clone());
            }
            Fact::Settings(settings) => self.settings = settings.clone(),
            Fact::Recent(recent) => self.recent = recent.clone(),
        }
        None
    }

    fn fold_family(&mut self, id: GameId) {
        let bests_before = self.bests_of_family(id);
        let family = Family::gather(&self.facts, id);
        let entries = family.entries();
        put(
            &mut self.games,
            id,
            Some(entries).filter(|entries| !entries.is_empty()),
        );
        put(&mut self.replays, id, family.replay);
        put(&mut self.old_bests, id, family.old_best);
        put(
            &mut self.dead,
            id,
            Some(family.dead).filter(|keys| !keys.is_empty()),
        );
        self.update_bests(id, bests_before);
    }

    /// Lets go of facts that change nothing here: moves, which storage can give again, and what was deleted.
    pub(in crate::app) fn forget(&mut self, keys: &[Key]) {
        for key in keys {
            self.facts.remove(key);
        }
        self.dead.retain(|_, dead| {
            dead.retain(|key| self.facts.get(key.as_str()).is_some());
            !dead.is_empty()
        });
    }

    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    /// For each family, the keys of deleted facts that storage may still hold.
    pub(in crate::app) fn dead(&self) -> &BTreeMap<GameId, Vec<Key>> {
        &self.dead
    }

    /// Every game, practice games too.
    pub fn all_games(&self) -> impl Iterator<Item = &Entry> {
        self.games.values().flatten()
    }

    /// The games that count: the player's own, whether finished, given up, running or deleted.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.all_games().filter(|entry| entry.is_own())
    }

    pub fn family(&self, family: GameId) -> &[Entry] {
        self.games.get(&family).map_or(&[], Vec::as_slice)
    }

    pub fn entry(&self, id: GameId) -> Option<&Entry> {
        // All but the few games that parted from another have their family's id.
        self.family(id)
            .iter()
            .chain(self.all_games())
            .find(|entry| entry.id() == id)
    }

    pub fn totals(&self) -> Totals {
        let mut totals = Totals::default();
        for entry in self.entries() {
            totals.finished += u64::from(entry.tally.is_finished);
            totals.wins += u64::from(entry.tally.won);
            totals.moves += u64::from(entry.tally.moves);
        }
        totals
    }

    pub fn replays(&self) -> &BTreeMap<GameId, Rc<ImportedReplay>> {
        &self.replays
    }

    /// The challenge that this slot's game of this seed is raced against, as it is written in its link.
    pub fn rival(&self, slot: Slot, seed: u32) -> Option<&str> {
        self.rivals.get(&(slot, seed))?.as_deref()
    }

    pub fn verdict(&self, race: GameId) -> Option<Verdict> {
        self.verdicts.get(&race).copied()
    }

    /// The races won and lost.
    pub fn race_tally(&self) -> (usize, usize) {
        let count = |wanted| {
            self.verdicts
                .values()
                .filter(|&&verdict| verdict == wanted)
                .count()
        };
        (count(Verdict::Won), count(Verdict::Lost))
    }

    pub fn friends(&self) -> &Friends {
        &self.friends
    }

    pub fn notes(&self) -> impl Iterator<Item = &Note> {
        self.notes.values()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn recent(&self) -> &Recent {
        &self.recent
    }
}

fn put<T>(map: &mut BTreeMap<GameId, T>, id: GameId, value: Option<T>) {
    match value {
        Some(value) => map.insert(id, value),
        None => map.remove(&id),
    };
}
