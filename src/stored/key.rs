use std::fmt;

use crate::game::{GameId, Slot};
use crate::records::Category;

/// The name of one stored value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Settings,
    Place,
    Best(Category),
    Game(Slot),
    /// The challenge that the slot's game is played against.
    Rival(Slot),
    /// The `.vrs` replay that was imported last.
    Watched,
    Entry(GameId),
    /// A finished game, whole.
    Replay(GameId),
}

impl Key {
    /// Archived values grow without bound, so they live in IndexedDB and only pass through localStorage.
    pub fn is_archived(self) -> bool {
        matches!(self, Self::Entry(_) | Self::Replay(_))
    }

    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once(':').unwrap_or((text, "")) {
            ("settings", "") => Some(Self::Settings),
            ("place", "") => Some(Self::Place),
            ("watched", "") => Some(Self::Watched),
            ("best", category) => Category::parse(category).map(Self::Best),
            ("game", slot) => Slot::parse(slot).map(Self::Game),
            ("rival", slot) => Slot::parse(slot).map(Self::Rival),
            ("entry", id) => GameId::parse(id).map(Self::Entry),
            ("replay", id) => GameId::parse(id).map(Self::Replay),
            _ => None,
        }
    }

    /// What a player would call it.
    pub fn describe(self) -> String {
        match self {
            Self::Settings => "settings".into(),
            Self::Place => "list of recent games".into(),
            Self::Best(category) => format!("best for {}", category.name()),
            Self::Game(Slot::Own(mode)) => format!("{} game", mode.name()),
            Self::Game(slot) if slot.is_puzzle() => "puzzle".into(),
            Self::Game(_) => "practice game".into(),
            Self::Rival(_) => "challenge".into(),
            Self::Watched => "imported replay".into(),
            Self::Entry(_) | Self::Replay(_) => "game in the history".into(),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Settings => f.write_str("settings"),
            Self::Place => f.write_str("place"),
            Self::Watched => f.write_str("watched"),
            Self::Best(category) => write!(f, "best:{category}"),
            Self::Game(slot) => write!(f, "game:{slot}"),
            Self::Rival(slot) => write!(f, "rival:{slot}"),
            Self::Entry(id) => write!(f, "entry:{id}"),
            Self::Replay(id) => write!(f, "replay:{id}"),
        }
    }
}
