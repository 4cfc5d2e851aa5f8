//! Keeping the deck that a round was played on.

use lianlian::deck::Deck;
use lianlian::deck::identity::{Identity, Revisions, revision_of};
use lianlian_formats::room_deck;
use lianlian_formats::stored_deck::{OWN_PREFIX, StoredSide};

use super::board::RoundBoard;
use super::deck::RoomDeck;
use crate::decks::card_set::CardSet;
use crate::decks::id::DeckId;
use crate::platform::context::Context;

/// Whether the player has no copy of it, or one that lacks some of what was played.
pub(super) fn is_worth_keeping(board: &RoundBoard, cx: &Context) -> bool {
    let Some((card_set, copy)) = copy_of(board) else { return false };
    if cx.library.all().iter().all(|title| title.id != copy) {
        return true;
    }
    let kept = cx.library.deck(&copy).and_then(|deck| deck.identity.as_ref());
    kept.zip(card_set.deck.identity.as_ref()).is_some_and(|(kept, played)| {
        played.revisions.iter().any(|(unit, &revision)| revision > revision_of(&kept.revisions, unit))
    })
}

/// So that `is_worth_keeping` can tell.
pub(super) fn load_copy(board: &RoundBoard, cx: &mut Context) {
    if let Some((_, copy)) = copy_of(board)
        && cx.library.all().iter().any(|title| title.id == copy)
    {
        cx.need_deck(&copy);
    }
}

/// With the identity that its answers were logged under.
pub(super) fn deck_to_keep(board: &RoundBoard, deck: &RoomDeck, name: String) -> Option<Deck<StoredSide>> {
    let (card_set, copy) = copy_of(board)?;
    let stored = match board.deal().setup.deck {
        Some(label) => room_deck::unpack(deck.text_of(label)?).ok()?,
        None => card_set.deck.text()?.map(StoredSide::from_words),
    };
    let revisions = stored.identity.clone().map_or_else(Revisions::new, |identity| identity.revisions);
    let identity = Identity::checked(copy.to_string().strip_prefix(OWN_PREFIX)?, revisions);
    Some(Deck { name, identity, ..stored })
}

/// The round's cards, and the id of the player's copy. `None` for a deck that is part of the site.
fn copy_of(board: &RoundBoard) -> Option<(&CardSet, DeckId)> {
    let card_set = board.card_set().filter(|card_set| !card_set.deck.cards.is_empty())?;
    let is_sent = board.deal().setup.deck.is_some() && card_set.id != DeckId::Edition;
    (is_sent || matches!(card_set.id, DeckId::Starter(_)))
        .then(|| (card_set, card_set.id.of_copy(Some(&card_set.deck))))
}
