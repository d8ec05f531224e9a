use crate::engine::{Board, Cell, MoveReport};

/// A drawn tile. Its id lasts as long as the tile, so the browser can slide it from one cell to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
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
    Spawned,
    Merged,
}

/// The tiles on screen, in id order: reordering them would cancel their transitions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sprites {
    sprites: Vec<Sprite>,
    next_id: u32,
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
        for (at, &cell) in board.cells().iter().enumerate().filter(|(_, cell)| **cell != Cell::Empty) {
            self.add(at, cell, Entrance::None);
        }
    }

    pub fn advance(&mut self, report: &MoveReport) {
        self.sprites.retain(|sprite| !sprite.is_leaving);
        for sprite in &mut self.sprites {
            if let Some(travel) = report.slide.travels.iter().find(|travel| travel.from == sprite.at) {
                sprite.at = travel.to;
            }
            sprite.is_leaving = report.slide.merges.iter().any(|merge| merge.at == sprite.at);
            sprite.entrance = Entrance::None;
        }
        for merge in &report.slide.merges {
            self.add(merge.at, Cell::Tile(merge.exponent), Entrance::Merged);
        }
        for spawn in &report.spawns {
            self.add(spawn.at, spawn.cell, Entrance::Spawned);
        }
    }

    fn add(&mut self, at: usize, cell: Cell, entrance: Entrance) {
        self.sprites.push(Sprite { id: self.next_id, at, cell, entrance, is_leaving: false });
        self.next_id = self.next_id.wrapping_add(1);
    }
}
