//! Workbooks and documents, which are zips of XML.

mod docx;
mod ods;
mod package;
mod sheet;
mod xlsx;

use package::Package;

use crate::deck::reading::{ListError, Opened, Unsupported};

pub fn open(bytes: &[u8], sheet: Option<&str>) -> Result<Opened, ListError> {
    let mut package = Package::open(bytes)?;
    if package.has(|name| name == xlsx::WORKBOOK) {
        sheet::join(xlsx::read(bytes, &mut package)?, sheet)
    } else if package.has(|name| name == docx::DOCUMENT) {
        docx::read(&mut package)
    } else if package.has(|name| name == ods::CONTENT) {
        sheet::join(ods::read(&mut package)?, sheet)
    } else if package.has(|name| name.starts_with("collection.anki2")) {
        Err(ListError::Unsupported(Unsupported::Anki))
    } else if package.has(|name| name.ends_with(".iwa") || name.ends_with("Index.zip")) {
        Err(ListError::Unsupported(Unsupported::Apple))
    } else {
        Err(ListError::Unsupported(Unsupported::Document))
    }
}
