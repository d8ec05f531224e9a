//! One goal's model player and its small network together: all that is needed to put a chance on a move.

use super::player::{ModelPlayer, Whim};
use super::{CERTAIN, Goal, estimate, file};
use crate::coach::Coach;
use crate::coach::bitboard::{Bitboard, SPAWNS_PER_FOUR};

#[derive(Clone, Copy)]
pub struct Estimator<'a> {
    pub player: ModelPlayer<'a>,
    weights: &'a [i8],
}

/// A tile that can spawn, and where it leaves the player.
pub struct Prospect {
    pub board: Bitboard,
    /// How likely it is, beside the others.
    pub odds: i64,
    pub chance: u16,
}

impl<'a> Estimator<'a> {
    pub fn new(coach: &'a Coach, goal: Goal) -> Self {
        Self {
            player: ModelPlayer::new(goal, coach.search.network()),
            weights: file::weights(goal),
        }
    }

    /// The network's word on a board after a move.
    #[inline]
    pub fn estimate(&self, after: Bitboard) -> u16 {
        if self.player.has_won(after) {
            return CERTAIN;
        }
        let places = estimate::places(&self.player, after);
        estimate::chance(
            places
                .into_iter()
                .map(|place| i32::from(self.weights[place as usize]))
                .sum(),
        )
    }

    /// A board with its new tile is worth what the player's reply leaves.
    pub fn after_spawn(&self, board: Bitboard) -> u16 {
        self.player
            .choose(board, Whim::NONE)
            .map_or(0, |(_, reply)| self.estimate(reply))
    }

    pub fn prospects(&self, after: Bitboard) -> Vec<Prospect> {
        let prospect = |(board, odds): (Bitboard, u32)| Prospect {
            board,
            odds: odds.into(),
            chance: self.after_spawn(board),
        };
        after
            .spawns()
            .flat_map(|(two, four)| [(two, SPAWNS_PER_FOUR - 1), (four, 1)])
            .map(prospect)
            .collect()
    }

    /// The chance after each direction that moves, looking past one spawn. That evens out the network's errors, and
    /// sees a block coming.
    pub fn glance(&self, board: Bitboard) -> [Option<u16>; 4] {
        let chance = |after| {
            if self.player.has_won(after) {
                CERTAIN
            } else {
                mean_chance(&self.prospects(after))
            }
        };
        board
            .slides()
            .map(|slide| (slide.board != board).then(|| chance(slide.board)))
    }
}

fn mean_chance(prospects: &[Prospect]) -> u16 {
    let odds: i64 = prospects.iter().map(|prospect| prospect.odds).sum();
    (prospects
        .iter()
        .map(|prospect| prospect.odds * i64::from(prospect.chance))
        .sum::<i64>()
        / odds) as u16
}
