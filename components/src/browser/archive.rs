//! The history, in IndexedDB: one store of strings under string keys, which is too little to be worth a wrapper crate.

use corner::session::ArchiveChange;
use corner::stored::Key;
use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbTransactionMode};

const DATABASE: &str = "corner2048";
const STORE: &str = "archive";

/// Opens a connection for one transaction. Safari drops connections that are kept while a tab sleeps.
async fn open(mode: IdbTransactionMode) -> Result<(IdbObjectStore, JsFuture), JsValue> {
    let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(DATABASE, 1)?;
    let upgrading = request.clone();
    let _upgrade = EventListener::new(&request, "upgradeneeded", move |_| {
        if let Ok(database) = upgrading.result() {
            let _ = database.unchecked_into::<IdbDatabase>().create_object_store(STORE);
        }
    });
    JsFuture::from(Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    }))
    .await?;
    let database: IdbDatabase = request.result()?.unchecked_into();
    let transaction = database.transaction_with_str_and_mode(STORE, mode)?;
    // Closing waits for the transaction.
    database.close();
    let done = Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    });
    Ok((transaction.object_store(STORE)?, done.into()))
}

/// Every value whose key starts with this text, in the order of the keys.
pub async fn read(prefix: &str) -> Result<Vec<(Key, String)>, JsValue> {
    let (store, done) = open(IdbTransactionMode::Readonly).await?;
    let range = IdbKeyRange::bound(&prefix.into(), &format!("{prefix}~").into())?;
    let (keys, values) = (store.get_all_keys_with_key(&range)?, store.get_all_with_key(&range)?);
    done.await?;
    let (keys, values): (Array, Array) = (keys.result()?.unchecked_into(), values.result()?.unchecked_into());
    let pairs = keys.iter().zip(values.iter());
    Ok(pairs
        .filter_map(|(key, value)| Some((Key::parse(&key.as_string()?)?, value.as_string().unwrap_or_default())))
        .collect())
}

/// Makes all of the changes, or none.
pub async fn write(changes: &[ArchiveChange]) -> Result<(), JsValue> {
    let (store, done) = open(IdbTransactionMode::Readwrite).await?;
    for (key, value) in changes {
        let key = key.to_string().into();
        match value {
            Some(value) => store.put_with_key(&value.into(), &key)?,
            None => store.delete(&key)?,
        };
    }
    done.await.map(drop)
}

pub async fn clear() -> Result<(), JsValue> {
    let (store, done) = open(IdbTransactionMode::Readwrite).await?;
    store.clear()?;
    done.await.map(drop)
}
