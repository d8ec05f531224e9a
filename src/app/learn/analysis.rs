//! The analysis board: any position, to edit, play on from and ask the coach about.

use super::{Spawns, Variation};
use crate::coach::{Goal, Position};
use crate::engine::Direction;
use crate::formats::{PositionRefusal, read_position};

const OPENING: &str = "0000000000001100";
/// The exponent of 32768.
const LARGEST_PLACED: u32 = 15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub variation: Variation,
    pub is_editing: bool,
    /// The exponent that a tap places, with 0 to empty the cell.
    pub brush: u32,
    pub chooses_spawns: bool,
    pub coach_plays: bool,
    /// `None` follows the position.
    pub picked_goal: Option<Goal>,
    /// What was wrong with the text that was last loaded.
    pub refusal: Option<PositionRefusal>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnalysisAction {
    Load(String),
    Undo,
    Redo,
    ToggleEditing,
    ToggleCoach,
    ToggleChosenSpawns,
    PickBrush(u32),
    /// Puts the brush's tile in this cell.
    Place(usize),
    PickGoal(Option<Goal>),
}

impl Analysis {
    /// Starts from the position in this text, or from an opening where it has none.
    pub fn new(text: &str) -> Self {
        let opening: Position = OPENING.parse().expect("the opening is a position code");
        let read = if text.is_empty() {
            Ok(opening)
        } else {
            read_position(text)
        };
        Self {
            variation: Variation::new(read.clone().unwrap_or(opening)),
            is_editing: false,
            brush: 1,
            chooses_spawns: false,
            coach_plays: false,
            picked_goal: None,
            refusal: read.err(),
        }
    }

    pub fn position(&self) -> Position {
        self.variation.position()
    }

    pub fn goal(&self) -> Goal {
        self.picked_goal.unwrap_or(Goal::next_for(self.position()))
    }

    /// Whether a tap on a cell places a tile.
    pub fn is_placing(&self) -> bool {
        self.is_editing || self.variation.awaits_spawn()
    }

    /// The exponents that can be placed.
    pub fn brushes(&self) -> std::ops::RangeInclusive<u32> {
        if self.is_editing {
            0..=LARGEST_PLACED
        } else {
            1..=2
        }
    }

    /// `random` places the new tile, unless the player chooses it.
    pub fn play(&mut self, direction: Direction, random: u32) {
        if self.is_editing {
            return;
        }
        let is_chosen = self.chooses_spawns && !self.coach_plays;
        self.variation.play(
            direction,
            if is_chosen {
                Spawns::Chosen
            } else {
                Spawns::Random(random)
            },
        );
        self.refusal = None;
        self.brush = self.brush.clamp(1, 2);
    }

    pub fn apply(&mut self, action: AnalysisAction) {
        match action {
            AnalysisAction::Load(text) => {
                self.refusal = read_position(&text)
                    .map(|position| self.variation.set(position))
                    .err();
            }
            AnalysisAction::Undo => self.variation.undo(),
            AnalysisAction::Redo => self.variation.redo(),
            AnalysisAction::ToggleEditing => {
                self.is_editing = !self.is_editing;
                self.coach_plays = false;
                self.brush = 1;
            }
            AnalysisAction::ToggleCoach => {
                self.coach_plays = !self.coach_plays;
                self.is_editing = false;
            }
            AnalysisAction::ToggleChosenSpawns => self.chooses_spawns = !self.chooses_spawns,
            AnalysisAction::PickBrush(exponent) => self.brush = exponent,
            AnalysisAction::Place(cell) => self.variation.place(cell, self.brush),
            AnalysisAction::PickGoal(goal) => self.picked_goal = goal,
        }
    }
}
