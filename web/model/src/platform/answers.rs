//! What the shared storage holds of a player's learning: answers that are not yet in their logs, and due lists.

use std::collections::BTreeMap;

use lianlian_formats::answers::{CardLog, Log, NewAnswer};
use lianlian_formats::due_list::DueList;

#[derive(Default)]
pub(crate) struct StoredAnswers {
    /// By id.
    new: BTreeMap<String, NewAnswer>,
    /// By their deck.
    due_lists: BTreeMap<String, DueList>,
    /// Whether an answer has come since `take_news` was called.
    has_news: bool,
}

impl StoredAnswers {
    pub fn is_empty(&self) -> bool {
        self.new.is_empty() && self.due_lists.is_empty()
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

    pub fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    #[inline(never)]
    pub(super) fn insert(&mut self, answers: Vec<NewAnswer>, lists: Vec<DueList>) {
        self.has_news |= !answers.is_empty();
        self.new.extend(answers.into_iter().map(|answer| (answer.id.clone(), answer)));
        self.due_lists.extend(lists.into_iter().map(|list| (list.deck.clone(), list)));
    }

    #[inline(never)]
    pub(super) fn remove_answer(&mut self, id: &str) {
        self.new.remove(id);
    }

    #[inline(never)]
    pub(super) fn remove_due_list(&mut self, log: &str) {
        self.due_lists.remove(log);
    }
}
