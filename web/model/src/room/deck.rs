//! The room's deck on this device. One that only the host has goes to the room in pieces, and comes from it so.

use std::rc::Rc;

use lianlian::deck::identity::{Identity, Revisions};
use lianlian::room::protocol::{DeckLabel, Request, Roster, Setup};
use lianlian::room::{limits, pieces};

use super::connection::Connection;
use crate::common::digest::digest;
use crate::decks::cards::Deck;
use crate::decks::id::DeckId;
use crate::decks::library::Loaded;
use crate::platform::context::Context;
use crate::platform::effect::Effect;

#[derive(Default)]
pub(super) struct RoomDeck {
    transfer: Option<Transfer>,
    /// The last round's, once the host has chosen another, so that it can still be kept.
    played: Option<(DeckLabel, String)>,
}

struct Transfer {
    label: DeckLabel,
    /// As far as it has come.
    text: String,
    /// The piece to send, or to ask for.
    next: usize,
    /// Whether that has been done, and the answer is awaited.
    is_under_way: bool,
    /// Whether this device is looking for a copy that it kept.
    is_recalling: bool,
    is_unpacking: bool,
    deck: Option<Loaded>,
}

/// The deck that a setup names, where every device has it. Another device cannot name this one's own decks.
pub(super) fn named_deck(setup: &Setup) -> DeckId {
    DeckId::parse(&setup.theme)
        .filter(|id| setup.deck.is_none() && is_everywhere(id))
        .unwrap_or(DeckId::Numbers)
}

pub(super) fn is_everywhere(id: &DeckId) -> bool {
    !matches!(id, DeckId::Own(_) | DeckId::Linked(_) | DeckId::Units(..))
}

pub(super) fn is_built_in(setup: &Setup) -> bool {
    setup.deck.is_none() && named_deck(setup).is_built_in()
}

/// The id that a loaded deck is played under. An edition that was sent is still this site's own, if it has that name.
pub(super) fn id_in_play(setup: &Setup, deck: &Deck, cx: &Context) -> DeckId {
    let is_edition = DeckId::parse(&setup.theme).is_some_and(|id| *id.whole() == DeckId::Edition);
    let is_own_site = cx.library.named(DeckId::Edition).name.is_some_and(|name| name == deck.name);
    if is_edition && is_own_site { DeckId::Edition } else { named_deck(setup) }
}

impl RoomDeck {
    /// `None` while it is on its way.
    pub fn loaded(&self, setup: &Setup, cx: &Context) -> Option<Loaded> {
        match setup.deck {
            Some(label) => self.transfer.as_ref().filter(|transfer| transfer.label == label)?.deck.clone(),
            None => cx.library.loaded(&named_deck(setup)).cloned(),
        }
    }

    pub fn text_of(&self, label: DeckLabel) -> Option<&str> {
        let current = self
            .transfer
            .iter()
            .filter(|transfer| transfer.is_whole())
            .map(|transfer| (transfer.label, &transfer.text));
        let played = self.played.iter().map(|(label, text)| (*label, text));
        current.chain(played).find(|(known, _)| *known == label).map(|(_, text)| text.as_str())
    }

    pub fn percent_done(&self) -> Option<usize> {
        let transfer = self.transfer.as_ref()?;
        Some((100 * transfer.next * limits::DECK_PIECE / transfer.label.bytes.max(1)).min(100))
    }

    /// Whether this device knows of a deck, and lacks some of it.
    pub fn is_partial(&self) -> bool {
        self.transfer.as_ref().is_some_and(|transfer| !transfer.is_whole())
    }

    /// Whether only the room could supply it.
    pub fn needs_room(&self) -> bool {
        self.transfer.as_ref().is_none_or(|transfer| !transfer.is_whole() && !transfer.is_recalling)
    }

    /// The host's deck, to be sent.
    pub fn offer(&mut self, text: String) -> DeckLabel {
        let label = DeckLabel { id: digest(&text), bytes: text.len() };
        self.transfer.take_if(|transfer| transfer.label != label || !transfer.is_whole());
        self.transfer.get_or_insert(Transfer { text, ..Transfer::awaiting(label) });
        label
    }

    /// Takes the next step toward having this setup's deck. Without a roster, the room has not been heard from.
    pub fn settle(
        &mut self,
        setup: &Setup,
        roster: Option<&Roster>,
        connection: &Connection,
        cx: &mut Context,
    ) {
        let Some(label) = setup.deck else { return cx.need_deck(&named_deck(setup)) };
        let played = roster.and_then(|roster| roster.round.as_ref()?.deal.setup.deck);
        if let Some(replaced) = self.transfer.take_if(|transfer| transfer.label != label)
            && Some(replaced.label) == played
            && replaced.is_whole()
        {
            self.played = Some((replaced.label, replaced.text));
        }
        let is_new = self.transfer.is_none();
        let transfer = self.transfer.get_or_insert_with(|| Transfer::awaiting(label));
        match roster {
            Some(roster) if roster.setup.deck == Some(label) => {
                if let Some(request) = transfer.request(roster.is_deck_whole) {
                    transfer.is_under_way = connection.send(&request, cx);
                }
            }
            None if is_new => {
                transfer.is_recalling = true;
                cx.out.push_effect(Effect::RecallRoomDeck(label.id));
            }
            _ => {}
        }
        if transfer.is_whole() && !transfer.is_unpacking {
            transfer.is_unpacking = true;
            cx.out.push_effect(Effect::UnpackDeck { id: label.id, text: transfer.text.clone() });
            cx.out.push_effect(Effect::KeepRoomDeck { id: label.id, text: transfer.text.clone() });
        }
    }

    /// The last request, or its answer, may have been lost.
    pub fn repeat_request(&mut self) {
        if let Some(transfer) = &mut self.transfer {
            transfer.is_under_way = false;
        }
    }

    pub fn on_piece(&mut self, id: u32, piece: usize, text: &str) {
        if let Some(transfer) =
            self.transfer_of(id).filter(|transfer| piece == transfer.next && !transfer.is_whole())
        {
            transfer.text.push_str(text);
            transfer.go_on_to(piece + 1);
        }
    }

    pub fn on_piece_wanted(&mut self, id: u32, piece: usize) {
        if let Some(transfer) = self.transfer_of(id).filter(|transfer| transfer.is_whole()) {
            transfer.go_on_to(piece);
        }
    }

    pub fn on_unpacked(&mut self, id: u32, mut deck: Loaded) {
        // Answers go by a deck's identity, so one that has none is known by its text.
        if let Ok(deck) = &mut deck
            && deck.identity.is_none()
        {
            Rc::make_mut(deck).identity = Identity::checked(&format!("room-{id:x}"), Revisions::new());
        }
        if let Some(transfer) = self.transfer_of(id) {
            transfer.deck = Some(deck);
        }
    }

    pub fn on_recalled(&mut self, id: u32, text: Option<String>) {
        let Some(transfer) = self.transfer_of(id) else { return };
        transfer.is_recalling = false;
        if let Some(text) = text.filter(|text| text.len() == transfer.label.bytes) {
            transfer.text = text;
        }
    }

    fn transfer_of(&mut self, id: u32) -> Option<&mut Transfer> {
        self.transfer.as_mut().filter(|transfer| transfer.label.id == id)
    }
}

impl Transfer {
    fn awaiting(label: DeckLabel) -> Self {
        Self {
            label,
            text: String::new(),
            next: 0,
            is_under_way: false,
            is_recalling: false,
            is_unpacking: false,
            deck: None,
        }
    }

    fn is_whole(&self) -> bool {
        self.text.len() >= self.label.bytes
    }

    /// Whichever of the page and the room has all of it supplies the other.
    fn request(&self, is_whole_in_room: bool) -> Option<Request> {
        let deck = self.label.id;
        let piece = self.next;
        match (self.is_whole(), is_whole_in_room) {
            _ if self.is_under_way => None,
            (true, false) => {
                Some(Request::Upload { deck, piece, text: pieces(&self.text).nth(piece)?.into() })
            }
            (false, true) => Some(Request::Fetch { deck, piece }),
            _ => None,
        }
    }

    fn go_on_to(&mut self, piece: usize) {
        if piece != self.next {
            self.next = piece;
            self.is_under_way = false;
        }
    }
}
