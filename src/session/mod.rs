//! A tab's store joined to its storage: read what others wrote, reduce, then write.
//!
//! Storage comes in through a trait, so that reloads, second tabs and failed writes are all tested without a browser.

mod journal;
mod memory;
mod vault;

pub use memory::MemoryStorage;

use crate::records::Category;
use crate::store::{Action, Effect, Loaded, Now, State, reduce};
use crate::stored::{Item, Key};
use vault::Vault;

/// Storage is blocked or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

/// The shape of localStorage, with the site's prefix taken off the keys.
pub trait Storage {
    fn keys(&self) -> Result<Vec<String>, Unavailable>;
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable>;
    fn set(&self, key: &str, value: &str) -> Result<(), Unavailable>;
    fn remove(&self, key: &str) -> Result<(), Unavailable>;
}

/// A change to the archive: a value to put, or `None` to take the key out.
pub type ArchiveChange = (Key, Option<String>);

#[derive(Default)]
pub struct Session {
    state: State,
    vault: Vault,
    news_count: u32,
}

impl Session {
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Whether every change has reached storage.
    pub fn is_saved(&self) -> bool {
        self.vault.is_saved()
    }

    /// Changes whenever an action found that storage had changed, in which case anything in the state may have.
    pub fn news_count(&self) -> u32 {
        self.news_count
    }

    /// Applies an action on top of the newest stored play, saves, and returns the effects that storage does not handle.
    pub fn dispatch(&mut self, action: Action, now: Now, storage: &dyn Storage) -> Vec<Effect> {
        // Storage events arrive late, so every action looks for itself. Those that come many times a second look only at
        // what they can write.
        let news = if matches!(action, Action::Move(_) | Action::Undo | Action::Tick) && self.is_saved() {
            let table = &self.state.table;
            self.vault.read(&[Key::Game(table.slot), Key::Best(Category::of(table.game.setup))], storage)
        } else {
            self.vault.read_all(storage)
        };
        self.news_count = self.news_count.wrapping_add((!news.is_empty()).into());
        // A restored history can be larger than localStorage, and its backup file is still there if the tab dies.
        let via_storage = !matches!(action, Action::Restore(_));
        let mut effects = if news.is_empty() { Vec::new() } else { reduce(&mut self.state, Action::Loaded(news), now) };
        effects.extend(reduce(&mut self.state, action, now));
        let effects = effects.into_iter().filter_map(|effect| self.vault.take(effect, via_storage)).collect();
        self.vault.write(&self.state, storage);
        effects
    }

    /// What still has to reach the archive, oldest first. Load the archive's entries before sending it: an entry goes as
    /// the records now have it, so that it keeps a review or deletion that this tab did not know of when it was queued.
    pub fn archive_queue(&self) -> Vec<ArchiveChange> {
        self.vault.queue().map(|(key, queued)| (*key, self.state.stored(*key).or_else(|| queued.clone()))).collect()
    }

    /// The archive has committed the first `count` changes of the queue, so localStorage can let go of them.
    pub fn archived(&mut self, count: usize, storage: &dyn Storage) {
        self.vault.archived(count, storage);
        self.vault.write(&self.state, storage);
    }

    /// The archive cannot be used, so localStorage must keep the whole queue.
    pub fn archive_failed(&mut self, storage: &dyn Storage) {
        self.vault.hold_queue();
        self.vault.write(&self.state, storage);
    }
}

impl Loaded {
    /// Reads a value that stands alone.
    pub fn decode(key: Key, text: &str) -> Self {
        Item::decode(key, text).map_or_else(|damage| Self::Damaged(key, damage), Self::Item)
    }
}
