//! IndexedDB. It stays at version 1 with one store, since the first release may have it open in another tab.

use std::cell::Cell;

use corner::app::storage::{Archive, Change, Unavailable};
use futures::channel::oneshot;
use futures::future::{Either, select};
use gloo::timers::future::TimeoutFuture;
use idb::{DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Transaction, TransactionMode};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

const DATABASE: &str = "corner2048";
const STORE: &str = "archive";
const FIRST_PATIENCE_MS: u32 = 3000;
const LONGEST_PATIENCE_MS: u32 = 48_000;

pub struct IndexedDb {
    /// Doubles after each call that timed out, so that a slow device gets there in the end.
    patience_ms: Cell<u32>,
}

impl Default for IndexedDb {
    fn default() -> Self {
        Self { patience_ms: Cell::new(FIRST_PATIENCE_MS) }
    }
}

/// Opens a connection for one transaction. Safari drops connections that are kept while a tab sleeps.
async fn open(mode: TransactionMode) -> Result<(Transaction, ObjectStore), idb::Error> {
    let mut request = Factory::new()?.open(DATABASE, Some(1))?;
    request.on_upgrade_needed(|event| {
        let _ = event.database().and_then(|database| database.create_object_store(STORE, ObjectStoreParams::new()));
    });
    let database = request.await?;
    let transaction = database.transaction(&[STORE], mode)?;
    // Closing waits for the transaction.
    database.close();
    let store = transaction.object_store(STORE)?;
    Ok((transaction, store))
}

/// A value that is not text is damaged, as an empty one is.
fn text(value: JsValue) -> String {
    value.as_string().unwrap_or_default()
}

impl IndexedDb {
    /// The work runs on by itself after a timeout, since the browser may still call its handlers.
    async fn run<T: 'static>(
        &self,
        mode: TransactionMode,
        work: impl AsyncFnOnce(Transaction, ObjectStore) -> Result<Option<T>, idb::Error> + 'static,
    ) -> Result<T, Unavailable> {
        let (answer, answered) = oneshot::channel();
        spawn_local(async move {
            // A write that starts after its time could land on top of a later one.
            if let Some((transaction, store)) = open(mode).await.ok().filter(|_| !answer.is_canceled()) {
                let _ = answer.send(work(transaction, store).await);
            }
        });
        match select(answered, TimeoutFuture::new(self.patience_ms.get())).await {
            Either::Left((Ok(Ok(Some(value))), _)) => Ok(value),
            Either::Left(_) => Err(Unavailable),
            Either::Right(_) => {
                self.patience_ms.update(|ms| (ms * 2).min(LONGEST_PATIENCE_MS));
                Err(Unavailable)
            }
        }
    }
}

impl Archive for IndexedDb {
    async fn get(&self, keys: &[String]) -> Result<Vec<Option<String>>, Unavailable> {
        let keys: Vec<JsValue> = keys.iter().map(JsValue::from).collect();
        let get = async move |_, store: ObjectStore| {
            let requests = keys.into_iter().map(|key| Ok(store.get(key)?.into_future()));
            let mut values = Vec::new();
            for request in requests.collect::<Result<Vec<_>, idb::Error>>()? {
                values.push(request.await);
            }
            values.into_iter().map(|value| Ok(Some(value?.map(text)))).collect()
        };
        self.run(TransactionMode::ReadOnly, get).await
    }

    async fn range(&self, after: &str, before: &str, limit: u32) -> Result<Vec<(String, String)>, Unavailable> {
        let bounds = [after, before].map(JsValue::from);
        let read = async move |_, store: ObjectStore| {
            let range = || KeyRange::bound(&bounds[0], &bounds[1], Some(true), Some(true)).map(|it| Some(it.into()));
            let keys = store.get_all_keys(range()?, Some(limit))?.into_future();
            let (values, keys) = (store.get_all(range()?, Some(limit))?.await, keys.await);
            Ok(Some(keys?.into_iter().map(text).zip(values?.into_iter().map(text)).collect()))
        };
        self.run(TransactionMode::ReadOnly, read).await
    }

    async fn write(&self, changes: &[Change]) -> Result<(), Unavailable> {
        let changes: Vec<(JsValue, Option<JsValue>)> =
            changes.iter().map(|(key, value)| (key.into(), value.as_ref().map(JsValue::from))).collect();
        let write = async move |transaction: Transaction, store: ObjectStore| {
            let queued = changes.into_iter().try_for_each(|(key, value)| match value {
                Some(value) => store.put(&value, Some(&key)).map(drop),
                None => store.delete(key).map(drop),
            });
            let transaction = if queued.is_ok() { transaction } else { transaction.abort()? };
            Ok(transaction.await?.is_committed().then_some(()))
        };
        self.run(TransactionMode::ReadWrite, write).await
    }

    async fn clear(&self) -> Result<(), Unavailable> {
        let clear = async |transaction: Transaction, store: ObjectStore| {
            store.clear()?;
            Ok(transaction.await?.is_committed().then_some(()))
        };
        self.run(TransactionMode::ReadWrite, clear).await
    }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    async fn values_are_written_read_in_order_and_removed() {
        let archive = IndexedDb::default();
        let put = |key: &str| (format!("test:{key}"), Some(key.repeat(2)));
        archive.write(&[put("c"), put("a"), put("b"), put("d")]).await.unwrap();
        archive.write(&[("test:b".into(), None)]).await.unwrap();
        assert_eq!(archive.get(&["test:a".into(), "test:b".into()]).await, Ok(vec![Some("aa".into()), None]));
        assert_eq!(archive.range("test:a", "test:~", 1).await, Ok(vec![("test:c".into(), "cc".into())]));
        archive.clear().await.unwrap();
        assert_eq!(archive.range("test:", "test:~", u32::MAX).await, Ok(vec![]));
    }

    #[wasm_bindgen_test]
    async fn a_call_that_hangs_ends_and_the_next_waits_longer() {
        let archive = IndexedDb { patience_ms: Cell::new(20) };
        let hang = async |_, _| futures::future::pending().await;
        assert_eq!(archive.run::<()>(TransactionMode::ReadOnly, hang).await, Err(Unavailable));
        assert_eq!(archive.patience_ms.get(), 40);
    }
}
