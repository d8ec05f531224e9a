use crate::coach::Position;
use crate::engine::{Board, Cell, Direction};

/// Who places the tile after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spawns {
    /// From this random number.
    Random(u32),
    Chosen,
}

/// The positions of the analysis board, with Undo and Redo between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// Each with whether it still waits for its new tile.
    steps: Vec<(Position, bool)>,
    shown: usize,
}

impl Variation {
    pub fn new(position: Position) -> Self {
        Self {
            steps: vec![(position, false)],
            shown: 0,
        }
    }

    pub fn position(&self) -> Position {
        self.steps[self.shown].0
    }

    pub fn awaits_spawn(&self) -> bool {
        self.steps[self.shown].1
    }

    pub fn can_undo(&self) -> bool {
        self.shown > 0
    }

    pub fn can_redo(&self) -> bool {
        self.shown + 1 < self.steps.len()
    }

    pub fn undo(&mut self) {
        self.shown -= usize::from(self.can_undo());
    }

    pub fn redo(&mut self) {
        self.shown += usize::from(self.can_redo());
    }

    pub fn set(&mut self, position: Position) {
        self.push(Some(position), false);
    }

    fn push(&mut self, position: Option<Position>, awaits_spawn: bool) {
        if let Some(position) = position.filter(|&position| position != self.position()) {
            self.steps.truncate(self.shown + 1);
            self.steps.push((position, awaits_spawn));
            self.shown += 1;
        }
    }

    /// 0 empties the cell.
    pub fn place(&mut self, index: usize, exponent: u32) {
        self.push(
            with_tile(&self.position().to_board(), index, exponent),
            false,
        );
    }

    pub fn play(&mut self, direction: Direction, spawns: Spawns) {
        let mut board = self.position().to_board();
        if self.awaits_spawn() || board.slide(direction).is_none() {
            return;
        }
        let Spawns::Random(random) = spawns else {
            return self.push(Position::from_board(&board), true);
        };
        let empty: Vec<usize> = (0..board.cells().len())
            .filter(|&index| board.cells()[index] == Cell::Empty)
            .collect();
        let place = random as usize / 10 % empty.len();
        let exponent = if random.is_multiple_of(10) { 2 } else { 1 };
        self.push(with_tile(&board, empty[place], exponent), false);
    }
}

fn with_tile(board: &Board, index: usize, exponent: u32) -> Option<Position> {
    let mut cells = board.cells().to_vec();
    *cells.get_mut(index)? = if exponent == 0 {
        Cell::Empty
    } else {
        Cell::Tile(exponent)
    };
    Position::from_board(&Board::from_cells(board.size(), cells)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn play_goes_on_with_random_or_chosen_spawns_and_can_be_undone_and_redone() {
        let mut variation = Variation::new("0011000000000000".parse().unwrap());
        let mut after = |change: fn(&mut Variation)| {
            change(&mut variation);
            variation.position().to_string()
        };
        assert_eq!(
            after(|it| it.play(Direction::Up, Spawns::Random(0))),
            "0011000000000000"
        );
        assert_eq!(
            after(|it| it.play(Direction::Left, Spawns::Random(10))),
            "2020000000000000"
        );
        assert_eq!(
            after(|it| it.play(Direction::Left, Spawns::Chosen)),
            "3000000000000000"
        );
        assert_eq!(
            after(|it| it.play(Direction::Right, Spawns::Chosen)),
            "3000000000000000"
        );
        assert_eq!(after(|it| it.place(15, 1)), "3000000000000001");
        assert_eq!(
            after(|it| (0..9).for_each(|_| it.undo())),
            "0011000000000000"
        );
        assert_eq!(after(Variation::redo), "2020000000000000");
        assert_eq!(after(|it| it.place(0, 0)), "0020000000000000");
        assert!(!variation.can_redo());
    }
}
