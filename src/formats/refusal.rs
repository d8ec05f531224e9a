use std::fmt;

/// Why a file or link was not opened, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(pub(crate) String);

impl Refusal {
    pub(crate) fn new(message: &str) -> Self {
        Self(message.into())
    }

    pub(crate) fn impossible_move(number: usize, why: &dyn fmt::Display) -> Self {
        Self(format!("Move {number} is impossible: {why}."))
    }

    pub(crate) fn too_many_moves() -> Self {
        Self::new("This game is past the limit of 1,000,000 moves.")
    }

    pub(crate) fn newer_version(what: &str, version: &dyn fmt::Display) -> Self {
        Self(format!(
            "This {what} is version {version}, which is newer than this release reads. Update Corner 2048 to open it."
        ))
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}

/// A piece of someone's input, short and printable enough to stand in a message.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    // Indented JSON would fill the quote with spaces.
    let mut previous = ' ';
    let squeezed = text.chars().filter(|&c| std::mem::replace(&mut previous, c) != ' ' || c != ' ');
    let mut characters = squeezed.map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let shown: String = characters.by_ref().take(LONGEST).collect();
    format!("“{shown}{}”", if characters.next().is_some() { "…" } else { "" })
}
