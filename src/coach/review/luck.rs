//! Ranks each spawn among those that could have come instead.
//!
//! Whatever the player does, a fair spawn is as likely to rank high as low. So the sum of the ranks, divided by its
//! standard deviation, is close to normally distributed, and gives a percentile.

use super::Turn;
use crate::coach::bitboard::{Bitboard, SPAWNS_PER_FOUR};
use crate::coach::grade;
use crate::coach::search::Search;

/// A spawn counts by the gap between the best and the worst one, up to this many hundredths of a percent.
/// Without a limit the last spawns would outweigh the rest, and nearly every lost game would look unlucky.
const MAX_STAKE: u16 = 50;

/// The normal distribution in thousandths, from 0 to 3 standard deviations in quarters.
const NORMAL_CDF: [i64; 13] = [500, 599, 691, 773, 841, 894, 933, 960, 977, 988, 994, 997, 999];

#[derive(Default)]
pub struct Luck {
    sum: i64,
    variance: i64,
}

struct Outcome {
    board: Bitboard,
    chances: i64,
    value: u32,
}

impl Luck {
    pub fn add(&mut self, search: &mut Search, turn: Turn) {
        let after = turn.position.shifted_down().slides()[turn.played as usize].board;
        let mut tiles = after.exponents();
        tiles[usize::from(turn.spawn_cell)] = 1 + u8::from(turn.spawned_four);
        let real = Bitboard::from_exponents(tiles);

        let spawns = after.spawns().flat_map(|(two, four)| [(two, SPAWNS_PER_FOUR - 1), (four, 1)]);
        let outcomes: Vec<Outcome> = spawns
            .map(|(board, chances)| Outcome { board, chances: chances.into(), value: search.glance(board) })
            .collect();
        let values = || outcomes.iter().map(|outcome| outcome.value);
        let stake = grade::loss(values().fold(u32::MAX, u32::min), values().fold(0, u32::max)).min(MAX_STAKE);

        let all_chances: i64 = outcomes.iter().map(|outcome| outcome.chances).sum();
        for outcome in &outcomes {
            let lead: i64 = outcomes.iter().map(|other| other.chances * outcome.value.cmp(&other.value) as i64).sum();
            let fortune = 100 * i64::from(stake) * lead / all_chances;
            self.variance += outcome.chances * fortune * fortune / all_chances;
            if outcome.board == real {
                self.sum += fortune;
            }
        }
    }

    /// From 1 to 99: a percentile of a smooth distribution never reaches either end.
    pub fn percentile(&self) -> u8 {
        // Quarters of a standard deviation, in hundredths.
        let distance = (400 * self.sum.abs()).checked_div(self.variance.isqrt()).unwrap_or(0);
        let [below, above] = [0, 1].map(|next| NORMAL_CDF[(distance / 100 + next).min(12) as usize]);
        let thousandths = below + (above - below) * (distance % 100) / 100;
        let above_middle = ((thousandths + 5) / 10).min(99) - 50;
        (50 + self.sum.signum() * above_middle) as u8
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    #[test]
    fn the_percentile_follows_the_normal_distribution() {
        let at = |sum| Luck { sum, variance: 1000 * 1000 }.percentile();
        assert_eq!([-9000, -1645, -1000, 0, 524, 1282, 9000].map(at), [1, 5, 16, 50, 70, 90, 99]);
        assert_eq!(Luck::default().percentile(), 50);
    }
}
