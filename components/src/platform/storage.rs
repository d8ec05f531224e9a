use corner::app::storage::{Storage, Unavailable};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

use super::page;

/// Every site on the origin shares localStorage.
pub const PREFIX: &str = "corner2048:";

/// localStorage, asked for anew each time because it can become blocked or free at any moment. gloo-storage panics
/// where it is blocked.
pub struct LocalStorage;

fn open() -> Result<web_sys::Storage, Unavailable> {
    window().local_storage().ok().flatten().ok_or(Unavailable)
}

fn full(key: &str) -> String {
    [PREFIX, key].concat()
}

impl Storage for LocalStorage {
    fn keys(&self) -> Result<Vec<String>, Unavailable> {
        let keys = js_sys::Object::keys(open()?.unchecked_ref::<js_sys::Object>());
        Ok(keys
            .iter()
            .filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.into()))
            .collect())
    }

    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        open()?.get_item(&full(key)).map_err(|_| Unavailable)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Unavailable> {
        open()?.set_item(&full(key), value).map_err(|_| Unavailable)
    }

    fn remove(&self, key: &str) -> Result<(), Unavailable> {
        open()?.remove_item(&full(key)).map_err(|_| Unavailable)
    }
}

/// Whether the browser promises to keep the site's data. With `ask`, some browsers put the question to the player.
pub async fn is_persistent(ask: bool) -> bool {
    let navigator = window().navigator();
    let manager = page::has(&navigator, "storage").then(|| navigator.storage());
    match manager.and_then(|manager| {
        if ask {
            manager.persist()
        } else {
            manager.persisted()
        }
        .ok()
    }) {
        Some(answer) => JsFuture::from(answer)
            .await
            .is_ok_and(|answer| answer.is_truthy()),
        None => false,
    }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn only_the_sites_own_keys_are_seen() {
        open().unwrap().set_item("another site", "1").unwrap();
        LocalStorage.set("probe", "2").unwrap();
        let keys = LocalStorage.keys().unwrap();
        assert!(keys.contains(&"probe".into()) && !keys.contains(&"another site".into()));
        assert_eq!(
            open()
                .unwrap()
                .get_item("corner2048:probe")
                .unwrap()
                .as_deref(),
            Some("2")
        );
        LocalStorage.remove("probe").unwrap();
        assert_eq!(LocalStorage.get("probe"), Ok(None));
    }
}
