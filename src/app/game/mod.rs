//! One game: where it is played, what was done in it, and how it stands.

mod best;
mod challenge;
mod day_result;
mod finish;
mod id;
mod move_log;
mod play;
pub mod ranking;
mod saved;
mod slot;

pub use best::{Best, Category};
pub use challenge::{Challenge, Verdict, clean_name};
pub use day_result::{DayResult, SenderId};
pub use finish::{Finish, Milestone, Snapshot, When};
pub use id::GameId;
pub use move_log::MoveLog;
pub use play::{Play, Point};
pub use saved::{Moment, SavedGame};
pub use slot::Slot;

/// Above what a million moves can make. Printing a larger exponent from a damaged value would hang the page.
pub(crate) const MAX_EXPONENT: u32 = 160_000;
