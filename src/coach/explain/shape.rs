//! What a player sees in a board: its corner, its home row, its chain and its trapped tiles.

use crate::coach::bitboard::{Bitboard, SPAWNS_PER_FOUR};
use crate::engine::Direction;

/// A row or column along an edge, from the corner that it starts in.
#[derive(Clone, Copy)]
pub struct Edge {
    /// The side of the board that it lies on.
    pub side: Direction,
    cells: [usize; 4],
}

const EDGES: [Edge; 8] = [
    Edge {
        side: Direction::Up,
        cells: [0, 1, 2, 3],
    },
    Edge {
        side: Direction::Up,
        cells: [3, 2, 1, 0],
    },
    Edge {
        side: Direction::Down,
        cells: [12, 13, 14, 15],
    },
    Edge {
        side: Direction::Down,
        cells: [15, 14, 13, 12],
    },
    Edge {
        side: Direction::Left,
        cells: [0, 4, 8, 12],
    },
    Edge {
        side: Direction::Left,
        cells: [12, 8, 4, 0],
    },
    Edge {
        side: Direction::Right,
        cells: [3, 7, 11, 15],
    },
    Edge {
        side: Direction::Right,
        cells: [15, 11, 7, 3],
    },
];

impl Edge {
    /// The edge with the largest tiles that starts at the largest tile, if that is in a corner.
    pub fn home(board: Bitboard) -> Option<Self> {
        EDGES
            .into_iter()
            .max_by_key(|edge| edge.tiles(board))
            .filter(|edge| edge.holds_largest(board))
    }

    fn tiles(self, board: Bitboard) -> [u8; 4] {
        let tiles = board.exponents();
        self.cells.map(|cell| tiles[cell])
    }

    pub fn holds_largest(self, board: Bitboard) -> bool {
        !board.has_tile_above(self.tiles(board)[0])
    }

    /// Full and with nothing to merge, so that a move along it shifts none of its tiles.
    pub fn is_locked(self, board: Bitboard) -> bool {
        let tiles = self.tiles(board);
        !tiles.contains(&0) && tiles.windows(2).all(|pair| pair[0] != pair[1])
    }
}

pub fn largest(board: Bitboard) -> u8 {
    board.exponents().into_iter().fold(0, u8::max)
}

pub fn count(board: Bitboard, tile: u8) -> usize {
    board
        .exponents()
        .into_iter()
        .filter(|&other| other == tile)
        .count()
}

/// The largest tile that a move made by merging, or 0.
pub fn largest_made(before: Bitboard, after: Bitboard) -> u8 {
    (1..=largest(after))
        .rev()
        .find(|&tile| count(after, tile) > count(before, tile))
        .unwrap_or(0)
}

/// The largest tile of which two would merge in the next move, if no new tile came between them.
pub fn largest_ready_pair(board: Bitboard) -> Option<u8> {
    board
        .slides()
        .into_iter()
        .map(|slide| largest_made(board, slide.board))
        .max()?
        .checked_sub(1)
}

fn steps_between(a: usize, b: usize) -> usize {
    (a / 4).abs_diff(b / 4) + (a % 4).abs_diff(b % 4)
}

/// How many steps lie between the nearest two tiles of this size, if there are two.
pub fn pair_distance(board: Bitboard, tile: u8) -> Option<usize> {
    let tiles = board.exponents();
    let cells = |end| (0..end).filter(move |&cell| tiles[cell] == tile);
    cells(16)
        .flat_map(|a| cells(a).map(move |b| steps_between(a, b)))
        .min()
}

fn neighbours(cell: usize) -> impl Iterator<Item = usize> {
    (0..16).filter(move |&other| steps_between(cell, other) == 1)
}

pub fn are_side_by_side(board: Bitboard, a: u8, b: u8) -> bool {
    let tiles = board.exponents();
    (0..16).any(|cell| tiles[cell] == a && neighbours(cell).any(|other| tiles[other] == b))
}

/// Of the tiles with only larger ones around them, the one whose smallest neighbour is largest: that neighbour, and it.
pub fn deepest_trap(board: Bitboard) -> Option<(u8, u8)> {
    let tiles = board.exponents();
    let wall = |cell| {
        neighbours(cell)
            .map(|other| tiles[other])
            .fold(u8::MAX, u8::min)
    };
    (0..16)
        .map(|cell| (wall(cell), tiles[cell]))
        .filter(|&(wall, tile)| 0 < tile && tile < wall)
        .max()
}

/// How often, in percent, the next spawn leaves moves but none that keeps the largest tile in a corner.
pub fn forced_percent(after: Bitboard) -> u32 {
    let forces = |board: Bitboard| {
        let mut replies = board
            .slides()
            .into_iter()
            .filter(|slide| slide.board != board)
            .peekable();
        u32::from(
            replies.peek().is_some() && replies.all(|slide| !slide.board.has_largest_in_corner()),
        )
    };
    let odds: u32 = after
        .spawns()
        .map(|(two, four)| (SPAWNS_PER_FOUR - 1) * forces(two) + forces(four))
        .sum();
    (100 * odds).div_ceil(SPAWNS_PER_FOUR * after.empty_count())
}
