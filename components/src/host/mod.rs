//! Runs the store in the browser: feeds it actions, carries out its effects, and tells components when to redraw.

pub mod archive;
pub mod hint;
pub mod import;
pub mod input;
mod overlay;
mod watch;

use std::cell::{Cell, Ref, RefCell};

use corner::address::Screen;
use corner::engine::Mode;
use corner::session::Session;
use corner::store::{Action, Effect, Now, State};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, history, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, StorageEvent};

pub use overlay::{Panel, change_overlay, close_panel, open_panel, overlay, toast};
pub use watch::{Watch, use_store};

use crate::browser::storage::{LocalStorage, PREFIX};
use crate::browser::{self, feedback, listen};

#[derive(Default)]
struct Host {
    session: RefCell<Session>,
    overlay: RefCell<overlay::Overlay>,
    watchers: RefCell<watch::Watchers>,
    archive: archive::Status,
    /// The next tick, and the steady time at which it is due.
    timer: RefCell<Option<(u64, Timeout)>>,
    /// Everything is being erased, so nothing may be written back.
    halted: Cell<bool>,
}

fn host() -> &'static Host {
    thread_local! {
        static HOST: &'static Host = Box::leak(Box::default());
    }
    HOST.with(|host| *host)
}

/// The store's state. Let go of it before dispatching or awaiting.
pub fn state() -> Ref<'static, State> {
    Ref::map(host().session.borrow(), Session::state)
}

pub fn is_saved() -> bool {
    host().session.borrow().is_saved()
}

pub fn report(problem: String) {
    dispatch(Action::Report(Some(problem)));
}

pub fn start() {
    let window = window();
    listen(&window, "hashchange", |_| open_address());
    listen(&window, "storage", on_storage);
    listen(&window, "pagehide", |_| dispatch(Action::Hide));
    listen(&document(), "visibilitychange", |_| {
        dispatch(if document().hidden() { Action::Hide } else { Action::Show });
        archive::refresh_if_stale();
    });
    listen(&document(), "fullscreenchange", |_| watch::notify(Watch::Frame));
    listen(&window, "corner-update-ready", |_| change_overlay(|overlay| overlay.update_ready = true));
    input::start();
    import::start();
    open_address();
    archive::refresh();
}

fn open_address() {
    close_panel();
    dispatch(Action::Open(window().location().hash().unwrap_or_default()));
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

fn on_storage(event: &Event) {
    let event: &StorageEvent = event.unchecked_ref();
    match event.key().as_deref().map(|key| key.strip_prefix(PREFIX)) {
        Some(None) => {}
        Some(Some(archive::SIGNAL_KEY)) => archive::on_signal(event.new_value()),
        // A hidden tab catches up when it is shown.
        _ if document().hidden() => {}
        _ => dispatch(Action::Loaded(Vec::new())),
    }
}

pub fn dispatch(action: Action) {
    let host = host();
    if host.halted.get() {
        return;
    }
    let now = browser::now();
    let at_least = Watch::changed_by(&action);
    let (effects, changed) = {
        let mut session = host.session.borrow_mut();
        let before = watch::Outline::of(&session);
        let effects = session.dispatch(action, now, &LocalStorage);
        (effects, if before == watch::Outline::of(&session) { at_least } else { Watch::Frame })
    };
    effects.into_iter().for_each(carry_out);
    if is_saved() {
        host.overlay.borrow_mut().unsaved_dismissed = false;
    }
    if changed == Watch::Frame {
        archive::flush();
    }
    schedule_tick(now);
    watch::notify(changed);
}

fn carry_out(effect: Effect) {
    match effect {
        Effect::Navigate { hash, replace: true } => {
            drop(history().replace_state_with_url(&JsValue::NULL, "", Some(&hash)))
        }
        Effect::Navigate { hash, replace: false } => {
            let _ = history().push_state_with_url(&JsValue::NULL, "", Some(&hash));
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        Effect::Cue(cue) => feedback::give(cue, state().settings),
        // The session has dealt with these.
        Effect::Save(_) | Effect::Rewind(..) | Effect::Archive(..) => {}
    }
}

/// Ticks when a displayed second turns, and not at all when nothing counts. Time limits are whole seconds, so one tick
/// falls on the limit itself.
fn schedule_tick(now: Now) {
    let state = state();
    let shows_countdown = state.screen == Screen::Calendar
        || state.screen == Screen::Play && state.table.game.setup.mode() == Mode::Daily;
    let into_second = if state.table.is_running() {
        Some(state.table.elapsed_ms(now.steady_ms) % 1000)
    } else {
        ((shows_countdown || !is_saved()) && !document().hidden()).then(|| now.unix_ms.rem_euclid(1000) as u64)
    };
    let due = into_second.map(|ms| now.steady_ms + 1000 - ms);
    let mut timer = host().timer.borrow_mut();
    if timer.as_ref().map(|(armed, _)| *armed) != due {
        let tick = || {
            host().timer.take();
            dispatch(Action::Tick);
        };
        *timer = due.map(|due| (due, Timeout::new((due - now.steady_ms) as u32, tick)));
    }
}
