//! What simple mode is locked to, as its address and the store both write it.

use std::fmt;

use lianlian_formats::game_kind::GameKind;
use lianlian_formats::ranking::Size;

use crate::decks::id::DeckId;

/// From the smallest.
pub const SIZES: [Size; 5] = [Size(3, 2), Size(4, 2), Size(4, 3), Size(4, 4), Size(5, 4)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SimpleSetup {
    pub game: GameKind,
    pub size: Size,
    pub deck: DeckId,
}

impl SimpleSetup {
    #[inline(never)]
    pub fn parse(text: &str) -> Option<Self> {
        let (game, rest) = text.split_once('/')?;
        let (pairs, deck) = rest.split_once('/')?;
        let pairs: usize = pairs.parse().ok()?;
        Some(Self {
            game: GameKind::parse(game)?,
            size: SIZES.into_iter().find(|size| size.pairs() == pairs)?,
            deck: DeckId::parse(deck)?,
        })
    }
}

impl fmt::Display for SimpleSetup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", self.game, self.size.pairs(), self.deck)
    }
}
