use std::cmp::Ordering;
use std::fmt;

use super::GameId;
use crate::engine::{Deal, Mode, Setup};

/// A place that holds one game. New game replaces the game and keeps the place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// A mode's own game. Puzzle has none.
    Own(Mode),
    /// A puzzle, or the practice game of a seed link or past Daily.
    Seeded(Setup),
    /// A practice game from a file, or from a position in a replay.
    Copy(GameId),
    /// A game against a challenge, named by the challenge's checksum.
    Race(GameId),
}

impl Slot {
    /// The practice game in which the coach speaks up.
    pub const COACHED: Self = Self::Copy(GameId(1));

    /// The practice game that starts near 2048.
    pub const FINISH_IT: Self = Self::Copy(GameId(2));

    /// Whether it is one of the two practice games of Learn.
    pub fn is_of_learn(self) -> bool {
        self == Self::COACHED || self == Self::FINISH_IT
    }

    /// Where the player's own game of this setup is played.
    pub fn own(setup: Setup) -> Self {
        match setup.info().deal {
            Deal::Chosen => Self::Seeded(setup),
            _ => Self::Own(setup.mode()),
        }
    }

    pub fn is_puzzle(self) -> bool {
        matches!(self, Self::Seeded(setup) if setup.info().deal == Deal::Chosen)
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
            None => Mode::parse(text)
                .filter(|mode| mode.info().deal != Deal::Chosen)
                .map(Self::Own),
            Some(("copy", id)) => GameId::parse(id).map(Self::Copy),
            Some(("race", id)) => GameId::parse(id).map(Self::Race),
            Some(_) => Setup::parse(text).map(Self::Seeded),
        }
    }
}

impl Ord for Slot {
    fn cmp(&self, other: &Self) -> Ordering {
        let order = |slot: &Self| match *slot {
            Self::Own(mode) => (0, mode.id(), 0, 0, 0),
            Self::Seeded(setup) => (
                1,
                setup.info().id,
                setup.seed().into(),
                setup.rules().size.area(),
                setup.rules().goal,
            ),
            Self::Copy(id) => (2, "", id.0, 0, 0),
            Self::Race(id) => (3, "", id.0, 0, 0),
        };
        order(self).cmp(&order(other))
    }
}

impl PartialOrd for Slot {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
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

as_text!(Slot, "slot");
