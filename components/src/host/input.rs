//! Keys and swipes. They are heard on the window, so they work before any click and wherever a swipe ends.

use std::cell::{Cell, RefCell};

use corner::address::Screen;
use corner::engine::Direction;
use corner::store::{Action, Phase, Question};
use corner::stored::Settings;
use corner::view::Swipe;
use corner::view::keys::{Command, KeyPress};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, KeyboardEvent, PointerEvent};
use yew::Callback;

use super::{dispatch, overlay, state, toast};
use crate::browser::{self, is_within, listen, property};

thread_local! {
    static SWIPE: Cell<Option<Swipe>> = const { Cell::new(None) };
    static DIVERTED: RefCell<Option<Callback<Direction>>> = const { RefCell::new(None) };
}

/// While this lives, the keys and swipes that would move the game go to a callback instead.
pub struct Diversion(());

impl Diversion {
    pub fn new(callback: Callback<Direction>) -> Self {
        DIVERTED.set(Some(callback));
        Self(())
    }
}

impl Drop for Diversion {
    fn drop(&mut self) {
        DIVERTED.set(None);
    }
}

pub(super) fn start() {
    let window = window();
    listen(&window, "keydown", on_key);
    listen(&window, "pointerdown", on_press);
    listen(&window, "pointerup", on_release);
    listen(&window, "pointercancel", |_| SWIPE.set(None));
}

fn on_key(event: &Event) {
    // Autofill sends a keydown that names no key.
    let Some(key) = property(event, "key").as_string() else { return };
    let event: &KeyboardEvent = event.unchecked_ref();
    let code = event.code();
    let press = KeyPress {
        key: &key,
        code: &code,
        shift: event.shift_key(),
        alt: event.alt_key(),
        command: event.ctrl_key() || event.meta_key(),
        repeat: event.repeat(),
    };
    if is_within(event, "input, textarea, select") {
        return;
    }
    // A held key must never press a button or dismiss a dialog that has just appeared under it.
    if press.repeat && matches!(&*key, "Enter" | "Escape") {
        return event.prevent_default();
    }
    let Some(action) = action_for(press) else { return };
    event.prevent_default();
    match action {
        Action::Move(direction) => play(direction),
        Action::Configure(settings) => configure(settings),
        action => dispatch(action),
    }
}

fn action_for(press: KeyPress) -> Option<Action> {
    let state = state();
    let (settings, table) = (state.settings, &state.table);
    let command = press.command(settings.letter_keys);
    if let (Some(Command::Move(direction)), true) = (command, DIVERTED.with_borrow(Option::is_some)) {
        return Some(Action::Move(direction));
    }
    if state.screen != Screen::Play || overlay().panel.is_some() {
        return None;
    }
    if let Some(question) = state.question {
        return (question == Question::NewGame && command == Some(Command::NewGame)).then_some(Action::Answer(true));
    }
    if table.result_open {
        return match command? {
            Command::Undo if !press.repeat => Some(Action::Undo),
            Command::NewGame => Some(Action::NewGameByKey),
            _ => None,
        };
    }
    if table.phase() == Phase::Paused && press.is_quit(settings.letter_keys) {
        return Some(Action::Quit);
    }
    Some(match command? {
        Command::Move(direction) => Action::Move(direction),
        Command::Undo => Action::Undo,
        Command::NewGame => Action::NewGameByKey,
        Command::Escape if browser::find(":popover-open").is_some() => return None,
        Command::Escape if table.phase() == Phase::Paused => Action::Resume,
        Command::Escape => Action::Pause,
        Command::Quit => Action::Quit,
        Command::ToggleSound => Action::Configure(Settings { sound: !settings.sound, ..settings }),
        Command::ToggleMotion => Action::Configure(Settings { motion: !settings.motion, ..settings }),
    })
}

/// A switch flipped by a key shows nowhere else, so it is announced.
fn configure(settings: Settings) {
    let (name, is_on) = if settings.sound == state().settings.sound {
        ("Motion effects", settings.motion)
    } else {
        ("Sound", settings.sound)
    };
    dispatch(Action::Configure(settings));
    toast(&format!("{name} {}", if is_on { "on" } else { "off" }));
}

fn play(direction: Direction) {
    if let Some(callback) = DIVERTED.with_borrow(Option::clone) {
        return callback.emit(direction);
    }
    // Once play goes on, a stray Space or Enter must not press the button that was clicked last.
    if let Some(button) = browser::find(".actions :focus") {
        let _ = button.unchecked_into::<HtmlElement>().blur();
    }
    dispatch(Action::Move(direction));
}

fn on_press(event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    let began_on_button = is_within(event, "button, a");
    // A second finger is never the primary pointer, so it cancels the first one's swipe.
    let is_swipe = pointer.is_primary()
        && pointer.button() == 0
        && is_within(event, ".play, .retry")
        && !is_within(event, ".side, :popover-open")
        && !(began_on_button && pointer.pointer_type() == "mouse");
    SWIPE.set(is_swipe.then(|| Swipe {
        pointer: pointer.pointer_id(),
        start: (pointer.client_x(), pointer.client_y()),
        began_on_button,
    }));
}

fn on_release(event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    if let Some(direction) =
        SWIPE.take().and_then(|swipe| swipe.release(pointer.pointer_id(), (pointer.client_x(), pointer.client_y())))
    {
        play(direction);
    }
}
