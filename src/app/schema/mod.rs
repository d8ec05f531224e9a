//! What is kept in the browser and in backups: keys, and values that each carry their kind's version.

mod key;
mod recent;
mod settings;
mod value;

pub use key::Key;
pub use recent::Recent;
pub use settings::{Settings, Theme};
pub use value::{Damage, Value, decode_game};
pub(in crate::app) use value::{decode_game_head, encode, encode_game, encode_settings, encode_whole_game};
