//! The one way out for text and files. Every call says how it ended, so that none need end in silence.

use gloo::file::File;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, DomException, HtmlAnchorElement, ShareData, Url};

use super::page;

/// Safari starts a download only once the player has answered its question.
const DOWNLOAD_MS: u32 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sent {
    /// The share sheet has told the player itself, or was closed by them.
    BySheet,
    Copied,
    Refused,
}

pub fn is_touch_device() -> bool {
    page::matches_media("(pointer: coarse)")
}

/// A desktop's share sheet has no way to copy, so there the clipboard comes first.
fn open_sheet(data: &ShareData) -> Option<Promise> {
    let navigator = window().navigator();
    (is_touch_device() && page::has(&navigator, "share")).then(|| navigator.share_with_data(data))
}

async fn was_taken(sheet: Option<Promise>) -> bool {
    let is_closed = |error: JsValue| {
        error
            .dyn_ref::<DomException>()
            .is_some_and(|error| error.name() == "AbortError")
    };
    match sheet {
        Some(sheet) => JsFuture::from(sheet).await.map_or_else(is_closed, |_| true),
        None => false,
    }
}

fn copy(text: &str) -> Option<Promise> {
    let navigator = window().navigator();
    page::has(&navigator, "clipboard").then(|| navigator.clipboard().write_text(text))
}

/// Starts at once, since browsers allow the sheet and the clipboard only during the tap itself.
pub fn share_text(text: String, is_bare_link: bool) -> impl Future<Output = Sent> {
    let data = ShareData::new();
    if is_bare_link {
        data.set_url(&text)
    } else {
        data.set_text(&text)
    }
    let sheet = open_sheet(&data);
    let early_copy = sheet.is_none().then(|| copy(&text));
    async move {
        if was_taken(sheet).await {
            return Sent::BySheet;
        }
        match early_copy.unwrap_or_else(|| copy(&text)) {
            Some(copying) if JsFuture::from(copying.clone()).await.is_ok() => Sent::Copied,
            _ => Sent::Refused,
        }
    }
}

fn file_data(file: &File) -> ShareData {
    let data = ShareData::new();
    data.set_files(&Array::of1(AsRef::<web_sys::File>::as_ref(file)));
    data
}

pub fn can_share_file(file: &File) -> bool {
    let navigator = window().navigator();
    is_touch_device()
        && page::has(&navigator, "canShare")
        && navigator.can_share_with_data(&file_data(file))
}

/// Says whether the sheet took it.
pub fn share_file(file: &File) -> impl Future<Output = bool> + use<> {
    was_taken(open_sheet(&file_data(file)))
}

/// An app on an iPhone's home screen may ignore a download.
pub fn may_ignore_downloads() -> bool {
    page::has(&window().navigator(), "standalone")
}

/// No browser says whether the file arrived.
pub fn download(name: &str, content: &Blob) -> Result<(), JsValue> {
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    let address = Url::create_object_url_with_blob(content)?;
    link.set_href(&address);
    link.set_download(name);
    link.click();
    Timeout::new(DOWNLOAD_MS, move || drop(Url::revoke_object_url(&address))).forget();
    Ok(())
}
