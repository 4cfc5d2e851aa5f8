//! The logs of answers, and telling other tabs of a change to one.

use lianlian::cause::OrLog;
use lianlian_formats::answers::Log;
use lianlian_formats::save::Save;
use lianlian_model::common::fault::Fault;
use lianlian_model::learning::log_edit::{Edited, LogEdit};
use wasm_bindgen::JsValue;

use super::database::{Table, TextRecord};
use super::tabs;

pub async fn read(name: &str) -> Result<Log, Fault> {
    log_in(Table::ANSWERS.get(name).await?, name)
}

pub async fn names() -> Result<Vec<String>, Fault> {
    Table::ANSWERS.ids().await
}

/// A log that cannot be read is left as it is, unless the player is discarding it.
pub async fn edit(edit: &LogEdit) -> Result<Edited, Fault> {
    let apply = |record| {
        let log = match log_in(record, &edit.log) {
            Err(Fault::Damaged) if edit.discards_all() => Log::empty(&edit.log),
            log => log?,
        };
        let edited = edit.apply(log);
        let mut save = Save::default();
        save.logs.push(edited.log.clone());
        Ok(((!edited.is_empty()).then(|| TextRecord { id: edit.log.clone(), text: save.to_json() }), edited))
    };
    let edited = Table::ANSWERS.edit(&edit.log, apply).await?;
    tabs::ANSWERS.with(|channel| channel.send(&edit.log));
    Ok(edited)
}

fn log_in(record: Option<JsValue>, name: &str) -> Result<Log, Fault> {
    let Some(record) = record else { return Ok(Log::empty(name)) };
    let TextRecord { text, .. } = serde_wasm_bindgen::from_value(record).or_log(Fault::Damaged)?;
    Save::parse(&text)?.logs.pop().ok_or(Fault::Damaged)
}
