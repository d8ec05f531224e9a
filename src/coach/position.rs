use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::bitboard::{Bitboard, MAX_EXPONENT};
use crate::engine::{Board, Cell, Size};

const CODE_RADIX: u32 = 36;

/// A 4×4 board of numbered tiles. As text it is the position code: each cell's exponent in base 36, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position([u8; 16]);

/// Why a text is not a position code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionError {
    Length(usize),
    Character(char),
}

impl Position {
    /// `None` unless the board is 4×4 and holds no wild, no stone and no tile too large for a position code.
    pub fn from_board(board: &Board) -> Option<Self> {
        if board.size() != Size::FOUR {
            return None;
        }
        let mut exponents = [0; 16];
        for (exponent, cell) in exponents.iter_mut().zip(board.cells()) {
            *exponent = match *cell {
                Cell::Empty => 0,
                Cell::Tile(exponent @ 1..CODE_RADIX) => exponent as u8,
                _ => return None,
            };
        }
        Some(Self(exponents))
    }

    pub fn to_board(self) -> Board {
        let cells = self.0.map(|exponent| {
            if exponent == 0 {
                Cell::Empty
            } else {
                Cell::Tile(exponent.into())
            }
        });
        Board::from_cells(Size::FOUR, cells.into()).expect("sixteen cells fill a 4×4 board")
    }

    pub(super) fn largest(self) -> u8 {
        self.0.into_iter().fold(0, u8::max)
    }

    /// Tiles above 32768 are cut down to it.
    pub(super) fn to_bitboard(self) -> Bitboard {
        Bitboard::from_exponents(self.0)
    }

    pub(super) fn from_bitboard(board: Bitboard) -> Self {
        Self(board.exponents())
    }

    /// The board that the search sees. The network knows tiles up to 16384, so larger ones are shifted down into the
    /// largest gap in the tiles' values. Equal tiles stay equal and others stay apart, so the same moves are legal.
    pub(super) fn shifted_down(self) -> Bitboard {
        let mut tiles = self.0;
        loop {
            let largest = tiles.into_iter().fold(0, u8::max);
            match (1..largest)
                .rev()
                .find(|exponent| !tiles.contains(exponent))
            {
                Some(gap) if largest >= MAX_EXPONENT => {
                    tiles = tiles.map(|tile| tile - u8::from(tile > gap))
                }
                // Sixteen different tiles are blocked, but cutting the largest down to fit a cell could make a pair.
                None if largest > MAX_EXPONENT => return Bitboard::default(),
                _ => return Bitboard::from_exponents(tiles),
            }
        }
    }
}

/// Takes either letter case, and white space around the code.
impl FromStr for Position {
    type Err = PositionError;

    fn from_str(code: &str) -> Result<Self, PositionError> {
        let digit = |character: char| {
            character
                .to_digit(CODE_RADIX)
                .ok_or(PositionError::Character(character))
        };
        let exponents: Vec<u8> = code
            .trim()
            .chars()
            .map(|character| Ok(digit(character)? as u8))
            .collect::<Result<_, _>>()?;
        exponents
            .as_slice()
            .try_into()
            .map(Self)
            .map_err(|_| PositionError::Length(exponents.len()))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .filter_map(|&exponent| char::from_digit(exponent.into(), CODE_RADIX))
            .try_for_each(|digit| f.write_char(digit))
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(serde::de::Error::custom)
    }
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length(length) => write!(f, "A position code has 16 characters, not {length}."),
            Self::Character(character) => {
                write!(
                    f,
                    "A position code has only digits and the letters a to z, not {character:?}."
                )
            }
        }
    }
}

impl std::error::Error for PositionError {}
