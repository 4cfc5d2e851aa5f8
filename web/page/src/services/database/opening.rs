//! Opening a database. `idb`'s own future would do it, but never frees its handlers.

use gloo::utils::window;
use js_sys::Promise;
use lianlian::cause::OrLog;
use lianlian_model::common::fault::Fault;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbFactory, IdbOpenDbRequest};

pub fn factory() -> Result<IdbFactory, Fault> {
    window().indexed_db().or_log(Fault::Storage)?.ok_or(Fault::Storage)
}

pub async fn opened(request: &IdbOpenDbRequest) -> Result<IdbDatabase, JsValue> {
    let ending = Promise::new(&mut |succeeded, failed| {
        request.set_onsuccess(Some(&succeeded));
        request.set_onerror(Some(&failed));
    });
    match JsFuture::from(ending).await {
        Ok(_) => Ok(request.result()?.unchecked_into()),
        Err(_event) => Err(request.error()?.into()),
    }
}
