//! Which cards a game wears.

use std::rc::Rc;

use lianlian_formats::ranking::{GameKind, Ranking};
use lianlian_scene::layout::Shape;

use super::state::Session;
use crate::decks::art::Art;
use crate::decks::cards::Deck;
use crate::decks::id::ThemeId;
use crate::decks::rounds;
use crate::decks::shelf::{LARGEST_BUILT_IN, stand_in};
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
pub struct ThemeChoice {
    pub worn: ThemeId,
    /// What it wears until the player chooses.
    pub usual: ThemeId,
    is_in_journey: bool,
}

impl ThemeChoice {
    /// The Journey has a choice of its own, so that one made in Classic does not hide its chapters' tiles.
    pub fn of(&self, theme: &ThemeId) -> Preference {
        if self.is_in_journey {
            Preference::JourneyTheme((*theme != self.usual).then(|| theme.clone()))
        } else {
            Preference::Theme(Some(theme.clone()))
        }
    }
}

impl Session {
    /// The player chose another deck.
    pub fn change_theme(&mut self, cx: &mut Context) {
        if self.saved.round.is_none() {
            self.art = None;
            if !std::mem::take(&mut self.saved.theme).is_empty() {
                self.save(cx);
            }
        }
    }

    /// The deck that the game wears or is to wear, once that is known.
    pub(super) fn theme(&self, cx: &Context) -> Option<ThemeId> {
        let worn = self.art.as_ref().map(|art| art.theme.clone());
        worn.or_else(|| self.fixed_theme(cx)).or_else(|| {
            let brought = self.brought_theme();
            // A round was dealt for its deck, and a challenge was played with its own.
            let is_proved = brought.is_some() && self.recipe.is_none();
            let wanted = brought.or_else(|| self.chosen_theme(cx))?;
            let is_unfit = !is_proved && cx.shelf.deck(&wanted).is_some_and(|deck| !self.can_wear(deck));
            Some(if is_unfit { self.stand_in() } else { wanted })
        })
    }

    pub(super) fn has_choice_of_theme(&self, cx: &Context) -> bool {
        self.fixed_theme(cx).is_none() && self.saved.labels.is_empty() && self.saved.round.is_none()
    }

    pub fn misfit(&self, cx: &Context) -> Option<(ThemeId, Misfit)> {
        let art =
            self.art.as_ref().filter(|_| self.has_choice_of_theme(cx) && self.saved.theme.is_empty())?;
        let (chosen, have, need) = (self.chosen_theme(cx)?, art.cards.len(), self.table.traits().faces);
        let misfit = match () {
            // A built-in deck that is too short makes way without a word.
            _ if chosen != art.theme && chosen.is_built_in() => return None,
            _ if chosen != art.theme => Misfit::PassedOver,
            _ if (1..need).contains(&have) => Misfit::Short { have, need },
            _ if wants_wide_tiles(&art.cards) => Misfit::Cramped,
            _ => return None,
        };
        Some((chosen, misfit))
    }

    pub(super) fn shape(&self) -> Rc<Shape> {
        let traits = self.table.traits();
        let has_words = self.art.as_ref().is_some_and(|art| wants_wide_tiles(&art.cards));
        if has_words && traits.pairs <= MOST_WIDE_PAIRS && self.saved.labels.is_empty() {
            Rc::new(traits.shape.widened())
        } else {
            traits.shape.clone()
        }
    }

    pub(super) fn dress(&mut self, cx: &mut Context) {
        if self.art.is_none() && !self.saved.labels.is_empty() {
            self.art = Some(Art::of_labels(&self.saved.labels));
        }
        let Some(theme) = self.theme(cx).filter(|_| self.art.is_none()) else { return };
        cx.need_theme(&theme);
        let Some(loaded) = cx.shelf.loaded(&theme) else { return };
        // A deck of text loads at once, and may have turned out not to fit.
        if self.theme(cx).as_ref() != Some(&theme) {
            return self.dress(cx);
        }
        if loaded.is_err() {
            cx.out.tell(Notice::ThemeNotLoaded);
        }
        let (deck, traits) = (loaded.clone().unwrap_or_default(), self.table.traits());
        let draw = || Art::draw(&theme, &deck, traits.faces, traits.fingerprint);
        let drawn = match &mut self.saved.round {
            Some(round) => {
                // The deck has been edited since, and its cards have moved.
                if loaded.is_ok() && round.stamp != deck.stamp() {
                    *round = rounds::first(&deck);
                    round.cards = draw();
                }
                round.cards.clone()
            }
            None if traits.theme.as_ref() == Some(&theme) => deck.indices().collect(),
            None => draw(),
        };
        self.art = Some(Art::new(theme, deck, &drawn, traits.fingerprint));
    }

    /// In an edition, Classic Memory shows the author's cards too.
    fn fixed_theme(&self, cx: &Context) -> Option<ThemeId> {
        let traits = self.table.traits();
        let is_open = cx.shelf.has_edition() && traits.ranking == Ranking::Classic(GameKind::Memory);
        traits.theme.clone().filter(|_| !is_open)
    }

    /// The one that a round was dealt for, or that a challenge or an address came with.
    fn brought_theme(&self) -> Option<ThemeId> {
        ThemeId::parse(&self.saved.theme)
    }

    fn chosen_theme(&self, cx: &Context) -> Option<ThemeId> {
        let preferences = cx.store.preferences();
        let choice = if self.is_in_journey() { &preferences.journey_theme } else { &preferences.theme };
        cx.shelf.theme_for(choice.as_ref(), self.stand_in())
    }

    fn stand_in(&self) -> ThemeId {
        let traits = self.table.traits();
        traits.suggested_theme.clone().unwrap_or_else(|| stand_in(traits.faces))
    }

    pub(super) fn theme_choice(&self, cx: &Context) -> Option<ThemeChoice> {
        Some(ThemeChoice {
            worn: self.theme(cx).filter(|_| self.has_choice_of_theme(cx))?,
            usual: cx.shelf.theme_for(None, self.stand_in())?,
            is_in_journey: self.is_in_journey(),
        })
    }

    fn is_in_journey(&self) -> bool {
        matches!(self.table.traits().ranking, Ranking::Journey(_))
    }

    /// Numbers fill up only Classic, and boards that no built-in deck could fill either.
    fn can_wear(&self, deck: &Deck) -> bool {
        let traits = self.table.traits();
        let may_fill_up = matches!(traits.ranking, Ranking::Classic(_)) || traits.faces > LARGEST_BUILT_IN;
        let is_enough = deck.cards.is_empty() || deck.cards.len() >= traits.faces || may_fill_up;
        is_enough && (traits.faces == traits.pairs || !deck.has_backs())
    }
}
