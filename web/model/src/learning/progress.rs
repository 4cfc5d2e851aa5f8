//! Where a player stands with each card of a deck.

use std::collections::{HashMap, HashSet};

use lianlian::Date;
use lianlian_formats::answers::{Answer, Log, Wording, interleave};

use super::log_edit::can_undo_reset;
use super::schedule::{Schedule, Scheduler};
use super::wordings;
use crate::decks::cards::Deck;

/// A card that can wait this many days counts as known. It takes two right answers, on different days.
const KNOWN_FROM: u32 = 7;

/// In the order in which a round asks for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Due,
    New,
    Learning,
    Known,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CardProgress {
    pub schedule: Option<Schedule>,
    pub misses: usize,
    /// Whether an earlier card reads the same, and so has the same history.
    pub is_repeat: bool,
}

impl CardProgress {
    pub fn stage(self, today: Date) -> Stage {
        match self.schedule {
            None => Stage::New,
            Some(Schedule { due, .. }) if due <= today => Stage::Due,
            Some(Schedule { last, due }) if due.days() - last.days() >= KNOWN_FROM => Stage::Known,
            Some(_) => Stage::Learning,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Progress {
    /// In the deck's order.
    pub cards: Vec<CardProgress>,
    /// Cards whose history is all under earlier wordings.
    pub reworded: Vec<Wording>,
    pub has_later_answers: bool,
    pub can_undo_reset: bool,
}

impl Progress {
    pub fn of(deck: &Deck, log: &Log, today: Date) -> Self {
        let by_card: Vec<Option<Wording>> = deck.cards.iter().map(wordings::of_card).collect();
        let current: Vec<Wording> = by_card.iter().flatten().cloned().collect();
        let mut histories = HashMap::<&Wording, Vec<Answer>>::new();
        for (entry, owner) in log.cards.iter().zip(wordings::trace(&log.cards, &current)) {
            if let Some(owner) = owner {
                let history = histories.entry(owner).or_default();
                *history = interleave(history, &entry.answers);
            }
        }

        let scheduler = Scheduler::default();
        let mut seen = HashSet::new();
        let of_card = |wording: &Option<Wording>| {
            let (&wording, history) = histories.get_key_value(wording.as_ref()?)?;
            Some(CardProgress {
                schedule: scheduler.schedule(history, today),
                misses: history.iter().filter(|answer| !answer.is_right).count(),
                is_repeat: !seen.insert(wording),
            })
        };
        let logged: HashSet<&Wording> = log.cards.iter().map(|entry| &entry.card).collect();
        let is_reworded = |wording: &&Wording| histories.contains_key(wording) && !logged.contains(wording);
        Self {
            cards: by_card.iter().map(of_card).map(Option::unwrap_or_default).collect(),
            reworded: current.iter().filter(is_reworded).cloned().collect(),
            has_later_answers: histories.values().flatten().any(|answer| answer.day > today),
            can_undo_reset: can_undo_reset(log, today),
        }
    }

    pub fn has_answers(&self) -> bool {
        self.cards.iter().any(|card| card.schedule.is_some())
    }
}
