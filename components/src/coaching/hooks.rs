use std::rc::Rc;

use corner::app::desk::Study;
use corner::app::store::select::CoachProps;
use corner::app::view::{Command, Fingers, KeyPress, Press};
use corner::coach::{Goal, Position};
use corner_ui::platform::{clock, page};
use yew::prelude::*;
use yew_hooks::use_event_with_window;

use crate::ask;

/// What the coach says of this position, or until then what to say about the wait.
#[hook]
pub fn use_study(position: Position, goal: Goal) -> Result<Rc<Study>, String> {
    let given = use_context::<Rc<CoachProps>>().unwrap_or_default();
    let study = use_memo(given.answer.clone(), |answer| serde_json::from_str::<Study>(answer).ok().map(Rc::new));
    use_effect_with((position, goal, given.address.clone()), |(position, goal, _)| {
        ask("study", format!("{position} {goal}"))
    });
    let study = Option::clone(&study).filter(|study| (study.position, study.chances.goal) == (position, goal));
    study.ok_or_else(|| match &*given.download {
        "" => "The coach is thinking…".into(),
        percent => format!("Fetching the coach… {percent}%"),
    })
}

/// Hears the keys of the game, and swipes that begin on the board.
#[hook]
pub fn use_commands(oncommand: Callback<Command>) {
    let has_letter_keys = use_context::<Rc<CoachProps>>().is_some_and(|given| !given.letter_keys.is_empty());
    let fingers = use_mut_ref(Fingers::default);
    let (pressing, dragging, onswipe, onrelease) =
        (fingers.clone(), fingers.clone(), oncommand.clone(), oncommand.clone());
    let place = |event: &PointerEvent| (event.client_x(), event.client_y());
    use_event_with_window("keydown", move |event: KeyboardEvent| {
        if !page::has(&event, "key") || page::is_within(&event, "textarea, select, dialog") {
            return;
        }
        let (key, code, command) = (event.key(), event.code(), event.ctrl_key() || event.meta_key());
        let press = KeyPress {
            key: &key,
            code: &code,
            shift: event.shift_key(),
            alt: event.alt_key(),
            command,
            ..KeyPress::default()
        };
        if let Some(command @ (Command::Move(_) | Command::Undo)) = press.command(has_letter_keys) {
            event.prevent_default();
            oncommand.emit(command);
        }
    });
    use_event_with_window("pointerdown", move |event: PointerEvent| {
        if page::is_within(&event, ".study-board") && !page::is_within(&event, "button") {
            let press = Press {
                pointer: event.pointer_id(),
                at: place(&event),
                steady_ms: clock::steady_ms(),
                ..Press::default()
            };
            pressing.borrow_mut().press(press);
        }
    });
    use_event_with_window("pointermove", move |event: PointerEvent| {
        let swiped = dragging.borrow_mut().drag(event.pointer_id(), place(&event));
        swiped.into_iter().for_each(|way| onswipe.emit(Command::Move(way)));
    });
    use_event_with_window("pointerup", move |event: PointerEvent| {
        let swiped = fingers.borrow_mut().release(event.pointer_id(), place(&event));
        swiped.into_iter().for_each(|way| onrelease.emit(Command::Move(way)));
    });
}
