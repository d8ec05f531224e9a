//! Picks the table of frequencies for each symbol. Patterns that differ by one step in one cell have like weights.

use super::RUNS_PER_STEM;
use crate::coach::network::RUN_LENGTH;

pub const STEM: usize = 0;
pub const ESCAPED: [usize; 2] = [1, 2];
const RUN_COUNTS: usize = 3;
const LENGTHS: usize = RUN_COUNTS + SIZE_CLASSES;
const WEIGHTS: usize = LENGTHS + SIZE_CLASSES * SIZE_CLASSES;
pub const COUNT: usize = WEIGHTS + 2 * WEIGHT_CLASSES;

const SIZE_CLASSES: usize = 6;
const WEIGHT_CLASSES: usize = 24;

fn size_class(size: usize) -> usize {
    size.div_ceil(3).min(SIZE_CLASSES - 1)
}

/// What has been coded so far of this stem and the one before.
#[derive(Default)]
pub struct Neighbours {
    run_count: usize,
    /// This stem's runs as far as they are known, and after them the previous stem's.
    runs: [[i16; RUN_LENGTH]; RUNS_PER_STEM],
    lengths: [u8; RUNS_PER_STEM],
}

impl Neighbours {
    pub fn run_count_context(&self) -> usize {
        RUN_COUNTS + size_class(self.run_count)
    }

    pub fn begin_stem(&mut self, run_count: usize) {
        self.run_count = run_count;
        self.runs[run_count..].fill([0; RUN_LENGTH]);
        self.lengths[run_count..].fill(0);
    }

    pub fn length_context(&self, run: usize) -> usize {
        let [above, behind] =
            [run.saturating_sub(1), run].map(|run| size_class(self.lengths[run].into()));
        LENGTHS + above * SIZE_CLASSES + behind
    }

    /// `earlier` holds the weights of this run so far.
    #[inline]
    pub fn weight_context(&self, run: usize, earlier: &[i16], length: u8) -> usize {
        let cell = earlier.len();
        let near = [
            earlier.last().copied().unwrap_or(0),
            self.runs[run.saturating_sub(1)][cell],
            self.runs[run][cell],
        ];
        let known = near.iter().filter(|&&weight| weight != 0).count();
        let sum: i32 = near.into_iter().map(i32::from).sum();
        let magnitude = (sum.unsigned_abs() / 16 + 1).ilog2().min(3) as usize;
        let class = match known {
            0 => 0,
            1 => 1 + 2 * magnitude.min(2) + usize::from(sum < 0),
            _ => 8 * (known - 1) + 2 * magnitude + usize::from(sum < 0),
        };
        // The last weight of a run is never 0.
        WEIGHTS + 2 * class + usize::from(cell + 1 == usize::from(length))
    }

    pub fn end_run(&mut self, run: usize, weights: [i16; RUN_LENGTH], length: u8) {
        self.runs[run] = weights;
        self.lengths[run] = length;
    }
}
