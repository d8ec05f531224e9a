use corner::address::Address;
use gloo::utils::window;
use wasm_bindgen_futures::spawn_local;

use super::{call, object, property, settled};
use crate::host::{self, Panel};

/// The full link to an address of this page, wherever it is hosted.
pub fn link_to(address: &Address) -> String {
    let href = window().location().href().unwrap_or_default();
    format!("{}{address}", href.split(['#', '?']).next().unwrap_or_default())
}

/// Tries the share sheet, then the clipboard, and otherwise shows the text to copy: never silence.
pub fn share(message: Option<String>, link: String) {
    let navigator = window().navigator();
    let whole = message.as_ref().map_or_else(|| link.clone(), |message| format!("{message}\n{link}"));
    // Some apps keep only the link when they are given both, so a message carries its link inside it.
    let sheet =
        call(&navigator, "share", &object(&[(if message.is_some() { "text" } else { "url" }, (&whole).into())]));
    // Safari allows the clipboard only during the tap itself.
    let copy = move |text: &str| call(&property(&navigator, "clipboard"), "writeText", &text.into());
    let early_copy = sheet.is_err().then(|| copy(&whole));
    spawn_local(async move {
        let Err(refusal) = settled(sheet).await else { return };
        let was_cancelled = property(&refusal, "name") == "AbortError";
        if was_cancelled {
            return;
        }
        match settled(early_copy.unwrap_or_else(|| copy(&whole))).await {
            Ok(_) => host::toast(if message.is_some() { "Copied. Paste it to a friend." } else { "Link copied." }),
            Err(_) => host::open_panel(Panel::CopyText(whole)),
        }
    });
}
