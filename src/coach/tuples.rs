//! The groups of cells that the network looks at.
//!
//! ```text
//! a b c d    . . . .    a b e .    . . . .
//! e f . .    a b c d    c d f .    a b e .
//! . . . .    e f . .    . . . .    c d f .
//! . . . .    . . . .    . . . .    . . . .
//! ```
//!
//! A *pattern* is a shape's number followed by the exponents in its cells `a` to `f`, four bits each. Its *stem* leaves
//! out `e` and `f`, so it is a row or a square. Both have a weight: the stem's carries over to patterns too rare to learn.

use super::bitboard::Bitboard;

pub const PATTERNS: usize = 4 << 24;
pub const PATTERNS_PER_STEM: usize = 1 << 8;
pub const STEMS: usize = PATTERNS / PATTERNS_PER_STEM;

/// Four shapes in each of the board's eight symmetries.
pub const PATTERNS_PER_BOARD: usize = 32;

/// Enough for a sum of tiles a little past 32768.
pub const STAGES: usize = 1056;

/// The network foresees how many moves are left, and counts each as this many points: a long game's average.
pub const POINTS_PER_MOVE: u32 = 25;

pub type Patterns = [u32; PATTERNS_PER_BOARD];

#[inline]
pub fn patterns(board: Bitboard) -> Patterns {
    let views = board.symmetries();
    let outer_rows = views.map(|view| (view.0 >> 32) as u32);
    let inner_rows = views.map(|view| (view.0 >> 16) as u32);
    let row_and_two = |rows: u32| rows >> 8;
    let square_and_two = |rows: u32| {
        (rows >> 8) & 0xff_0000 | rows & 0xff00 | (rows >> 16) & 0xf0 | (rows >> 4) & 0xf
    };

    let mut patterns = [0; PATTERNS_PER_BOARD];
    for view in 0..8 {
        patterns[view] = row_and_two(outer_rows[view]);
        patterns[8 + view] = 1 << 24 | row_and_two(inner_rows[view]);
        patterns[16 + view] = 2 << 24 | square_and_two(outer_rows[view]);
        patterns[24 + view] = 3 << 24 | square_and_two(inner_rows[view]);
    }
    patterns
}

/// How far a game has come. No move changes the sum of the tiles, so all the moves of a position share a stage.
#[inline]
pub fn stage(tile_sum: u32) -> usize {
    (tile_sum as usize / 32).min(STAGES - 1)
}
