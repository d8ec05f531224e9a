//! What lies over the game and is no business of the store: dialogs, toasts and dismissed notices.

use std::cell::Ref;
use std::rc::Rc;

use corner::formats::Recording;
use corner::game::GameId;
use gloo::timers::callback::Timeout;

use super::hint::Hint;
use super::import::ImportStatus;
use super::{Watch, host, watch};

const TOAST_MS: u32 = 4000;

#[derive(Clone)]
pub enum Panel {
    Settings,
    Help,
    Import,
    NewPuzzle,
    MoveLog,
    /// Text that could be neither shared nor copied.
    CopyText(String),
    /// A challenge that does not fit a link.
    LongChallenge(Rc<Recording>),
    Delete(GameId),
    Erase,
}

#[derive(Default)]
pub struct Overlay {
    pub panel: Option<Panel>,
    pub import: ImportStatus,
    pub hint: Option<Hint>,
    pub toast: Option<String>,
    toast_timer: Option<Timeout>,
    pub unsaved_dismissed: bool,
    pub update_ready: bool,
}

pub fn overlay() -> Ref<'static, Overlay> {
    host().overlay.borrow()
}

pub fn change_overlay(change: impl FnOnce(&mut Overlay)) {
    change(&mut host().overlay.borrow_mut());
    watch::notify(Watch::Frame);
}

pub fn open_panel(panel: Panel) {
    change_overlay(|overlay| (overlay.panel, overlay.import) = (Some(panel), ImportStatus::Idle));
}

/// Closing also abandons a check that is under way.
pub fn close_panel() {
    change_overlay(|overlay| (overlay.panel, overlay.import) = (None, ImportStatus::Idle));
}

pub fn toast(text: &str) {
    let timer = Timeout::new(TOAST_MS, || change_overlay(|overlay| overlay.toast = None));
    change_overlay(|overlay| (overlay.toast, overlay.toast_timer) = (Some(text.into()), Some(timer)));
}
