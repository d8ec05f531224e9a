//! The two names for a row of the mode table.

use std::fmt;

use super::ModeInfo;
use super::mode_table::MODES;

/// Any way to play: one row of the mode table. Later releases add more.
///
/// ```
/// use corner::engine::{GameMode, Mode};
///
/// let small = GameMode::parse("3x3").unwrap().seeded(7).unwrap();
/// assert_eq!((small.rules().size.rows(), small.mode()), (3, Mode::Classic));
/// assert_eq!(GameMode::from(Mode::Sprint).id(), "sprint");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct GameMode {
    row: u16,
}

impl GameMode {
    pub const fn of(mode: Mode) -> Self {
        Self { row: mode as u16 }
    }

    /// In the order of the table.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..MODES.len() as u16).map(|row| Self { row })
    }

    /// Reads an id in any letter case.
    pub fn parse(id: &str) -> Option<Self> {
        Self::all().find(|mode| mode.id().eq_ignore_ascii_case(id))
    }

    pub fn info(self) -> &'static ModeInfo {
        &MODES[usize::from(self.row)]
    }

    pub fn id(self) -> &'static str {
        self.info().id
    }

    pub fn name(self) -> &'static str {
        self.info().name
    }

    /// Its place in the table, from 0, which never changes.
    pub(crate) fn row(self) -> u16 {
        self.row
    }

    /// Itself if it is one of the first ten, and otherwise the one of them that it varies.
    pub fn nearest(self) -> Mode {
        Mode::ALL.get(usize::from(self.row)).copied().unwrap_or(self.info().varies)
    }
}

impl From<Mode> for GameMode {
    fn from(mode: Mode) -> Self {
        Self::of(mode)
    }
}

/// The id.
impl fmt::Display for GameMode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl fmt::Debug for GameMode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "GameMode({self})")
    }
}

serde_as_text!(GameMode);

/// The first ten rows of the mode table. [`GameMode`] names these and the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Classic,
    Sprint,
    Break,
    HundredMoves,
    Daily,
    Normal,
    NormalPlus,
    Hard,
    HardPlus,
    Puzzle,
}

impl Mode {
    pub const ALL: [Self; 10] = [
        Self::Classic,
        Self::Sprint,
        Self::Break,
        Self::HundredMoves,
        Self::Daily,
        Self::Normal,
        Self::NormalPlus,
        Self::Hard,
        Self::HardPlus,
        Self::Puzzle,
    ];

    pub fn info(self) -> &'static ModeInfo {
        GameMode::of(self).info()
    }

    pub fn id(self) -> &'static str {
        self.info().id
    }

    pub fn name(self) -> &'static str {
        self.info().name
    }

    /// Reads an id in any letter case.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.id().eq_ignore_ascii_case(id))
    }
}
