//! Saving results as CSV.

use lianlian_locales::Text;
use lianlian_model::platform::notice::Notice;
use lianlian_model::records::{self, Group};
use lianlian_worker::blob;

use super::handle::Handle;
use crate::services::{device, files};
use crate::wording;

pub fn export(group: Option<&Group>, text: &Text, handle: &Handle) {
    let today = handle.model().view().today();
    let unnamed = |group: &Group, seat| wording::unnamed(text, group, seat);
    let written = records::spreadsheet(
        &records::history(handle.model().view().store().results(), group),
        device::timestamp,
        unnamed,
    );
    let kind = group.map_or("results".into(), |group| group.name().replace('/', "-"));
    match written {
        Ok(bytes) => files::download(&format!("lianlian-{kind}-{today}.csv"), &blob::of(&bytes, "text/csv")),
        Err(cause) => {
            log::warn!("results not exported: {cause}");
            handle.notify(Notice::ResultsNotExported);
        }
    }
}
