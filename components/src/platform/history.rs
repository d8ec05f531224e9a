//! The address bar and Back.
//!
//! So that Back closes a dialog, an extra step is put in the history when one opens. It stays when the dialog is closed
//! otherwise, since taking it out takes a moment that the next click may not leave, and is then skipped over.

use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

const UNDER_DIALOG: &str = "under dialog";
const DIALOG: &str = "dialog";

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// The page's address without its query or hash, wherever it is hosted.
pub fn site() -> String {
    window()
        .location()
        .href()
        .unwrap_or_default()
        .split(['#', '?'])
        .next()
        .unwrap_or_default()
        .into()
}

fn state() -> JsValue {
    history().state().unwrap_or_default()
}

pub fn show(hash: &str, replace: bool) -> Result<(), JsValue> {
    match replace {
        true => history().replace_state_with_url(&state(), "", Some(hash)),
        false if state() == DIALOG => {
            history().replace_state_with_url(&JsValue::NULL, "", Some(hash))
        }
        false => history().push_state_with_url(&JsValue::NULL, "", Some(hash)),
    }
}

pub fn add_dialog_step() -> Result<(), JsValue> {
    if state() == DIALOG {
        return Ok(());
    }
    history().replace_state(&UNDER_DIALOG.into(), "")?;
    history().push_state(&DIALOG.into(), "")
}

/// Whether the present step is the one that a dialog's step was put on.
pub fn is_under_dialog_step() -> bool {
    state() == UNDER_DIALOG
}

pub fn back() -> Result<(), JsValue> {
    history().back()
}

pub fn reload() -> Result<(), JsValue> {
    window().location().reload()
}
