//! A deck on its way through a room, a piece at a time, so that no message is large and nobody waits behind it.

use super::limits;
use super::protocol::{DeckLabel, Refusal};

pub fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let piece;
        (piece, text) = text.split_at(text.floor_char_boundary(limits::DECK_PIECE));
        (!piece.is_empty()).then_some(piece)
    })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct DeckUpload {
    pub label: DeckLabel,
    pub pieces: Vec<String>,
    missing: usize,
}

impl DeckUpload {
    pub fn expect(label: DeckLabel) -> Self {
        Self { label, pieces: Vec::new(), missing: label.bytes }
    }

    pub fn is_whole(&self) -> bool {
        self.missing == 0
    }

    /// Any piece but the next is passed over.
    pub fn add(&mut self, piece: usize, text: String) -> Result<(), Refusal> {
        if piece == self.pieces.len() {
            // Short pieces would cost more memory than their bytes are counted for. A character has at most four.
            let fitting =
                (limits::DECK_PIECE - 3).min(self.missing).max(1)..=limits::DECK_PIECE.min(self.missing);
            if !fitting.contains(&text.len()) {
                return Err(Refusal::Illegal);
            }
            self.missing -= text.len();
            self.pieces.push(text);
        }
        Ok(())
    }
}
