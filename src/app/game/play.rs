//! What a player does to a game. A game only ever gains plays: Undo is one more play, and removes nothing.

use std::fmt;

use crate::engine::Direction;
use crate::formats::compact::{Checksum, digit, digit_value};

/// The bit of a digit that says that another follows.
const MORE: u64 = 32;
const UNDO: u8 = b'<';
const STOP: u8 = b'.';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    /// With the active milliseconds that it took, where those are known.
    Move(Direction, Option<u32>),
    Undo,
    /// The time ran out, or the player ended the run.
    Stop,
}

impl Play {
    /// A move is the number `(time + 1) × 4 + direction`, with 0 for an unknown time, five bits to a digit, low first.
    pub fn write(self, text: &mut String) {
        match self {
            Self::Undo => text.push(UNDO.into()),
            Self::Stop => text.push(STOP.into()),
            Self::Move(direction, time) => {
                let time = time.map_or(0, |time| u64::from(time) + 1);
                let mut number = time << 2 | direction as u64;
                while number >= MORE {
                    text.push(digit(number | MORE));
                    number >>= 5;
                }
                text.push(digit(number));
            }
        }
    }

    /// Reads what [`Self::write`] wrote. `None` means that the text is damaged.
    pub fn read_all(text: &str) -> Option<Vec<Self>> {
        let mut plays = Vec::new();
        let mut number = 0;
        let mut shift = 0;
        for byte in text.bytes() {
            match byte {
                UNDO if shift == 0 => plays.push(Self::Undo),
                STOP if shift == 0 => plays.push(Self::Stop),
                _ => {
                    let digit = digit_value(byte).filter(|_| shift <= 30)?;
                    number |= (digit & (MORE - 1)) << shift;
                    shift += 5;
                    if digit < MORE {
                        plays.push(Self::of_number(number)?);
                        number = 0;
                        shift = 0;
                    }
                }
            }
        }
        (shift == 0).then_some(plays)
    }

    fn of_number(number: u64) -> Option<Self> {
        let time = (number >> 2)
            .checked_sub(1)
            .map(u32::try_from)
            .transpose()
            .ok()?;
        Some(Self::Move(Direction::ALL[(number & 3) as usize], time))
    }
}

/// How far a game has come, and by which plays. Times are left out, so a game played alike on two devices is at one
/// point on both.
///
/// Every play leads to a greater point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    undos: u32,
    plays: u32,
    checksum: u64,
}

impl Point {
    pub fn after(self, play: Play) -> Self {
        let name = match play {
            Play::Move(direction, _) => direction.name(),
            Play::Undo => "undo",
            Play::Stop => "stop",
        };
        Self {
            undos: self.undos.saturating_add((play == Play::Undo).into()),
            plays: self.plays.saturating_add(1),
            checksum: Checksum(self.checksum).and(&name[..2]).0,
        }
    }

    pub fn after_all(plays: &[Play]) -> Self {
        plays.iter().copied().fold(Self::default(), Self::after)
    }

    /// How many plays lead here.
    pub fn plays(self) -> usize {
        self.plays as usize
    }

    pub fn undos(self) -> u32 {
        self.undos
    }

    fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('.');
        Some(Self {
            undos: parts.next()?.parse().ok()?,
            plays: parts.next()?.parse().ok()?,
            checksum: u64::from_str_radix(parts.next()?, 16).ok()?,
        })
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{:x}", self.undos, self.plays, self.checksum)
    }
}

as_text!(Point, "point");
