//! What releases before 2.0 stored, and the facts that it amounts to.
//!
//! They stored the state of each game and wrote over it. Every copy of a game becomes a save of its own here, and the
//! fold works out which saves are one game. Their values are left in place, since one of their tabs may still be open.

mod games;
mod import;
mod layout;
mod notes;

pub use import::{Profile, facts_of_filed};
pub use layout::{Name, Value};
