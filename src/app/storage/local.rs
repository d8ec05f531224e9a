//! Knows what localStorage held when this tab last looked, and what this tab still owes it.

use litemap::LiteMap;

use super::Storage;
use super::pieces::Pieces;
use crate::app::game::{SavedGame, Slot};
use crate::app::schema::Key;
use crate::app::set::Set;
use crate::app::store::{News, State};

/// A practice game of more moves than this may be kept in IndexedDB alone, where localStorage runs out of room.
const LONG_GAME: u32 = 10_000;

#[derive(Default)]
pub struct Local {
    /// Each value as last read or written. A difference means that another tab wrote it.
    pub seen: LiteMap<Key, String>,
    pub unsaved: Set<Key>,
    pub pieces: Pieces,
    /// The games that only the mirror holds.
    pub overflow: Set<Slot>,
}

pub fn may_overflow(slot: Slot, game: Option<&SavedGame>) -> bool {
    slot.is_practice() && game.is_some_and(|game| game.move_count() > LONG_GAME)
}

impl Local {
    pub fn read_all(&mut self, storage: &dyn Storage) -> Vec<News> {
        let Ok(names) = storage.keys() else { return Vec::new() };
        let stored = names.iter().filter_map(|name| Key::parse(name)).filter(|key| !matches!(key, Key::Replay(_)));
        let keys: Set<Key> = stored.chain(self.seen.keys().copied()).collect();
        // Entries come first, since they tell which games have been replaced.
        self.read(keys.iter().rev().copied(), storage)
    }

    /// What has changed under these keys since this tab last looked.
    pub fn read(&mut self, keys: impl IntoIterator<Item = Key>, storage: &dyn Storage) -> Vec<News> {
        let mut news = Vec::new();
        for key in keys {
            let Ok(text) = storage.get(&key.to_string()) else { continue };
            if text.as_ref() == self.seen.get(&key) {
                continue;
            }
            let is_contested = self.unsaved.contains(&key);
            news.extend(
                match text.as_ref().map(|text| self.pieces.read(key, text, &|piece| storage.get(piece).ok()?)) {
                    Some(Ok(value)) if is_contested => Some(News::Contested(value)),
                    Some(Ok(value)) => Some(News::Changed(value)),
                    Some(Err(damage)) => Some(News::Damaged(key, damage)),
                    None => {
                        if let Key::Game(slot) = key {
                            self.pieces.rewind(slot, 0);
                        }
                        (!is_contested).then_some(News::Gone(key))
                    }
                },
            );
            self.remember(key, text);
        }
        news
    }

    fn remember(&mut self, key: Key, text: Option<String>) {
        match text {
            Some(text) => self.seen.insert(key, text),
            None => self.seen.remove(&key),
        };
    }

    /// Writes what is owed. What fails stays owed, and is tried again after the next action.
    pub fn write(&mut self, state: &State, storage: &dyn Storage, is_mirrored: impl Fn(Slot) -> bool) {
        for &key in std::mem::take(&mut self.unsaved).iter() {
            let long_game = if let Key::Game(slot) = key { Some(slot) } else { None };
            let long_game = long_game.filter(|&slot| may_overflow(slot, state.game(slot)));
            if state.is_damaged(key) || long_game.is_some_and(|slot| self.overflow.contains(&slot)) {
                continue;
            }
            loop {
                match (self.pieces.write(key, state, storage), long_game) {
                    (Ok(text), _) => self.remember(key, text),
                    (Err(_), Some(slot)) if is_mirrored(slot) || !self.seen.contains_key(&key) => {
                        self.evict(slot, storage)
                    }
                    (Err(_), None) if self.make_room(state, storage, &is_mirrored) => continue,
                    (Err(_), _) => drop(self.unsaved.insert(key)),
                }
                break;
            }
        }
    }

    /// Gives up the longest practice game that is safe in the mirror. Says whether there was one.
    pub fn make_room(&mut self, state: &State, storage: &dyn Storage, is_mirrored: impl Fn(Slot) -> bool) -> bool {
        let can_go =
            |slot: Slot| may_overflow(slot, state.game(slot)) && is_mirrored(slot) && !self.overflow.contains(&slot);
        let longest = state.games().filter(|(slot, _)| can_go(*slot)).max_by_key(|(_, game)| game.move_count());
        longest.map(|(slot, _)| self.evict(slot, storage)).is_some()
    }

    fn evict(&mut self, slot: Slot, storage: &dyn Storage) {
        self.overflow.insert(slot);
        if self.pieces.evict(slot, storage).is_ok() {
            self.seen.remove(&Key::Game(slot));
        }
    }
}
