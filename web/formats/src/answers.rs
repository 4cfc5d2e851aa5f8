//! The log of a player's answers in one deck. What they know, and when a card is due, follows from it.

use std::collections::{HashMap, HashSet};

use lianlian::{Date, Millis};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "(u32, Millis, u8)", into = "(u32, Millis, u8)")]
pub struct Answer {
    /// On the player's own calendar.
    pub day: Date,
    /// In Unix milliseconds. It tells an answer from others of that day, so that logs merge without doubles.
    pub at: Millis,
    pub is_right: bool,
}

impl From<(u32, Millis, u8)> for Answer {
    fn from((days, at, right): (u32, Millis, u8)) -> Self {
        Self { day: Date::from_days(days), at, is_right: right != 0 }
    }
}

impl From<Answer> for (u32, Millis, u8) {
    fn from(answer: Answer) -> Self {
        (answer.day.days(), answer.at, answer.is_right.into())
    }
}

/// A card's front and back as they once read. A picture stands here as its name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Wording(pub String, pub String);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardLog {
    pub card: Wording,
    /// In the order in which they were given, whatever the clock said.
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log {
    /// The id that the deck has on a device that keeps it.
    pub deck: String,
    pub cards: Vec<CardLog>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reset: Option<Reset>,
}

/// What a reset took out, while that can be undone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reset {
    /// Days since 1970.
    pub day: u32,
    pub cards: Vec<CardLog>,
}

/// An answer on its way to its deck's log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewAnswer {
    /// They sort in the order in which they were given.
    pub id: String,
    pub deck: String,
    pub card: Wording,
    pub answer: Answer,
}

impl From<&NewAnswer> for CardLog {
    fn from(new: &NewAnswer) -> Self {
        Self { card: new.card.clone(), answers: vec![new.answer] }
    }
}

impl Log {
    pub fn empty(deck: &str) -> Self {
        Self { deck: deck.into(), ..Self::default() }
    }

    pub fn count(&self) -> usize {
        self.cards.iter().map(|card| card.answers.len()).sum()
    }

    /// Adds the answers that it lacks, as given after all that it has.
    pub fn append(&mut self, cards: impl IntoIterator<Item = CardLog>) {
        self.add(cards, |earlier, later| [earlier, later].concat());
    }

    /// Adds the answers that it lacks, as given elsewhere in the same span of time.
    pub fn merge(&mut self, cards: impl IntoIterator<Item = CardLog>) {
        self.add(cards, interleave);
    }

    fn add(
        &mut self,
        cards: impl IntoIterator<Item = CardLog>,
        join: fn(&[Answer], &[Answer]) -> Vec<Answer>,
    ) {
        let mut places: HashMap<Wording, usize> =
            self.cards.iter().enumerate().map(|(place, log)| (log.card.clone(), place)).collect();
        for CardLog { card, mut answers } in cards {
            let place = *places.entry(card.clone()).or_insert(self.cards.len());
            if place == self.cards.len() {
                self.cards.push(CardLog { card, answers: Vec::new() });
            }
            let own = &mut self.cards[place].answers;
            let mut known: HashSet<Answer> = own.iter().copied().collect();
            answers.retain(|&answer| known.insert(answer));
            *own = join(own, &answers);
        }
    }
}

/// By time, but each list keeps its own order: that is what tells a wrong clock.
pub fn interleave(first: &[Answer], second: &[Answer]) -> Vec<Answer> {
    itertools::merge_join_by(first, second, |a, b| a.at <= b.at).map(|either| *either.into_inner()).collect()
}
