//! A second copy in IndexedDB of all that localStorage holds, because Chromium writes that to disk up to a minute late.

use std::cell::RefCell;

use litemap::LiteMap;

use super::local::Local;
use super::pieces::{self, Pieces};
use super::{Change, Storage, Unavailable};
use crate::app::schema::{Damage, Key, Value};
use crate::app::set::Set;
use crate::app::store::State;

pub const PREFIX: &str = "live:";

#[derive(Default)]
pub struct Mirror {
    /// Nothing may be written before it has been read: it may hold play that localStorage lost.
    pub is_read: bool,
    /// The keys that have changed since their last trip began.
    pub stale: Set<Key>,
    /// The keys whose trip has begun and is not known to have ended well.
    unconfirmed: Set<Key>,
    from_newer_release: Set<Key>,
    pub pieces: Pieces,
    pending: Pending,
}

/// The mirror's keys, and the changes that are waiting for a transaction.
#[derive(Default)]
struct Pending {
    keys: RefCell<Set<String>>,
    changes: RefCell<LiteMap<String, Option<String>>>,
}

impl Mirror {
    /// Returns the values that differ from localStorage's.
    pub fn read(&mut self, stored: Vec<(String, String)>, local: &Local) -> Vec<Value> {
        let mut copy = LiteMap::<String, Option<String>>::new();
        for (key, text) in stored {
            copy.insert(key.strip_prefix(PREFIX).unwrap_or(&key).into(), Some(text));
        }
        self.pending.keys.replace(copy.keys().cloned().collect());
        pieces::remove_orphans(&self.pending);
        self.is_read = true;
        // What this visit saved before the mirror answered is written whole.
        self.pieces = Pieces::default();
        self.stale.extend(local.seen.keys().copied().filter(|key| !key.is_archived()));

        let mut values = Vec::new();
        for (key, text) in copy.iter().filter_map(|(key, text)| Key::parse(key).zip(text.as_ref())) {
            if local.seen.get(&key) == Some(text) && !local.unsaved.contains(&key) {
                self.stale.remove(&key);
                if let Key::Game(slot) = key {
                    self.pieces.copy(slot, &local.pieces);
                }
                continue;
            }
            match Pieces::default().read(key, text, &|piece| copy.get(piece)?.clone()) {
                Ok(value) => values.push(value),
                Err(Damage::NewerRelease) => drop(self.from_newer_release.insert(key)),
                Err(Damage::Unreadable) => {}
            }
        }
        values
    }

    pub fn has_changes(&self) -> bool {
        !self.stale.is_empty() || !self.unconfirmed.is_empty()
    }

    pub fn holds(&self, key: Key) -> bool {
        self.is_read && !self.stale.contains(&key) && !self.unconfirmed.contains(&key)
    }

    /// What brings it up to this state. The changes are offered again until [`Self::confirm`] is called.
    pub fn changes(&mut self, state: &State) -> Vec<Change> {
        // Another tab may have played on since a write failed, and its old text would undo that. A game that has
        // gone from the state may only have given up its room in localStorage, so its write stands.
        let is_gone = |key: &Key| matches!(key, Key::Game(slot) if state.game(*slot).is_none());
        self.stale.extend(self.unconfirmed.iter().copied().filter(|key| !is_gone(key)));
        for &key in std::mem::take(&mut self.stale).iter() {
            // The state holds nothing for a value that could not be read, and the mirror may hold a good copy.
            if !self.from_newer_release.contains(&key) && !state.is_unreadable(key) {
                let _ = self.pieces.write(key, state, &self.pending);
                self.unconfirmed.insert(key);
            }
        }
        self.pending.changes.borrow().iter().map(|(key, text)| (format!("{PREFIX}{key}"), text.clone())).collect()
    }

    pub fn confirm(&mut self) {
        self.unconfirmed = Set::default();
        self.pending.changes.take();
    }
}

impl Storage for Pending {
    fn keys(&self) -> Result<Vec<String>, Unavailable> {
        Ok(self.keys.borrow().iter().cloned().collect())
    }

    /// Values are read from IndexedDB once, at the start, and not kept.
    fn get(&self, _: &str) -> Result<Option<String>, Unavailable> {
        Err(Unavailable)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Unavailable> {
        self.keys.borrow_mut().insert(key.into());
        self.changes.borrow_mut().insert(key.into(), Some(value.into()));
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), Unavailable> {
        self.keys.borrow_mut().remove(&key.into());
        self.changes.borrow_mut().insert(key.into(), None);
        Ok(())
    }
}
