use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, Event, File, HtmlAnchorElement, HtmlInputElement, Url};

/// Safari asks before it downloads, and needs the address until it has its answer.
const DOWNLOAD_LIFETIME_MS: u32 = 60_000;

pub fn download(name: &str, media_type: &str, bytes: &[u8]) {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    download_blob(name, Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options));
}

pub fn download_blob(name: &str, blob: Result<Blob, JsValue>) {
    let started = blob.and_then(|blob| {
        let url = Url::create_object_url_with_blob(&blob)?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&url);
        link.set_download(name);
        link.click();
        Timeout::new(DOWNLOAD_LIFETIME_MS, move || drop(Url::revoke_object_url(&url))).forget();
        Ok(())
    });
    if started.is_err() {
        crate::host::report(format!("The browser could not make the file {name}."));
    }
}

/// Takes the file from a file input, and empties the input so that the same file can be chosen again.
pub fn chosen(event: &Event) -> Option<File> {
    let input: HtmlInputElement = event.target()?.unchecked_into();
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

pub async fn read(file: &File) -> Result<Vec<u8>, String> {
    let buffer = JsFuture::from(file.array_buffer())
        .await
        .map_err(|_| format!("The browser could not read “{}”.", file.name()))?;
    Ok(Uint8Array::new(&buffer).to_vec())
}
