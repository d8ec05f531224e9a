//! A small logistic n-tuple network for each goal, which estimates its model player's chance from a board after a move.

use super::CERTAIN;
use super::player::ModelPlayer;
use crate::coach::bitboard::Bitboard;
use crate::coach::network::{MAX_SUM, WEIGHT_BITS};

/// The outer and the inner row, and the squares in a corner, on an edge and in the middle.
const SHAPES: usize = 5;
const SHAPE_WEIGHTS: usize = SHAPES << 16;

/// A game is cut into this many stages on the way to its goal, and the engine's opinion into as many levels.
const LEVELS: usize = 128;

/// After the shapes' weights come a table for the stage, and two for what the engine thinks of the board at that stage.
const STAGE_TABLES: usize = 3;
pub const WEIGHTS: usize = SHAPE_WEIGHTS + STAGE_TABLES * LEVELS * LEVELS;

/// The weights add up to the natural logarithm of the odds, in this many parts to the unit.
pub const PARTS: i32 = 64;

/// The odds go no further than e to the eighth, either way.
const MAX_PARTS: i32 = 8 * PARTS;

/// The logistic curve from even odds upward, in whole numbers so that no platform's `exp` comes into it.
const CURVE: [u16; MAX_PARTS as usize + 1] = {
    const ONE: u64 = 1 << 24;
    const E_TO_ONE_PART: u64 = 17_041_419;
    let mut curve = [0; MAX_PARTS as usize + 1];
    let mut odds = ONE;
    let mut parts = 0;
    while parts < curve.len() {
        curve[parts] = (CERTAIN as u64 * odds / (odds + ONE)) as u16;
        odds = odds * E_TO_ONE_PART / ONE;
        parts += 1;
    }
    curve
};

pub type Places = [u32; 8 * SHAPES + STAGE_TABLES];

/// Which weights a board adds up. The board has not reached the goal.
#[inline]
pub fn places(player: &ModelPlayer, board: Bitboard) -> Places {
    let mut places = [0; 8 * SHAPES + STAGE_TABLES];
    let (shapes, stages) = places.split_at_mut(8 * SHAPES);
    for (places, view) in shapes.chunks_exact_mut(SHAPES).zip(board.symmetries()) {
        let square = |shift: u32| (view.0 >> (shift + 8)) & 0xff00 | (view.0 >> shift) & 0xff;
        let cells = [
            view.0 >> 48,
            (view.0 >> 32) & 0xffff,
            square(40),
            square(36),
            square(20),
        ];
        for ((place, shape), cells) in places.iter_mut().zip(0..).zip(cells) {
            *place = shape << 16 | cells as u32;
        }
    }

    let tile_sum = board.tile_sum();
    let levels = LEVELS as u32;
    // The sum of the tiles passes the goal by a little before the last merges.
    let stage = ((tile_sum * (levels - 16)) >> player.goal.exponent()).min(levels - 1);
    let [sum, share] = player.network().map_or([0, 0], |network| {
        let sum = network.sum(board);
        [
            sum * levels / (MAX_SUM as u32 + 1),
            (network.share(sum, tile_sum) >> (WEIGHT_BITS - 5)).min(levels - 1),
        ]
    });
    let entries = [stage, stage / 8 * levels + sum, stage / 16 * levels + share];
    for ((place, table), entry) in stages.iter_mut().zip(0..).zip(entries) {
        *place = SHAPE_WEIGHTS as u32 + table * levels * levels + entry;
    }
    places
}

/// The chance that a sum of weights stands for.
#[inline]
pub fn chance(parts: i32) -> u16 {
    let above_even = CURVE[parts.abs().min(MAX_PARTS) as usize];
    if parts < 0 {
        CERTAIN - above_even
    } else {
        above_even
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    #[test]
    fn the_curve_is_logistic() {
        for parts in -MAX_PARTS..=MAX_PARTS {
            let exact = f64::from(CERTAIN) / (1.0 + (-f64::from(parts) / f64::from(PARTS)).exp());
            assert!((f64::from(chance(parts)) - exact).abs() < 1.1, "{parts}");
        }
    }
}
