use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Key, Place, Settings};
use crate::game::{Game, MAX_EXPONENT, Slot};
use crate::records::{Best, Category, Entry};

/// Every value is this number, a colon, and JSON.
const VERSION: u32 = 1;

/// A stored value, read and checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    Settings(Settings),
    Place(Place),
    Best(Category, Best),
    Game(Slot, Box<Game>),
    Rival(Slot, String),
    Watched(String),
    Entry(Box<Entry>),
    Replay(Box<Game>),
}

/// Why a stored value cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    Unreadable,
    NewerRelease,
}

impl Item {
    /// Reads a value that stands alone, as all do except a running game in localStorage.
    pub fn decode(key: Key, text: &str) -> Result<Self, Damage> {
        let item = match key {
            Key::Settings => Self::Settings(decode(text)?),
            Key::Place => Self::Place(decode(text)?),
            Key::Best(category) => Self::Best(category, decode(text)?),
            Key::Game(slot) => Self::Game(slot, Box::new(decode_game(text)?)),
            Key::Rival(slot) => Self::Rival(slot, decode(text)?),
            Key::Watched => Self::Watched(decode(text)?),
            Key::Entry(_) => Self::Entry(Box::new(decode(text)?)),
            Key::Replay(_) => Self::Replay(Box::new(decode_game(text)?)),
        };
        item.checked(key)
    }

    /// Refuses a value that parses but cannot be true, or that lies under another's key.
    pub(crate) fn checked(self, key: Key) -> Result<Self, Damage> {
        let is_sound = match &self {
            Self::Best(_, best) => best.tile <= MAX_EXPONENT,
            Self::Game(slot, game) => {
                slot.can_hold(game.setup)
                    && game.largest <= MAX_EXPONENT
                    && (game.outcome.is_none() || game.finish.is_some())
            }
            _ => true,
        };
        if is_sound && self.key() == key { Ok(self) } else { Err(Damage::Unreadable) }
    }

    pub fn key(&self) -> Key {
        match self {
            Self::Settings(_) => Key::Settings,
            Self::Place(_) => Key::Place,
            Self::Best(category, _) => Key::Best(*category),
            Self::Game(slot, _) => Key::Game(*slot),
            Self::Rival(slot, _) => Key::Rival(*slot),
            Self::Watched(_) => Key::Watched,
            Self::Entry(entry) => Key::Entry(entry.id),
            Self::Replay(game) => Key::Replay(game.id),
        }
    }
}

pub(crate) fn encode(value: &impl Serialize) -> String {
    format!("{VERSION}:{}", serde_json::to_string(value).expect("stored types hold only strings, numbers and lists"))
}

fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Damage> {
    serde_json::from_str(without_version(text)?).map_err(|_| Damage::Unreadable)
}

fn without_version(text: &str) -> Result<&str, Damage> {
    match text.split_once(':').map(|(version, json)| (version.parse::<u32>(), json)) {
        Some((Ok(VERSION), json)) => Ok(json),
        Some((Ok(version), _)) if version > VERSION => Err(Damage::NewerRelease),
        _ => Err(Damage::Unreadable),
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct GameHead<G> {
    pub game: G,
    /// The name of the last sealed piece of the move log, or empty.
    pub earlier: String,
    /// The moves after that piece.
    pub moves: String,
}

/// A game with only the moves from `first_move` on; the piece named `earlier` leads to the rest.
pub(crate) fn encode_game(game: &Game, earlier: String, first_move: usize) -> String {
    encode(&GameHead { game, earlier, moves: game.log.encode(first_move..game.log.moves().len()) })
}

pub fn encode_whole_game(game: &Game) -> String {
    encode_game(game, String::new(), 0)
}

pub(crate) fn decode_game_head(text: &str) -> Result<GameHead<Game>, Damage> {
    decode(text)
}

/// Reads what [`encode_whole_game`] wrote.
pub fn decode_game(text: &str) -> Result<Game, Damage> {
    let GameHead { mut game, earlier, moves } = decode_game_head(text)?;
    game.log.append(&moves).filter(|()| earlier.is_empty()).ok_or(Damage::Unreadable)?;
    Ok(game)
}
