//! Hints and reviews for 4×4 boards without wilds. The coach sees only the board, never the seed.
//!
//! It counts in whole numbers and limits its work without a clock, so every device gives the same answer.

mod advice;
mod bitboard;
mod grade;
mod network;
mod position;
mod review;
mod search;
mod tuples;
mod weights;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod train;

pub use advice::{Advice, Coach, Effort};
pub use grade::Grade;
pub use position::{Position, PositionError};
pub use review::{Moment, MoveReview, Reviewer, Summary, Unreviewable, reviewable};
pub use weights::WeightsError;
