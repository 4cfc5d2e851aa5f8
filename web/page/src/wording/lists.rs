//! What is said of a word list.

use lianlian::deck::reading::{ListError, Note, Role, Separator, Unsupported};
use lianlian_locales::{Text, t};
use lianlian_model::decks::list::ListFault;

use super::notices;

pub fn separator(text: &Text, separator: &Separator) -> String {
    match separator {
        Separator::Tab => t!(text, "separator-tab"),
        Separator::Comma => t!(text, "separator-comma"),
        Separator::Semicolon => t!(text, "separator-semicolon"),
        Separator::Bar => t!(text, "separator-bar"),
        Separator::Dash => t!(text, "separator-dash"),
        Separator::Equals => t!(text, "separator-equals"),
        Separator::Colon => t!(text, "separator-colon"),
        Separator::Space => t!(text, "separator-space"),
        Separator::Lines => t!(text, "separator-lines"),
        Separator::Words => t!(text, "separator-words"),
        Separator::Characters => t!(text, "separator-characters"),
        Separator::Own(_) => t!(text, "separator-own"),
    }
}

pub fn role(text: &Text, role: Role) -> String {
    match role {
        Role::Front => t!(text, "front"),
        Role::Back => t!(text, "card-back"),
        Role::Note => t!(text, "card-note"),
        Role::Unit => t!(text, "unit"),
        Role::LeftOut => t!(text, "left-out"),
    }
}

/// Labels, and their names.
pub fn encodings(text: &Text) -> Vec<(String, String)> {
    let named = [
        ("utf-8", "UTF-8".into()),
        ("gbk", t!(text, "encoding-gbk")),
        ("big5", t!(text, "encoding-big5")),
        ("shift_jis", t!(text, "encoding-japanese")),
        ("euc-kr", t!(text, "encoding-korean")),
        ("windows-1252", t!(text, "encoding-western")),
        ("windows-1250", t!(text, "encoding-central")),
        ("windows-1251", t!(text, "encoding-cyrillic")),
        ("windows-1256", t!(text, "encoding-arabic")),
    ];
    let others = [
        "windows-1253",
        "windows-1254",
        "windows-1255",
        "windows-1257",
        "windows-1258",
        "windows-874",
        "macintosh",
        "utf-16le",
    ];
    named
        .into_iter()
        .chain(others.map(|label| (label, label.into())))
        .map(|(label, name)| (label.into(), name))
        .collect()
}

pub fn list_note(text: &Text, note: &Note) -> String {
    match note {
        Note::Title { line } => t!(text, "note-title", line = line),
        Note::Header { line } => t!(text, "list-header", line = line),
        Note::MaybeHeader { line } => t!(text, "list-maybe-header", line = line),
        Note::MaybeSeparator(_) => t!(text, "list-maybe-separator"),
        Note::TooLong { line } => t!(text, "list-long-skipped", line = line),
        Note::Brackets { line } => t!(text, "list-brackets", line = line),
        Note::UnitShortened { line } => t!(text, "list-unit-shortened", line = line),
        Note::HiddenRows { sheet, row, count } => {
            t!(text, "list-hidden-rows", sheet = sheet, row = row, count = count)
        }
        Note::BlankRows(count) => t!(text, "list-blank-rows", count = count),
        Note::EmptyColumns(count) => t!(text, "list-empty-columns", count = count),
        Note::OneSided(count) => t!(text, "list-one-sided", count = count),
        Note::Repeats(count) => t!(text, "list-repeats", count = count),
        Note::QuotesAreText { line } => t!(text, "list-quotes-are-text", line = line),
        Note::SpacesPartWords => t!(text, "list-spaces-part"),
        Note::SkippedSheet(name) => t!(text, "list-skipped-sheet", name = name),
        Note::Formatted { cell, read } => t!(text, "list-formatted", cell = cell, read = read),
    }
}

pub fn list_fault(text: &Text, file: Option<&str>, fault: &ListFault) -> String {
    let why = match fault {
        ListFault::Failed(fault) => t!(text, "list-failed", fault = notices::fault(text, *fault)),
        ListFault::Refused(error) => match error {
            ListError::Empty | ListError::NoColumn(_) | ListError::NoSheet(_) => t!(text, "list-empty"),
            ListError::TooLarge => t!(text, "list-too-large"),
            ListError::TooLargeUnpacked => t!(text, "list-too-large-unpacked"),
            ListError::TooManyRows => t!(text, "list-too-many-rows"),
            ListError::TooMany => t!(text, "list-too-many"),
            ListError::TooWide { line } => t!(text, "list-too-wide", line = line),
            ListError::TooLong { line } => t!(text, "list-too-long", line = line),
            ListError::OpenQuote { line } => t!(text, "pasted-open-quote", line = line),
            ListError::Encoding(name) | ListError::UnknownEncoding(name) => {
                t!(text, "list-encoding", name = name)
            }
            ListError::Damaged(_) => t!(text, "list-damaged"),
            ListError::Unsupported(Unsupported::Anki) => t!(text, "list-is-anki"),
            ListError::Unsupported(Unsupported::Apple) => t!(text, "list-is-apple"),
            ListError::Unsupported(Unsupported::Pdf) => t!(text, "list-is-pdf"),
            ListError::Unsupported(Unsupported::Document) => t!(text, "list-is-other-document"),
        },
    };
    file.map_or(why.clone(), |name| t!(text, "list-in-file", name = name, why = why))
}
