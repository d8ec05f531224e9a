//! One player's game as it is kept between visits.

mod challenge;
mod finish;
mod id;
mod line;
mod move_log;
mod saved;
mod slot;

pub use challenge::Challenge;
pub use finish::{FIRST_MILESTONE, Finish, Snapshot};
pub use id::GameId;
pub use line::{Line, Relation};
pub use move_log::MoveLog;
pub use saved::SavedGame;
pub use slot::Slot;

/// Above what a million moves can make. Printing a larger exponent from a damaged entry would hang the page.
pub(crate) const MAX_EXPONENT: u32 = 160_000;
