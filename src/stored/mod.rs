//! What is kept in the browser and in backups: keys, and values that each carry their version.

mod backup;
mod item;
mod key;
mod preferences;

pub use backup::{Backup, check_backup_size};
pub(crate) use item::decode_game_head;
pub use item::{Damage, Item};
pub use item::{decode_game, encode_whole_game};
pub(crate) use item::{encode, encode_game};
pub use key::Key;
pub use preferences::{Place, Settings, Theme};
