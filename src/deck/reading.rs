//! What goes into the reading of a list, and what is said about it. The page has these without the reader.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::cards::{MAX_CARDS, MAX_NAME, MAX_SIDE};
pub use super::roles::{Columns, Role};

/// Of a file, and of the text that it holds.
pub const MAX_BYTES: usize = 10 << 20;
/// Of a workbook or a document, which is a zip.
pub const MAX_UNPACKED: u64 = 100 << 20;
pub const MAX_COLUMNS: usize = 200;
/// Room for titles and repeats. Reading stops here, so that a huge list is refused quickly.
pub const MAX_ROWS: usize = 4 * MAX_CARDS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// Any other text, such as `###`.
    Own(String),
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

    /// A name from `ALL`, the mark that such a name stands for, or else a mark of the user's own.
    pub fn named(name: &str) -> Self {
        match name {
            "\t" | "\\t" => Self::Tab,
            "," => Self::Comma,
            ";" => Self::Semicolon,
            "|" => Self::Bar,
            _ => {
                let known = Self::ALL.into_iter().find(|(_, known)| known.eq_ignore_ascii_case(name));
                known.map_or_else(|| Self::Own(name.into()), |(separator, _)| separator)
            }
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Own(mark) => mark,
            _ => Self::ALL.into_iter().find(|(known, _)| known == self).map_or("", |(_, name)| name),
        }
    }

    pub fn makes_columns(&self) -> bool {
        !matches!(self, Self::Lines | Self::Words | Self::Characters)
    }
}

/// What the user has settled. The reader works out the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub separator: Option<Separator>,
    pub header: Option<bool>,
    pub columns: Option<Columns>,
}

/// A file as text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opened {
    pub text: String,
    /// Known for a spreadsheet or a table.
    pub separator: Option<Separator>,
    /// A workbook's visible sheets that have anything in them.
    pub sheets: Vec<String>,
    /// Where several sheets were joined, the line that names each. Its rows follow.
    pub sheet_lines: Vec<(usize, String)>,
    pub notes: Vec<Note>,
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
    /// It was kept as a card.
    MaybeHeader {
        line: usize,
    },
    /// This one fits as well as the separator that was taken.
    MaybeSeparator(Separator),
    TooLong {
        line: usize,
    },
    /// What stood in brackets after a front was left out, from this line on, since a column gives the notes.
    Brackets {
        line: usize,
    },
    UnitShortened {
        line: usize,
    },
    /// So many, from this row of this sheet on.
    HiddenRows {
        sheet: String,
        row: usize,
        count: usize,
    },
    BlankRows(usize),
    EmptyColumns(usize),
    OneSided(usize),
    Repeats(usize),
    QuotesAreText {
        line: usize,
    },
    SpacesPartWords,
    /// It is unlike the sheets that were read.
    SkippedSheet(String),
    /// A spreadsheet's cell, by its name, whose format was not followed.
    Formatted {
        cell: String,
        read: String,
    },
}

impl Note {
    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::Title { line }
            | Self::Header { line }
            | Self::MaybeHeader { line }
            | Self::TooLong { line }
            | Self::Brackets { line }
            | Self::UnitShortened { line }
            | Self::QuotesAreText { line } => Some(line),
            _ => None,
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Title { line } => write!(f, "skipped line {line} as a title"),
            Self::Header { line } => write!(f, "skipped line {line} as a header"),
            Self::MaybeHeader { line } => write!(f, "line {line} was kept as a card, but may be a header"),
            Self::MaybeSeparator(other) => write!(f, "the separator may also be “{}”", other.name()),
            Self::TooLong { line } => {
                write!(f, "skipped line {line}, which has a side of more than {MAX_SIDE} characters")
            }
            Self::Brackets { line } => write!(f, "left out the brackets after fronts, from line {line} on"),
            Self::UnitShortened { line } => {
                write!(f, "cut the names of units to {MAX_NAME} characters, from line {line} on")
            }
            Self::HiddenRows { sheet, row, count } => {
                write!(f, "hidden rows skipped in the sheet “{sheet}”: {count}, from row {row}")
            }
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
            Self::SkippedSheet(name) => write!(f, "skipped the sheet “{name}”"),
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
    #[error("it unpacks to more than {} MB", MAX_UNPACKED >> 20)]
    TooLargeUnpacked,
    #[error("a list has at most {MAX_ROWS} rows")]
    TooManyRows,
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
    /// With the sheets that there are.
    #[error("it has no sheet of that name with words in it; it has: {}", .0.join(", "))]
    NoSheet(Vec<String>),
    /// With what the reader of its format said.
    #[error("it is a damaged workbook or document ({0}); save it again")]
    Damaged(String),
    #[error(transparent)]
    Unsupported(Unsupported),
}

/// A kind of file that people try, and that is not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Unsupported {
    #[error("it is an Anki package; in Anki, choose File, Export, Notes in Plain Text")]
    Anki,
    #[error("it is from Pages or Numbers; there, choose File, Export To, and Word or Excel")]
    Apple,
    #[error("it is a PDF; copy its list as text, or use the file that it was made from")]
    Pdf,
    #[error(
        "it is an old or encrypted Office file, or another kind of document; save it as .xlsx or .docx, with no password"
    )]
    Document,
}
