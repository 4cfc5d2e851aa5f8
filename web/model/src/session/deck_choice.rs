//! Which deck a game uses.

use lianlian_formats::ranking::Ranking;
use lianlian_formats::round::Round;

use super::solo_game::SoloGame;
use crate::decks::card_set::CardSet;
use crate::decks::cards::{self, Deck};
use crate::decks::id::DeckId;
use crate::decks::library::{self, LARGEST_BUILT_IN};
use crate::decks::rounds;
use crate::games;
use crate::games::fitting::wants_wide_tiles;
use crate::platform::context::Context;
use crate::platform::notice::Notice;
use crate::settings::Preference;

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

/// The deck of a game that leaves a choice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckChoice {
    pub current: DeckId,
    /// The one that it uses until the player chooses.
    pub usual: DeckId,
    is_in_journey: bool,
}

impl DeckChoice {
    pub(super) fn of(game: &SoloGame, cx: &Context) -> Option<Self> {
        Some(Self {
            current: current_deck(game, cx).filter(|_| has_choice(game, cx))?,
            usual: cx.library.id_for(None, default_deck(game))?,
            is_in_journey: is_in_journey(game),
        })
    }

    /// The Journey has a choice of its own, so that one made in Classic does not hide its chapters' tiles.
    pub fn preference_for(&self, deck: &DeckId) -> Preference {
        if self.is_in_journey {
            Preference::JourneyDeck((*deck != self.usual).then(|| deck.clone()))
        } else {
            Preference::Deck(Some(deck.clone()))
        }
    }
}

/// The deck that the game uses or is about to, once that is known.
pub(super) fn current_deck(game: &SoloGame, cx: &Context) -> Option<DeckId> {
    if let Some(card_set) = game.playfield().card_set() {
        return Some(card_set.id.clone());
    }
    if let Some(fixed) = fixed_deck(game, cx) {
        return Some(fixed);
    }
    let saved = DeckId::parse(&game.saved().theme);
    // A round was dealt for its deck, and a challenge was played with its own.
    if saved.is_some() && game.recipe().is_none() {
        return saved;
    }
    let wanted = saved.or_else(|| chosen_deck(game, cx))?;
    let is_unfit = cx.library.deck(&wanted).is_some_and(|deck| !can_use(game, deck));
    Some(if is_unfit { default_deck(game) } else { wanted })
}

pub(super) fn has_choice(game: &SoloGame, cx: &Context) -> bool {
    fixed_deck(game, cx).is_none()
        && game.saved().labels.is_empty()
        && game.saved().round.is_none()
        && !games::definition(game.slot().game()).needs_backs()
}

pub(super) fn misfit(game: &SoloGame, cx: &Context) -> Option<(DeckId, Misfit)> {
    let card_set =
        game.playfield().card_set().filter(|_| has_choice(game, cx) && game.saved().theme.is_empty())?;
    let chosen = chosen_deck(game, cx)?;
    let have = card_set.cards.len();
    let need = game.info().faces;
    if chosen != card_set.id {
        // A built-in deck that is too short is replaced without a word.
        (!chosen.is_built_in()).then_some((chosen, Misfit::PassedOver))
    } else if (1..need).contains(&have) {
        Some((chosen, Misfit::Short { have, need }))
    } else {
        wants_wide_tiles(&card_set.cards).then_some((chosen, Misfit::Cramped))
    }
}

/// The player chose another deck.
pub(super) fn change(game: &mut SoloGame, cx: &mut Context) {
    if !has_choice(game, cx) {
        return;
    }
    game.playfield_mut().set_card_set(None);
    if !game.saved().theme.is_empty() {
        game.clear_saved_deck();
        game.save(cx);
    }
}

/// Gives the game its cards, as soon as its deck has loaded. From then on only the player changes them.
pub(super) fn apply(game: &mut SoloGame, cx: &mut Context) {
    if game.playfield().card_set().is_none() {
        let card_set = match &game.saved().labels[..] {
            [] => draw_cards(game, cx),
            labels => Some(CardSet::of_labels(labels)),
        };
        game.playfield_mut().set_card_set(card_set);
    }
}

fn draw_cards(game: &mut SoloGame, cx: &mut Context) -> Option<CardSet> {
    let id = current_deck(game, cx)?;
    cx.need_deck(&id);
    let loaded = cx.library.loaded(&id)?.clone();
    // A deck of text loads at once, and may have turned out not to fit.
    if current_deck(game, cx).as_ref() != Some(&id) {
        return draw_cards(game, cx);
    }
    let has_loaded = loaded.is_ok();
    if !has_loaded {
        cx.out.notify(Notice::DeckNotLoaded);
    }
    let deck = loaded.unwrap_or_default();
    let info = game.info().clone();
    let draw = || CardSet::draw(&id, &deck, info.faces, info.fingerprint);
    let drawn = match game.round_mut() {
        Some(round) => {
            // The deck has been edited since, and its cards have moved.
            if has_loaded && round.stamp != cards::stamp(&deck) {
                *round = Round { spares: round.spares, ..rounds::first(&deck, round.needs_backs) };
                round.cards = match round.needs_backs {
                    true => deck.distinct(cards::with_backs(&deck), info.faces),
                    false => draw(),
                };
            }
            round.cards.clone()
        }
        None if info.fixed_deck.as_ref() == Some(&id) => deck.indices().collect(),
        None => draw(),
    };
    let mut card_set = CardSet::new(id, deck, &drawn, info.fingerprint);
    card_set.allows_listening = game.saved().round.is_some();
    Some(card_set)
}

fn fixed_deck(game: &SoloGame, cx: &Context) -> Option<DeckId> {
    let info = game.info();
    info.fixed_deck.clone().filter(|_| !(info.is_open_in_edition && cx.library.has_edition()))
}

fn chosen_deck(game: &SoloGame, cx: &Context) -> Option<DeckId> {
    let preferences = cx.store.preferences();
    let choice = if is_in_journey(game) { &preferences.journey_deck } else { &preferences.deck };
    cx.library.id_for(choice.as_ref(), default_deck(game))
}

fn default_deck(game: &SoloGame) -> DeckId {
    let info = game.info();
    info.suggested_deck.clone().unwrap_or_else(|| library::default_deck(info.faces))
}

fn is_in_journey(game: &SoloGame) -> bool {
    matches!(game.info().ranking, Ranking::Journey(_))
}

/// Numbers fill up only Classic, and boards that no built-in deck could fill either.
fn can_use(game: &SoloGame, deck: &Deck) -> bool {
    let info = game.info();
    let may_fill_up = matches!(info.ranking, Ranking::Classic(_)) || info.faces > LARGEST_BUILT_IN;
    let is_enough = deck.cards.is_empty() || deck.cards.len() >= info.faces || may_fill_up;
    is_enough && (info.faces == info.pairs || !deck.has_backs())
}
