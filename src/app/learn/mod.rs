//! Lessons, drills and the analysis board. Only the coach's own program uses this, so it is not in the first download.

mod analysis;
mod drills;
mod lessons;
mod page;
mod reading;

pub use analysis::{Analysis, Spawns};
pub use drills::{Drill, Notebook};
pub use lessons::{Exercise, LESSONS, Lesson};
pub use page::Page;
pub use reading::read_position;
