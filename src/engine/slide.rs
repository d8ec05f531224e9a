use super::{Board, Cell, Direction, Score};

/// A tile that went from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Travel {
    pub from: usize,
    pub to: usize,
}

/// A tile that a merge made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Merge {
    pub at: usize,
    pub exponent: u32,
}

/// What a slide did, before any spawn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slide {
    pub travels: Vec<Travel>,
    pub merges: Vec<Merge>,
}

impl Slide {
    pub fn points(&self) -> Score {
        let mut points = Score::default();
        self.add_points_to(&mut points);
        points
    }

    pub(super) fn add_points_to(&self, score: &mut Score) {
        for merge in &self.merges {
            score.add(&Score::power_of_two(merge.exponent));
        }
    }
}

impl Board {
    /// Closes up and merges the tiles. `None` means that nothing changed.
    pub fn slide(&mut self, direction: Direction) -> Option<Slide> {
        let mut slide = Slide {
            travels: Vec::with_capacity(self.cells.len()),
            merges: Vec::new(),
        };
        for line in self.lines(direction) {
            let mut free_step = 0;
            // The last tile placed, while it may still take a merge.
            let mut open: Option<usize> = None;
            for step in 0..line.len {
                let from = line.index(step);
                let cell = self.cells[from];
                match cell {
                    Cell::Empty => continue,
                    Cell::Stone => {
                        free_step = step + 1;
                        open = None;
                        continue;
                    }
                    Cell::Tile(_) | Cell::Wild => self.cells[from] = Cell::Empty,
                }
                let merge = open.and_then(|at| {
                    Some(Merge {
                        at,
                        exponent: self.cells[at].merged_with(cell)?,
                    })
                });
                let to = if let Some(merge) = merge {
                    self.cells[merge.at] = Cell::Tile(merge.exponent);
                    slide.merges.push(merge);
                    open = None;
                    merge.at
                } else {
                    let to = line.index(free_step);
                    self.cells[to] = cell;
                    free_step += 1;
                    open = Some(to);
                    to
                };
                if from != to {
                    slide.travels.push(Travel { from, to });
                }
            }
        }
        (!slide.travels.is_empty()).then_some(slide)
    }
}
