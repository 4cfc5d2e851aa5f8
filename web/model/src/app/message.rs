//! Everything that can happen to the model. Each part has a message type of its own.

use lianlian::Cell;

use super::dialog::Dialog;
use crate::archive::ArchiveMessage;
use crate::challenge::ChallengeMessage;
use crate::common::fault::Fault;
use crate::deck_page::UpdateMessage;
use crate::decks::id::DeckId;
use crate::decks::library::{DeckTitle, Loaded};
use crate::drawing::DrawingMessage;
use crate::editor::{EditorMessage, Revision};
use crate::games::controls::Command;
use crate::games::findings::Findings;
use crate::games::link::paste_form::PasteMessage;
use crate::games::memory::Seating;
use crate::homework::HomeworkMessage;
use crate::navigation::route::Route;
use crate::navigation::slot::Slot;
use crate::platform::edit::{Edit, Entries};
use crate::platform::effect::Purpose;
use crate::platform::notice::Notice;
use crate::progress::ProgressMessage;
use crate::report_page::ReportMessage;
use crate::room::{HostAction, RoomMessage};
use crate::settings::Preference;
use crate::simple::SimpleMessage;

#[derive(Clone, Debug)]
pub enum Message {
    Pick(Cell),
    /// Shows a tile's twins.
    Peek(Cell),
    TogglePause,
    Open(Dialog),
    CloseDialog,
    Notify(Notice),
    DismissUpdate,
    SkipTips,
    Command(Command),
    Set(Preference),
    Game(GameMessage),
    Challenge(ChallengeMessage),
    Paste(PasteMessage),
    Drawing(DrawingMessage),
    Room(RoomMessage),
    Homework(HomeworkMessage),
    Report(ReportMessage),
    Simple(SimpleMessage),
    Deck(DeckMessage),
    Update(UpdateMessage),
    Progress(ProgressMessage),
    Editor(EditorMessage),
    Archive(ArchiveMessage),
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
    /// Sends back the result with this id.
    Reply(String),
}

#[derive(Clone, Debug)]
pub enum DeckMessage {
    Listed(Result<Vec<DeckTitle>, Fault>),
    ListedDeleted(Vec<DeckTitle>),
    Loaded(DeckId, Loaded),
    Previewed(DeckId, Loaded),
    /// An import or another tab has changed this deck, or its draft.
    Changed(DeckId),
    /// It can still be brought back.
    MovedToDeleted(DeckId),
    /// For good.
    Deleted(DeckId),
    /// Of the deck on screen, adds this unit to the choice or takes it out. `None` chooses them all.
    ChooseUnit(Option<String>),
    /// Shares the deck on screen, as the player last edited it.
    Share,
    ShareOwn(DeckId),
    /// On the deck on screen, which has this name in the page's language.
    SetHomework {
        name: String,
        goal: u8,
    },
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
    /// All of storage, after a time in which edits were not reported.
    Reread(Entries),
    NotStored(Purpose),
    Studied(u64, Result<Findings, Fault>),
    UpdateReady,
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

impl From<ChallengeMessage> for Message {
    fn from(message: ChallengeMessage) -> Self {
        Self::Challenge(message)
    }
}

impl From<PasteMessage> for Message {
    fn from(message: PasteMessage) -> Self {
        Self::Paste(message)
    }
}

impl From<DrawingMessage> for Message {
    fn from(message: DrawingMessage) -> Self {
        Self::Drawing(message)
    }
}

impl From<RoomMessage> for Message {
    fn from(message: RoomMessage) -> Self {
        Self::Room(message)
    }
}

impl From<HostAction> for Message {
    fn from(action: HostAction) -> Self {
        Self::Room(RoomMessage::Host(action))
    }
}

impl From<HomeworkMessage> for Message {
    fn from(message: HomeworkMessage) -> Self {
        Self::Homework(message)
    }
}

impl From<ReportMessage> for Message {
    fn from(message: ReportMessage) -> Self {
        Self::Report(message)
    }
}

impl From<SimpleMessage> for Message {
    fn from(message: SimpleMessage) -> Self {
        Self::Simple(message)
    }
}

impl From<DeckMessage> for Message {
    fn from(message: DeckMessage) -> Self {
        Self::Deck(message)
    }
}

impl From<UpdateMessage> for Message {
    fn from(message: UpdateMessage) -> Self {
        Self::Update(message)
    }
}

impl From<ProgressMessage> for Message {
    fn from(message: ProgressMessage) -> Self {
        Self::Progress(message)
    }
}

impl From<EditorMessage> for Message {
    fn from(message: EditorMessage) -> Self {
        Self::Editor(message)
    }
}

impl From<ArchiveMessage> for Message {
    fn from(message: ArchiveMessage) -> Self {
        Self::Archive(message)
    }
}

impl From<BrowserMessage> for Message {
    fn from(message: BrowserMessage) -> Self {
        Self::Browser(message)
    }
}

impl From<Revision> for Message {
    fn from(revision: Revision) -> Self {
        Self::Editor(EditorMessage::Revise(revision))
    }
}
