use crate::engine::{Board, Cell, Direction, MoveReport};

/// A drawn tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
    /// Lasts as long as the tile, so that one that stays put need not be drawn anew.
    pub id: u32,
    pub at: usize,
    pub cell: Cell,
    pub entrance: Entrance,
    /// It merged in the latest move, and is drawn only to finish its slide under the new tile.
    pub is_leaving: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrance {
    None,
    /// By this many cells.
    Slid(usize),
    Spawned,
    Merged,
}

/// The tiles on screen, and how each got there in the latest move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sprites {
    sprites: Vec<Sprite>,
    next_id: u32,
    columns: usize,
    pub direction: Option<Direction>,
    /// Flips at each move, so that two like slides in a row can be told apart.
    pub is_odd_move: bool,
}

impl Sprites {
    pub fn of(board: &Board) -> Self {
        let mut sprites = Self::default();
        sprites.reset(board);
        sprites
    }

    pub fn all(&self) -> &[Sprite] {
        &self.sprites
    }

    /// Shows this board at once, with nothing sliding.
    pub fn reset(&mut self, board: &Board) {
        self.sprites.clear();
        (self.columns, self.direction) = (board.size().columns(), None);
        for (at, &cell) in board.cells().iter().enumerate().filter(|(_, cell)| **cell != Cell::Empty) {
            self.add(at, cell, Entrance::None);
        }
    }

    pub fn advance(&mut self, report: &MoveReport) {
        self.sprites.retain(|sprite| !sprite.is_leaving);
        let stride =
            if matches!(report.direction, Direction::Left | Direction::Right) { 1 } else { self.columns.max(1) };
        for sprite in &mut self.sprites {
            sprite.entrance = Entrance::None;
            if let Some(travel) = report.slide.travels.iter().find(|travel| travel.from == sprite.at) {
                (sprite.at, sprite.entrance) = (travel.to, Entrance::Slid(travel.from.abs_diff(travel.to) / stride));
            }
            sprite.is_leaving = report.slide.merges.iter().any(|merge| merge.at == sprite.at);
        }
        for merge in &report.slide.merges {
            self.add(merge.at, Cell::Tile(merge.exponent), Entrance::Merged);
        }
        for spawn in &report.spawns {
            self.add(spawn.at, spawn.cell, Entrance::Spawned);
        }
        (self.direction, self.is_odd_move) = (Some(report.direction), !self.is_odd_move);
    }

    fn add(&mut self, at: usize, cell: Cell, entrance: Entrance) {
        self.sprites.push(Sprite { id: self.next_id, at, cell, entrance, is_leaving: false });
        self.next_id = self.next_id.wrapping_add(1);
    }
}
