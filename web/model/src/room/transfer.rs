//! A deck that only the host has, on its way to the room or from it.

use lianlian::room::pieces;
use lianlian::room::protocol::{DeckLabel, Request};

use crate::common::digest::digest;
use crate::decks::library::Loaded;

pub(super) struct Transfer {
    pub label: DeckLabel,
    /// As far as it has come.
    pub text: String,
    /// The piece to send, or to ask for.
    next: usize,
    /// Whether that has been done, and the answer is awaited.
    pub is_under_way: bool,
    /// Whether this device is looking for a copy that it kept.
    pub is_recalling: bool,
    pub is_unpacking: bool,
    pub deck: Option<Loaded>,
}

impl Transfer {
    pub fn awaiting(label: DeckLabel) -> Self {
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

    pub fn of(text: String) -> Self {
        let label = DeckLabel { id: digest(&text), bytes: text.len() };
        Self { text, ..Self::awaiting(label) }
    }

    pub fn is_whole(&self) -> bool {
        self.text.len() >= self.label.bytes
    }

    /// In percent.
    pub fn share_done(&self) -> usize {
        (100 * self.next * lianlian::room::limits::DECK_PIECE / self.label.bytes.max(1)).min(100)
    }

    /// Whichever of the page and the room has all of it supplies the other.
    pub fn request(&self, is_whole_in_room: bool) -> Option<Request> {
        let (deck, piece) = (self.label.id, self.next);
        match (self.is_whole(), is_whole_in_room) {
            _ if self.is_under_way => None,
            (true, false) => {
                Some(Request::Upload { deck, piece, text: pieces(&self.text).nth(piece)?.into() })
            }
            (false, true) => Some(Request::Fetch { deck, piece }),
            _ => None,
        }
    }

    pub fn take(&mut self, piece: usize, text: &str) {
        if piece == self.next && !self.is_whole() {
            self.text.push_str(text);
            self.go_on_to(piece + 1);
        }
    }

    pub fn go_on_to(&mut self, piece: usize) {
        if piece != self.next {
            (self.next, self.is_under_way) = (piece, false);
        }
    }
}
