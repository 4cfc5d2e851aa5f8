//! What the shared storage holds of a player's learning: answers that are not yet in their logs, and due lists.

use std::collections::{BTreeMap, BTreeSet};

use lianlian_formats::answers::{CardLog, Log, NewAnswer};
use lianlian_formats::due_list::DueList;
use lianlian_formats::save::Save;

pub(super) const ANSWER: &str = "lianlian.answer.";
pub(super) const DUE: &str = "lianlian.due.";
pub(super) const UNCHECKED: &str = "lianlian.unchecked.";

#[derive(Default)]
pub(crate) struct StoredAnswers {
    /// By id.
    new: BTreeMap<String, NewAnswer>,
    /// By their deck.
    due_lists: BTreeMap<String, DueList>,
    /// The logs whose due lists have yet to be made again. If the page closes first, the next visit does it.
    unchecked: BTreeSet<String>,
    /// Whether an answer has come since `take_news` was called.
    has_news: bool,
}

impl StoredAnswers {
    pub fn is_empty(&self) -> bool {
        self.new.is_empty() && self.due_lists.is_empty() && self.unchecked.is_empty()
    }

    /// In the order in which they were given.
    pub fn new_answers(&self) -> impl Iterator<Item = &NewAnswer> {
        self.new.values()
    }

    pub fn new_in(&self, log: &str) -> impl Iterator<Item = &NewAnswer> {
        self.new_answers().filter(move |answer| answer.deck == log)
    }

    /// The new answers, as a backup has them.
    pub fn as_logs(&self) -> Vec<Log> {
        let mut logs = BTreeMap::<&str, Log>::new();
        for answer in self.new_answers() {
            logs.entry(&answer.deck)
                .or_insert_with(|| Log::empty(&answer.deck))
                .cards
                .push(CardLog::from(answer));
        }
        logs.into_values().collect()
    }

    pub fn due_lists(&self) -> impl Iterator<Item = &DueList> {
        self.due_lists.values()
    }

    pub fn due_list(&self, log: &str) -> Option<&DueList> {
        self.due_lists.get(log)
    }

    pub fn unchecked(&self) -> &BTreeSet<String> {
        &self.unchecked
    }

    pub fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    #[inline(never)]
    pub(super) fn take_from(&mut self, save: &mut Save) {
        self.has_news |= !save.new_answers.is_empty();
        self.new.extend(save.new_answers.drain(..).map(|answer| (answer.id.clone(), answer)));
        self.due_lists.extend(save.due_lists.drain(..).map(|list| (list.deck.clone(), list)));
        self.unchecked.extend(save.unchecked.drain(..));
    }

    /// Forgets what is stored under this key, if it is one of these.
    #[inline(never)]
    pub(super) fn remove(&mut self, key: &str) {
        if let Some(id) = key.strip_prefix(ANSWER) {
            self.new.remove(id);
        } else if let Some(log) = key.strip_prefix(DUE) {
            self.due_lists.remove(log);
        } else if let Some(log) = key.strip_prefix(UNCHECKED) {
            self.unchecked.remove(log);
        }
    }
}
