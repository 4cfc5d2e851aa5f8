//! Storing a report, and saving it as CSV.

use std::rc::Rc;

use lianlian_formats::report::Report;
use lianlian_locales::Text;
use lianlian_model::platform::notice::Notice;
use lianlian_model::reports::spreadsheet;
use lianlian_worker::blob;

use super::handle::Handle;
use crate::services::{device, files, reports};
use crate::wording;

#[inline(never)]
pub fn store_report(report: Rc<Report>, handle: &Handle) {
    let storing = reports::put(Rc::unwrap_or_clone(report));
    let handle = handle.clone();
    wasm_bindgen_futures::spawn_local(async move {
        if storing.await.is_err() {
            handle.notify(Notice::ReportNotStored);
        }
    });
}

pub fn download(report: &Report, text: &Text, handle: &Handle) {
    // A teacher has several classes on one day.
    let moment = device::timestamp(report.at).replace([' ', ':'], "-");
    match spreadsheet(report, |heading| wording::heading(text, heading), |team| wording::team(text, team)) {
        Ok(bytes) => files::download(&format!("lianlian-report-{moment}.csv"), &blob::of(&bytes, "text/csv")),
        Err(cause) => {
            log::warn!("report not exported: {cause}");
            handle.notify(Notice::ResultsNotExported);
        }
    }
}
