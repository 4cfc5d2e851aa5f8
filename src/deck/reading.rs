//! What goes into the reading of a list, and what is said about it. The page has these without the reader.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::cards::{MAX_CARDS, MAX_SIDE};

/// Of a file, and of the text that it holds.
pub const MAX_BYTES: usize = 10 << 20;
pub const MAX_COLUMNS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Separator {
    Tab,
    Semicolon,
    Comma,
    Bar,
    Equals,
    Dash,
    Colon,
    /// Between a front and its back.
    Space,
    /// Each line is a card.
    Lines,
    /// Each word is.
    Words,
    Characters,
}

impl Separator {
    pub const ALL: [(Self, &str); 11] = [
        (Self::Tab, "tab"),
        (Self::Comma, "comma"),
        (Self::Semicolon, "semicolon"),
        (Self::Bar, "bar"),
        (Self::Dash, "dash"),
        (Self::Equals, "equals"),
        (Self::Colon, "colon"),
        (Self::Space, "space"),
        (Self::Lines, "lines"),
        (Self::Words, "words"),
        (Self::Characters, "characters"),
    ];

    pub fn makes_columns(self) -> bool {
        !matches!(self, Self::Lines | Self::Words | Self::Characters)
    }
}

/// From 0, as they stand in the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Columns {
    pub front: usize,
    pub back: Option<usize>,
}

/// What the user has settled. The reader works out the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub separator: Option<Separator>,
    pub header: Option<bool>,
    pub columns: Option<Columns>,
}

/// What was skipped, or taken for granted. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Note {
    Title {
        line: usize,
    },
    Header {
        line: usize,
    },
    BlankRows(usize),
    EmptyColumns(usize),
    OneSided(usize),
    Repeats(usize),
    QuotesAreText {
        line: usize,
    },
    SpacesPartWords,
    OnlySheet(String),
    /// A spreadsheet's cell, by its name, whose format was not followed.
    Formatted {
        cell: String,
        read: String,
    },
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Title { line } => write!(f, "skipped line {line} as a title"),
            Self::Header { line } => write!(f, "skipped line {line} as a header"),
            Self::BlankRows(count) => write!(f, "blank rows skipped: {count}"),
            Self::EmptyColumns(count) => write!(f, "empty columns skipped: {count}"),
            Self::OneSided(count) => write!(f, "cards with only one side: {count}"),
            Self::Repeats(count) => write!(f, "repeated words skipped: {count}"),
            Self::QuotesAreText { line } => {
                write!(f, "line {line} has a stray quotation mark, so all of them were read as text")
            }
            Self::SpacesPartWords => {
                f.write_str("spaces were taken to part words; put quotes around a phrase")
            }
            Self::OnlySheet(name) => write!(f, "only the sheet “{name}” was read"),
            Self::Formatted { cell, read } => write!(
                f,
                "cell {cell} holds a date or a formatted number, and was read as {read}; \
                 to keep what you type, format the column as text"
            ),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ListError {
    #[error("there are no words in it")]
    Empty,
    #[error("a list is at most {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("a deck holds at most {MAX_CARDS} cards, and this list has more")]
    TooMany,
    #[error("line {line} has more than {MAX_COLUMNS} columns")]
    TooWide { line: usize },
    #[error("line {line} has a side of more than {MAX_SIDE} characters")]
    TooLong { line: usize },
    #[error("line {line}: a quotation mark is not closed where its field ends")]
    OpenQuote { line: usize },
    #[error("column {} is empty, or not there", .0 + 1)]
    NoColumn(usize),
    /// With the name of the encoding that was tried.
    #[error("it is not text in the {0} encoding")]
    Encoding(String),
    #[error("“{0}” is not the name of an encoding")]
    UnknownEncoding(String),
    /// With what the reader of workbooks said.
    #[error(
        "it is damaged, encrypted, or a kind of document that cannot be read ({0}); save it as .xlsx or CSV"
    )]
    NotWorkbook(String),
}
