use std::fmt;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Blocked,
    Time,
    Moves,
    Ended,
}

impl Outcome {
    /// The name that files and the page's markup use.
    pub fn id(self) -> &'static str {
        ["won", "blocked", "time", "moves", "ended"][self as usize]
    }

    /// Whether the clock or the player gave it, so that the moves do not show it.
    pub fn is_stop(self) -> bool {
        matches!(self, Self::Time | Self::Ended)
    }

    /// Reads an id in any letter case.
    pub fn parse(id: &str) -> Option<Self> {
        [
            Self::Won,
            Self::Blocked,
            Self::Time,
            Self::Moves,
            Self::Ended,
        ]
        .into_iter()
        .find(|outcome| outcome.id().eq_ignore_ascii_case(id))
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

as_text!(Outcome, "outcome");
