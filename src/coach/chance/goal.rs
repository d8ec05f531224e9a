use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::coach::Position;
use crate::coach::bitboard::{Bitboard, MAX_EXPONENT};
use crate::engine::{Replay, Size};

/// Only a puzzle stops at 128, so nobody can pick it.
const SMALLEST: u8 = 7;
const SMALLEST_TO_PICK: u8 = 8;

pub const GOALS: usize = (MAX_EXPONENT - SMALLEST + 1) as usize;

/// The tile that a game is judged toward. As text and in JSON it is the tile's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
pub struct Goal(u8);

/// A text or a number that is not a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GoalError;

impl Goal {
    /// The goals that a player can pick, from 256 to 32768.
    pub fn choices() -> impl Iterator<Item = Self> {
        (SMALLEST_TO_PICK..=MAX_EXPONENT).map(Self)
    }

    /// Those of them that a game on this board can make.
    pub fn choices_for(size: Size) -> impl Iterator<Item = Self> {
        Self::choices().filter(move |goal| usize::from(goal.0) <= size.area() + 1)
    }

    /// Twice the largest tile, or the nearest goal to that. On 3×3 it is at least that mode's 512.
    pub fn next_for(position: Position) -> Self {
        Self::above(position.size(), position.largest().into())
    }

    pub fn is_made(self, position: Position) -> bool {
        position.largest() >= self.0
    }

    /// [`Self::is_made`] for a bare board, quick enough for a search.
    #[inline]
    pub(in crate::coach) fn is_made_on(self, board: Bitboard) -> bool {
        board.has_tile_above(self.0 - 1)
    }

    /// This goal, or the next one where it has been made.
    pub fn unless_made(self, position: Position) -> Self {
        if self.is_made(position) {
            Self::next_for(position)
        } else {
            self
        }
    }

    /// The goal whose tile is 2 to this power, if there is one.
    pub(crate) fn of_exponent(exponent: u32) -> Option<Self> {
        Self::all().find(|goal| u32::from(goal.0) == exponent)
    }

    pub fn tile(self) -> u32 {
        1 << self.0
    }

    pub(in crate::coach) fn all() -> impl Iterator<Item = Self> {
        (SMALLEST..=MAX_EXPONENT).map(Self)
    }

    /// A small board is solved anew for each goal, so a game there that stops on making one is judged toward that. So is
    /// a game that has made the largest tile that its board can.
    pub(in crate::coach) fn next_in(game: &Replay) -> Self {
        let size = game.rules().size;
        let largest = game.board().largest();
        let stops_on_it = game.first_move_reaching(largest) == Some(game.moves().len());
        let counted = largest - u32::from(size != Size::FOUR && stops_on_it);
        let next = Self::above(size, counted);
        let highest = Self::choices_for(size).last();
        highest.map_or(next, |highest| next.min(highest))
    }

    fn above(size: Size, exponent: u32) -> Self {
        // Perfect play on 3×3 nearly always makes 256, so that goal tells few moves apart.
        let smallest = SMALLEST_TO_PICK + u8::from(size == Size::THREE);
        Self::nearest((exponent + 1).max(smallest.into()))
    }

    pub(in crate::coach) fn nearest(exponent: u32) -> Self {
        Self(exponent.clamp(SMALLEST.into(), MAX_EXPONENT.into()) as u8)
    }

    pub(in crate::coach) fn exponent(self) -> u8 {
        self.0
    }

    /// Its place in [`Self::all`].
    pub(in crate::coach) fn index(self) -> usize {
        usize::from(self.0 - SMALLEST)
    }
}

impl From<Goal> for u32 {
    fn from(goal: Goal) -> Self {
        goal.tile()
    }
}

/// Takes any goal that a story can have, a puzzle's 128 included.
impl TryFrom<u32> for Goal {
    type Error = GoalError;

    fn try_from(tile: u32) -> Result<Self, GoalError> {
        Self::all()
            .find(|goal| goal.tile() == tile)
            .ok_or(GoalError)
    }
}

/// Takes one of [`Goal::choices`].
impl FromStr for Goal {
    type Err = GoalError;

    fn from_str(tile: &str) -> Result<Self, GoalError> {
        Self::choices()
            .find(|goal| tile.trim().parse() == Ok(goal.tile()))
            .ok_or(GoalError)
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tile().fmt(f)
    }
}

impl fmt::Display for GoalError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("A goal is a tile from 256 to 32768, such as 2048.")
    }
}

impl std::error::Error for GoalError {}
