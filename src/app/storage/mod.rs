//! Saving, keeping tabs in step, the archive and backups.
//!
//! The browser comes in through traits, so that reloads, second tabs, kills and failed writes are tested without one.

mod backup;
mod backup_file;
mod local;
mod mirror;
mod pieces;
mod queue;
mod restore;
mod session;
mod sync;

pub use backup_file::check_backup_size;
pub use session::{Session, Urgency};
pub use sync::{SIGNAL_KEY, Signal};

use super::store::{Effect, Now};

/// Storage is blocked or full, or did not answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

/// The shape of localStorage, with the site's prefix taken off the keys.
pub trait Storage {
    fn keys(&self) -> Result<Vec<String>, Unavailable>;
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable>;
    fn set(&self, key: &str, value: &str) -> Result<(), Unavailable>;
    fn remove(&self, key: &str) -> Result<(), Unavailable>;
}

/// A value to put, or `None` to take the key out.
pub type Change = (String, Option<String>);

/// The shape of IndexedDB: texts under sorted keys. A call that hangs must end as `Unavailable`.
pub trait Archive {
    fn get(&self, keys: &[String]) -> impl Future<Output = Result<Vec<Option<String>>, Unavailable>>;
    /// At most `limit` keys and values, in order, from those after `after` and before `before`.
    fn range(
        &self,
        after: &str,
        before: &str,
        limit: u32,
    ) -> impl Future<Output = Result<Vec<(String, String)>, Unavailable>>;
    /// Makes all of the changes, or none.
    fn write(&self, changes: &[Change]) -> impl Future<Output = Result<(), Unavailable>>;
    fn clear(&self) -> impl Future<Output = Result<(), Unavailable>>;
}

/// All that a session needs from the browser.
pub trait Platform {
    fn now(&self) -> Now;
    fn storage(&self) -> &dyn Storage;
    fn archive(&self) -> &impl Archive;
    /// Called after each action, with the effects that storage does not handle.
    fn changed(&self, effects: Vec<Effect>);
}

/// Every key and value whose key starts with this text.
async fn starting_with(archive: &impl Archive, prefix: &str) -> Result<Vec<(String, String)>, Unavailable> {
    archive.range(prefix, &format!("{prefix}~"), u32::MAX).await
}
