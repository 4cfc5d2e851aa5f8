//! What may lie over a screen.

use lianlian::link::drawing::Drawing;
use lianlian::room::Code;
use lianlian::room::protocol::Player;
use lianlian_formats::challenge::Unsigned;
use lianlian_formats::results::Outcome;
use lianlian_formats::save::SavedDraft;

use crate::decks::id::DeckId;
use crate::decks::library::DeckTitle;
use crate::editor::DraftCard;
use crate::records::DailyView;
use crate::records::import::Omission;
use crate::session::{Stake, Unfinished};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    GiveUp(Option<Stake>),
    /// Playing this number would give up the game on screen.
    Renumber(u64, Stake),
    /// The game's number, to send or to change.
    Number,
    Players,
    /// The opponents of a battle.
    Computers,
    ShareDrawing(Drawing),
    DeleteDrawing(Drawing),
    Share(Unsigned),
    /// Of the deck on screen.
    ShareDeck,
    /// The deck to be shared has changes that are not saved.
    ShareUnsaved(DeckId),
    /// On the deck on screen.
    SetHomework,
    SetUpSimple,
    /// The one on screen.
    DeleteReport,
    Adjust(DraftCard),
    RenameDeck(DeckTitle),
    /// There is no room to keep it for Undo.
    DeleteDeck(DeckTitle),
    Discard(Unfinished),
    DiscardDraft(SavedDraft),
    /// A few lines on how a Daily went.
    ShareDay(DailyView),
    DeleteResult(Outcome),
    DeleteResults,
    EndRound,
    LeaveRoom,
    ManagePlayer(Player),
    /// The code that gives this seat to another device.
    SeatCode(Player, Code),
    RemovePlayer(Player),
    /// A backup would lack what could not be read.
    IncompleteBackup(Vec<Omission>),
}
