//! Files that come into the page, and go out of it.

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use lianlian::cause::OrLog;
use lianlian_model::common::fault::Fault;
use lianlian_worker::blob;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Blob, File, FileList, HtmlAnchorElement, Url};

const MAX_TEXT_BYTES: f64 = (200 << 20) as f64;
/// A browser that asks where to save reads the file only afterwards.
const DOWNLOAD_TIME: u32 = 60_000;

pub fn listed(files: Option<FileList>) -> Vec<File> {
    files.iter().flat_map(|files| (0..files.length()).filter_map(|index| files.get(index))).collect()
}

/// The browser's reader follows a byte order mark.
pub async fn text(file: File) -> Result<String, Fault> {
    if file.size() > MAX_TEXT_BYTES {
        return Err(Fault::TooLarge);
    }
    gloo::file::futures::read_as_text(&Blob::from(file).into()).await.or_log(Fault::Damaged)
}

/// How a file begins, as text.
pub async fn opening(file: &Blob) -> Result<String, Fault> {
    let part = file.slice_with_i32_and_i32(0, 256).unwrap_throw();
    gloo::file::futures::read_as_text(&part.into()).await.or_log(Fault::Damaged)
}

/// As many of a file's first bytes as it has.
pub async fn head(file: &Blob, length: i32) -> Result<Vec<u8>, Fault> {
    blob::bytes(&file.slice_with_i32_and_i32(0, length).unwrap_throw()).await.or_log(Fault::Damaged)
}

/// An address that lasts until it is freed.
pub fn url_of(bytes: &[u8], media_type: &str) -> String {
    Url::create_object_url_with_blob(&blob::of(bytes, media_type)).unwrap_throw()
}

pub fn free(url: &str) {
    Url::revoke_object_url(url).unwrap_throw();
}

pub fn download_text(name: &str, text: &str) {
    download(name, &blob::of(text.as_bytes(), "application/octet-stream"));
}

pub fn download(name: &str, contents: &Blob) {
    let url = Url::create_object_url_with_blob(contents).unwrap_throw();
    let link: HtmlAnchorElement = document().create_element("a").unwrap_throw().unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(DOWNLOAD_TIME, move || free(&url)).forget();
}
