//! One transaction on one store.

use gloo::events::EventListener;
use gloo::utils::window;
use idb::{ObjectStore, Transaction};
use js_sys::Promise;
use lianlian::cause::{OrLog, logged};
use lianlian_model::common::fault::Fault;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbTransaction, PageTransitionEvent};

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Read,
    Write,
    /// It is over only once the disk has it, so that another copy can then be deleted.
    WriteToDisk,
}

#[wasm_bindgen]
extern "C" {
    /// Neither `idb` nor the stable part of `web-sys` takes a transaction's options.
    type Connection;

    #[wasm_bindgen(method, catch)]
    fn transaction(
        this: &Connection,
        store: &str,
        mode: &str,
        options: &JsValue,
    ) -> Result<IdbTransaction, JsValue>;
}

#[derive(serde::Serialize)]
struct Options {
    durability: &'static str,
}

pub fn begin(database: &IdbDatabase, store: &str, access: Access) -> Result<IdbTransaction, Fault> {
    let mode = if access == Access::Read { "readonly" } else { "readwrite" };
    let durability = if access == Access::WriteToDisk { "strict" } else { "default" };
    let options = serde_wasm_bindgen::to_value(&Options { durability }).unwrap_throw();
    let begun = database.unchecked_ref::<Connection>().transaction(store, mode, &options);
    begun.or_log(Fault::Storage)
}

/// Until the listener is dropped. WebKit freezes a page that it keeps for Back with its transactions open, and the
/// next page then waits for them for ever.
pub fn abort_if_frozen(transaction: IdbTransaction) -> EventListener {
    EventListener::new(&window(), "pagehide", move |event| {
        if event.unchecked_ref::<PageTransitionEvent>().persisted() {
            // It may have ended already.
            let _ = transaction.abort();
        }
    })
}

/// All of the work happens or none, so a full disk loses no earlier record.
pub async fn run<T>(
    transaction: IdbTransaction,
    store: &str,
    access: Access,
    work: impl AsyncFnOnce(&ObjectStore) -> Result<T, idb::Error>,
) -> Result<T, Fault> {
    let transaction = Transaction::from(transaction);
    let store = transaction.object_store(store).or_log(Fault::Storage)?;
    match work(&store).await {
        Ok(value) if access == Access::Read => Ok(value),
        Ok(value) => committed(transaction.into()).await.map(|()| value),
        Err(cause) => {
            // It may have aborted by itself already.
            let _ = transaction.abort();
            Err(logged(Fault::Storage, cause))
        }
    }
}

/// `idb`'s own future ends at a request's error, and the abort that follows then calls a handler that is gone.
async fn committed(transaction: IdbTransaction) -> Result<(), Fault> {
    let ending = Promise::new(&mut |completed, aborted| {
        transaction.set_oncomplete(Some(&completed));
        transaction.set_onabort(Some(&aborted));
    });
    match JsFuture::from(ending).await {
        Ok(_) => Ok(()),
        Err(_event) => Err(logged(Fault::Storage, transaction.error())),
    }
}
