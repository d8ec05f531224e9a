//! The trained network, stored sparsely for play.

use super::bitboard::Bitboard;
use super::tuples::{PATTERNS, STAGES, patterns, stage};

/// A weight counts in 4096ths of its stage's scale.
pub const WEIGHT_BITS: u32 = 12;

/// Neighbouring stages share a curve, which turns the sum of a board's weights into the share that it is really worth.
pub const STAGES_PER_CURVE: usize = 16;
pub const CURVES: usize = STAGES / STAGES_PER_CURVE;

/// A curve has a knot at every eighth of the scale, from 0 to four times the scale, and is straight in between.
pub const KNOT_SPACING: u32 = 1 << (WEIGHT_BITS - 3);
pub const KNOTS: usize = 33;
pub const MAX_SUM: i32 = (KNOTS as i32 - 1) * KNOT_SPACING as i32 - 1;

/// A board with its largest tile out of the corners loses one part in this many, about as in the end of training.
const WARY_SHARE: u32 = 64;

/// Below this sum of the tiles there is room to put any board right.
const WARY_FROM_SUM: u32 = 256;

pub type Curve = [u16; KNOTS];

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
    fn slot(self, last_cell: u32) -> u32 {
        (self.0 >> 4) + last_cell.min(self.0 & 0xf)
    }
}

pub struct Network {
    /// The score that remains in a typical game at each stage.
    pub scales: Box<[u32; STAGES]>,
    pub curves: Box<[Curve; CURVES]>,
    pub runs: Box<[Run; RUNS]>,
    /// Each is a pattern's weight and its stem's, already added.
    pub slots: Vec<i16>,
}

impl Network {
    /// The score expected after a move that left this board, which holds nothing above 16384.
    #[inline]
    pub fn value(&self, board: Bitboard, tile_sum: u32) -> u32 {
        let share = self.fine_share(self.sum(board), tile_sum);
        let scale = self.scales[stage(tile_sum)];
        (u64::from(share) * u64::from(scale) / u64::from(KNOT_SPACING << WEIGHT_BITS)) as u32
    }

    /// The value as far as it can be trusted. Training steered away from boards whose largest tile is out of the corners,
    /// so the network knows them poorly and overrates some, which a player that took it at its word would seek out.
    #[inline]
    pub fn wary_value(&self, board: Bitboard, tile_sum: u32) -> u32 {
        let value = self.value(board, tile_sum);
        if tile_sum < WARY_FROM_SUM || board.has_largest_in_corner() {
            value
        } else {
            value - value / WARY_SHARE
        }
    }

    /// The sum of a board's weights, from 0 to [`MAX_SUM`].
    #[inline]
    pub fn sum(&self, board: Bitboard) -> u32 {
        // Two passes, so that the cache misses of each overlap instead of waiting for one another.
        let mut places = patterns(board);
        for place in &mut places {
            *place =
                self.runs[*place as usize / RUN_LENGTH % RUNS].slot(*place % RUN_LENGTH as u32);
        }
        let sum: i32 = places
            .iter()
            .map(|&place| i32::from(self.slots[place as usize]))
            .sum();
        sum.clamp(0, MAX_SUM) as u32
    }

    /// What a sum of weights is really worth, in 4096ths of its stage's scale.
    #[inline]
    pub fn share(&self, sum: u32, tile_sum: u32) -> u32 {
        self.fine_share(sum, tile_sum) / KNOT_SPACING
    }

    #[inline]
    fn fine_share(&self, sum: u32, tile_sum: u32) -> u32 {
        let curve = &self.curves[stage(tile_sum) / STAGES_PER_CURVE];
        let knot = (sum / KNOT_SPACING) as usize;
        let past = sum % KNOT_SPACING;
        u32::from(curve[knot]) * (KNOT_SPACING - past) + u32::from(curve[knot + 1]) * past
    }
}
