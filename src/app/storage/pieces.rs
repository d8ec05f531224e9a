//! A running game in storage: a small head that every move rewrites, and a chain of sealed pieces of its log.
//!
//! A piece is named by the checksum of its text, which includes the name of the piece before. So a piece never changes,
//! damage shows, and a tab that dies between two writes leaves the old head with its old chain intact.

use litemap::LiteMap;

use super::{Storage, Unavailable};
use crate::app::game::{SavedGame, Slot};
use crate::app::schema::{Damage, Key, Value, decode_game_head, encode_game};
use crate::app::set::Set;
use crate::app::store::State;
use crate::formats::compact::Checksum;

const MOVES_PER_PIECE: usize = 256;

/// Reads and writes values in one storage, and knows which pieces that holds.
#[derive(Default)]
pub struct Pieces(LiteMap<Slot, Chain>);

#[derive(Clone, Default)]
struct Chain {
    /// Oldest first.
    names: Vec<String>,
    /// Storage is known to hold no other pieces of this slot.
    is_tidy: bool,
}

fn piece_key(slot: Slot, name: &str) -> String {
    format!("moves:{slot}:{name}")
}

/// The slot that a key is a piece of.
pub fn slot_of_piece(key: &str) -> Option<Slot> {
    Slot::parse(key.strip_prefix("moves:")?.split_once(':')?.0)
}

impl Pieces {
    /// `get` gives the text under a piece's key.
    pub fn read(&mut self, key: Key, text: &str, get: &dyn Fn(&str) -> Option<String>) -> Result<Value, Damage> {
        let Key::Game(slot) = key else { return Value::decode(key, text) };
        self.0.remove(&slot);
        let head = decode_game_head(key, text)?;
        let (mut game, mut name, mut chain) = (head.game, head.earlier, Vec::new());
        while !name.is_empty() {
            let text = get(&piece_key(slot, &name)).filter(|text| Checksum::of(text).hex() == name);
            let (earlier, moves) = text.as_ref().and_then(|text| text.split_once(' ')).ok_or(Damage::Unreadable)?;
            chain.push((std::mem::replace(&mut name, earlier.into()), moves.to_owned()));
        }
        for (_, moves) in chain.iter().rev() {
            game.log.append(moves).ok_or(Damage::Unreadable)?;
        }
        game.log.append(&head.moves).ok_or(Damage::Unreadable)?;
        self.0.insert(slot, Chain { names: chain.into_iter().rev().map(|(name, _)| name).collect(), is_tidy: false });
        Value::Game(slot, Box::new(game)).checked(key)
    }

    /// Takes another storage's chain as this one's, where both hold the same head.
    pub fn copy(&mut self, slot: Slot, other: &Self) {
        if let Some(chain) = other.0.get(&slot) {
            self.0.insert(slot, Chain { is_tidy: false, ..chain.clone() });
        }
    }

    pub fn rewind(&mut self, slot: Slot, moves_kept: usize) {
        let (chain, whole_pieces) = (self.0.entry(slot).or_default(), moves_kept / MOVES_PER_PIECE);
        chain.is_tidy &= chain.names.len() <= whole_pieces;
        chain.names.truncate(whole_pieces);
    }

    /// Stores what the state holds under a key, and returns the text that the key now has.
    pub fn write(&mut self, key: Key, state: &State, storage: &dyn Storage) -> Result<Option<String>, Unavailable> {
        let text = match key {
            Key::Game(slot) => state.game(slot).map(|game| self.seal(slot, game, storage)).transpose()?,
            _ => state.stored(key),
        };
        match &text {
            Some(text) => storage.set(&key.to_string(), text)?,
            None => storage.remove(&key.to_string())?,
        }
        if let Key::Game(slot) = key {
            self.sweep(slot, storage);
        }
        Ok(text)
    }

    /// Stores the pieces that the game has filled, and returns the head that completes them.
    fn seal(&mut self, slot: Slot, game: &SavedGame, storage: &dyn Storage) -> Result<String, Unavailable> {
        self.rewind(slot, game.log.moves().len());
        let names = &mut self.0.entry(slot).or_default().names;
        loop {
            let (earlier, first) = (names.last().cloned().unwrap_or_default(), names.len() * MOVES_PER_PIECE);
            if game.log.moves().len() < first + MOVES_PER_PIECE {
                return Ok(encode_game(Key::Game(slot), game, earlier, first));
            }
            let text = format!("{earlier} {}", game.log.encode(first..first + MOVES_PER_PIECE));
            let name = Checksum::of(&text).hex();
            storage.set(&piece_key(slot, &name), &text)?;
            names.push(name);
        }
    }

    /// Removes the pieces that the chain no longer uses. Call it only once the new head is stored.
    fn sweep(&mut self, slot: Slot, storage: &dyn Storage) {
        let chain = self.0.entry(slot).or_default();
        if std::mem::replace(&mut chain.is_tidy, true) {
            return;
        }
        let (prefix, used) =
            (piece_key(slot, ""), chain.names.iter().map(|name| piece_key(slot, name)).collect::<Set<_>>());
        for key in storage.keys().unwrap_or_default() {
            if key.starts_with(&prefix) && !used.contains(&key) {
                chain.is_tidy &= storage.remove(&key).is_ok();
            }
        }
    }

    /// Takes a game out of this storage, head first.
    pub fn evict(&mut self, slot: Slot, storage: &dyn Storage) -> Result<(), Unavailable> {
        storage.remove(&Key::Game(slot).to_string())?;
        self.0.remove(&slot);
        self.sweep(slot, storage);
        Ok(())
    }
}

/// Removes the pieces of slots that have no head, which a write that ran out of room leaves behind.
pub fn remove_orphans(storage: &dyn Storage) {
    let keys: Set<String> = storage.keys().unwrap_or_default().into_iter().collect();
    let is_orphan = |key: &&String| slot_of_piece(key).is_some_and(|slot| !keys.contains(&Key::Game(slot).to_string()));
    for key in keys.iter().filter(is_orphan) {
        let _ = storage.remove(key);
    }
}
