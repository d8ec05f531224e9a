//! "Finish it": practice that starts with a 1024 and a 512 on the board, and is played to 2048 or to a block.

use serde::{Deserialize, Serialize};

use crate::engine::{Board, Cell, Direction, Mode, Replay, Setup};

/// Each line is a seed and its moves. `examples/endgames.rs` makes them.
const STOCK: &str = include_str!("endgames.txt");
/// The exponent of 2048.
const GOAL: u32 = 11;
/// A board with less room may be lost already.
const LEAST_EMPTY_CELLS: usize = 3;

/// A game of Classic, up to the point at which the practice starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Endgame {
    pub seed: u32,
    /// As letters.
    pub moves: String,
}

fn is_start(board: &Board) -> bool {
    let has = |exponent| board.count(Cell::Tile(exponent)) == 1;
    board.largest() == GOAL - 1
        && has(GOAL - 1)
        && has(GOAL - 2)
        && board.count(Cell::Empty) >= LEAST_EMPTY_CELLS
}

impl Endgame {
    /// How many moves of this game come before its endgame, if it has one.
    pub fn start_in(game: &Replay) -> Option<usize> {
        let mut frame = game.frame_at(game.first_move_reaching(GOAL - 1)?);
        while !is_start(frame.board()) {
            frame
                .play(*game.moves().get(frame.move_count() as usize)?)
                .ok()?;
        }
        Some(frame.move_count() as usize)
    }

    pub fn of(game: &Replay) -> Option<Self> {
        let setup = game.setup().filter(|setup| setup.mode() == Mode::Classic)?;
        let moves = game.moves()[..Self::start_in(game)?]
            .iter()
            .map(|direction| direction.letter())
            .collect();
        Some(Self {
            seed: setup.seed(),
            moves,
        })
    }

    /// For a player with none of their own.
    pub fn stock() -> Vec<Self> {
        let read = |line: &str| {
            let (seed, moves) = line.split_once(' ')?;
            Some(Self {
                seed: seed.parse().ok()?,
                moves: moves.into(),
            })
        };
        STOCK.lines().filter_map(read).collect()
    }

    pub fn replay(&self) -> Option<Replay> {
        let mut replay = Replay::seeded(Setup::new(Mode::Classic, self.seed)?);
        for letter in self.moves.chars() {
            replay.play(Direction::from_letter(letter)?).ok()?;
        }
        Some(replay)
    }
}
