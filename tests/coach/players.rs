//! Seeded players of different strengths, for the tests and the benchmark.

use corner::coach::{Coach, Effort, Position};
use corner::engine::{Board, Cell, Direction, Mode, Replay, Setup};
use rand_core::Rng;
use rand_pcg::Pcg32;

#[derive(Clone, Copy, Debug)]
pub enum Player {
    Random,
    /// Left if it can, else down, else right, else up.
    Corner,
    /// Plans two moves ahead to keep its tiles in order from a corner, like a practised person.
    Planner,
    Coach(Effort),
}

pub fn coach() -> Coach {
    Coach::load(include_bytes!("../../static/coach/weights.bin")).unwrap()
}

impl Player {
    /// A Classic game, until it is blocked or has `max_moves` moves.
    pub fn play(self, coach: &mut Coach, seed: u32, max_moves: usize) -> Replay {
        self.play_on(coach, Setup::new(Mode::Classic, seed).unwrap(), max_moves)
    }

    pub fn play_on(self, coach: &mut Coach, setup: Setup, max_moves: usize) -> Replay {
        let mut game = Replay::seeded(setup);
        let mut rng = Pcg32::new(setup.seed().into(), 7);
        while game.moves().len() < max_moves && game.outcome().is_none() {
            game.play(self.choose(coach, game.board(), &mut rng))
                .unwrap();
        }
        game
    }

    pub fn choose(self, coach: &mut Coach, board: &Board, rng: &mut Pcg32) -> Direction {
        let preference = [
            Direction::Left,
            Direction::Down,
            Direction::Right,
            Direction::Up,
        ];
        let legal: Vec<Direction> = preference
            .into_iter()
            .filter(|&direction| board.can_move(direction))
            .collect();
        match self {
            Self::Random => legal[rng.next_u32() as usize % legal.len()],
            Self::Corner => legal[0],
            Self::Planner => legal
                .into_iter()
                .max_by_key(|&direction| plan(&slid(board, direction)))
                .unwrap(),
            Self::Coach(effort) => coach
                .advise(Position::from_board(board).unwrap(), effort)
                .best
                .unwrap(),
        }
    }
}

pub fn slid(board: &Board, direction: Direction) -> Board {
    let mut board = board.clone();
    board.slide(direction);
    board
}

/// The mean, over the cells where a 2 could spawn, of the best order that the next move can reach.
fn plan(board: &Board) -> i64 {
    let best_reply = |cell: usize| {
        let mut cells = board.cells().to_vec();
        cells[cell] = Cell::Tile(1);
        let spawned = Board::from_cells(board.size(), cells).unwrap();
        let replies = Direction::ALL
            .into_iter()
            .filter(|&direction| spawned.can_move(direction));
        replies
            .map(|direction| order(&slid(&spawned, direction)))
            .max()
            .unwrap_or(-1_000_000)
    };
    let empty_cells = (0..16).filter(|&cell| board.cells()[cell] == Cell::Empty);
    empty_cells.map(best_reply).sum::<i64>() / board.count(Cell::Empty) as i64
}

/// High when the tiles shrink along a snake from the top left corner, and when there is room.
fn order(board: &Board) -> i64 {
    const SNAKE: [i64; 16] = [60, 45, 34, 26, 9, 12, 15, 20, 7, 5, 4, 3, 0, 0, 1, 2];
    let worth =
        |(cell, weight): (&Cell, i64)| cell.exponent().map_or(250, |exponent| weight << exponent);
    board.cells().iter().zip(SNAKE).map(worth).sum()
}
