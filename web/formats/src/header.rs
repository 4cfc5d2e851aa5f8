//! The two keys that every JSON format here begins with.

use lianlian::cause::OrLog;

#[derive(serde::Deserialize)]
struct Header {
    format: String,
    version: u64,
}

/// The version of a document of this format; `None` if it is no such document. It is read first, since
/// a newer version may have any shape.
pub fn version(json: &str, format: &str) -> Option<u64> {
    serde_json::from_str::<Header>(json)
        .or_log(format_args!("no {format}"))
        .ok()
        .filter(|header| header.format == format)
        .map(|header| header.version)
}
