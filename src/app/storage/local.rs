//! The facts in localStorage.
//!
//! It has no transactions, so nothing in it is ever written over: a fact's name there ends in its checksum. A name is
//! removed only once its fact, or a higher one under its key, is safe under another name or in the archive.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use super::{Storage, Unavailable};
use crate::app::facts::{Damage, Key, Stored};

/// Changes with every write, so that an action can tell by one read whether another tab has written.
pub const BELL: &str = "bell";
/// Changes when the archive has facts that other tabs cannot have seen here.
pub const FILED: &str = "filed";

#[derive(Default)]
pub struct Local {
    /// The names of facts that it held when this tab last looked, with what each turned out to be.
    names: BTreeMap<String, Result<Key, Damage>>,
    /// The keys whose facts are still to be written, in order. A save must not be there before its pages.
    queue: VecDeque<Key>,
    bell: Option<String>,
    filed: Option<String>,
    /// A write has failed in this visit, so no room is spent on moves that the archive has.
    pub is_short_of_room: bool,
}

/// What other tabs have written since this one last looked.
#[derive(Default)]
pub struct Changes {
    pub facts: Vec<Rc<Stored>>,
    pub is_in_archive: bool,
}

pub fn name_of(stored: &Stored) -> String {
    format!("{}@{}", stored.key, stored.checksum())
}

/// The key that a name was written for.
pub fn key_in(name: &str) -> &str {
    name.split('@').next().unwrap_or(name)
}

impl Local {
    pub fn has_bell_rung(&self, storage: &dyn Storage) -> bool {
        storage.get(BELL).is_ok_and(|bell| bell != self.bell)
    }

    /// Takes in all that is new or none of it, since a save must not be taken without its pages.
    pub fn read(&mut self, storage: &dyn Storage) -> Result<Changes, Unavailable> {
        let bell = storage.get(BELL)?;
        let mut facts = Vec::new();
        let mut names = BTreeMap::new();
        for name in storage.keys()?.into_iter().filter(|name| Key::is_one(name)) {
            if let Some(key) = self.names.get(&name) {
                names.insert(name, key.clone());
            } else if let Some(text) = storage.get(&name)? {
                let stored = Stored::decode(&text);
                names.insert(
                    name,
                    stored
                        .as_ref()
                        .map(|stored| stored.key.clone())
                        .map_err(|damage| *damage),
                );
                facts.extend(stored);
            }
        }
        // Read last, since a tab changes it before it removes anything.
        let filed = storage.get(FILED)?;
        let is_in_archive = filed != self.filed;
        self.bell = bell;
        self.names = names;
        self.filed = filed;
        Ok(Changes {
            facts,
            is_in_archive,
        })
    }

    pub fn names(&self) -> &BTreeMap<String, Result<Key, Damage>> {
        &self.names
    }

    pub fn enqueue(&mut self, key: &Key) {
        // A save that waits goes behind the pages that have been sealed since.
        self.queue.retain(|waiting| waiting != key);
        self.queue.push_back(key.clone());
    }

    pub fn next_in_queue(&self) -> Option<&Key> {
        self.queue.front()
    }

    pub fn advance_queue(&mut self) {
        self.queue.pop_front();
    }

    pub fn retain_in_queue(&mut self, is_wanted: impl Fn(&Key) -> bool) {
        self.queue.retain(is_wanted);
    }

    /// Writes a fact, and then removes the lower ones under its key.
    pub fn write(&mut self, stored: &Stored, storage: &dyn Storage) -> Result<(), Unavailable> {
        let name = name_of(stored);
        if self.names.contains_key(&name) && self.names[&name].is_ok() {
            return Ok(());
        }
        storage
            .set(&name, &stored.text)
            .inspect_err(|_| self.is_short_of_room = true)?;
        let same_key = self
            .names
            .range(format!("{}@", stored.key)..)
            .take_while(|(name, _)| key_in(name) == stored.key.as_str());
        let lower: Vec<String> = same_key
            .filter(|(_, key)| key.is_ok())
            .map(|(name, _)| name.clone())
            .collect();
        for lower in lower {
            self.remove(&lower, storage);
        }
        self.names.insert(name, Ok(stored.key.clone()));
        Ok(())
    }

    pub fn remove(&mut self, name: &str, storage: &dyn Storage) {
        if storage.remove(name).is_ok() {
            self.names.remove(name);
        }
    }

    /// Tells other tabs to look. `token` must be new each time.
    pub fn ring(&mut self, token: u64, storage: &dyn Storage) {
        // Ringing over another tab's bell must not keep this one from looking.
        let was_heard = !self.has_bell_rung(storage);
        let token = format!("{token:016x}");
        if storage.set(BELL, &token).is_ok() && was_heard {
            self.bell = Some(token);
        }
    }

    /// Tells other tabs to read the archive again.
    pub fn announce_filing(&mut self, token: u64, storage: &dyn Storage) {
        let was_heard = storage.get(FILED).is_ok_and(|filed| filed == self.filed);
        let text = format!("{token:016x}");
        if storage.set(FILED, &text).is_ok() && was_heard {
            self.filed = Some(text);
        }
        self.ring(token, storage);
    }
}
