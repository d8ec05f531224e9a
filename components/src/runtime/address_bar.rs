//! Keeping the address bar in step with the state.

use std::cell::RefCell;
use std::collections::VecDeque;

use gloo::timers::callback::Timeout;

use super::Store;
use crate::platform::{clock, history, page};

/// Safari refuses every change of address once there have been a hundred in this time, as scrubbing a replay would make.
const WINDOW_MS: u64 = 30_000;
const CHANGES_AT_ONCE: usize = 50;
const DELAY_MS: u32 = 700;

#[derive(Default)]
pub(super) struct AddressBar {
    /// The hash that the state was last opened by or has shown.
    shown: RefCell<String>,
    /// The steady times of the latest changes.
    changes: RefCell<VecDeque<u64>>,
    delayed: RefCell<Option<(String, Timeout)>>,
}

impl AddressBar {
    /// Whether the browser has moved to another address.
    pub fn has_moved(&self) -> bool {
        history::hash() != *self.shown.borrow()
    }

    /// Takes the browser's address as the one that is shown, and returns it.
    pub fn follow(&self) -> String {
        self.delayed.take();
        self.shown.replace(history::hash());
        history::hash()
    }

    /// Makes a change that was delayed, before the player leaves its address behind.
    pub fn flush(&self) {
        if let Some((hash, _)) = self.delayed.take() {
            self.show(&hash, true);
        }
    }

    fn show(&self, hash: &str, replace: bool) {
        let _ = history::show(hash, replace);
        self.shown.replace(history::hash());
        self.changes.borrow_mut().push_back(clock::steady_ms());
    }

    fn is_busy(&self) -> bool {
        let mut changes = self.changes.borrow_mut();
        changes.retain(|&at| at + WINDOW_MS > clock::steady_ms());
        changes.len() >= CHANGES_AT_ONCE
    }
}

impl Store {
    pub(super) fn push_address(&self, hash: &str) {
        self.0.address_bar.flush();
        self.0.address_bar.show(hash, false);
        page::scroll_to(0);
    }

    pub(super) fn replace_address(&self, hash: String) {
        let bar = &self.0.address_bar;
        if !bar.is_busy() {
            bar.delayed.take();
            return bar.show(&hash, true);
        }
        let store = self.clone();
        let timer = match bar.delayed.take() {
            Some((_, timer)) => timer,
            None => Timeout::new(DELAY_MS, move || store.0.address_bar.flush()),
        };
        bar.delayed.replace(Some((hash, timer)));
    }
}
