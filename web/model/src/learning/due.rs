//! The cards that are due in the kept decks, and which of them a sitting takes.

use std::rc::Rc;

use lianlian::Date;
use lianlian::deck::CardIndex;
use lianlian_formats::due_list::DueList;

use super::progress::Progress;
use crate::decks::cards::{self, Deck};
use crate::decks::id::DeckId;

const MOST_IN_SITTING: usize = 20;

#[derive(Clone, Debug)]
pub(crate) struct DeckCard {
    pub id: DeckId,
    pub deck: Rc<Deck>,
    pub index: CardIndex,
}

/// One game of review.
pub(crate) struct Sitting {
    /// The most urgent first.
    pub cards: Vec<DeckCard>,
    /// How many are due besides.
    pub more: usize,
}

/// A sitting as it is played.
pub(crate) struct Review {
    /// By face from 1, spare ones too.
    cards: Vec<DeckCard>,
    missed: Vec<u8>,
    /// How many are due besides.
    pub more: usize,
}

impl Review {
    pub fn new(cards: Vec<DeckCard>, more: usize) -> Self {
        Self { cards, missed: Vec::new(), more }
    }

    pub fn record_miss(&mut self, face: u8) {
        self.missed.push(face);
    }

    pub fn missed(&self) -> impl Iterator<Item = &DeckCard> {
        self.missed.iter().filter_map(|&face| self.cards.get(usize::from(face) - 1))
    }
}

/// A deck that has loaded, and its list.
pub(crate) struct DueDeck {
    pub id: DeckId,
    pub deck: Rc<Deck>,
    pub list: DueList,
}

impl Sitting {
    /// `None` if nothing is due.
    pub fn of(decks: &[DueDeck], today: Date) -> Option<Self> {
        let mut due = Vec::new();
        for from in decks {
            for (index, last, due_day) in due_in(&from.list, today) {
                // The chance of recall falls with the time gone by, as a share of the time that the card could wait.
                let waited = f64::from(today.days().saturating_sub(last));
                let urgency = waited / f64::from(due_day.saturating_sub(last).max(1));
                due.push((urgency, from, index));
            }
        }
        due.sort_by(|(a, ..), (b, ..)| b.total_cmp(a));
        let more = due.len().saturating_sub(MOST_IN_SITTING);
        let cards: Vec<DeckCard> = due
            .into_iter()
            .take(MOST_IN_SITTING)
            .map(|(_, from, index)| DeckCard { id: from.id.clone(), deck: from.deck.clone(), index })
            .collect();
        (!cards.is_empty()).then_some(Self { cards, more })
    }
}

pub(crate) fn list_of(name: &str, deck: &Deck, progress: &Progress, today: Date) -> DueList {
    let with_backs = cards::with_backs(deck);
    // With no other back to choose from, a card could never be answered, and would stay due.
    let can_be_asked =
        |index| deck.distinct(std::iter::once(index).chain(with_backs.iter().copied()), 2).len() == 2;
    let entries = deck.indices().zip(&progress.cards).filter_map(|(index, card)| {
        let schedule = card.schedule.filter(|_| !card.is_repeat && can_be_asked(index))?;
        Some((index, schedule.last.days(), schedule.due.days()))
    });
    DueList {
        deck: name.into(),
        stamp: cards::stamp(deck),
        day: today.days(),
        has_later_answers: progress.has_later_answers,
        cards: entries.collect(),
    }
}

pub(crate) fn due_in(list: &DueList, today: Date) -> impl Iterator<Item = (CardIndex, u32, u32)> {
    list.cards.iter().copied().filter(move |&(.., due)| due <= today.days())
}

/// Whether other answers count today than when the list was made, since the clock has been set.
pub(crate) fn is_outdated(list: &DueList, today: Date) -> bool {
    today.days() < list.day || list.has_later_answers && today.days() != list.day
}
