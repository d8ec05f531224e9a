//! Judges a move by one figure: the chance that a player of about the right strength goes on to make a goal tile.

pub(super) mod estimate;
pub(super) mod estimator;
pub(super) mod file;
mod goal;
mod habits;
mod hint;
mod objection;
pub(super) mod player;
pub(super) mod playouts;

pub use self::goal::{Goal, GoalError};
pub use self::hint::Chances;
pub use self::objection::Objection;
pub use self::playouts::ImaginedMove;

/// A chance of 100%. Chances count in hundredths of a percent.
pub const CERTAIN: u16 = 10_000;
