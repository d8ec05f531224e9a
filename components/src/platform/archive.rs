//! IndexedDB. It stays at version 1 with one store, since the first release may have it open in another tab.

use std::cell::Cell;

use corner::app::facts::Stored;
use corner::app::storage::{Archive, Removal, Unavailable, end_of};
use futures::channel::oneshot;
use futures::future::{Either, select};
use gloo::timers::future::TimeoutFuture;
use idb::{
    DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Transaction, TransactionMode,
};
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
        Self {
            patience_ms: Cell::new(FIRST_PATIENCE_MS),
        }
    }
}

/// Opens a connection for one transaction. Safari drops connections that are kept while a tab sleeps.
async fn open(mode: TransactionMode) -> Result<(Transaction, ObjectStore), idb::Error> {
    let mut request = Factory::new()?.open(DATABASE, Some(1))?;
    request.on_upgrade_needed(|event| {
        let _ = event
            .database()
            .and_then(|database| database.create_object_store(STORE, ObjectStoreParams::new()));
    });
    let database = request.await?;
    let transaction = database.transaction(&[STORE], mode)?;
    // Closing waits for the transaction.
    database.close();
    let store = transaction.object_store(STORE)?;
    Ok((transaction, store))
}

/// A value that is not text is damaged, as an empty one is.
fn text(value: &JsValue) -> String {
    value.as_string().unwrap_or_default()
}

/// What one transaction does.
enum Work {
    Get(Vec<JsValue>),
    /// The bounds, which are left out, and a limit. It gives the keys, and then their values.
    Range([JsValue; 2], u32),
    /// Keys and texts.
    Put(Vec<(String, String)>),
    Remove(Vec<Removal>),
}

/// The values under these keys, with `undefined` where there is none.
async fn get_all(
    store: &ObjectStore,
    keys: impl Iterator<Item = JsValue>,
) -> Result<Vec<JsValue>, idb::Error> {
    let requests: Vec<_> = keys
        .map(|key| Ok(store.get(key)?.into_future()))
        .collect::<Result<_, idb::Error>>()?;
    // Each is awaited even after a failure, since the browser will call its handler.
    let mut answers = Vec::new();
    for request in requests {
        answers.push(
            request
                .await
                .map(|value| value.unwrap_or(JsValue::UNDEFINED)),
        );
    }
    answers.into_iter().collect()
}

/// Reads and writes in one transaction, so that no other tab's write can come between.
async fn put(store: &ObjectStore, items: Vec<(String, String)>) -> Result<(), idb::Error> {
    let stored = get_all(store, items.iter().map(|(key, _)| key.into())).await?;
    for ((key, new), stored) in items.iter().zip(stored) {
        if stored.is_undefined() || Stored::replaces(new, &text(&stored)) {
            store.put(&new.into(), Some(&key.into()))?;
        }
    }
    Ok(())
}

fn remove(store: &ObjectStore, removal: &Removal) -> Result<(), idb::Error> {
    match removal {
        Removal::Key(key) => store.delete(JsValue::from(key))?,
        Removal::Prefix(prefix) => store.delete(KeyRange::bound(
            &prefix.into(),
            &end_of(prefix).into(),
            None,
            None,
        )?)?,
    };
    Ok(())
}

impl Work {
    /// `None` where a write was not committed.
    async fn run(
        self,
        transaction: Transaction,
        store: ObjectStore,
    ) -> Result<Option<Vec<JsValue>>, idb::Error> {
        let queued = match self {
            Self::Get(keys) => return get_all(&store, keys.into_iter()).await.map(Some),
            Self::Range([after, before], limit) => {
                let range = || {
                    KeyRange::bound(&after, &before, Some(true), Some(true))
                        .map(|it| Some(it.into()))
                };
                let keys = store.get_all_keys(range()?, Some(limit))?.into_future();
                let values = store.get_all(range()?, Some(limit))?.await;
                let keys = keys.await;
                return Ok(Some(keys?.into_iter().chain(values?).collect()));
            }
            Self::Put(items) => put(&store, items).await,
            Self::Remove(removals) => removals
                .iter()
                .try_for_each(|removal| remove(&store, removal)),
        };
        let transaction = if queued.is_ok() {
            transaction
        } else {
            transaction.abort()?
        };
        Ok(transaction.await?.is_committed().then(Vec::new))
    }
}

impl IndexedDb {
    /// The work runs on by itself after a timeout, since the browser may still call its handlers.
    async fn run(&self, work: Work) -> Result<Vec<JsValue>, Unavailable> {
        let only_reads = matches!(work, Work::Get(_) | Work::Range(..));
        let mode = if only_reads {
            TransactionMode::ReadOnly
        } else {
            TransactionMode::ReadWrite
        };
        let (answer, answered) = oneshot::channel();
        spawn_local(async move {
            // A write that starts after its time could outlive an Erase.
            if let Some((transaction, store)) =
                open(mode).await.ok().filter(|_| !answer.is_canceled())
            {
                let _ = answer.send(work.run(transaction, store).await.ok().flatten());
            }
        });
        self.wait_for(answered).await
    }

    async fn wait_for<T>(&self, answered: oneshot::Receiver<Option<T>>) -> Result<T, Unavailable> {
        match select(answered, TimeoutFuture::new(self.patience_ms.get())).await {
            Either::Left((answer, _)) => answer.ok().flatten().ok_or(Unavailable),
            Either::Right(_) => {
                self.patience_ms
                    .update(|ms| (ms * 2).min(LONGEST_PATIENCE_MS));
                Err(Unavailable)
            }
        }
    }
}

impl Archive for IndexedDb {
    async fn get(&self, keys: &[String]) -> Result<Vec<Option<String>>, Unavailable> {
        let values = self
            .run(Work::Get(keys.iter().map(JsValue::from).collect()))
            .await?;
        Ok(values
            .iter()
            .map(|value| (!value.is_undefined()).then(|| text(value)))
            .collect())
    }

    async fn range(
        &self,
        after: &str,
        before: &str,
        limit: u32,
    ) -> Result<Vec<(String, String)>, Unavailable> {
        let found = self
            .run(Work::Range([after, before].map(JsValue::from), limit))
            .await?;
        let (keys, values) = found.split_at(found.len() / 2);
        Ok(keys
            .iter()
            .zip(values)
            .map(|(key, value)| (text(key), text(value)))
            .collect())
    }

    async fn put(&self, items: &[(&str, &str)]) -> Result<(), Unavailable> {
        let items = items.iter().map(|&(key, text)| (key.into(), text.into()));
        self.run(Work::Put(items.collect())).await.map(drop)
    }

    async fn remove(&self, removals: &[Removal]) -> Result<(), Unavailable> {
        self.run(Work::Remove(removals.to_vec())).await.map(drop)
    }
}

#[cfg(test)]
mod tests {
    use corner::app::facts::{Fact, Settings};
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    async fn values_are_written_read_in_order_and_removed() {
        let archive = IndexedDb::default();
        archive
            .put(&[
                ("test:c", "cc"),
                ("test:a", "aa"),
                ("test:b", "bb"),
                ("test:d", "dd"),
            ])
            .await
            .unwrap();
        archive
            .remove(&[Removal::Key("test:b".into())])
            .await
            .unwrap();
        assert_eq!(
            archive.get(&["test:a".into(), "test:b".into()]).await,
            Ok(vec![Some("aa".into()), None])
        );
        assert_eq!(
            archive.range("test:a", "test:~", 1).await,
            Ok(vec![("test:c".into(), "cc".into())])
        );
        archive
            .remove(&[Removal::Prefix("test:".into())])
            .await
            .unwrap();
        assert_eq!(archive.range("test:", "test:~", u32::MAX).await, Ok(vec![]));
    }

    #[wasm_bindgen_test]
    async fn a_fact_is_never_written_over_by_a_lower_one() {
        let archive = IndexedDb::default();
        let [low, high] =
            [1, 2].map(|rank| Stored::with_rank(Fact::Settings(Settings::default()), rank));
        for stored in [&low, &high, &low] {
            archive.put(&[("ranked", &stored.text)]).await.unwrap();
        }
        assert_eq!(
            archive.get(&["ranked".into()]).await,
            Ok(vec![Some(high.text.clone())])
        );
    }

    #[wasm_bindgen_test]
    async fn a_call_that_hangs_ends_and_the_next_waits_longer() {
        let archive = IndexedDb {
            patience_ms: Cell::new(20),
        };
        let (_never_used, answered) = oneshot::channel::<Option<()>>();
        assert_eq!(archive.wait_for(answered).await, Err(Unavailable));
        assert_eq!(archive.patience_ms.get(), 40);
    }
}
