//! All that a review keeps of a game: the boards, the moves and the tiles that spawned. The seed stays behind.

use super::bitboard::Bitboard;
use super::{Position, Unreviewable, reviewable};
use crate::engine::{Direction, Replay, Step};

/// A move of the game, and the tile that spawned after it.
#[derive(Clone, Copy)]
pub struct Turn {
    pub position: Position,
    pub played: Direction,
    spawn_cell: u8,
    spawned_four: bool,
}

impl Turn {
    pub fn all(replay: &Replay) -> Result<Vec<Self>, Unreviewable> {
        reviewable(replay)?;
        replay
            .steps(0)
            .map(Self::new)
            .collect::<Option<_>>()
            .ok_or(Unreviewable::SpecialTiles)
    }

    fn new(step: Step) -> Option<Self> {
        let spawn = step.report.spawns.first()?;
        Some(Self {
            position: Position::from_board(&step.before)?,
            played: step.report.direction,
            spawn_cell: spawn.at as u8,
            spawned_four: spawn.cell.exponent()? > 1,
        })
    }

    pub fn before(&self) -> Bitboard {
        self.position.to_bitboard()
    }

    /// The board after the move and before its spawn.
    pub fn after(&self) -> Bitboard {
        self.before().slides()[self.played as usize].board
    }

    pub fn with_spawn(&self, after: Bitboard) -> Bitboard {
        let mut tiles = after.exponents();
        tiles[usize::from(self.spawn_cell)] = 1 + u8::from(self.spawned_four);
        Bitboard::from_exponents(tiles)
    }
}
