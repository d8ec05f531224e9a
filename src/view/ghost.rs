use std::cmp::Ordering;

use super::numbers;
use crate::engine::Score;
use crate::recording::Recording;

/// A recorded game to play against: a challenger's, or the player's own best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ghost {
    pub recording: Recording,
    move_clock: Vec<u64>,
}

impl Ghost {
    pub fn new(recording: Recording) -> Self {
        Self { move_clock: recording.move_clock(), recording }
    }

    /// Its score at the player's point in the game: the same time in timed modes, the same move elsewhere.
    pub fn score_at(&self, move_count: u32, elapsed_ms: u64) -> Score {
        let replay = &self.recording.replay;
        let is_timed = self.recording.is_timed();
        let moves = if is_timed {
            self.move_clock.partition_point(|&made_at| made_at <= elapsed_ms)
        } else {
            move_count as usize
        };
        replay.frame_at(moves).score().clone()
    }
}

/// How one score compares with another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub order: Ordering,
    pub gap: Score,
}

impl Standing {
    pub fn of(own: &Score, other: &Score) -> Self {
        Self { order: own.cmp(other), gap: own.distance(other) }
    }

    /// `120 ahead`, `8 behind` or `level`.
    pub fn words(&self) -> String {
        match self.order {
            Ordering::Greater => format!("{} ahead", numbers::score(&self.gap)),
            Ordering::Less => format!("{} behind", numbers::score(&self.gap)),
            Ordering::Equal => "level".into(),
        }
    }
}
