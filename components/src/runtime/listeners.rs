//! What happens to the window, apart from keys and fingers.

use corner::app::store::Action;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, EventTarget, StorageEvent};

use super::Store;
use crate::platform::storage::PREFIX;
use crate::platform::{files, history, page};

pub(super) fn listen<E: JsCast + 'static>(
    store: &Store,
    target: &EventTarget,
    name: &'static str,
    handler: fn(&Store, &E),
) -> EventListener {
    let store = store.clone();
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, name, options, move |event| {
        handler(&store, event.unchecked_ref())
    })
}

pub(super) fn attach(store: &Store) -> Vec<EventListener> {
    let window = window();
    let on = |name, handler: fn(&Store, &Event)| listen(store, &window, name, handler);
    vec![
        on("popstate", on_history_step),
        on("blur", |store, _| store.dispatch(Action::LoseFocus)),
        on("pagehide", |store, _| store.dispatch(Action::Hide)),
        on("corner-update-ready", |store, _| {
            store.dispatch(Action::UpdateReady)
        }),
        // A click on a link that slips a little would otherwise become a drag, and be dropped here.
        on("dragstart", |_, event| event.prevent_default()),
        on("dragover", |_, event| event.prevent_default()),
        listen(store, &window, "drop", |store, event: &DragEvent| {
            receive(store, event, event.data_transfer())
        }),
        listen(store, &window, "paste", |store, event: &ClipboardEvent| {
            receive(store, event, event.clipboard_data())
        }),
        listen(store, &window, "storage", on_storage),
        listen(
            store,
            &document(),
            "visibilitychange",
            |store, _: &Event| {
                if document().hidden() {
                    store.dispatch(Action::Hide);
                } else {
                    store.0.session.catch_up();
                    store.dispatch(Action::Show);
                }
            },
        ),
    ]
}

/// Browsers send this for Back and Forward, and for every link and typed address within the page.
fn on_history_step(store: &Store, _: &Event) {
    if store.0.address_bar.has_moved() {
        store.open_address();
        page::scroll_to(0);
    } else if !store.state().dialogs().is_empty() {
        store.dispatch(Action::CloseDialog);
    } else if history::is_under_dialog_step() {
        let _ = history::back();
    }
}

fn on_storage(store: &Store, event: &StorageEvent) {
    if let Some(key) = event
        .key()
        .as_deref()
        .and_then(|key| key.strip_prefix(PREFIX))
    {
        store
            .0
            .session
            .note_change(key, event.new_value().as_deref(), !document().hidden());
    }
}

fn receive(store: &Store, event: &Event, transfer: Option<DataTransfer>) {
    let Some(transfer) = transfer else { return };
    let text = transfer.get_data("text/plain").unwrap_or_default();
    let files = files::listed(transfer.files());
    if !files.is_empty() {
        store.import(files);
    } else if !text.trim().is_empty() && !page::is_within(event, "input, textarea") {
        store.dispatch(Action::Paste(text));
    } else {
        return;
    }
    event.prevent_default();
}
