//! What a screen can ask for.

use std::rc::Rc;

use lianlian::deck::Sounds;
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::ranking::Size;
use lianlian_formats::report::Report;
use lianlian_formats::stored_deck::Crop;
use lianlian_locales::{Language, Text};
use lianlian_model::Message;
use lianlian_model::decks::id::DeckId;
use lianlian_model::editor::DraftCard;
use lianlian_model::navigation::route::Route;
use lianlian_model::records::Group;
use web_sys::{File, FileSystemDirectoryEntry};

#[derive(Clone)]
pub enum Action {
    Send(Message),
    Run(Task),
    Zoom(f64),
    SetLanguage(Language),
}

/// What a card's back is to be.
#[derive(Clone, PartialEq)]
pub enum Back {
    /// Empty for none.
    Words(String),
    /// The picture that it has.
    AsItIs,
    Picture(File),
}

/// What a card is to be.
#[derive(Clone)]
pub struct Adjustment {
    pub name: String,
    pub crop: Crop,
    pub back: Back,
    pub note: String,
    pub unit: String,
    pub sounds: Sounds,
}

#[derive(Clone, Copy)]
pub enum FileKind {
    /// One HTML file that anyone can play.
    Game,
    /// The same, locked to simple mode.
    SimpleGame(GameKind, Size),
    /// A zip for someone who has Lianlian.
    Deck,
    Csv,
}

/// Work that begins in the browser, and reaches the model as messages, if at all.
#[derive(Clone)]
pub enum Task {
    /// Pictures, word lists, zips or backups.
    AddFiles(Vec<File>),
    AddFolder(FileSystemDirectoryEntry),
    Adjust(DraftCard, Box<Adjustment>),
    Go(Route),
    /// With the deck's name in the page's language.
    DownloadDeck(DeckId, String, FileKind),
    RenameDeck(DeckId, String),
    DuplicateDeck(DeckId),
    DeleteDeck(DeckId),
    RestoreDeck(DeckId),
    DiscardDeleted(DeckId),
    DeleteWithoutUndo(DeckId),
    ImportBackup(Vec<File>),
    /// Unless it may be incomplete, it asks before leaving out what cannot be read.
    ExportBackup {
        may_be_incomplete: bool,
    },
    /// One kind of game, or all.
    ExportResults(Option<Group>, Text),
    DownloadReport(Rc<Report>, Text),
    DownloadSetAside,
    Reload,
}

impl<T: Into<Message>> From<T> for Action {
    fn from(message: T) -> Self {
        Self::Send(message.into())
    }
}

impl From<Task> for Action {
    fn from(task: Task) -> Self {
        Self::Run(task)
    }
}
