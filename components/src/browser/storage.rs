use corner::session::{Storage, Unavailable};
use gloo::utils::window;
use wasm_bindgen::JsCast;

/// Every site on the origin shares localStorage.
pub const PREFIX: &str = "corner2048:";

/// localStorage, asked for anew each time because it can become blocked or free at any moment.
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
        Ok(keys.iter().filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.into())).collect())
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
