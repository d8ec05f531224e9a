//! The keys and values as they were written. These types are frozen.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::app::facts::{Damage, Settings};
use crate::app::game::{Best, Category, GameId, MAX_EXPONENT, Play, Slot, Snapshot};
use crate::engine::{Direction, MAX_MOVES, Outcome, Score, Setup};
use crate::formats::compact::Checksum;

/// A key. In IndexedDB the second copy of a localStorage key has `live:` before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Settings,
    Recent,
    Notes,
    Best(Category),
    Game(Slot),
    /// Earlier moves of the slot's game.
    Piece(Slot),
    Rival(Slot),
    Verdict(GameId),
    Watched,
    Entry(GameId),
    /// A game that had ended or left its slot: in the archive, or on its way there.
    Filed,
}

impl Name {
    pub const SECOND_COPY: &str = "live:";

    pub fn parse(key: &str) -> Option<Self> {
        let key = key.strip_prefix(Self::SECOND_COPY).unwrap_or(key);
        match key.split_once(':').unwrap_or((key, "")) {
            ("settings", "") => Some(Self::Settings),
            ("place", "") => Some(Self::Recent),
            ("notes", "") => Some(Self::Notes),
            ("watched", _) => Some(Self::Watched),
            ("replay" | "held", _) => Some(Self::Filed),
            ("best", category) => Category::parse(category).map(Self::Best),
            ("game", slot) => Slot::parse(slot).map(Self::Game),
            ("moves", rest) => Slot::parse(rest.split_once(':')?.0).map(Self::Piece),
            ("rival", slot) => Slot::parse(slot).map(Self::Rival),
            ("verdict", id) => GameId::parse(id).map(Self::Verdict),
            ("entry" | "entry2", id) => GameId::parse(id).map(Self::Entry),
            _ => None,
        }
    }

    /// The archive's keys for a game of this id.
    pub fn keys_of_game(id: GameId) -> [String; 3] {
        [
            Self::key_of_replay(id),
            format!("entry:{id}"),
            format!("entry2:{id}"),
        ]
    }

    pub fn key_of_replay(id: GameId) -> String {
        format!("replay:{id}")
    }
}

#[derive(Clone, Debug)]
pub enum Value {
    Settings(Settings),
    Recent(Recent),
    /// Parted by spaces.
    Notes(String),
    Best(Category, Best),
    Game(Slot, Box<Game>),
    /// It is read with its game.
    Piece,
    Rival(Slot, String),
    Verdict(GameId, i8),
    Watched(String),
    Entry(Box<Entry>),
    Filed(Box<Game>),
}

impl Value {
    /// `piece` gives the text under another key of the same store, without its `live:`.
    pub fn read(
        name: Name,
        text: &str,
        piece: &dyn Fn(&str) -> Option<String>,
    ) -> Result<Self, Damage> {
        let value = match name {
            Name::Settings => Self::Settings(decode(text)?),
            Name::Recent => Self::Recent(decode(text)?),
            Name::Notes => Self::Notes(decode(text)?),
            Name::Best(category) => Self::Best(category, decode(text)?),
            Name::Game(slot) => Self::Game(
                slot,
                read_game(text, &|name| piece(&format!("moves:{slot}:{name}")))?,
            ),
            Name::Piece(_) => Self::Piece,
            Name::Rival(slot) => Self::Rival(slot, decode(text)?),
            Name::Verdict(race) => Self::Verdict(race, decode(text)?),
            Name::Watched => Self::Watched(decode(text)?),
            Name::Entry(_) => Self::Entry(decode(text)?),
            Name::Filed => Self::Filed(read_game(text, &|_| None)?),
        };
        let is_sound = match &value {
            Self::Best(_, best) => best.tile <= MAX_EXPONENT,
            Self::Game(slot, game) => slot.can_hold(game.setup),
            Self::Entry(entry) => entry.moves <= MAX_MOVES,
            _ => true,
        };
        if is_sound {
            Ok(value)
        } else {
            Err(Damage::Unreadable)
        }
    }

    /// The family of the game whose moves it holds.
    pub fn family(&self) -> Option<GameId> {
        match self {
            Self::Game(_, game) | Self::Filed(game) => Some(game.family()),
            Self::Entry(entry) => Some(entry.family()),
            Self::Watched(text) => Some(GameId::of_text(text)),
            _ => None,
        }
    }
}

/// Every value is the version 1, a colon, and JSON.
fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Damage> {
    let (version, json) = text.split_once(':').ok_or(Damage::Unreadable)?;
    match version.parse::<u32>() {
        Ok(1) => serde_json::from_str(json).map_err(|_| Damage::Unreadable),
        Ok(2..) => Err(Damage::NewerRelease),
        _ => Err(Damage::Unreadable),
    }
}

/// A game's head holds its latest moves, and names the piece with those before. A piece names the one before it, and
/// its own name is its checksum.
fn read_game(text: &str, piece: &dyn Fn(&str) -> Option<String>) -> Result<Box<Game>, Damage> {
    #[derive(Deserialize)]
    struct Head {
        game: Box<Game>,
        earlier: String,
        moves: String,
    }
    let Head {
        mut game,
        mut earlier,
        moves,
    } = decode(text)?;
    let mut latest_first = vec![moves];
    while !earlier.is_empty() {
        let text = piece(&earlier)
            .filter(|text| Checksum::of(text).hex() == earlier)
            .ok_or(Damage::Unreadable)?;
        let (name, moves) = text.split_once(' ').ok_or(Damage::Unreadable)?;
        earlier = name.into();
        latest_first.push(moves.into());
    }
    latest_first.reverse();
    let moves = Play::read_all(&latest_first.concat());
    let are_moves = |plays: &Vec<Play>| plays.iter().all(|play| matches!(play, Play::Move(..)));
    game.moves = moves.filter(are_moves).ok_or(Damage::Unreadable)?;
    Ok(game)
}

#[derive(Clone, Debug, Deserialize)]
pub struct Game {
    pub id: GameId,
    /// The id that it had before it parted from another copy.
    pub origin: Option<GameId>,
    pub setup: Setup,
    pub revision: u32,
    pub attempt: u32,
    /// Counted from 1970.
    pub days: Vec<i32>,
    pub elapsed_ms: u64,
    pub last_move_ms: u64,
    pub undo_used: bool,
    pub undone: Option<Undone>,
    pub won: bool,
    pub hinted: bool,
    pub started: bool,
    pub paused: bool,
    pub result_seen: bool,
    pub score: Score,
    pub board: Option<Snapshot>,
    pub moved_at: Option<i64>,
    pub outcome: Option<Outcome>,
    /// It stayed when an undo reopened the game.
    pub finish: Option<Finish>,
    #[serde(skip)]
    pub moves: Vec<Play>,
}

impl Game {
    pub fn family(&self) -> GameId {
        self.origin.unwrap_or(self.id)
    }
}

/// The moves that Undo took back.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Undone {
    pub count: u32,
    /// The latest of them, each as the number of moves before it and its direction.
    pub latest: Vec<(usize, Direction)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Finish {
    pub outcome: Outcome,
    pub at: i64,
    pub score: Score,
    pub moves: u32,
    pub elapsed_ms: u64,
    pub undo_used: bool,
    pub hinted: bool,
    pub board: Snapshot,
    /// The active time at which 512, 1024 and so on were first made.
    pub milestones: Vec<u64>,
}

/// What one own game added to the records.
#[derive(Clone, Debug, Deserialize)]
pub struct Entry {
    pub id: GameId,
    pub origin: Option<GameId>,
    pub setup: Setup,
    pub revision: u32,
    pub attempt: u32,
    pub days: Vec<i32>,
    pub moves: u32,
    pub won: bool,
    pub finish: Option<Finish>,
    pub deleted: bool,
    pub accuracy: Option<u8>,
    #[serde(default)]
    pub by_chance: bool,
    /// The moves of a game that had no other copy, such as one that was given up.
    pub line: Option<KeptMoves>,
}

impl Entry {
    pub fn family(&self) -> GameId {
        self.origin.unwrap_or(self.id)
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct KeptMoves {
    /// A letter for each.
    pub moves: String,
    pub undone: Undone,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Recent {
    /// The slots of the first ten modes.
    pub recent: Vec<String>,
    /// All slots, where any is of a later mode.
    pub opened: Option<Vec<String>>,
    pub has_played: bool,
    pub knows_of_clearing: bool,
}
