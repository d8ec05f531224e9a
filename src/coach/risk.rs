//! The exact risk of a block in the next few moves, by the engine's own rules.

use super::bitboard::SPAWNS_PER_FOUR;
use crate::engine::{Board, Cell, Direction};

/// Risks are worked out exactly for up to this many spawns.
pub const RISK_HORIZON: usize = 4;

/// Certainty, as a number that every chance within the horizon divides: 10 for each spawn's tile, and its cells.
pub const CERTAIN: u64 = 120_u64.pow(RISK_HORIZON as u32);

/// The chance that the board is blocked within this many spawns, however it is played.
pub fn risk(board: &Board, spawns: usize) -> u64 {
    let empty_count = board.count(Cell::Empty);
    if empty_count > spawns {
        return 0;
    }
    let mut total = 0;
    for cell in (0..board.cells().len()).filter(|&cell| board.cells()[cell] == Cell::Empty) {
        for (tile, chances) in [(1, SPAWNS_PER_FOUR - 1), (2, 1)] {
            let mut cells = board.cells().to_vec();
            cells[cell] = Cell::Tile(tile);
            let spawned =
                Board::from_cells(board.size(), cells).expect("the number of cells is unchanged");
            let risks = Direction::ALL.into_iter().filter_map(|direction| {
                let mut next = spawned.clone();
                next.slide(direction).map(|_| risk(&next, spawns - 1))
            });
            total += u64::from(chances) * risks.fold(CERTAIN, u64::min);
        }
    }
    total / (u64::from(SPAWNS_PER_FOUR) * empty_count as u64)
}
