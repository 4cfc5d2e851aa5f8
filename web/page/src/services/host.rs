//! What the page came from: the program, a static site, or a file of its own.

use gloo::utils::document_element;

thread_local!(static FILE_ID: Option<String> = document_element().get_attribute("data-one-file"));

pub fn is_program() -> bool {
    document_element().get_attribute("data-host").as_deref() == Some("program")
}

pub fn is_one_file() -> bool {
    FILE_ID.with(Option::is_some)
}

/// The address that a game in one file was made to open at.
pub fn opening_address() -> Option<String> {
    document_element().get_attribute("data-start").filter(|address| !address.is_empty())
}

/// What the browser stores something under, whose usual name begins with `lianlian`. Chrome gives all local files
/// one storage, so each game in one file has names of its own.
pub fn storage_name(usual: &str) -> String {
    FILE_ID.with(|id| match id {
        Some(id) => usual.replacen("lianlian", &format!("lianlian@{id}"), 1),
        None => usual.into(),
    })
}
