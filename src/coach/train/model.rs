//! The dense network that training changes, with a learning rate for every weight (temporal coherence).

use crate::coach::network::WEIGHT_BITS;
use crate::coach::tuples::{
    PATTERNS, PATTERNS_PER_BOARD, PATTERNS_PER_STEM, Patterns, STAGES, STEMS,
};

/// The patterns' weights come first, then the stems', then the stages' scales.
pub const FIRST_STEM: usize = PATTERNS;
pub const FIRST_SCALE: usize = FIRST_STEM + STEMS;
pub const WEIGHTS: usize = FIRST_SCALE + STAGES;

/// Turns a weight into the whole numbers of the weights file.
pub const UNITS_PER_SHARE: f32 = (1 << WEIGHT_BITS) as f32;

/// Added to every scale, so that a stage where games end at once does not magnify the errors without limit.
const MIN_SCALE: f32 = 2000.0;

/// A scale is the mean over about this many of the latest games.
const GAMES_PER_SCALE: f32 = 2000.0;

/// The sum of a weight's errors and the sum of their sizes. It learns at their ratio: fast while the errors agree.
pub type Errors = [f32; 2];

pub struct Model {
    // Kept apart from the errors, because choosing a move reads only these, and so finds more of them in the cache.
    pub weights: Box<[f32; WEIGHTS]>,
    pub errors: Box<[Errors; WEIGHTS]>,
}

fn zeroed<T: Clone + Default>() -> Box<[T; WEIGHTS]> {
    vec![T::default(); WEIGHTS]
        .try_into()
        .unwrap_or_else(|_| unreachable!("the length is WEIGHTS"))
}

/// The places of a pattern's own weight and of its stem's. The remainder only spares the bounds checks.
#[inline]
fn places(pattern: u32) -> [usize; 2] {
    let pattern = pattern as usize % PATTERNS;
    [pattern, FIRST_STEM + pattern / PATTERNS_PER_STEM]
}

#[inline]
fn prefetch<T>(_item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing that a program can observe.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_item).cast());
    }
}

impl Model {
    pub fn untrained() -> Self {
        Self {
            weights: zeroed(),
            errors: zeroed(),
        }
    }

    /// The score that remains in a typical game at this stage. Boards are valued as a share of it, so what is learned
    /// early in a game still holds late, and a pattern that was never seen looks bad rather than tempting.
    pub fn scale(&self, stage: usize) -> f32 {
        self.weights[FIRST_SCALE + stage] + MIN_SCALE
    }

    pub fn learn_scale(&mut self, stage: usize, remaining_score: f32) {
        let scale = &mut self.weights[FIRST_SCALE + stage];
        let [_, games] = &mut self.errors[FIRST_SCALE + stage];
        *games = (*games + 1.0).min(GAMES_PER_SCALE);
        *scale += (remaining_score - *scale) / *games;
    }

    #[inline]
    pub fn prefetch_weights(&self, patterns: &Patterns) {
        patterns
            .iter()
            .for_each(|&pattern| prefetch(&self.weights[places(pattern)[0]]));
    }

    #[inline]
    pub fn prefetch_errors(&self, patterns: &Patterns) {
        patterns
            .iter()
            .for_each(|&pattern| prefetch(&self.errors[places(pattern)[0]]));
    }

    #[inline]
    pub fn share(&self, patterns: &Patterns) -> f32 {
        // Four sums, so that one addition need not wait for the last.
        let mut sums = [0.0; 4];
        for group in patterns.chunks_exact(4) {
            for (sum, &pattern) in sums.iter_mut().zip(group) {
                let [own, stem] = places(pattern);
                *sum += self.weights[own] + self.weights[stem];
            }
        }
        (sums[0] + sums[1]) + (sums[2] + sums[3])
    }

    /// Moves a board's share of the scale toward `target`, by at most `rate` of the way, and returns the new share.
    #[inline]
    pub fn learn(&mut self, patterns: &Patterns, target: f32, rate: f32) -> f32 {
        let share = self.share(patterns);
        let error = target - share;
        if error == 0.0 {
            return share;
        }
        let full_step = rate * error / (2 * PATTERNS_PER_BOARD) as f32;
        let mut change = 0.0;
        for &pattern in patterns {
            let [own, stem] = places(pattern).map(|place| {
                let [sum, size] = self.errors[place];
                let sum = sum + error;
                let size = size + error.abs();
                self.errors[place] = [sum, size];
                let step = full_step * (sum.abs() / size);
                self.weights[place] += step;
                step
            });
            change += own + stem;
        }
        share + change
    }
}
