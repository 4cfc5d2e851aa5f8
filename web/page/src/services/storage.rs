//! The storage that all tabs share, and this tab's own. Either may be blocked, and then even asking for it throws.

use std::cell::RefCell;

use gloo::utils::window;
use js_sys::Object;
use lianlian::cause::OrLog;
use lianlian_model::common::fault::Fault;
use lianlian_model::platform::edit::{Edit, Entries, PREFIX};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::Storage;

use super::{address, host, later};

struct Write {
    edits: Vec<Edit>,
    failed: Box<dyn FnOnce()>,
}

thread_local!(static WAITING: RefCell<Vec<Write>> = RefCell::default());

/// `None` if it is blocked.
pub fn shared() -> Option<Entries> {
    window().local_storage().ok()?.map(|storage| entries(&storage))
}

pub fn of_tab() -> Entries {
    window().session_storage().ok().flatten().map_or_else(address::remembered, |storage| entries(&storage))
}

/// Makes the edits in order, up to the first that fails, once the present event has been answered.
pub fn write(edits: Vec<Edit>, failed: impl FnOnce() + 'static) {
    WAITING.with_borrow_mut(|waiting| waiting.push(Write { edits, failed: Box::new(failed) }));
    later::run(flush);
}

/// Makes the waiting edits now.
pub fn flush() {
    let storage = window().local_storage().ok().flatten();
    for Write { edits, failed } in WAITING.take() {
        if !storage.as_ref().is_some_and(|storage| {
            edits.iter().all(|edit| apply(storage, edit).or_log(Fault::Storage).is_ok())
        }) {
            failed();
        }
    }
}

/// For a spare copy, so a failure is only logged.
pub fn write_now(edit: &Edit) {
    if let Some(storage) = window().local_storage().ok().flatten() {
        let _ = apply(&storage, edit).or_log(Fault::Storage);
    }
}

pub fn read(key: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(&host::storage_name(key)).ok()?
}

/// Where storage is blocked the history stands in for it, or a reload would cost a host their room.
pub fn remember(edit: &Edit) {
    match window().session_storage().ok().flatten() {
        // Without it a reload opens the slot's latest game, so a failure is not worth a notice.
        Some(storage) => {
            let _ = apply(&storage, edit);
        }
        None => address::remember(edit),
    }
}

/// Whether the browser promises not to clear storage. Asking may bring up a prompt, so it takes a tap.
pub async fn is_persistent(asks: bool) -> bool {
    let storage = Some(window().navigator().storage()).filter(|storage| storage.is_object());
    let asking = storage.map(|storage| if asks { storage.persist() } else { storage.persisted() });
    let Some(Ok(asking)) = asking else { return false };
    JsFuture::from(asking).await.is_ok_and(|promised| promised.is_truthy())
}

fn entries(storage: &Storage) -> Entries {
    let keys = Object::keys(storage).into_iter().filter_map(|key| key.as_string());
    keys.filter_map(|key| Some((own_key(&key)?, storage.get_item(&key).ok()??))).collect()
}

/// A stored key as the model knows it. `None` if it is another program's, or another file's.
pub fn own_key(stored: &str) -> Option<String> {
    Some(format!("{PREFIX}{}", stored.strip_prefix(&host::storage_name(PREFIX))?))
}

fn apply(storage: &Storage, Edit { key, text }: &Edit) -> Result<(), JsValue> {
    let key = host::storage_name(key);
    match text {
        Some(text) => storage.set_item(&key, text),
        None => storage.remove_item(&key),
    }
}
