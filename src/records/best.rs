use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::{Cell, Mode, Score, Setup, Size};

/// What bests are kept for: a mode, and in Puzzle a size and goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Category {
    pub mode: Mode,
    size: Size,
    goal: u32,
}

impl Category {
    pub fn of(setup: Setup) -> Self {
        Self { mode: setup.mode(), size: setup.rules().size, goal: setup.rules().goal }
    }

    /// For Puzzle, 4×4 to 2048.
    pub fn of_mode(mode: Mode) -> Self {
        Self { mode, size: mode.info().rules.size, goal: mode.info().rules.goal }
    }

    /// Every category, in the order of the mode menu.
    pub fn all() -> Vec<Self> {
        let mut all: Vec<Self> =
            Mode::ALL.into_iter().filter(|&mode| mode != Mode::Puzzle).map(Self::of_mode).collect();
        for size in Setup::PUZZLE_SIZES {
            all.extend(Setup::PUZZLE_GOALS.map(|goal| Self { mode: Mode::Puzzle, size, goal }));
        }
        all
    }

    pub fn name(self) -> String {
        match self.mode {
            Mode::Puzzle => format!("Puzzle {0}×{0} to {1}", self.size.rows(), Cell::Tile(self.goal)),
            mode => mode.name().into(),
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        Self::all().into_iter().find(|category| category.to_string() == text)
    }
}

/// A mode's id, and for a puzzle `puzzle.SIDE.GOAL_EXPONENT`.
impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.mode {
            Mode::Puzzle => write!(f, "puzzle.{}.{}", self.size.rows(), self.goal),
            mode => f.write_str(mode.id()),
        }
    }
}

/// The highest score and the largest tile, which may come from different games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub score: Score,
    /// An exponent; 0 before any game.
    pub tile: u32,
}
