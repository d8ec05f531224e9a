use std::fmt;

use crate::formats::compact::Checksum;

/// A random number that tells one game from every other, on any device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(pub u64);

impl GameId {
    /// Stands for the imported replay that has no id: the first release's, or one too long to keep beside others.
    pub const NONE: Self = Self(0);

    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().filter(|_| text.len() == 16).map(Self)
    }

    /// This id, and then others that follow from it, for a copy that needs a name of its own.
    pub(in crate::app) fn and_variants(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |id| Some(Self(Checksum::of(&id.to_string()).0)))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

serde_as_text!(GameId);
