//! Knows what storage held when this tab last looked, and what this tab still owes it.

use super::journal::Journal;
use super::{ArchiveChange, Storage, Unavailable};
use crate::game::Slot;
use crate::store::{Effect, Loaded, State};
use crate::stored::{Item, Key};

#[derive(Default)]
pub struct Vault {
    /// Each value as last read or written. A difference means that another tab wrote it.
    seen: Vec<(Key, String)>,
    unsaved: Vec<Key>,
    journals: Vec<Journal>,
    queue: Vec<Queued>,
    has_read_queue: bool,
}

/// A change on its way to the archive. That write takes a moment, which the tab may not have, so localStorage holds it.
struct Queued {
    change: ArchiveChange,
    needs_holding: bool,
    is_held: bool,
}

impl Vault {
    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty() && !self.queue.iter().any(|queued| queued.needs_holding && !queued.is_held)
    }

    fn journal(&mut self, slot: Slot) -> &mut Journal {
        let index = self.journals.iter().position(|journal| journal.slot == slot).unwrap_or_else(|| {
            self.journals.push(Journal::new(slot));
            self.journals.len() - 1
        });
        &mut self.journals[index]
    }

    fn remember(&mut self, key: Key, text: Option<String>) {
        self.seen.retain(|(other, _)| *other != key);
        self.seen.extend(text.map(|text| (key, text)));
    }

    pub fn read_all(&mut self, storage: &dyn Storage) -> Vec<Loaded> {
        let Ok(names) = storage.keys() else { return Vec::new() };
        let mut keys: Vec<Key> = names.iter().filter_map(|name| Key::parse(name)).collect();
        if !std::mem::replace(&mut self.has_read_queue, true) {
            // Left by a tab that closed before the archive answered. A damaged one stays where it is.
            for &key in keys.iter().filter(|key| key.is_archived()) {
                if let Some(text) =
                    storage.get(&key.to_string()).ok().flatten().filter(|text| Item::decode(key, text).is_ok())
                {
                    self.queue.push(Queued { change: (key, Some(text)), needs_holding: true, is_held: true });
                }
            }
        }
        keys.retain(|key| !matches!(key, Key::Replay(_)));
        let vanished: Vec<Key> = self.seen.iter().map(|(key, _)| *key).filter(|key| !keys.contains(key)).collect();
        keys.extend(vanished);
        self.read(&keys, storage)
    }

    /// What has changed under these keys since this tab last looked.
    pub fn read(&mut self, keys: &[Key], storage: &dyn Storage) -> Vec<Loaded> {
        let mut news = Vec::new();
        for &key in keys {
            let Ok(text) = storage.get(&key.to_string()) else { continue };
            if text.as_ref() != self.seen.iter().find(|(other, _)| *other == key).map(|(_, seen)| seen) {
                news.extend(self.interpret(key, text.as_deref(), storage));
                self.remember(key, text);
            }
        }
        news
    }

    fn interpret(&mut self, key: Key, text: Option<&str>, storage: &dyn Storage) -> Option<Loaded> {
        let is_contested = self.unsaved.contains(&key);
        let item = match (key, text) {
            (Key::Game(slot), Some(text)) => {
                self.journal(slot).read(text, storage).and_then(|game| Item::Game(slot, Box::new(game)).checked(key))
            }
            (_, Some(text)) => Item::decode(key, text),
            (_, None) => {
                if let Key::Game(slot) = key {
                    self.journal(slot).rewind(0);
                }
                return (!is_contested).then_some(Loaded::Gone(key));
            }
        };
        Some(match item {
            Ok(item) if is_contested => Loaded::Contested(item),
            Ok(item) => Loaded::Item(item),
            Err(damage) => Loaded::Damaged(key, damage),
        })
    }

    /// Notes an effect that concerns storage, and hands back any other.
    pub fn take(&mut self, effect: Effect, needs_holding: bool) -> Option<Effect> {
        match effect {
            Effect::Save(key) if self.unsaved.contains(&key) => {}
            Effect::Save(key) => self.unsaved.push(key),
            Effect::Rewind(slot, moves_kept) => self.journal(slot).rewind(moves_kept),
            Effect::Archive(key, value) => {
                self.queue.push(Queued { change: (key, value), needs_holding, is_held: false })
            }
            other => return Some(other),
        }
        None
    }

    /// Writes what is owed. What fails stays owed, and is tried again after the next action.
    pub fn write(&mut self, state: &State, storage: &dyn Storage) {
        // A game may leave its slot only after its entry is safe. Its whole copy can be too large to hold, and does not
        // keep the rest from being saved.
        for index in 0..self.queue.len() {
            let Queued { change: (key, value), needs_holding: true, is_held: false } = &self.queue[index] else {
                continue;
            };
            let is_held = put(storage, *key, value.as_deref()).is_ok();
            if !is_held && matches!(key, Key::Entry(_)) {
                return;
            }
            self.queue[index].is_held = is_held;
        }
        for key in std::mem::take(&mut self.unsaved) {
            if !state.is_damaged(key) && self.write_key(key, state, storage).is_err() {
                self.unsaved.push(key);
            }
        }
    }

    fn write_key(&mut self, key: Key, state: &State, storage: &dyn Storage) -> Result<(), Unavailable> {
        let text = match key {
            Key::Game(slot) => state.game(slot).map(|game| self.journal(slot).seal(game, storage)).transpose()?,
            _ => state.stored(key),
        };
        put(storage, key, text.as_deref())?;
        self.remember(key, text);
        if let Key::Game(slot) = key {
            self.journal(slot).sweep(storage);
        }
        Ok(())
    }

    pub fn queue(&self) -> impl Iterator<Item = &ArchiveChange> {
        self.queue.iter().map(|queued| &queued.change)
    }

    pub fn archived(&mut self, count: usize, storage: &dyn Storage) {
        for Queued { change: (key, value), is_held, .. } in self.queue.drain(..count.min(self.queue.len())) {
            // A newer value under the same key has its own trip still to make.
            if is_held && storage.get(&key.to_string()) == Ok(value) {
                let _ = storage.remove(&key.to_string());
            }
        }
    }

    pub fn hold_queue(&mut self) {
        self.queue.iter_mut().for_each(|queued| queued.needs_holding = true);
    }
}

fn put(storage: &dyn Storage, key: Key, text: Option<&str>) -> Result<(), Unavailable> {
    match text {
        Some(text) => storage.set(&key.to_string(), text),
        None => storage.remove(&key.to_string()),
    }
}
