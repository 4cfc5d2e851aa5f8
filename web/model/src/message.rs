//! Everything that can happen to the model.

use lianlian::Cell;
use lianlian::deck::Languages;
use lianlian::room::protocol::Player;
use lianlian_formats::challenge::Unsigned;
use lianlian_formats::results::Outcome;
use lianlian_formats::save::{Save, SavedDraft};

use crate::common::fault::Fault;
use crate::decks::draft::{DraftCard, Revision};
use crate::decks::id::DeckId;
use crate::decks::library::{DeckTitle, Loaded};
use crate::games::controls::Command;
use crate::games::findings::Findings;
use crate::games::link::pasted::BoardReading;
use crate::games::memory::Seating;
use crate::navigation::route::Route;
use crate::navigation::slot::Slot;
use crate::platform::edit::{Edit, Entries};
use crate::platform::effect::{AfterSaving, BoardText, Purpose};
use crate::platform::notice::Notice;
use crate::records::DailyView;
use crate::records::import::{Counts, Omission};
use crate::room::RoomMessage;
use crate::session::Stake;
use crate::session::view::Unfinished;
use crate::settings::Preference;

#[derive(Clone, Debug)]
pub enum Message {
    Pick(Cell),
    /// Shows a tile's twins.
    Peek(Cell),
    Command(Command),
    TogglePause,
    Set(Preference),
    Open(Dialog),
    CloseDialog,
    Notify(Notice),
    DismissUpdate,
    Game(GameMessage),
    Room(RoomMessage),
    Deck(DeckMessage),
    Records(RecordsMessage),
    Browser(BrowserMessage),
}

/// Choosing what to play.
#[derive(Clone, Debug)]
pub enum GameMessage {
    Deal(Slot),
    /// All of the Players dialog. Only new names leave the game on screen as it is.
    Seat {
        seating: Seating,
        wants_new_game: bool,
    },
    /// The kind of game that is on screen, with this number.
    Renumber(u64),
    ConfirmRenumber,
    /// Of a slot's games, this is the one to open next.
    Choose(Slot, String),
    Discard(String),
    TypeCode(String),
    AcceptChallenge,
    /// Sends back the result with this id.
    Reply(String),
    /// Of a reply's two games, the challenger's or the answer.
    Watch {
        answer: bool,
    },
    TypeBoard(String),
    ReadBoard,
    BoardRead(BoardText, BoardReading),
    /// Play the doubtful board, shuffled or as it is.
    AcceptBoard {
        shuffled: bool,
    },
}

#[derive(Clone, Debug)]
pub enum DeckMessage {
    Listed(Result<Vec<DeckTitle>, Fault>),
    Loaded(DeckId, Loaded),
    /// An import or another tab has changed this theme, or its draft.
    Changed(DeckId),
    Deleted(DeckId),
    /// Go to the editor, to make a new theme.
    Begin,
    /// Go to the editor, with this theme or the draft of it.
    Edit(DeckId),
    /// With its ticket, and the theme's name, languages and faces; `None` if there is no such theme.
    Opened(u64, Result<Option<(String, Languages, Vec<DraftCard>)>, Fault>),
    DiscardDraft(DeckId),
    Revise(Revision),
    /// Adds the list to the draft, as soon as it has been read.
    AddList,
    /// Copies the deck on screen to the device, under this name.
    Keep(String),
    /// Shares the deck on screen, as the player last edited it.
    Share,
    /// This deck's draft, with the name for one that was given none.
    SaveAndShare(DeckId, String),
    /// With the name for a theme that was given none.
    Save(String, AfterSaving),
    Saved(DeckId, AfterSaving, Result<(), Fault>),
}

/// Results, their archive, and backups.
#[derive(Clone, Debug)]
pub enum RecordsMessage {
    /// A page of the archive, or what another tab did to it.
    Found(Vec<Edit>),
    Read(Result<(), Fault>),
    /// With the keys of the edits.
    Written(Vec<String>, Purpose, Result<(), Fault>),
    ReadAgain,
    /// Lengthens the history on screen.
    ShowMore,
    /// With the result's id.
    Delete(String),
    DeleteAll,
    /// A backup, and what became of its themes.
    Import(Save, Counts),
    AskToPersist,
}

/// What the player did not do on the page itself.
#[derive(Clone, Debug)]
pub enum BrowserMessage {
    /// The time that the model asked for has come.
    Wake,
    Navigated(Route),
    Hidden,
    Shown,
    /// With the window's size.
    Resized([f64; 2]),
    /// Another tab's edit.
    Stored(Edit),
    /// All of storage, after a time in which edits went unheard.
    Reread(Entries),
    NotStored(Purpose),
    Studied(u64, Result<Findings, Fault>),
    /// Whether the browser promises to keep storage.
    Persistent(bool),
    UpdateReady,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    GiveUp(Option<Stake>),
    /// Playing this number would give up the game on screen.
    Renumber(u64, Stake),
    /// The game's number, to send or to change.
    Number,
    Players,
    Share(Unsigned),
    /// Of the deck on screen.
    ShareDeck,
    /// The deck to be shared has changes that are not saved.
    ShareUnsaved(DeckId),
    Adjust(DraftCard),
    DeleteDeck(DeckTitle),
    Discard(Unfinished),
    DiscardDraft(SavedDraft),
    /// A few lines on how a Daily went.
    ShareDay(DailyView),
    DeleteResult(Outcome),
    DeleteResults,
    EndRound,
    LeaveRoom,
    RemovePlayer(Player),
    /// A backup would lack what could not be read.
    IncompleteBackup(Vec<Omission>),
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl From<Preference> for Message {
    fn from(preference: Preference) -> Self {
        Self::Set(preference)
    }
}

impl From<GameMessage> for Message {
    fn from(message: GameMessage) -> Self {
        Self::Game(message)
    }
}

impl From<RoomMessage> for Message {
    fn from(message: RoomMessage) -> Self {
        Self::Room(message)
    }
}

impl From<DeckMessage> for Message {
    fn from(message: DeckMessage) -> Self {
        Self::Deck(message)
    }
}

impl From<Revision> for Message {
    fn from(revision: Revision) -> Self {
        Self::Deck(DeckMessage::Revise(revision))
    }
}

impl From<BrowserMessage> for Message {
    fn from(message: BrowserMessage) -> Self {
        Self::Browser(message)
    }
}

impl From<RecordsMessage> for Message {
    fn from(message: RecordsMessage) -> Self {
        Self::Records(message)
    }
}
