//! Adding up a report.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use lianlian::deck::{Card, Deck, link};
use lianlian_formats::answers::Wording;
use lianlian_formats::report::{Pupil, Report};

use crate::decks::id::DeckId;

const MOST_HARDEST: usize = 12;
const MOST_CONFUSIONS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The hardest first, and last those that nobody was asked.
    pub cards: Vec<CardRate>,
    /// The commonest first.
    pub confusions: Vec<Confusion>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardRate {
    /// Among the report's cards, from 0.
    pub place: usize,
    pub wording: Wording,
    pub right: usize,
    pub wrong: usize,
}

/// A front, and the wrong back that it was taken with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Confusion {
    pub front: String,
    pub back: String,
    pub count: usize,
}

impl CardRate {
    /// Of its answers, those that were right. `None` if it had none.
    pub fn percent(&self) -> Option<usize> {
        let answers = self.right + self.wrong;
        (100 * self.right + answers / 2).checked_div(answers)
    }
}

impl Summary {
    pub fn of(report: &Report) -> Self {
        let mut cards = rates(report, &report.pupils);
        cards.sort_by_key(|card| (card.percent().unwrap_or(usize::MAX), Reverse(card.wrong)));
        let mut confusions = confusions(report, &report.pupils);
        confusions.truncate(MOST_CONFUSIONS);
        Self { cards, confusions }
    }

    /// The cards to teach again. Each was missed.
    pub fn hardest(&self) -> &[CardRate] {
        &self.cards[..self.cards.iter().take(MOST_HARDEST).take_while(|card| card.wrong > 0).count()]
    }

    /// Those as a deck in a link. `None` if there is none, or they are not all pairs of words.
    pub fn hardest_as_deck(&self, report: &Report, name: String) -> Option<DeckId> {
        let card = |CardRate { wording: Wording(front, back), .. }: &CardRate| {
            Card::new(front, back).filter(|card| card.back.is_some() && !report.has_pictures)
        };
        let cards: Vec<Card> = self.hardest().iter().map(card).collect::<Option<_>>()?;
        let deck = Some(Deck { name, cards, ..Deck::default() }).filter(Deck::has_backs)?;
        Some(DeckId::Linked(link::write(&deck).ok()?.into()))
    }
}

/// The fronts of the cards that a pupil got wrong, the most often first.
pub fn missed_by(report: &Report, pupil: &Pupil) -> Vec<String> {
    let mut cards = rates(report, std::slice::from_ref(pupil));
    cards.retain(|card| card.wrong > 0);
    cards.sort_by_key(|card| Reverse(card.wrong));
    cards.into_iter().map(|card| card.wording.0).collect()
}

/// In the report's order.
pub(super) fn rates(report: &Report, pupils: &[Pupil]) -> Vec<CardRate> {
    let unasked =
        |(place, wording): (_, &Wording)| CardRate { place, wording: wording.clone(), right: 0, wrong: 0 };
    let mut cards: Vec<CardRate> = report.cards.iter().enumerate().map(unasked).collect();
    for Pupil { tally, .. } in pupils {
        for (card, &right) in cards.iter_mut().zip(&tally.right) {
            card.right += usize::from(right);
        }
        for mix_up in &tally.mix_ups {
            if let Some(card) = place_of(mix_up.front).and_then(|place| cards.get_mut(place)) {
                card.wrong += usize::from(mix_up.count);
            }
        }
    }
    cards
}

/// The commonest first.
pub(super) fn confusions(report: &Report, pupils: &[Pupil]) -> Vec<Confusion> {
    let mut counts = BTreeMap::<_, usize>::new();
    for mix_up in pupils.iter().flat_map(|pupil| &pupil.tally.mix_ups) {
        *counts.entry((mix_up.front, mix_up.back)).or_default() += usize::from(mix_up.count);
    }
    let card = |face| report.cards.get(place_of(face)?);
    let confusion = |((front, back), count)| {
        Some(Confusion { front: card(front)?.0.clone(), back: card(back)?.1.clone(), count })
    };
    let mut confusions: Vec<Confusion> = counts.into_iter().filter_map(confusion).collect();
    confusions.sort_by_key(|confusion| Reverse(confusion.count));
    confusions
}

fn place_of(face: u8) -> Option<usize> {
    usize::from(face).checked_sub(1)
}
