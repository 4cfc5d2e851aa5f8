//! The archive of results, and telling other tabs what was done to it.

use gloo::events::EventListener;
use lianlian_model::edit::Edit;
use lianlian_model::fault::Fault;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{BroadcastChannel, MessageEvent};

use super::database::Table;

const RESULTS: Table = Table { database: "lianlian-results", store: "results" };
/// Pages begin small, to leave the first screen its frame, and never hold the page up for long.
const FIRST_PAGE: u32 = 16;
const LARGEST_PAGE: u32 = 512;

thread_local!(static TABS: Option<BroadcastChannel> = BroadcastChannel::new(RESULTS.database).ok());

/// An entry as the shared storage would hold it.
#[derive(Serialize, Deserialize)]
struct Record {
    id: String,
    text: String,
}

pub async fn read(found: impl Fn(Vec<Edit>)) -> Result<(), Fault> {
    let (mut last, mut size) = (String::new(), FIRST_PAGE);
    loop {
        let records = RESULTS.after(&last, Some(size)).await?.into_iter().map(serde_wasm_bindgen::from_value);
        let records: Vec<Record> = records.collect::<Result<_, _>>().or(Err(Fault::Damaged))?;
        let is_last = records.len() < size as usize;
        (last, size) = (records.last().map_or(last, |record| record.id.clone()), LARGEST_PAGE.min(2 * size));
        found(records.into_iter().map(|Record { id, text }| Edit { key: id, text: Some(text) }).collect());
        if is_last {
            return Ok(());
        }
    }
}

pub async fn write(edits: &[Edit]) -> Result<(), Fault> {
    let put: Vec<Record> = edits
        .iter()
        .filter_map(|edit| Some(Record { id: edit.key.clone(), text: edit.text.clone()? }))
        .collect();
    let delete: Vec<&str> = edits.iter().filter(|edit| edit.text.is_none()).map(|edit| &*edit.key).collect();
    RESULTS.change(&put, &delete).await?;
    TABS.with(|tabs| {
        tabs.as_ref().map(|tabs| tabs.post_message(&serde_wasm_bindgen::to_value(edits).unwrap_throw()))
    });
    Ok(())
}

pub fn watch(changed: impl Fn(Vec<Edit>) + 'static) {
    let hear = move |event: &web_sys::Event| {
        serde_wasm_bindgen::from_value(event.unchecked_ref::<MessageEvent>().data())
            .into_iter()
            .for_each(&changed);
    };
    TABS.with(|tabs| tabs.as_ref().map(|tabs| EventListener::new(tabs, "message", hear).forget()));
}
