//! Release 1.1.0 kept three stores in databases of their own. Their records move into the one database.
//!
//! A record is deleted only once its copy is on the disk, so a move that is cut off goes on at the next start. A tab
//! that still runs 1.1.0 makes its database again when it next writes, and that one is moved in its turn.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use idb::{KeyRange, ObjectStore};
use js_sys::Reflect;
use lianlian::cause::OrLog;
use lianlian_model::common::fault::Fault;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{IdbDatabase, IdbFactory, IdbVersionChangeEvent};

use super::opening::{factory, opened};
use super::table::Table;
use super::transaction::{self, Access};
use crate::services::host;

/// Release 1.1.0 opens only version 1, so it cannot write to a database while that is being moved.
const LOCKED: u32 = 2;
const RESULTS_AT_ONCE: u32 = 1000;

/// Only the results' fault is given: the other two are tried again before they are needed.
pub async fn migrate_all() -> Result<(), Fault> {
    let results = migrate(Table::RESULTS).await;
    wasm_bindgen_futures::spawn_local(async {
        let _ = migrate(Table::DRAFTS).await;
        let _ = migrate(Table::TITLES).await;
    });
    results
}

pub async fn migrate(table: Table) -> Result<(), Fault> {
    let name = host::storage_name(&format!("lianlian-{}", table.name()));
    let factory = factory()?;
    let Some(old) = open_if_there(&factory, &name).await? else { return Ok(()) };

    // Another tab asks to delete it only when it has moved every record.
    let is_done_elsewhere = Rc::new(Cell::new(false));
    let _listener = EventListener::new(&old, "versionchange", {
        let is_done_elsewhere = is_done_elsewhere.clone();
        let old = old.clone();
        move |_| {
            is_done_elsewhere.set(true);
            old.close();
        }
    });
    // Titles are made again from the decks.
    let moved = if table == Table::TITLES { Ok(()) } else { move_records(&old, table).await };
    old.close();
    if !is_done_elsewhere.get() {
        moved?;
        factory.delete_database(&name).or_log(Fault::Storage)?;
    }
    Ok(())
}

/// Opening would make the database, so that is called off.
async fn open_if_there(factory: &IdbFactory, name: &str) -> Result<Option<IdbDatabase>, Fault> {
    let request = factory.open_with_u32(name, LOCKED).or_log(Fault::Storage)?;
    let is_missing = Rc::new(Cell::new(false));
    let _on_upgrade = EventListener::new(&request, "upgradeneeded", {
        let is_missing = is_missing.clone();
        let request = request.clone();
        move |event| {
            if event.unchecked_ref::<IdbVersionChangeEvent>().old_version() == 0.0
                && let Some(upgrade) = request.transaction()
            {
                is_missing.set(upgrade.abort().is_ok());
            }
        }
    });
    // Firefox would report the abort as an error of the page.
    let options = EventListenerOptions::enable_prevent_default();
    let _on_error =
        EventListener::new_with_options(&request, "error", options, |event| event.prevent_default());
    match opened(&request).await {
        Err(_) if is_missing.get() => Ok(None),
        opened => opened.map(Some).or_log(Fault::Storage),
    }
}

async fn move_records(old: &IdbDatabase, table: Table) -> Result<(), Fault> {
    let name = table.name();
    if table == Table::RESULTS {
        Table::SUMMARY.clear().await?;
    }
    // A draft may hold a hundred megabytes of pictures.
    let at_once = if table == Table::DRAFTS { 1 } else { RESULTS_AT_ONCE };
    loop {
        let reading = transaction::begin(old, name, Access::Read)?;
        let read = async |store: &ObjectStore| store.get_all(None, Some(at_once))?.await;
        let records = transaction::run(reading, name, Access::Read, read).await?;
        let Some(last) = records.last() else { return Ok(()) };

        let copy = async |store: &ObjectStore| {
            for record in &records {
                if !has_later_version(store, record).await? {
                    store.put(record, None)?;
                }
            }
            Ok(())
        };
        table.transact(Access::WriteToDisk, copy).await?;

        let deleting = transaction::begin(old, name, Access::Write)?;
        let delete = async |store: &ObjectStore| {
            store.delete(KeyRange::upper_bound(&field(last, "id"), None)?).map(drop)
        };
        transaction::run(deleting, name, Access::Write, delete).await?;
    }
}

/// A draft may have been changed in both databases. A result never changes, and has no `at`.
async fn has_later_version(store: &ObjectStore, record: &JsValue) -> Result<bool, idb::Error> {
    let Some(at) = field(record, "at").as_f64() else { return Ok(false) };
    let here = store.get(field(record, "id"))?.await?;
    Ok(here.and_then(|here| field(&here, "at").as_f64()).is_some_and(|here| here > at))
}

fn field(record: &JsValue, name: &str) -> JsValue {
    Reflect::get(record, &name.into()).unwrap_or_default()
}
