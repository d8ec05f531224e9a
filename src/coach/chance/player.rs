//! The model players: for each goal, one who makes it in about half of its games.

use super::goal::{GOALS, Goal};
use super::habits;
use crate::coach::bitboard::Bitboard;
use crate::coach::network::Network;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sight {
    OneMove,
    TwoMoves,
    /// No habit gets this far, so these players follow the engine's network, without search.
    Network,
}

/// How each player looks at a move, and the most that chance adds to a move's appeal.
const PLAYERS: [(Sight, i32); GOALS] = [
    (Sight::OneMove, 1_000_000),
    (Sight::OneMove, 7_300),
    (Sight::TwoMoves, 5_900),
    (Sight::TwoMoves, 2_250),
    (Sight::TwoMoves, 200),
    (Sight::Network, 850),
    (Sight::Network, 130),
    (Sight::Network, 0),
    (Sight::Network, 0),
];

#[derive(Clone, Copy)]
pub struct ModelPlayer<'a> {
    pub goal: Goal,
    network: &'a Network,
    sight: Sight,
    noise: i32,
}

impl<'a> ModelPlayer<'a> {
    pub fn new(goal: Goal, network: &'a Network) -> Self {
        let (sight, noise) = PLAYERS[goal.index()];
        Self { goal, network, sight, noise }
    }

    /// The engine's network, if this player follows it.
    pub fn network(&self) -> Option<&'a Network> {
        (self.sight == Sight::Network).then_some(self.network)
    }

    #[inline]
    pub fn has_won(&self, board: Bitboard) -> bool {
        board.has_tile_above(self.goal.exponent() - 1)
    }

    /// The direction's index and the board after the move, or `None` where blocked. `whims` adds noise to each direction.
    #[inline]
    pub fn choose(&self, board: Bitboard, whims: [u8; 4]) -> Option<(usize, Bitboard)> {
        let tile_sum = if self.sight == Sight::Network { board.tile_sum() } else { 0 };
        let (mut choice, mut best) = (None, i32::MIN);
        for (direction, after) in board.slides().map(|slide| slide.board).into_iter().enumerate() {
            if after == board {
                continue;
            }
            if self.has_won(after) {
                return Some((direction, after));
            }
            let appeal = match self.sight {
                Sight::OneMove => habits::appeal(after),
                Sight::TwoMoves => habits::appeal_ahead(after),
                Sight::Network => self.network.wary_value(after, tile_sum) as i32,
            } + i32::from(whims[direction]) * self.noise / 256;
            if appeal > best {
                (choice, best) = (Some((direction, after)), appeal);
            }
        }
        choice
    }
}
