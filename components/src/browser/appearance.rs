use corner::stored::Settings;
use gloo::utils::{document, document_element};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::{call, property, settled};

/// Sets what the style sheet keys on. Unchanged attributes are left alone, since setting one restyles the whole page.
pub fn apply(title: &str, settings: Settings, is_playing: bool, neon: bool) {
    document().set_title(&format!("{title} · Corner 2048"));
    let root = document_element();
    for (name, value) in [
        ("data-theme", settings.theme.id()),
        ("data-motion", if settings.motion { "on" } else { "off" }),
        ("data-look", if is_playing && neon { "neon" } else { "warm" }),
        ("data-screen", if is_playing { "play" } else { "page" }),
    ] {
        if root.get_attribute(name).as_deref() != Some(value) {
            let _ = root.set_attribute(name, value);
        }
    }
}

pub fn has_fullscreen() -> bool {
    property(&document(), "fullscreenEnabled").is_truthy()
}

pub fn is_fullscreen() -> bool {
    property(&document(), "fullscreenElement").is_truthy()
}

pub fn toggle_fullscreen() {
    let request = if is_fullscreen() {
        call(&document(), "exitFullscreen", &JsValue::UNDEFINED)
    } else {
        call(&document_element(), "requestFullscreen", &JsValue::UNDEFINED)
    };
    spawn_local(async {
        if settled(request).await.is_err() {
            crate::host::toast("The browser refused fullscreen.");
        }
    });
}
