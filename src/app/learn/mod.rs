//! Lessons, drills and the analysis board.

mod analysis;
mod drills;
mod exercise;
mod lessons;
mod variation;

pub use analysis::{Analysis, AnalysisAction};
pub use drills::{Drill, Notebook};
pub use exercise::{Exercise, Try};
pub use lessons::{LESSONS, Lesson, LessonBoard};
pub use variation::{Spawns, Variation};
