use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Key, Recent, Settings};
use crate::app::game::{GameId, MAX_EXPONENT, SavedGame, Slot};
use crate::app::records::{Best, Category, Entry};
use crate::engine::MAX_MOVES;

/// A stored value, read and checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Settings(Settings),
    Recent(Recent),
    Best(Category, Best),
    Game(Slot, Box<SavedGame>),
    Rival(Slot, String),
    /// Parted by spaces.
    Notes(String),
    /// 1 for a race won, 0 for a dead heat and -1 for one lost.
    Verdict(GameId, i32),
    Watched(GameId, String),
    Entry(Box<Entry>),
    Replay(Box<SavedGame>),
}

/// Why a stored value cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    Unreadable,
    NewerRelease,
}

impl Value {
    /// Reads a value that stands alone, as all do except a running game in pieces.
    pub fn decode(key: Key, text: &str) -> Result<Self, Damage> {
        let value = match key {
            Key::Settings => {
                let (_, json) = text.split_once(':').unwrap_or_default();
                Self::Settings(decode::<Settings>(key, text)?.with_unknown_of(json))
            }
            Key::Recent => Self::Recent(decode(key, text)?),
            Key::Best(category) => Self::Best(category, decode(key, text)?),
            Key::Game(slot) => Self::Game(slot, Box::new(decode_game(key, text)?)),
            Key::Rival(slot) => Self::Rival(slot, decode(key, text)?),
            Key::Notes => Self::Notes(decode(key, text)?),
            Key::Verdict(id) => Self::Verdict(id, decode(key, text)?),
            Key::Watched(id) => Self::Watched(id, decode(key, text)?),
            Key::Entry(_) | Key::LaterEntry(_) => Self::Entry(Box::new(decode(key, text)?)),
            Key::Replay(_) => Self::Replay(Box::new(decode_game(key, text)?)),
        };
        value.checked(key)
    }

    /// Refuses a value that parses but cannot be true, or that lies under another's key.
    pub(in crate::app) fn checked(self, key: Key) -> Result<Self, Damage> {
        let is_sound = match &self {
            Self::Best(_, best) => best.tile <= MAX_EXPONENT,
            Self::Game(slot, game) => {
                slot.can_hold(game.setup)
                    && game.largest() <= MAX_EXPONENT
                    && (game.outcome.is_none() || game.finish.is_some())
            }
            Self::Entry(entry) => entry.moves <= MAX_MOVES,
            _ => true,
        };
        if is_sound && self.key() == key { Ok(self) } else { Err(Damage::Unreadable) }
    }

    pub fn key(&self) -> Key {
        match self {
            Self::Settings(_) => Key::Settings,
            Self::Recent(_) => Key::Recent,
            Self::Best(category, _) => Key::Best(*category),
            Self::Game(slot, _) => Key::Game(*slot),
            Self::Rival(slot, _) => Key::Rival(*slot),
            Self::Notes(_) => Key::Notes,
            Self::Verdict(id, _) => Key::Verdict(*id),
            Self::Watched(id, _) => Key::Watched(*id),
            Self::Entry(entry) => Key::of_entry(entry),
            Self::Replay(game) => Key::Replay(game.id),
        }
    }
}

/// Every value is its kind's version, a colon, and JSON.
pub(in crate::app) fn encode(key: Key, value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("stored types hold only strings, numbers and lists");
    format!("{}:{json}", key.version())
}

pub(in crate::app) fn encode_settings(settings: &Settings) -> String {
    let mut text = encode(Key::Settings, settings);
    text.insert_str(text.len() - 1, &settings.unknown);
    text
}

fn decode<T: DeserializeOwned>(key: Key, text: &str) -> Result<T, Damage> {
    match text.split_once(':').map(|(version, json)| (version.parse::<u32>(), json)) {
        Some((Ok(version), _)) if version > key.version() => Err(Damage::NewerRelease),
        Some((Ok(1..), json)) => serde_json::from_str(json).map_err(|_| Damage::Unreadable),
        _ => Err(Damage::Unreadable),
    }
}

#[derive(Serialize, Deserialize)]
pub(in crate::app) struct GameHead<G> {
    pub game: G,
    /// The name of the last sealed piece of the move log, or empty.
    pub earlier: String,
    /// The moves after that piece.
    pub moves: String,
}

/// A game with only the moves from `first_move` on; the piece named `earlier` leads to the rest.
pub(in crate::app) fn encode_game(key: Key, game: &SavedGame, earlier: String, first_move: usize) -> String {
    encode(key, &GameHead { game, earlier, moves: game.log.encode(first_move..game.log.moves().len()) })
}

pub(in crate::app) fn encode_whole_game(key: Key, game: &SavedGame) -> String {
    encode_game(key, game, String::new(), 0)
}

pub(in crate::app) fn decode_game_head(key: Key, text: &str) -> Result<GameHead<SavedGame>, Damage> {
    decode(key, text)
}

/// Reads a game that is in one piece.
pub fn decode_game(key: Key, text: &str) -> Result<SavedGame, Damage> {
    let GameHead { mut game, earlier, moves } = decode_game_head(key, text)?;
    game.log.append(&moves).filter(|()| earlier.is_empty()).ok_or(Damage::Unreadable)?;
    Ok(game)
}
