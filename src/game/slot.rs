use std::fmt;

use super::GameId;
use crate::engine::{Mode, Setup};

/// A place that holds one game. New game replaces the game and keeps the place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// A mode's own game. Puzzle has none.
    Own(Mode),
    /// A puzzle, or the practice game of a seed link or past Daily.
    Seeded(Setup),
    /// A practice game from a file, a backup or a position in a replay.
    Copy(GameId),
    /// A game against a challenge, named by the challenge's checksum.
    Race(GameId),
}

impl Slot {
    pub fn is_puzzle(self) -> bool {
        matches!(self, Self::Seeded(setup) if setup.mode() == Mode::Puzzle)
    }

    pub fn is_own(self) -> bool {
        matches!(self, Self::Own(_))
    }

    /// A practice game never touches the records.
    pub fn is_practice(self) -> bool {
        !self.is_own() && !self.is_puzzle()
    }

    pub(crate) fn can_hold(self, setup: Setup) -> bool {
        match self {
            Self::Own(mode) => setup.mode() == mode,
            Self::Seeded(own) => setup == own,
            Self::Copy(_) | Self::Race(_) => true,
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once('.') {
            None => Mode::from_id(text).filter(|&mode| mode != Mode::Puzzle).map(Self::Own),
            Some(("copy", id)) => GameId::parse(id).map(Self::Copy),
            Some(("race", id)) => GameId::parse(id).map(Self::Race),
            Some(_) => Setup::parse(text).map(Self::Seeded),
        }
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own(mode) => f.write_str(mode.id()),
            Self::Seeded(setup) => setup.fmt(f),
            Self::Copy(id) => write!(f, "copy.{id}"),
            Self::Race(id) => write!(f, "race.{id}"),
        }
    }
}

serde_as_text!(Slot);
