//! Which cards a game wears.

use std::rc::Rc;

use lianlian_formats::ranking::Ranking;
use lianlian_scene::layout::Shape;

use super::state::Session;
use crate::decks::card_set::CardSet;
use crate::decks::cards::Deck;
use crate::decks::id::DeckId;
use crate::decks::library::{LARGEST_BUILT_IN, default_deck};
use crate::decks::rounds;
use crate::games::fitting::wants_wide_tiles;
use crate::platform::context::Context;
use crate::platform::notice::Notice;
use crate::settings::Preference;

/// Larger boards have no room for wide tiles.
const MOST_WIDE_PAIRS: usize = 18;

/// The player's deck would be better on a board of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// Numbers fill up.
    Short { have: usize, need: usize },
    /// A built-in deck stands in.
    PassedOver,
    /// Its words may be too small here.
    Cramped,
}

/// What a game wears, where it leaves a choice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckChoice {
    pub worn: DeckId,
    /// What it wears until the player chooses.
    pub usual: DeckId,
    is_in_journey: bool,
}

impl DeckChoice {
    /// The Journey has a choice of its own, so that one made in Classic does not hide its chapters' tiles.
    pub fn of(&self, theme: &DeckId) -> Preference {
        if self.is_in_journey {
            Preference::JourneyDeck((*theme != self.usual).then(|| theme.clone()))
        } else {
            Preference::Deck(Some(theme.clone()))
        }
    }
}

impl Session {
    /// The player chose another deck.
    pub fn change_deck(&mut self, cx: &mut Context) {
        if self.saved.round.is_none() {
            self.card_set = None;
            if !std::mem::take(&mut self.saved.theme).is_empty() {
                self.save(cx);
            }
        }
    }

    /// The deck that the game wears or is to wear, once that is known.
    pub(super) fn theme(&self, cx: &Context) -> Option<DeckId> {
        let worn = self.card_set.as_ref().map(|card_set| card_set.theme.clone());
        worn.or_else(|| self.fixed_deck(cx)).or_else(|| {
            let brought = self.saved_deck();
            // A round was dealt for its deck, and a challenge was played with its own.
            let is_proved = brought.is_some() && self.recipe.is_none();
            let wanted = brought.or_else(|| self.chosen_deck(cx))?;
            let is_unfit = !is_proved && cx.library.deck(&wanted).is_some_and(|deck| !self.can_use(deck));
            Some(if is_unfit { self.default_deck() } else { wanted })
        })
    }

    pub(super) fn has_choice_of_deck(&self, cx: &Context) -> bool {
        self.fixed_deck(cx).is_none() && self.saved.labels.is_empty() && self.saved.round.is_none()
    }

    pub fn misfit(&self, cx: &Context) -> Option<(DeckId, Misfit)> {
        let card_set =
            self.card_set.as_ref().filter(|_| self.has_choice_of_deck(cx) && self.saved.theme.is_empty())?;
        let (chosen, have, need) = (self.chosen_deck(cx)?, card_set.cards.len(), self.driver.info().faces);
        let misfit = match () {
            // A built-in deck that is too short makes way without a word.
            _ if chosen != card_set.theme && chosen.is_built_in() => return None,
            _ if chosen != card_set.theme => Misfit::PassedOver,
            _ if (1..need).contains(&have) => Misfit::Short { have, need },
            _ if wants_wide_tiles(&card_set.cards) => Misfit::Cramped,
            _ => return None,
        };
        Some((chosen, misfit))
    }

    pub(super) fn shape(&self) -> Rc<Shape> {
        let info = self.driver.info();
        let has_words = self.card_set.as_ref().is_some_and(|card_set| wants_wide_tiles(&card_set.cards));
        if has_words && info.pairs <= MOST_WIDE_PAIRS && self.saved.labels.is_empty() {
            Rc::new(info.shape.widened())
        } else {
            info.shape.clone()
        }
    }

    pub(super) fn apply_deck(&mut self, cx: &mut Context) {
        if self.card_set.is_none() && !self.saved.labels.is_empty() {
            self.card_set = Some(CardSet::of_labels(&self.saved.labels));
        }
        let Some(theme) = self.theme(cx).filter(|_| self.card_set.is_none()) else { return };
        cx.need_deck(&theme);
        let Some(loaded) = cx.library.loaded(&theme) else { return };
        // A deck of text loads at once, and may have turned out not to fit.
        if self.theme(cx).as_ref() != Some(&theme) {
            return self.apply_deck(cx);
        }
        if loaded.is_err() {
            cx.out.notify(Notice::DeckNotLoaded);
        }
        let (deck, info) = (loaded.clone().unwrap_or_default(), self.driver.info());
        let draw = || CardSet::draw(&theme, &deck, info.faces, info.fingerprint);
        let drawn = match &mut self.saved.round {
            Some(round) => {
                // The deck has been edited since, and its cards have moved.
                if loaded.is_ok() && round.stamp != deck.stamp() {
                    *round = rounds::first(&deck);
                    round.cards = draw();
                }
                round.cards.clone()
            }
            None if info.fixed_deck.as_ref() == Some(&theme) => deck.indices().collect(),
            None => draw(),
        };
        self.card_set = Some(CardSet::new(theme, deck, &drawn, info.fingerprint));
    }

    /// In an edition, Classic Memory shows the author's cards too.
    fn fixed_deck(&self, cx: &Context) -> Option<DeckId> {
        let info = self.driver.info();
        let is_open = cx.library.has_edition() && info.is_open_in_edition;
        info.fixed_deck.clone().filter(|_| !is_open)
    }

    /// The one that a round was dealt for, or that a challenge or an address came with.
    fn saved_deck(&self) -> Option<DeckId> {
        DeckId::parse(&self.saved.theme)
    }

    fn chosen_deck(&self, cx: &Context) -> Option<DeckId> {
        let preferences = cx.store.preferences();
        let choice = if self.is_in_journey() { &preferences.journey_deck } else { &preferences.deck };
        cx.library.id_for(choice.as_ref(), self.default_deck())
    }

    fn default_deck(&self) -> DeckId {
        let info = self.driver.info();
        info.suggested_deck.clone().unwrap_or_else(|| default_deck(info.faces))
    }

    pub(super) fn deck_choice(&self, cx: &Context) -> Option<DeckChoice> {
        Some(DeckChoice {
            worn: self.theme(cx).filter(|_| self.has_choice_of_deck(cx))?,
            usual: cx.library.id_for(None, self.default_deck())?,
            is_in_journey: self.is_in_journey(),
        })
    }

    fn is_in_journey(&self) -> bool {
        matches!(self.driver.info().ranking, Ranking::Journey(_))
    }

    /// Numbers fill up only Classic, and boards that no built-in deck could fill either.
    fn can_use(&self, deck: &Deck) -> bool {
        let info = self.driver.info();
        let may_fill_up = matches!(info.ranking, Ranking::Classic(_)) || info.faces > LARGEST_BUILT_IN;
        let is_enough = deck.cards.is_empty() || deck.cards.len() >= info.faces || may_fill_up;
        is_enough && (info.faces == info.pairs || !deck.has_backs())
    }
}
