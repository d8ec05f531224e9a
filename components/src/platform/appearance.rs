use gloo::utils::{document, document_element};
use wasm_bindgen::JsValue;

use super::page;

/// Sets what the style sheet keys on. Unchanged attributes are left alone, since setting one restyles the whole page.
pub fn set(attributes: &[(&str, &str)]) {
    let root = document_element();
    for (name, value) in attributes {
        if root.get_attribute(name).as_deref() != Some(value) {
            let _ = root.set_attribute(name, value);
        }
    }
    // It works out light or dark, and colours the browser's bar, as it did before the program ran.
    page::tell_boot_script("corner-appearance");
}

pub fn has_fullscreen() -> bool {
    document().fullscreen_enabled()
}

pub fn is_fullscreen() -> bool {
    document().fullscreen_element().is_some()
}

pub fn toggle_fullscreen() -> Result<(), JsValue> {
    if is_fullscreen() {
        document().exit_fullscreen();
        return Ok(());
    }
    document_element().request_fullscreen()
}
