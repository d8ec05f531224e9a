use std::fmt;

use crate::formats::compact::Checksum;

/// A random number that tells one game from every other, on any device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(pub u64);

impl GameId {
    /// Names the one imported replay of the first release, in the address `#/replay?file`.
    pub const NONE: Self = Self(0);

    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16)
            .ok()
            .filter(|_| text.len() == 16)
            .map(Self)
    }

    /// The same for the same text, on any device.
    pub fn of_text(text: &str) -> Self {
        Self(Checksum::of(text).0)
    }

    /// This id, and then others that follow from it, for a copy that needs a name of its own.
    pub(in crate::app) fn and_variants(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |id| Some(Self::of_text(&id.to_string())))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

as_text!(GameId, "game id");
