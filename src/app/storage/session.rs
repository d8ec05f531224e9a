//! A tab's store joined to its storage: read what others wrote, reduce, then write.

use std::cell::{Ref, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

use futures_util::lock::Mutex;

use super::local::{self, Local};
use super::{Platform, cache, erase};
use crate::app::facts::{Key, Landmark, Shelf, Stored};
use crate::app::released::Name;
use crate::app::store::{Action, Effect, Health, State, reduce};

pub struct Session<P> {
    pub(super) platform: P,
    pub(super) tab: RefCell<Tab>,
    /// Held by whatever is using the archive, so that one job ends before the next begins.
    pub(super) turn: Mutex<()>,
}

/// Never borrowed across an `await`.
pub(super) struct Tab {
    pub state: State,
    pub local: Local,
    pub health: Health,
    /// The keys whose facts the archive is not known to have.
    pub pending: BTreeSet<Key>,
    /// The shelves whose moves the store is waiting for.
    pub wanted: BTreeSet<Shelf>,
    /// The sets of lines whose moves have been compared in this visit.
    pub compared: BTreeSet<Vec<Landmark>>,
    /// The archive may have facts that this tab has not read.
    pub is_behind: bool,
    /// An earlier release may have written since this tab last looked.
    pub may_need_upgrade: bool,
    /// Something other than a move or a tick has been stored, so there may be tidying to do.
    pub is_pressing: bool,
    /// What the mark of the latest Erase was when this tab opened.
    pub erasure: erase::Mark,
    /// Everything has been erased, so nothing may be written back.
    pub is_halted: bool,
    /// The cache of bests as this tab last wrote it.
    pub cache: String,
}

/// How soon [`Session::sync`] should run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    Now,
    /// Moves can share a write.
    Soon,
}

impl<P: Platform> Session<P> {
    /// `site` is the page's address without its hash. Call [`Self::start`] next, and then open an address.
    pub fn new(platform: P, site: String) -> Self {
        let tab = Tab {
            state: State::new(site, platform.now()),
            local: Local::default(),
            health: Health::default(),
            pending: BTreeSet::new(),
            wanted: BTreeSet::new(),
            compared: BTreeSet::new(),
            is_behind: true,
            may_need_upgrade: true,
            is_pressing: true,
            erasure: erase::Mark::read(platform.storage()),
            is_halted: false,
            cache: String::new(),
        };
        Self {
            platform,
            tab: RefCell::new(tab),
            turn: Mutex::new(()),
        }
    }

    /// Takes in what localStorage holds, which is enough to play.
    pub fn start(&self) {
        self.catch_up();
        self.dispatch(Action::Remembered(cache::bests(self.platform.storage())));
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
        // Storage events arrive late, so every action looks for itself.
        let has_changes = self
            .tab
            .borrow()
            .local
            .has_bell_rung(self.platform.storage());
        if has_changes {
            self.read_local();
        }
        self.apply(action);
    }

    /// Takes in all that other tabs have written to localStorage, those of earlier releases too.
    pub fn catch_up(&self) {
        self.read_local();
        self.upgrade_local();
    }

    /// Another tab has changed this key of localStorage. A tab that is not in view only takes note.
    pub fn note_change(&self, key: &str, new_value: Option<&str>, is_in_view: bool) {
        if erase::is_sign(key, new_value) {
            return self.halt();
        }
        let is_from_earlier_release = key == erase::SIGNAL || Name::parse(key).is_some();
        self.tab.borrow_mut().may_need_upgrade |= is_from_earlier_release;
        if is_in_view && is_from_earlier_release {
            self.catch_up();
        } else if is_in_view && key == local::BELL {
            self.read_local();
        }
    }

    pub fn note_persistence(&self, is_granted: bool) {
        self.tab.borrow_mut().health.may_be_cleared = !is_granted;
        self.publish_health();
    }

    /// Whether something on screen is waiting for moves from the archive.
    pub fn is_awaited(&self) -> bool {
        !self.tab.borrow().wanted.is_empty()
    }

    /// `None` while the archive lacks nothing and has nothing to tell.
    pub fn urgency(&self) -> Option<Urgency> {
        let tab = self.tab.borrow();
        let has_reading =
            self.is_awaited() || (tab.is_behind || tab.may_need_upgrade) && !tab.state.is_hidden();
        if tab.is_halted {
            None
        } else if has_reading || tab.is_pressing {
            Some(Urgency::Now)
        } else {
            (!tab.pending.is_empty()).then_some(Urgency::Soon)
        }
    }

    pub(super) fn read_local(&self) {
        let facts = {
            let tab = &mut *self.tab.borrow_mut();
            let mut changes = tab.local.read(self.platform.storage()).unwrap_or_default();
            tab.is_behind |= changes.is_in_archive;
            changes
                .facts
                .retain(|stored| tab.state.records().facts().lacks(stored));
            // Their writer may be gone before the archive has them.
            tab.pending
                .extend(changes.facts.iter().map(|stored| stored.key.clone()));
            changes.facts
        };
        self.apply(Action::Loaded(facts));
    }

    /// Takes in facts that the archive does not have, without putting them in localStorage.
    pub(super) fn learn_and_queue(&self, mut facts: Vec<Rc<Stored>>) {
        {
            let tab = &mut *self.tab.borrow_mut();
            facts.retain(|stored| tab.state.records().facts().lacks(stored));
            tab.pending
                .extend(facts.iter().map(|stored| stored.key.clone()));
            tab.is_pressing |= !facts.is_empty();
        }
        self.apply(Action::Loaded(facts));
    }

    pub(super) fn apply(&self, action: Action) {
        if self.notice_erasure() {
            return;
        }
        let is_frequent = matches!(action, Action::Move(_) | Action::Undo | Action::Tick);
        let is_leaving = action == Action::Hide;
        let now = self.platform.now();
        let mut outside = Vec::new();
        {
            let tab = &mut *self.tab.borrow_mut();
            for effect in reduce(&mut tab.state, action, now) {
                match effect {
                    Effect::Store(key) => {
                        tab.local.enqueue(&key);
                        tab.pending.insert(key);
                        tab.is_pressing |=
                            !is_frequent || tab.state.open().game().outcome().is_some();
                    }
                    Effect::Fetch(shelf) => {
                        tab.wanted.insert(shelf);
                    }
                    other => outside.push(other),
                }
            }
            tab.is_pressing |= is_leaving && !tab.pending.is_empty();
            tab.write_queue(now.id, self.platform.storage());
            if !is_frequent {
                tab.write_cache(self.platform.storage());
            }
        }
        self.platform.changed(outside);
        self.publish_health();
    }

    pub(super) fn publish_health(&self) {
        let tab = self.tab.borrow();
        let health =
            Some(tab.health).filter(|health| *health != tab.state.health() && !tab.is_halted);
        drop(tab);
        if let Some(health) = health {
            self.apply(Action::StorageChecked(health));
        }
    }
}
