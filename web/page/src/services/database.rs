//! A store of records in IndexedDB.

use idb::{Database, KeyPath, KeyRange, ObjectStore, TransactionMode};
use js_sys::Promise;
use lianlian_model::common::fault::Fault;
use serde::Serialize;
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::JsFuture;
use web_sys::IdbTransaction;

/// Its records are kept by their `id`. Each has a database of its own: adding a store to one would take a new
/// version, which locks out the tabs of an earlier release.
#[derive(Clone, Copy)]
pub struct Table {
    pub database: &'static str,
    pub store: &'static str,
}

impl Table {
    pub async fn ids(self) -> Result<Vec<String>, Fault> {
        let ids =
            self.transact(TransactionMode::ReadOnly, async |store| store.get_all_keys(None, None)?.await);
        Ok(ids.await?.iter().filter_map(JsValue::as_string).collect())
    }

    /// The next records in order of id.
    pub async fn after(self, id: &str, most: Option<u32>) -> Result<Vec<JsValue>, Fault> {
        let read = async |store: &ObjectStore| {
            store.get_all(Some(KeyRange::lower_bound(&id.into(), Some(true))?.into()), most)?.await
        };
        self.transact(TransactionMode::ReadOnly, read).await
    }

    pub async fn get(self, id: &str) -> Result<Option<JsValue>, Fault> {
        self.transact(TransactionMode::ReadOnly, async |store| store.get(JsValue::from(id))?.await).await
    }

    /// One transaction: all of it happens or none, so a full disk loses no earlier record.
    pub async fn change<T: Serialize>(self, put: &[T], delete: &[&str]) -> Result<(), Fault> {
        let change = async |store: &ObjectStore| {
            for record in put {
                store.put(&serde_wasm_bindgen::to_value(record).unwrap_throw(), None)?;
            }
            delete.iter().try_for_each(|&id| store.delete(JsValue::from(id)).map(drop))
        };
        self.transact(TransactionMode::ReadWrite, change).await
    }

    pub async fn delete(self, id: &str) -> Result<(), Fault> {
        self.change::<()>(&[], &[id]).await
    }

    async fn transact<T>(
        self,
        mode: TransactionMode,
        work: impl AsyncFnOnce(&ObjectStore) -> Result<T, idb::Error>,
    ) -> Result<T, Fault> {
        let attempt = async {
            let store = ObjectStore::builder(self.store).key_path(Some(KeyPath::new_single("id")));
            let database =
                Database::builder(self.database).version(1).add_object_store(store).build().await?;
            let transaction = database.transaction(&[self.store], mode);
            // It closes when the transaction is over.
            database.close();
            let transaction = transaction?;
            match work(&transaction.object_store(self.store)?).await {
                Ok(value) if mode == TransactionMode::ReadOnly => Ok(Some(value)),
                Ok(value) => Ok(is_committed(transaction.into()).await.then_some(value)),
                Err(error) => transaction.abort().and(Err(error)),
            }
        };
        attempt.await.ok().flatten().ok_or(Fault::Storage)
    }
}

/// `idb`'s own future ends at a request's error, and the abort that follows then calls a handler that is gone.
async fn is_committed(transaction: IdbTransaction) -> bool {
    let ending = Promise::new(&mut |completed, aborted| {
        transaction.set_oncomplete(Some(&completed));
        transaction.set_onabort(Some(&aborted));
    });
    JsFuture::from(ending).await.is_ok()
}
