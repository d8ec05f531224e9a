//! The English for what the coach finds. The coach itself deals in typed reasons, and this is where they become words.

mod figures;
mod reasons;
mod stories;

pub use figures::{capitalised, counted, grouped, percent};
pub use reasons::{arrow, reason};
pub use stories::{fall, headline, pace, tip};
