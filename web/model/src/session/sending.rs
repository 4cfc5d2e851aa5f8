//! A game as a challenge to a friend, or as the reply to one.

use lianlian_formats::challenge::Unsigned;

use super::state::Session;
use crate::decks::id::DeckId;
use crate::platform::context::Context;

impl Session {
    /// Only a won game is one.
    pub fn challenge(&self, cx: &Context) -> Option<Unsigned> {
        self.can_be_shared().then(|| self.unsigned(cx))
    }

    /// Any ending is one, but for giving up.
    pub fn reply(&self, cx: &Context) -> Option<Unsigned> {
        (self.rival.is_some() && self.phase(cx).is_over()).then(|| Unsigned {
            answers: Some((self.saved.rival_signature(), self.saved.rival.clone())),
            ..self.unsigned(cx)
        })
    }

    pub(super) fn can_be_shared(&self) -> bool {
        let is_won = self.outcome.as_ref().is_some_and(|outcome| outcome.won);
        self.driver.info().is_solo && is_won && !self.slot.is_relaxed()
    }

    /// The player's own words travel, and pictures do not.
    fn unsigned(&self, cx: &Context) -> Unsigned {
        let theme = match &self.card_set {
            Some(card_set) => card_set.to_send(),
            None => self.theme(cx).filter(DeckId::is_built_in),
        };
        Unsigned {
            theme: theme.unwrap_or(DeckId::Nature).to_string(),
            code: self.driver.game().share(self.time(cx)),
            is_practice: self.saved.practice || self.was_seen_in_challenge(cx),
            answers: None,
        }
    }
}
