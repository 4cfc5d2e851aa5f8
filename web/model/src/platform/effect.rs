//! What the model asks of the browser.

use std::rc::Rc;

use lianlian::deck;
use lianlian::link::Shift;
use lianlian::room::Code;
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::report::Report;
use lianlian_formats::stored_deck::StoredDeck;
use serde::{Deserialize, Serialize};

use super::edit::Edit;
use super::notice::Sound;
use crate::decks::id::DeckId;
use crate::decks::list::ListQuestion;
use crate::learning::log_edit::LogEdit;
use crate::navigation::route::Route;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Edits to the storage that all tabs share. Each is made only if those before it were; a failure comes
    /// back as `BrowserMessage::NotStored`.
    Store(Vec<Edit>, Purpose),
    /// Edits to the archive of results, all or none. `ArchiveMessage::Written` says which.
    Archive(Vec<Edit>, Purpose),
    ReadArchive,
    /// It comes back, as `ArchiveMessage::Summary`, when the archive is next read.
    KeepSummary(String),
    /// An edit to this tab's own storage.
    Remember(Edit),
    /// The model is there already, and the address should follow.
    Navigate(Route),
    /// The same, with no new entry in the history.
    Readdress(Route),
    Focus(Focus),
    Sound(Sound),
    /// Milliseconds on and off, in turn.
    Buzz(&'static [u32]),
    /// With a language tag, or empty for the page's.
    Pronounce {
        words: String,
        language: String,
    },
    PlayRecording(deck::Sound),
    Study {
        ticket: u64,
        code: String,
    },
    ReadBoard(BoardText),
    /// `Revision::ListRead` answers it.
    ReadList(ListQuestion),
    /// Finds out whether the browser promises to keep storage, after asking it to or not.
    CheckPersistence {
        asks: bool,
    },
    ListDecks,
    LoadDeck(DeckId),
    /// Reads its cards, and loads none of its pictures.
    PreviewDeck(DeckId),
    /// Those that can be brought back. It also deletes for good any that have waited long enough.
    ListDeleted,
    /// The player's own edit.
    SaveDeck(StoredDeck, AfterSaving),
    /// `UpdateMessage::Found` answers it.
    FindDeck(DeckId),
    /// `UpdateMessage::Written` answers it.
    ReceiveDeck(Box<Delivery>),
    /// Reads a draft's cards: those that were kept, or else the saved deck's.
    OpenDraft {
        id: DeckId,
        is_kept: bool,
        ticket: u64,
    },
    KeepDraft(StoredDeck),
    DropDraft(DeckId),
    /// `ProgressMessage::Read` answers it.
    ReadLog(String),
    /// `ProgressMessage::Edited` answers it.
    EditLog(LogEdit),
    /// Merges it into the stored one of its id. A failure comes back as `Notice::ReportNotStored`.
    PutReport(Rc<Report>),
    /// The one with this id, or all. `ReportMessage::Read` answers it.
    ReadReports(Option<String>),
    /// `ReportMessage::Deleted` answers it.
    DeleteReport(String),
    Socket(Socket),
    /// Writes a deck that other devices lack as a text, for a room.
    PackDeck(DeckId),
    UnpackDeck {
        id: u32,
        text: String,
    },
    /// Stores a room's deck in place of the last, for a reload that cannot reach the room.
    KeepRoomDeck {
        id: u32,
        text: String,
    },
    /// `RoomMessage::Recalled` answers it.
    RecallRoomDeck(u32),
    DropRoomDeck,
}

/// A deck from a link or a file, to be stored as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Delivery {
    pub deck: StoredDeck,
    /// The `at` of the version that it replaces. If the device has another by then, nothing is stored.
    pub replaces: Option<u64>,
    /// That version under another id, if the player keeps both.
    pub copy: Option<StoredDeck>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Socket {
    /// In place of any other. `hello` is sent as soon as it is open.
    Open {
        attempt: u64,
        code: Code,
        hello: String,
    },
    /// Asks by a plain request whether the server is there. `RoomMessage::Reached` or `Closed` answers it.
    Probe {
        attempt: u64,
        code: Code,
    },
    Send(String),
    Close,
}

/// What a write is for, which decides what is said if it fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Setting,
    Draft,
    /// With its id.
    Result(String),
    Import,
    Delete,
    /// Tidying up, which loses nothing if it fails.
    Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Heading,
    Board,
    /// The first button of what lies over the board.
    Panel,
    Result,
    /// The tool that matters most just now.
    Tools,
    /// That of the deck that was deleted last.
    Undo,
}

/// A pasted board, and the rules for it if it brings none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardText {
    pub text: String,
    pub ring: bool,
    #[serde(with = "serde_with::As::<serde_with::DisplayFromStr>")]
    pub shift: Shift,
    pub zero_is_face: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterSaving {
    Play(GameKind),
    Share,
    ShowDecks,
}
