//! The archive of results, and telling other tabs what was done to it.

use lianlian::cause::OrLog;
use lianlian_model::common::fault::Fault;
use lianlian_model::platform::edit::Edit;

use super::database::{self, Table, TextRecord};
use super::tabs;

/// Pages begin small, to leave the first screen its frame, and never hold the page up for long.
const FIRST_PAGE: u32 = 16;
const LARGEST_PAGE: u32 = 512;
const SUMMARY: &str = "results";

pub async fn read(summary: impl FnOnce(String), found: impl Fn(Vec<Edit>)) -> Result<(), Fault> {
    database::migrate_all().await?;
    let kept = Table::SUMMARY.get(SUMMARY).await?;
    if let Some(Ok(TextRecord { text, .. })) = kept.map(serde_wasm_bindgen::from_value) {
        summary(text);
    }
    let mut last = String::new();
    let mut size = FIRST_PAGE;
    loop {
        let records =
            Table::RESULTS.after(&last, Some(size)).await?.into_iter().map(serde_wasm_bindgen::from_value);
        let records: Vec<TextRecord> = records.collect::<Result<_, _>>().or_log(Fault::Damaged)?;
        let is_last = records.len() < size as usize;
        last = records.last().map_or(last, |record| record.id.clone());
        size = LARGEST_PAGE.min(2 * size);
        found(
            records.into_iter().map(|TextRecord { id, text }| Edit { key: id, text: Some(text) }).collect(),
        );
        if is_last {
            return Ok(());
        }
    }
}

pub async fn write(edits: &[Edit]) -> Result<(), Fault> {
    let put: Vec<TextRecord> = edits
        .iter()
        .filter_map(|edit| Some(TextRecord { id: edit.key.clone(), text: edit.text.clone()? }))
        .collect();
    let delete: Vec<&str> = edits.iter().filter(|edit| edit.text.is_none()).map(|edit| &*edit.key).collect();
    // First, so that a summary is never older than the results.
    Table::SUMMARY.clear().await?;
    Table::RESULTS.change(&put, &delete).await?;
    tabs::RESULTS.with(|channel| channel.send(edits));
    Ok(())
}

/// If this fails, Records waits for the whole archive.
pub async fn keep_summary(text: String) {
    let _ = Table::SUMMARY.change(&[TextRecord { id: SUMMARY.into(), text }], &[]).await;
}
