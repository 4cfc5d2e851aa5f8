//! A store of records in IndexedDB.

use idb::{Database, KeyPath, ObjectStore, TransactionMode};
use js_sys::Promise;
use lianlian_model::fault::Fault;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::IdbTransaction;

/// Its records are kept by their `id`.
#[derive(Clone, Copy)]
pub struct Table {
    pub database: &'static str,
    pub store: &'static str,
}

impl Table {
    pub async fn all(self) -> Result<Vec<JsValue>, Fault> {
        self.transact(TransactionMode::ReadOnly, async |store| store.get_all(None, None)?.await).await
    }

    pub async fn get(self, id: &str) -> Result<Option<JsValue>, Fault> {
        self.transact(TransactionMode::ReadOnly, async |store| store.get(JsValue::from(id))?.await).await
    }

    /// One transaction: all of it happens or none, so a full disk loses no earlier record.
    pub async fn put(self, records: &[JsValue]) -> Result<(), Fault> {
        let put_all = async |store: &ObjectStore| {
            records.iter().try_for_each(|record| store.put(record, None).map(drop))
        };
        self.transact(TransactionMode::ReadWrite, put_all).await
    }

    pub async fn delete(self, id: &str) -> Result<(), Fault> {
        self.transact(TransactionMode::ReadWrite, async |store| store.delete(JsValue::from(id)).map(drop))
            .await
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
