//! The database's stores. Each keeps its records by their `id`.

use gloo::events::EventListener;
use idb::{Database, KeyPath, KeyRange, ObjectStore, ObjectStoreParams};
use lianlian::cause::OrLog;
use lianlian_model::common::fault::Fault;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{IdbDatabase, IdbOpenDbRequest};

use super::opening::{factory, opened};
use super::transaction::{self, Access};
use crate::services::host;

const DATABASE: &str = "lianlian";
/// Adding a store takes a new version. In version 1 there were only the decks.
const VERSION: u32 = 5;

/// A document, as the shared storage would hold it.
#[derive(Serialize, Deserialize)]
pub struct TextRecord {
    pub id: String,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Table(&'static str);

impl Table {
    pub const DECKS: Self = Self("themes");
    /// Copies of the decks' names, so that listing them reads no picture.
    pub const TITLES: Self = Self("titles");
    /// Decks that can still be brought back.
    pub const DELETED: Self = Self("deleted");
    pub const DRAFTS: Self = Self("drafts");
    pub const RESULTS: Self = Self("results");
    /// A log of answers for each deck.
    pub const ANSWERS: Self = Self("answers");
    pub const REPORTS: Self = Self("reports");
    pub const ROOM: Self = Self("room");
    /// What Records shows of many results, so that it need not wait for them all.
    pub const SUMMARY: Self = Self("summary");
    const ALL: [Self; 9] = [
        Self::DECKS,
        Self::TITLES,
        Self::DELETED,
        Self::DRAFTS,
        Self::RESULTS,
        Self::ANSWERS,
        Self::REPORTS,
        Self::ROOM,
        Self::SUMMARY,
    ];

    pub async fn ids(self) -> Result<Vec<String>, Fault> {
        let ids = self.transact(Access::Read, async |store| store.get_all_keys(None, None)?.await).await?;
        Ok(ids.iter().filter_map(JsValue::as_string).collect())
    }

    /// The next records in order of id.
    pub async fn after(self, id: &str, most: Option<u32>) -> Result<Vec<JsValue>, Fault> {
        let read = async |store: &ObjectStore| {
            store.get_all(Some(KeyRange::lower_bound(&id.into(), Some(true))?.into()), most)?.await
        };
        self.transact(Access::Read, read).await
    }

    pub async fn get(self, id: &str) -> Result<Option<JsValue>, Fault> {
        self.transact(Access::Read, async |store| store.get(JsValue::from(id))?.await).await
    }

    /// All of it happens, or none.
    pub async fn change<T: Serialize>(self, put: &[T], delete: &[&str]) -> Result<(), Fault> {
        let change = async |store: &ObjectStore| {
            for record in put {
                store.put(&serde_wasm_bindgen::to_value(record).unwrap_throw(), None)?;
            }
            for &id in delete {
                store.delete(JsValue::from(id))?;
            }
            Ok(())
        };
        self.transact(Access::Write, change).await
    }

    /// Reads a record and stores what `edit` makes of it, or deletes it, with no other tab in between. If `edit`
    /// fails, the record stays as it is.
    pub async fn edit<R: Serialize, T>(
        self,
        id: &str,
        edit: impl FnOnce(Option<JsValue>) -> Result<(Option<R>, T), Fault>,
    ) -> Result<T, Fault> {
        let work = async |store: &ObjectStore| {
            let edited = edit(store.get(JsValue::from(id))?.await?);
            match &edited {
                Ok((Some(record), _)) => {
                    drop(store.put(&serde_wasm_bindgen::to_value(record).unwrap_throw(), None)?)
                }
                Ok((None, _)) => drop(store.delete(JsValue::from(id))?),
                Err(_) => {}
            }
            Ok(edited.map(|(_, outcome)| outcome))
        };
        self.transact(Access::WriteToDisk, work).await?
    }

    pub async fn delete(self, id: &str) -> Result<(), Fault> {
        self.change::<()>(&[], &[id]).await
    }

    pub async fn clear(self) -> Result<(), Fault> {
        self.transact(Access::Write, async |store| store.clear().map(drop)).await
    }

    pub(super) fn name(self) -> &'static str {
        self.0
    }

    /// The connection lasts only as long as the transaction, so no tab holds up a later release's upgrade.
    pub(super) async fn transact<T>(
        self,
        access: Access,
        work: impl AsyncFnOnce(&ObjectStore) -> Result<T, idb::Error>,
    ) -> Result<T, Fault> {
        let database = open().await?;
        let begun = transaction::begin(&database, self.0, access);
        database.close();
        let begun = begun?;
        // A new result or answer is in the shared storage too, so this loses nothing. A deck's only copy is left
        // to be written.
        let can_abort =
            access == Access::Read || [Self::RESULTS, Self::SUMMARY, Self::ANSWERS].contains(&self);
        let _listener = can_abort.then(|| transaction::abort_if_frozen(begun.clone()));
        transaction::run(begun, self.0, access, work).await
    }
}

async fn open() -> Result<IdbDatabase, Fault> {
    let request = factory()?.open_with_u32(&host::storage_name(DATABASE), VERSION).or_log(Fault::Storage)?;
    let _on_upgrade = EventListener::new(&request, "upgradeneeded", {
        let request = request.clone();
        move |_| {
            if add_missing_stores(&request).is_err()
                && let Some(upgrade) = request.transaction()
            {
                // Then the opening fails, and the next one upgrades again.
                let _ = upgrade.abort();
            }
        }
    });
    opened(&request).await.or_log(Fault::Storage)
}

fn add_missing_stores(request: &IdbOpenDbRequest) -> Result<(), Fault> {
    let database = Database::from(request.result().or_log(Fault::Storage)?.unchecked_into::<IdbDatabase>());
    let present = database.store_names();
    for Table(name) in Table::ALL {
        if !present.iter().any(|store| store == name) {
            let mut options = ObjectStoreParams::new();
            options.key_path(Some(KeyPath::new_single("id")));
            database.create_object_store(name, options).or_log(Fault::Storage)?;
        }
    }
    Ok(())
}
