use crate::engine::{Board, Cell, Direction, MoveReport};

/// A drawn tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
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
pub struct Tiles {
    tiles: Vec<Tile>,
    next_id: u32,
    columns: usize,
    pub direction: Option<Direction>,
    /// Counts the moves that were shown, so that two like slides in a row can be told apart.
    pub moves_shown: u32,
}

impl Tiles {
    pub fn of(board: &Board) -> Self {
        let mut tiles = Self::default();
        tiles.reset(board);
        tiles
    }

    /// Makes one move on a board, without a new tile, and gives the tiles that show it.
    pub fn sliding(board: &mut Board, direction: Direction) -> Self {
        let mut tiles = Self::of(board);
        if let Some(slide) = board.slide(direction) {
            tiles.advance(&MoveReport {
                direction,
                slide,
                spawns: Vec::new(),
            });
        }
        tiles
    }

    pub fn all(&self) -> &[Tile] {
        &self.tiles
    }

    /// Shows this board at once, with nothing sliding.
    pub fn reset(&mut self, board: &Board) {
        self.tiles.clear();
        self.columns = board.size().columns();
        self.direction = None;
        for (at, &cell) in board
            .cells()
            .iter()
            .enumerate()
            .filter(|(_, cell)| **cell != Cell::Empty)
        {
            self.add(at, cell, Entrance::None);
        }
    }

    pub fn advance(&mut self, report: &MoveReport) {
        self.tiles.retain(|tile| !tile.is_leaving);
        let stride = if matches!(report.direction, Direction::Left | Direction::Right) {
            1
        } else {
            self.columns.max(1)
        };
        for tile in &mut self.tiles {
            tile.entrance = Entrance::None;
            if let Some(travel) = report
                .slide
                .travels
                .iter()
                .find(|travel| travel.from == tile.at)
            {
                tile.at = travel.to;
                tile.entrance = Entrance::Slid(travel.from.abs_diff(travel.to) / stride);
            }
            tile.is_leaving = report.slide.merges.iter().any(|merge| merge.at == tile.at);
        }
        for merge in &report.slide.merges {
            self.add(merge.at, Cell::Tile(merge.exponent), Entrance::Merged);
        }
        for spawn in &report.spawns {
            self.add(spawn.at, spawn.cell, Entrance::Spawned);
        }
        self.direction = Some(report.direction);
        self.moves_shown = self.moves_shown.wrapping_add(1);
    }

    fn add(&mut self, at: usize, cell: Cell, entrance: Entrance) {
        self.tiles.push(Tile {
            id: self.next_id,
            at,
            cell,
            entrance,
            is_leaving: false,
        });
        self.next_id = self.next_id.wrapping_add(1);
    }
}
