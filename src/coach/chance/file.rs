//! The goals' weights, each goal's in turn, entropy-coded. They are built into the program that uses them.

use std::sync::LazyLock;

use super::estimate::WEIGHTS;
use super::goal::{GOALS, Goal};
use crate::coach::weights::rans;

static BUILT_IN: LazyLock<Vec<i8>> = LazyLock::new(|| {
    read(include_bytes!("../../../static/coach/goals.bin")).expect("`corner train-goals` wrote it")
});

/// A weight is coded by the sizes of the two that differ from it by one step of a tile, each in this many classes.
const SIZES: usize = 4;
const CONTEXTS: usize = SIZES * SIZES;

fn context(earlier: &[i8]) -> usize {
    let size = |back: usize| match earlier
        .len()
        .checked_sub(back)
        .map_or(0, |place| earlier[place].unsigned_abs())
    {
        0 => 0,
        1..4 => 1,
        4..16 => 2,
        16.. => 3,
    };
    size(1) * SIZES + size(16)
}

pub fn weights(goal: Goal) -> &'static [i8] {
    &BUILT_IN[goal.index() * WEIGHTS..][..WEIGHTS]
}

fn read(file: &[u8]) -> Option<Vec<i8>> {
    let mut decoder = rans::Decoder::new(file, CONTEXTS)?;
    let mut weights = Vec::with_capacity(GOALS * WEIGHTS);
    for _ in 0..GOALS * WEIGHTS {
        weights.push(decoder.symbol(context(&weights)) as i8);
    }
    decoder.is_finished().then_some(weights)
}

#[cfg(feature = "cli")]
pub fn write(weights: &[i8]) -> Vec<u8> {
    let symbol = |place| (context(&weights[..place]) as u8, weights[place] as u8);
    rans::encode(
        &(0..weights.len()).map(symbol).collect::<Vec<_>>(),
        CONTEXTS,
    )
}
