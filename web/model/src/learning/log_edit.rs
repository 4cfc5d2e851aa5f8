//! A change to a stored log. The page makes it in one transaction, so two tabs never write over each other.

use std::collections::HashSet;

use lianlian::Date;
use lianlian_formats::answers::{CardLog, Log, NewAnswer, Reset, Wording};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogEdit {
    /// The log's `deck`.
    pub log: String,
    pub today: Date,
    pub change: LogChange,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LogChange {
    Add(Vec<NewAnswer>),
    /// So that a card which is mended again, before it is next answered, can still be traced.
    NoteWordings(Vec<Wording>),
    Import(Vec<CardLog>),
    /// These entries, or all.
    Reset(Option<Vec<Wording>>),
    UndoReset,
    Delete,
}

/// A log as it is stored after an edit.
#[derive(Clone, Debug)]
pub struct Edited {
    pub log: Log,
    /// How many answers it has gained.
    pub added: usize,
}

impl Edited {
    /// Then its record can go.
    pub fn is_empty(&self) -> bool {
        self.log.cards.is_empty() && self.log.reset.is_none()
    }
}

impl LogEdit {
    /// Then it can be made even on a log that is damaged.
    pub fn discards_all(&self) -> bool {
        matches!(self.change, LogChange::Reset(None) | LogChange::Delete)
    }

    pub fn apply(&self, mut log: Log) -> Edited {
        let before = log.count();
        if !can_undo_reset(&log, self.today) {
            log.reset = None;
        }
        match &self.change {
            LogChange::Add(answers) => log.append(answers.iter().map(CardLog::from)),
            LogChange::NoteWordings(wordings) => {
                log.append(wordings.iter().map(|card| CardLog { card: card.clone(), answers: Vec::new() }));
            }
            LogChange::Import(cards) => log.merge(cards.iter().cloned()),
            LogChange::Reset(chosen) => {
                let chosen: Option<HashSet<&Wording>> = chosen.as_ref().map(HashSet::from_iter);
                let is_chosen =
                    |entry: &mut CardLog| chosen.as_ref().is_none_or(|all| all.contains(&entry.card));
                let mut cards = log.reset.take().map(|earlier| earlier.cards).unwrap_or_default();
                cards.extend(log.cards.extract_if(.., is_chosen));
                log.reset = (!cards.is_empty()).then_some(Reset { day: self.today.days(), cards });
            }
            LogChange::UndoReset => {
                if let Some(reset) = log.reset.take() {
                    log.merge(reset.cards);
                }
            }
            LogChange::Delete => log = Log::empty(&self.log),
        }
        Edited { added: log.count().saturating_sub(before), log }
    }
}

/// Until the end of the next day.
pub(crate) fn can_undo_reset(log: &Log, today: Date) -> bool {
    log.reset.as_ref().is_some_and(|reset| today.days() <= reset.day.saturating_add(1))
}
