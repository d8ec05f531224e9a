use std::ops::Range;

use crate::engine::{Direction, MAX_MOVES};
use crate::formats::Recording;
use crate::formats::compact::{digit, digit_value};

/// The bit of a digit that says that another follows.
const MORE: u64 = 32;

/// Each move of a game, and the active milliseconds spent on it where those are known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveLog {
    moves: Vec<Direction>,
    times: Vec<Option<u32>>,
}

impl MoveLog {
    pub fn of(recording: &Recording) -> Self {
        let moves = recording.replay.moves().to_vec();
        let mut times = recording.times.clone();
        times.resize(moves.len(), None);
        Self { moves, times }
    }

    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    pub fn times(&self) -> &[Option<u32>] {
        &self.times
    }

    pub fn push(&mut self, direction: Direction, time: Option<u32>) {
        self.moves.push(direction);
        self.times.push(time);
    }

    pub fn pop(&mut self) -> Option<(Direction, Option<u32>)> {
        self.moves.pop().zip(self.times.pop())
    }

    /// The active time that the first moves took, as far as it is known.
    pub fn ms_at(&self, move_count: usize) -> u64 {
        self.times.iter().take(move_count).flatten().map(|&time| u64::from(time)).sum()
    }

    /// Each move is the number `(time + 1) × 4 + direction`, with 0 for an unknown time, five bits to a digit, low first.
    pub fn encode(&self, range: Range<usize>) -> String {
        let mut text = String::new();
        for (&direction, time) in self.moves[range.clone()].iter().zip(&self.times[range]) {
            let mut number = time.map_or(0, |time| u64::from(time) + 1) << 2 | direction as u64;
            while number >= MORE {
                text.push(digit(number | MORE));
                number >>= 5;
            }
            text.push(digit(number));
        }
        text
    }

    /// Adds the moves that [`Self::encode`] wrote. `None` means that the text is damaged.
    pub fn append(&mut self, text: &str) -> Option<()> {
        let (mut number, mut shift) = (0, 0);
        for byte in text.bytes() {
            let digit = digit_value(byte).filter(|_| shift <= 30)?;
            number |= (digit & (MORE - 1)) << shift;
            shift += 5;
            if digit < MORE {
                let time = (number >> 2).checked_sub(1).map(u32::try_from).transpose().ok()?;
                self.push(Direction::ALL[(number & 3) as usize], time);
                (number, shift) = (0, 0);
            }
        }
        (shift == 0 && self.moves.len() <= MAX_MOVES as usize).then_some(())
    }
}
