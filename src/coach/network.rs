//! The trained network, stored sparsely for play.

use super::bitboard::Bitboard;
use super::tuples::{PATTERNS, STAGES, patterns, stage};

/// A weight counts in 4096ths of its stage's scale.
pub const WEIGHT_BITS: u32 = 12;

/// The patterns that differ only in their last cell form a run.
pub const RUN_LENGTH: usize = 16;
pub const RUNS: usize = PATTERNS / RUN_LENGTH;

/// With the 16 MiB of runs and the search's table, this keeps the coach under 48 MB.
pub const MAX_SLOTS: usize = 13_000_000;

/// Where a run's weights start among the slots, and how many it has. The slot after them serves the rest of the run.
#[derive(Clone, Copy)]
pub struct Run(u32);

impl Run {
    pub fn new(start: usize, length: u8) -> Self {
        Self((start as u32) << 4 | u32::from(length & 0xf))
    }

    #[inline]
    fn slot(self, last_cell: u32) -> usize {
        ((self.0 >> 4) + last_cell.min(self.0 & 0xf)) as usize
    }
}

pub struct Network {
    /// The score that remains in a typical game at each stage.
    pub scales: Box<[u32; STAGES]>,
    pub runs: Box<[Run; RUNS]>,
    /// Each is a pattern's weight and its stem's, already added.
    pub slots: Vec<i16>,
}

impl Network {
    /// The score expected after a move that left this board, which holds nothing above 16384.
    #[inline]
    pub fn value(&self, board: Bitboard, tile_sum: u32) -> u32 {
        let weight = |&pattern: &u32| {
            let run = self.runs[pattern as usize / RUN_LENGTH % RUNS];
            i32::from(self.slots[run.slot(pattern % RUN_LENGTH as u32)])
        };
        let share: i32 = patterns(board).iter().map(weight).sum();
        // No board is worth four times the typical one. The limit keeps the search's sums in range whatever the file.
        let share = share.clamp(0, 4 << WEIGHT_BITS) as u64;
        ((share * u64::from(self.scales[stage(tile_sum)])) >> WEIGHT_BITS) as u32
    }
}
