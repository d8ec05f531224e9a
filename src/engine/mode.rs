use std::fmt;

use super::ModeInfo;
use super::mode_table::MODES;

/// A way to play: one row of the mode table. Later releases add more.
///
/// ```
/// use corner::engine::Mode;
///
/// let mode: Mode = "3x3".parse().unwrap();
/// assert_eq!(mode, Mode::ThreeByThree);
/// assert_eq!(mode.seeded(7).unwrap().rules().size.rows(), 3);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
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
    ThreeByThree,
    ThreeByFour,
    TwoByFour,
    Trial512,
    Trial1024,
    Trial2048,
}

impl Mode {
    /// In the order of the table.
    pub const ALL: [Self; MODES.len()] = [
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
        Self::ThreeByThree,
        Self::ThreeByFour,
        Self::TwoByFour,
        Self::Trial512,
        Self::Trial1024,
        Self::Trial2048,
    ];

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter()
    }

    /// Reads an id in any letter case.
    pub fn parse(id: &str) -> Option<Self> {
        Self::all().find(|mode| mode.id().eq_ignore_ascii_case(id))
    }

    /// The same as [`Self::parse`].
    pub fn from_id(id: &str) -> Option<Self> {
        Self::parse(id)
    }

    pub fn info(self) -> &'static ModeInfo {
        &MODES[self as usize]
    }

    pub fn id(self) -> &'static str {
        self.info().id
    }

    pub fn name(self) -> &'static str {
        self.info().name
    }

    /// Its place in the table, from 0, which never changes.
    pub(crate) fn row(self) -> u16 {
        self as u16
    }
}

/// The id.
impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

as_text!(Mode, "mode");
