//! Games and entries on their way to the archive. That write takes a moment, which the tab may not have, so localStorage
//! holds each until it is confirmed.

use super::Storage;
use crate::app::game::{GameId, SavedGame};
use crate::app::records::Entry;
use crate::app::records::union::{Found, Version};
use crate::app::schema::{Key, Value, decode_game, encode, encode_whole_game};
use crate::formats::compact::Checksum;

/// A whole game is held under a name made from its text, since two tabs may end one game in two ways.
const HELD: &str = "held:";

#[derive(Default)]
pub struct Queue(Vec<Owed>);

pub struct Owed {
    pub key: String,
    pub text: String,
    pub item: Item,
    is_held: bool,
}

#[derive(Clone)]
pub enum Item {
    Entry(Entry),
    Game(SavedGame),
}

impl Item {
    /// Reads an entry or a whole game, under any key that one can have.
    pub fn decode(name: &str, text: &str) -> Option<Self> {
        if name.starts_with(HELD) {
            return decode_game(Key::Replay(GameId(0)), text).ok().map(Self::Game);
        }
        match Value::decode(Key::parse(name).filter(|key| key.is_archived())?, text).ok()? {
            Value::Entry(entry) => Some(Self::Entry(*entry)),
            Value::Replay(game) => Some(Self::Game(*game)),
            _ => None,
        }
    }

    pub fn into_version(self, found: Found) -> Version {
        match self {
            Self::Entry(entry) => Version::of_entry(entry, found),
            Self::Game(game) => Version::of_game(game, found),
        }
    }
}

/// What localStorage holds for the archive, from any tab. A damaged value stays where it is.
pub fn held(storage: &dyn Storage) -> Vec<Owed> {
    let is_held = |key: &String| key.starts_with(HELD) || Key::parse(key).is_some_and(Key::is_archived);
    let read = |key: String| {
        let text = storage.get(&key).ok()??;
        Some(Owed { item: Item::decode(&key, &text)?, key, text, is_held: true })
    };
    storage.keys().unwrap_or_default().into_iter().filter(is_held).filter_map(read).collect()
}

impl Queue {
    pub fn items(&self) -> &[Owed] {
        &self.0
    }

    pub fn push(&mut self, item: Item) {
        let (key, text) = match &item {
            Item::Entry(entry) => (Key::of_entry(entry).to_string(), encode(Key::of_entry(entry), entry)),
            Item::Game(game) => {
                let text = encode_whole_game(Key::Replay(game.id), game);
                (format!("{HELD}{}", Checksum::of(&text).hex()), text)
            }
        };
        self.0.push(Owed { key, text, item, is_held: false });
    }

    /// Takes over what a tab that closed before the archive answered has left.
    pub fn adopt(&mut self, storage: &dyn Storage) {
        for owed in held(storage) {
            if !self.0.iter().any(|known| (&known.key, &known.text) == (&owed.key, &owed.text)) {
                self.0.push(owed);
            }
        }
    }

    pub fn is_held(&self) -> bool {
        self.0.iter().all(|owed| owed.is_held)
    }

    pub fn hold(&mut self, storage: &dyn Storage) {
        // An entry that outlived the tab without its game would list a game that cannot be opened.
        let mut without_room = Vec::new();
        for owed in self.0.iter_mut().filter(|owed| !owed.is_held) {
            let is_alone = matches!(&owed.item, Item::Entry(entry) if without_room.contains(&entry.id));
            owed.is_held = !is_alone && storage.set(&owed.key, &owed.text).is_ok();
            if let (Item::Game(game), false) = (&owed.item, owed.is_held) {
                without_room.push(game.id);
            }
        }
    }

    /// Whether a game that has left its slot would be lost with the tab, if that slot were written over.
    pub fn has_unheld_game(&self, has_left: impl Fn(&SavedGame) -> bool) -> bool {
        self.0.iter().any(|owed| !owed.is_held && matches!(&owed.item, Item::Game(game) if has_left(game)))
    }

    /// The archive has committed the first `count`, so localStorage can let go of them.
    pub fn confirm(&mut self, count: usize, storage: &dyn Storage) {
        // Last first, so that an interruption leaves no entry without its game.
        for Owed { key, text, .. } in self.0.drain(..count).rev() {
            // A newer value under the same key has its own trip still to make.
            if storage.get(&key) == Ok(Some(text)) {
                let _ = storage.remove(&key);
            }
        }
    }
}
