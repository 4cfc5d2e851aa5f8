//! What the editor is told, and what it asks of the rest of the model.

use lianlian::deck::Deck;

use super::draft::Revision;
use super::side::DraftSide;
use crate::common::fault::Fault;
use crate::decks::id::DeckId;
use crate::navigation::route::Route;
use crate::platform::effect::AfterSaving;

#[derive(Clone, Debug)]
pub enum EditorMessage {
    /// Go to the editor, to make a new deck.
    Begin,
    /// Go to the editor, with this deck or the draft of it.
    Edit(DeckId),
    /// With its ticket. `None` if there is no such deck.
    Opened(u64, Result<Option<Deck<DraftSide>>, Fault>),
    Discard(DeckId),
    Revise(Revision),
    /// Adds the list to the draft, as soon as it has been read.
    AddList,
    /// The same, in place of the draft's cards of text.
    ReplaceWithList,
    /// The saved deck has a new name, which its draft must not take back.
    Renamed(DeckId, String),
    /// With the name for a deck that was given none.
    Save(String, AfterSaving),
    /// This deck's draft, with the name for one that was given none.
    SaveAndShare(DeckId, String),
    Saved(DeckId, AfterSaving, Result<(), Fault>),
}

pub(crate) enum EditorEvent {
    Go(Route),
    CardRemoved,
    /// There is no draft to show any longer.
    Closed,
    Share(DeckId),
}
