use std::fmt;

use crate::app::game::{GameId, Slot};
use crate::app::records::{Category, Entry};
use crate::engine::{GameMode, Mode};

/// The name of one stored value. When room is short, values are saved in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Settings,
    Recent,
    Best(Category),
    Game(Slot),
    /// The challenge that the slot's game is played against.
    Rival(Slot),
    /// What Learn remembers.
    Notes,
    /// How the race against this challenge went.
    Verdict(GameId),
    /// An imported `.vrs` replay.
    Watched(GameId),
    Entry(GameId),
    /// The first release deletes an entry that it cannot read, so those of later modes lie where it does not look.
    LaterEntry(GameId),
    /// A finished game, whole.
    Replay(GameId),
}

pub(super) fn is_in_first_release(mode: GameMode) -> bool {
    Mode::from_id(mode.id()).is_some()
}

impl Key {
    /// What the keys of both kinds of entry start with.
    pub const ENTRIES: &str = "entry";

    pub fn of_entry(entry: &Entry) -> Self {
        if is_in_first_release(entry.setup.game_mode()) { Self::Entry(entry.id) } else { Self::LaterEntry(entry.id) }
    }

    /// The version in which its kind is written. Raise one when an older release would misread the value, or drop
    /// something that matters by writing it back.
    pub(super) fn version(self) -> u32 {
        match self {
            Self::Settings
            | Self::Recent
            | Self::Notes
            | Self::Best(_)
            | Self::Rival(_)
            | Self::Verdict(_)
            | Self::Watched(_) => 1,
            Self::Game(_) | Self::Replay(_) | Self::Entry(_) | Self::LaterEntry(_) => 1,
        }
    }

    /// Archived values grow without bound, so they live in IndexedDB and only pass through localStorage.
    pub fn is_archived(self) -> bool {
        matches!(self, Self::Entry(_) | Self::LaterEntry(_) | Self::Replay(_))
    }

    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once(':').unwrap_or((text, "")) {
            ("settings", "") => Some(Self::Settings),
            ("notes", "") => Some(Self::Notes),
            ("place", "") => Some(Self::Recent),
            ("watched", "") => Some(Self::Watched(GameId::NONE)),
            ("watched", id) => GameId::parse(id).map(Self::Watched),
            ("verdict", id) => GameId::parse(id).map(Self::Verdict),
            ("best", category) => Category::parse(category).map(Self::Best),
            ("game", slot) => Slot::parse(slot).map(Self::Game),
            ("rival", slot) => Slot::parse(slot).map(Self::Rival),
            ("entry", id) => GameId::parse(id).map(Self::Entry),
            ("entry2", id) => GameId::parse(id).map(Self::LaterEntry),
            ("replay", id) => GameId::parse(id).map(Self::Replay),
            _ => None,
        }
    }

    /// What a player would call it.
    pub fn describe(self) -> String {
        match self {
            Self::Settings => "settings".into(),
            Self::Recent => "list of recent games".into(),
            Self::Best(category) => format!("best for {}", category.name()),
            Self::Game(Slot::Own(mode)) => format!("{} game", mode.name()),
            Self::Game(slot) if slot.is_puzzle() => "puzzle".into(),
            Self::Game(_) => "practice game".into(),
            Self::Rival(_) => "challenge".into(),
            Self::Notes => "lessons and drills".into(),
            Self::Verdict(_) => "race result".into(),
            Self::Watched(_) => "imported replay".into(),
            Self::Entry(_) | Self::LaterEntry(_) | Self::Replay(_) => "game in the history".into(),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Settings => f.write_str("settings"),
            Self::Notes => f.write_str("notes"),
            Self::Recent => f.write_str("place"),
            Self::Watched(GameId::NONE) => f.write_str("watched"),
            Self::Watched(id) => write!(f, "watched:{id}"),
            Self::Verdict(id) => write!(f, "verdict:{id}"),
            Self::Best(category) => write!(f, "best:{category}"),
            Self::Game(slot) => write!(f, "game:{slot}"),
            Self::Rival(slot) => write!(f, "rival:{slot}"),
            Self::Entry(id) => write!(f, "entry:{id}"),
            Self::LaterEntry(id) => write!(f, "entry2:{id}"),
            Self::Replay(id) => write!(f, "replay:{id}"),
        }
    }
}
