//! Getting facts into the browser's two stores and out again.
//!
//! The archive, in IndexedDB, holds every fact. localStorage holds those that the archive has not yet confirmed, since
//! only it can be written while a tab closes, and a copy of those that play needs, so that play need not wait.
//!
//! The browser comes in through traits, so that reloads, second tabs, kills and failed writes are tested without one.

mod backup;
mod backup_file;
mod cache;
mod erase;
mod files;
mod local;
mod restore;
mod session;
mod sweep;
mod sync;
mod upgrade;

pub use files::File;
pub use session::{Session, Urgency};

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

/// The shape of IndexedDB: texts under sorted keys. Each call is one transaction, and one that hangs must end as
/// `Unavailable`.
pub trait Archive {
    fn get(
        &self,
        keys: &[String],
    ) -> impl Future<Output = Result<Vec<Option<String>>, Unavailable>>;
    /// At most `limit` keys and values, in order, from those after `after` and before `before`.
    fn range(
        &self,
        after: &str,
        before: &str,
        limit: u32,
    ) -> impl Future<Output = Result<Vec<(String, String)>, Unavailable>>;
    /// Puts each text under its key, if that is empty or the text [replaces](super::facts::Stored::replaces) what is there.
    fn put(&self, items: &[(&str, &str)]) -> impl Future<Output = Result<(), Unavailable>>;
    fn remove(&self, removals: &[Removal]) -> impl Future<Output = Result<(), Unavailable>>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Removal {
    Key(String),
    /// Every key that starts with this.
    Prefix(String),
}

/// All that a session needs from the browser.
pub trait Platform {
    fn now(&self) -> Now;
    fn storage(&self) -> &dyn Storage;
    fn archive(&self) -> &impl Archive;
    /// Called after each action, with the effects that storage does not handle.
    fn changed(&self, effects: Vec<Effect>);
}

/// Sorts after every key that starts with this text.
pub fn end_of(prefix: &str) -> String {
    format!("{prefix}\u{ffff}")
}

/// Goes through the keys that start with a text, some at a time, so that the page can draw in between.
struct Reader {
    after: String,
    before: String,
    is_done: bool,
}

impl Reader {
    const VALUES_AT_ONCE: u32 = 400;

    fn of(prefix: &str) -> Self {
        Self {
            after: prefix.into(),
            before: end_of(prefix),
            is_done: false,
        }
    }

    async fn next(
        &mut self,
        archive: &impl Archive,
    ) -> Result<Option<Vec<(String, String)>>, Unavailable> {
        if self.is_done {
            return Ok(None);
        }
        let values = archive
            .range(&self.after, &self.before, Self::VALUES_AT_ONCE)
            .await?;
        self.is_done = values.len() < Self::VALUES_AT_ONCE as usize;
        if let Some((last, _)) = values.last() {
            self.after.clone_from(last);
        }
        Ok(Some(values))
    }

    async fn all(mut self, archive: &impl Archive) -> Result<Vec<(String, String)>, Unavailable> {
        let mut all = Vec::new();
        while let Some(values) = self.next(archive).await? {
            all.extend(values);
        }
        Ok(all)
    }
}
