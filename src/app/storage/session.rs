//! A tab's store joined to its storage: read what others wrote, reduce, then write.

use std::cell::{Ref, RefCell};

use futures_util::lock::Mutex;

use super::local::{Local, may_overflow};
use super::mirror::Mirror;
use super::queue::{Item, Queue};
use super::{Platform, Storage, pieces};
use crate::app::game::SavedGame;
use crate::app::records::Category;
use crate::app::schema::Key;
use crate::app::store::{Action, ArchiveStatus, Effect, Health, News, Now, State, reduce};

pub struct Session<P> {
    pub(super) platform: P,
    pub(super) tab: RefCell<Tab>,
    /// Held by whatever is using the archive, so that a read and the write that builds on it stay together.
    pub(super) turn: Mutex<()>,
}

/// Never borrowed across an `await`.
pub(super) struct Tab {
    pub state: State,
    pub local: Local,
    pub mirror: Mirror,
    pub queue: Queue,
    pub health: Health,
    /// The archive's entries have not been read since another tab changed them.
    pub entries_are_stale: bool,
    /// Something other than a move or a tick is waiting for the mirror.
    pub is_pressing: bool,
    /// Everything is being erased, so nothing may be written back.
    pub is_halted: bool,
}

/// How soon [`Session::sync`] should run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    Now,
    /// Moves can share a write.
    Soon,
}

impl<P: Platform> Session<P> {
    /// `site` is the page's address without its hash. Call [`Self::recover`] next, and then open an address.
    pub fn new(platform: P, site: String) -> Self {
        let mut tab = Tab {
            state: State::new(site, platform.now()),
            local: Local::default(),
            mirror: Mirror::default(),
            queue: Queue::default(),
            health: Health::default(),
            entries_are_stale: true,
            is_pressing: false,
            is_halted: false,
        };
        pieces::remove_orphans(platform.storage());
        tab.queue.adopt(platform.storage());
        Self { platform, tab: RefCell::new(tab), turn: Mutex::new(()) }
    }

    pub fn platform(&self) -> &P {
        &self.platform
    }

    /// Let go of it before dispatching or awaiting.
    pub fn state(&self) -> Ref<'_, State> {
        Ref::map(self.tab.borrow(), |tab| &tab.state)
    }

    /// Applies an action on top of the newest stored play, and saves.
    pub fn dispatch(&self, action: Action) {
        let effects = self.tab.borrow_mut().dispatch(action, self.platform.now(), self.platform.storage());
        self.platform.changed(effects);
    }

    /// Takes in what other tabs have written.
    pub fn catch_up(&self) {
        self.dispatch(Action::Loaded(Vec::new()));
    }

    pub fn note_persistence(&self, is_granted: bool) {
        self.tab.borrow_mut().health.may_be_cleared = !is_granted;
        self.catch_up();
    }

    /// `None` while the archive is owed nothing.
    pub fn urgency(&self) -> Option<Urgency> {
        let tab = self.tab.borrow();
        let is_pressing = tab.entries_are_stale || !tab.queue.items().is_empty() || tab.is_pressing;
        match (tab.is_halted, is_pressing, tab.mirror.has_changes()) {
            (false, true, _) => Some(Urgency::Now),
            (false, false, true) => Some(Urgency::Soon),
            _ => None,
        }
    }
}

impl Tab {
    fn dispatch(&mut self, action: Action, now: Now, storage: &dyn Storage) -> Vec<Effect> {
        if self.is_halted {
            return Vec::new();
        }
        // Storage events arrive late, so every action looks for itself. Those that come many times a second look only at
        // what they can write.
        let is_frequent = matches!(action, Action::Move(_) | Action::Undo | Action::Tick | Action::CheckMore);
        let news = if is_frequent && self.local.unsaved.is_empty() {
            let open = self.state.open();
            self.local.read([Key::Game(open.slot()), Key::Best(Category::of(open.game().setup()))], storage)
        } else {
            self.local.read_all(storage)
        };
        for news in &news {
            if let News::Changed(value) | News::Contested(value) = news
                && let Key::Game(slot) = value.key()
            {
                // The other tab writes the mirror too, so what this one knew of its pieces no longer holds.
                self.mirror.pieces.rewind(slot, 0);
                self.local.overflow.remove(&slot);
            }
        }
        let mut effects = if news.is_empty() { Vec::new() } else { reduce(&mut self.state, Action::Loaded(news), now) };
        let is_hide = action == Action::Hide;
        effects.extend(reduce(&mut self.state, action, now));
        let saves = effects.iter().any(|effect| matches!(effect, Effect::Save(_)));
        let effects = effects.into_iter().filter_map(|effect| self.take(effect)).collect();
        self.is_pressing |= saves && !is_frequent || is_hide && self.mirror.has_changes();
        self.write(storage);
        if self.state.health() != self.health {
            reduce(&mut self.state, Action::StorageChecked(self.health), now);
        }
        effects
    }

    /// Notes an effect that concerns storage, and hands back any other.
    fn take(&mut self, effect: Effect) -> Option<Effect> {
        match effect {
            Effect::Save(key) => {
                self.local.unsaved.insert(key);
                self.mirror.stale.insert(key);
            }
            Effect::Rewind(slot, moves_kept) => {
                self.local.pieces.rewind(slot, moves_kept);
                self.mirror.pieces.rewind(slot, moves_kept);
            }
            Effect::File(game) => self.queue.push(Item::Game(*game)),
            Effect::FileEntry(entry) => self.queue.push(Item::Entry(*entry)),
            other => return Some(other),
        }
        None
    }

    fn write(&mut self, storage: &dyn Storage) {
        let is_mirrored = |slot| self.mirror.holds(Key::Game(slot));
        self.queue.hold(storage);
        while !self.queue.is_held() && self.local.make_room(&self.state, storage, is_mirrored) {
            self.queue.hold(storage);
        }
        // A game may leave its slot only once it is safe elsewhere.
        let has_left = |game: &SavedGame| self.state.games().all(|(_, here)| here.id != game.id);
        if !self.queue.has_unheld_game(has_left) {
            self.local.write(&self.state, storage, is_mirrored);
        }
        let is_failing = self.health.archive == ArchiveStatus::Failing;
        let lacks_copy = |&slot| may_overflow(slot, self.state.game(slot)) && !is_mirrored(slot);
        // What waits only for a working archive's next write is as good as saved.
        self.health.has_unsaved = !self.local.unsaved.is_empty()
            || is_failing && (!self.queue.is_held() || self.local.overflow.iter().any(lacks_copy));
    }
}
