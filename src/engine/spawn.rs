use std::sync::Arc;

use rand_core::Rng;
use rand_pcg::Pcg32;

use super::{Board, Cell, MoveError};

/// A tile or stone that appeared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spawn {
    pub at: usize,
    pub cell: Cell,
}

#[derive(Clone, Copy)]
pub(super) enum Wanted {
    Tile { wilds_per_thousand: u32 },
    Stone,
}

/// Where spawns come from, and how far along they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Spawner {
    Seeded(Pcg32),
    Listed { spawns: Arc<[Spawn]>, next: usize },
}

impl Spawner {
    pub fn seeded(seed: u32, stream: u64) -> Self {
        Self::Seeded(Pcg32::new(scramble(seed), stream))
    }

    /// Puts the next spawn on the board. A full board skips it without using it up.
    pub fn place(&mut self, board: &mut Board, wanted: Wanted) -> Result<Option<Spawn>, MoveError> {
        let empty_count = board.count(Cell::Empty);
        if empty_count == 0 {
            return Ok(None);
        }
        let spawn = match self {
            Self::Seeded(rng) => {
                let nth = scale(rng.next_u32(), empty_count as u32) as usize;
                let roll = scale(rng.next_u32(), 1000);
                let mut empties =
                    (0..board.cells.len()).filter(|&index| board.cells[index] == Cell::Empty);
                empties.nth(nth).map(|at| Spawn {
                    at,
                    cell: rolled(wanted, roll),
                })
            }
            Self::Listed { spawns, next } => {
                *next += 1;
                spawns
                    .get(*next - 1)
                    .copied()
                    .filter(|spawn| board.cells.get(spawn.at) == Some(&Cell::Empty))
            }
        };
        let spawn = spawn.ok_or(MoveError::BadSpawn)?;
        board.cells[spawn.at] = spawn.cell;
        Ok(Some(spawn))
    }
}

fn rolled(wanted: Wanted, roll: u32) -> Cell {
    match wanted {
        Wanted::Stone => Cell::Stone,
        Wanted::Tile {
            wilds_per_thousand: wilds,
        } if roll < wilds => Cell::Wild,
        Wanted::Tile {
            wilds_per_thousand: wilds,
        } if roll < wilds + (1000 - wilds) / 10 => Cell::Tile(2),
        Wanted::Tile { .. } => Cell::Tile(1),
    }
}

/// Maps a draw onto `0..range`.
fn scale(draw: u32, range: u32) -> u32 {
    ((u64::from(draw) * u64::from(range)) >> 32) as u32
}

/// The first output of SplitMix64. Neighbouring raw seeds would give correlated games.
fn scramble(seed: u32) -> u64 {
    let mut state = u64::from(seed).wrapping_add(0x9e37_79b9_7f4a_7c15);
    state = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    state = (state ^ (state >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    state ^ (state >> 31)
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

    #[derive(Deserialize)]
    struct Draws {
        seed: u32,
        stream: u64,
        state: String,
        outputs: Vec<u32>,
    }

    #[wasm_bindgen_test(unsupported = test)]
    fn the_generator_matches_the_vectors() {
        let vectors: Vec<Draws> =
            serde_json::from_str(include_str!("../../tests/data/draws.json")).unwrap();
        assert_eq!(vectors.len(), 5);
        for Draws {
            seed,
            stream,
            state,
            outputs,
        } in vectors
        {
            assert_eq!(scramble(seed).to_string(), state);
            let Spawner::Seeded(mut rng) = Spawner::seeded(seed, stream) else {
                unreachable!()
            };
            assert_eq!(
                outputs.iter().map(|_| rng.next_u32()).collect::<Vec<_>>(),
                outputs
            );
        }
    }
}
