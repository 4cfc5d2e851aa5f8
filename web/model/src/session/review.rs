//! A game that is a sitting of review. It is never saved: each answer is, and the next sitting follows from those.

use lianlian_formats::save::SavedGame;

use super::solo_game::SoloGame;
use crate::decks::card_set::CardSet;
use crate::decks::cards::Card;
use crate::games;
use crate::games::controls::Command;
use crate::games::round::DealtReview;
use crate::learning::due::{DeckCard, Review, Sitting};
use crate::navigation::slot::Slot;
use crate::platform::context::Context;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewView {
    pub cards: usize,
    /// How many are due besides.
    pub more: usize,
    /// Empty until the sitting is over.
    pub confused: Vec<Card>,
}

impl ReviewView {
    #[inline(never)]
    pub(super) fn of(review: &Review, game: &SoloGame) -> Self {
        let missed = review.missed().filter(|_| game.has_ended());
        Self {
            cards: game.info().pairs,
            more: review.more,
            confused: missed.flat_map(|card| card.deck.at(&[card.index])).collect(),
        }
    }
}

pub(super) fn deal(sitting: Sitting, cx: &mut Context) -> Option<SoloGame> {
    let DealtReview { driver, groups } = games::deal_review(&sitting.cards, cx.screen, cx.rng.next_u64())?;
    let card_set = |cards: &Vec<DeckCard>| {
        let indices: Vec<_> = cards.iter().map(|card| card.index).collect();
        cards.first().map(|first| CardSet::new(first.id.clone(), first.deck.clone(), &indices, 0))
    };
    let mut card_set = CardSet::mixed(groups.iter().filter_map(card_set).collect())?;
    card_set.allows_listening = true;
    let mut game = SoloGame::dealt(Slot::Review, driver.into(), SavedGame::default(), cx);
    game.playfield_mut().set_card_set(Some(card_set));
    game.set_review(Review::new(groups.concat(), sitting.more));
    Some(game)
}

/// What may follow a sitting that is over. Stopping comes first.
pub(super) fn next_steps(game: &SoloGame) -> Option<Vec<Command>> {
    let review = game.review()?;
    let practise = review.missed().next().map(|_| Command::Practise);
    let more = (review.more > 0).then_some(Command::ReviewMore);
    Some([Some(Command::Done), more, practise].into_iter().flatten().collect())
}

#[inline(never)]
pub(super) fn practise(game: &SoloGame, cx: &mut Context) -> Option<SoloGame> {
    let review = game.review().filter(|_| game.has_ended())?;
    deal(Sitting { cards: review.missed().cloned().collect(), more: review.more }, cx)
}
