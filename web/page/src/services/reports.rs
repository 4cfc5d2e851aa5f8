//! A teacher's reports, on the device.

use std::cell::RefCell;
use std::collections::BTreeMap;

use lianlian::cause::OrLog;
use lianlian_formats::report::Report;
use lianlian_formats::save::Save;
use lianlian_model::common::fault::Fault;
use lianlian_model::platform::edit::Edit;
use wasm_bindgen::JsValue;

use super::database::{Table, TextRecord};
use super::storage;

/// A report waits under this in the shared storage until the database has it: a reload cuts a transaction off.
const WAITING: &str = "lianlian.report.";

thread_local! {
    /// Those that are being written, and those that could not be, which last as long as the page.
    static UNSAVED: RefCell<BTreeMap<String, Report>> = RefCell::default();
}

/// Merges it into the stored one of its id. One that cannot be read is left as it is.
pub fn put(report: Report) -> impl Future<Output = Result<(), Fault>> {
    // At once, so that a reading that is asked for next finds it.
    let report = UNSAVED.with_borrow_mut(|unsaved| merge_into(unsaved, report).clone());
    let key = format!("{WAITING}{}", report.id);
    let text = document(report.clone());
    storage::write_now(&Edit { key: key.clone(), text: Some(text.clone()) });
    async move {
        let merge = |record: Option<JsValue>| {
            let mut merged = record.map_or_else(|| Ok(report.clone()), report_in)?;
            merged.merge(report.clone());
            Ok((Some(TextRecord { id: report.id.clone(), text: document(merged) }), ()))
        };
        Table::REPORTS.edit(&report.id, merge).await?;
        UNSAVED.with_borrow_mut(|unsaved| unsaved.retain(|_, waiting| *waiting != report));
        // A later version may be waiting by now.
        if storage::read(&key) == Some(text) {
            storage::write_now(&Edit { key, text: None });
        }
        Ok(())
    }
}

/// Stores those that a closed or reloaded page left waiting. One that fails again goes on waiting.
async fn finish_waiting() {
    let entries = storage::shared().unwrap_or_default();
    for (_, text) in entries.iter().filter(|(key, _)| key.starts_with(WAITING)) {
        if let Ok(report) = parse(text) {
            let _ = put(report).await;
        }
    }
}

/// The one with this id, or all. A list leaves out any that cannot be read.
pub async fn read(id: Option<&str>) -> Result<Vec<Report>, Fault> {
    finish_waiting().await;
    let mut found = UNSAVED.with_borrow(BTreeMap::clone);
    found.retain(|known, _| id.is_none_or(|id| id == known));
    let stored = match id {
        Some(id) => {
            Table::REPORTS.get(id).await.and_then(|record| record.into_iter().map(report_in).collect())
        }
        None => read_each().await.map(|each| each.into_iter().flatten().collect::<Vec<_>>()),
    };
    if found.is_empty() {
        return stored;
    }
    for report in stored.into_iter().flatten() {
        merge_into(&mut found, report);
    }
    Ok(found.into_values().collect())
}

/// Every stored one, or why it cannot be read.
pub async fn read_each() -> Result<Vec<Result<Report, Fault>>, Fault> {
    Ok(Table::REPORTS.after("", None).await?.into_iter().map(report_in).collect())
}

pub async fn delete(id: &str) -> Result<(), Fault> {
    UNSAVED.with_borrow_mut(|unsaved| unsaved.remove(id));
    storage::write_now(&Edit { key: format!("{WAITING}{id}"), text: None });
    Table::REPORTS.delete(id).await
}

fn merge_into(reports: &mut BTreeMap<String, Report>, report: Report) -> &Report {
    let known = reports.entry(report.id.clone()).or_insert_with(|| report.clone());
    known.merge(report);
    known
}

fn report_in(record: JsValue) -> Result<Report, Fault> {
    let TextRecord { text, .. } = serde_wasm_bindgen::from_value(record).or_log(Fault::Damaged)?;
    parse(&text)
}

fn parse(text: &str) -> Result<Report, Fault> {
    Save::parse(text)?.reports.pop().ok_or(Fault::Damaged)
}

fn document(report: Report) -> String {
    let mut save = Save::default();
    save.reports.push(report);
    save.to_json()
}
