use serde::{Deserialize, Serialize};

/// The way that tiles travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    #[serde(rename = "L")]
    Left,
    #[serde(rename = "R")]
    Right,
    #[serde(rename = "U")]
    Up,
    #[serde(rename = "D")]
    Down,
}

impl Direction {
    /// Saved games and links store a direction as its index here, so the order is fixed.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub fn letter(self) -> char {
        ['L', 'R', 'U', 'D'][self as usize]
    }

    /// Reads `L`, `R`, `U` or `D` in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_uppercase();
        Self::ALL.into_iter().find(|d| d.letter() == letter)
    }

    /// The lower-case English word.
    pub fn name(self) -> &'static str {
        ["left", "right", "up", "down"][self as usize]
    }
}
