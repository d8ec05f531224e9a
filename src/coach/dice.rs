//! The random numbers of the games that the coach imagines. They have nothing to do with any real game's seed.

use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::coach::bitboard::{Bitboard, SPAWNS_PER_FOUR};

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64, number: u64) -> Self {
        Self(Pcg32::new(
            seed ^ number.wrapping_mul(0x9e37_79b9_7f4a_7c15),
            number,
        ))
    }

    #[inline]
    pub fn below(&mut self, limit: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(limit)) >> 32) as u32
    }

    #[inline]
    pub fn bytes(&mut self) -> [u8; 4] {
        self.0.next_u32().to_le_bytes()
    }

    #[inline]
    pub fn spawn(&mut self, board: Bitboard) -> Bitboard {
        let cell = self.below(board.empty_count());
        let (two, four) = board
            .spawns()
            .nth(cell as usize)
            .expect("a move leaves an empty cell");
        if self.below(SPAWNS_PER_FOUR) == 0 {
            four
        } else {
            two
        }
    }
}
