//! Moving new answers to their logs, resetting a log, and seeing to what follows from a change in one.

use std::collections::{BTreeSet, HashSet};
use std::rc::Rc;
use std::task::Poll;

use lianlian::Date;
use lianlian_formats::answers::{Log, Wording};

use super::refresh;
use crate::common::fault::Fault;
use crate::decks::id::DeckId;
use crate::learning::log_edit::{Edited, LogChange, LogEdit};
use crate::learning::{due, wordings};
use crate::platform::context::Context;
use crate::platform::notice::Notice;

#[derive(Clone, Debug)]
pub enum ProgressMessage {
    /// With the log's name. One that the device lacks is empty.
    Read(String, Result<Log, Fault>),
    Edited(LogEdit, Result<Edited, Fault>),
    /// Another tab has edited this log.
    Changed(String),
    /// Of the cards on the deck's page.
    Reset,
    UndoReset,
}

/// How the import of one of a backup's logs went.
pub(crate) struct Imported {
    pub offered: usize,
    pub added: Result<usize, Fault>,
}

/// It outlasts every screen.
#[derive(Default)]
pub(crate) struct LogKeeper {
    /// The logs that could not take their new answers. Those wait in the shared storage, and the next answer tries again.
    refused: BTreeSet<String>,
    /// The day that progress was last worked out for.
    today: Option<Date>,
}

impl LogKeeper {
    /// `shown` is the deck on screen.
    #[inline(never)]
    pub fn update(
        &mut self,
        message: ProgressMessage,
        shown: Option<&DeckId>,
        cx: &mut Context,
    ) -> Option<Imported> {
        match message {
            ProgressMessage::Read(name, log) => cx.logs.finish_loading(&name, log.map(Rc::new)),
            ProgressMessage::Changed(name) => cx.logs.forget(&name),
            ProgressMessage::Edited(edit, edited) => return self.on_edited(edit, edited, cx),
            ProgressMessage::Reset => reset(shown?, cx)?,
            ProgressMessage::UndoReset => {
                let name = cx.logs.name_for(shown?, cx.library.deck(shown?.whole())?)?;
                cx.edit_log(name, LogChange::UndoReset);
            }
        }
        None
    }

    /// Does what is waiting, and so must not be called during play. Says whether the deck on screen has only now been
    /// found to have answers.
    pub fn settle(&mut self, shown: Option<&DeckId>, cx: &mut Context) -> bool {
        let is_idle = shown.is_none() && cx.store.answers.is_empty() && cx.logs.unchecked().is_empty();
        !is_idle && self.work(shown, cx)
    }

    /// Apart from `settle`, since a first visit needs none of it.
    #[inline(never)]
    fn work(&mut self, shown: Option<&DeckId>, cx: &mut Context) -> bool {
        let shown = shown.and_then(|id| Some((id.whole(), cx.library.deck(id.whole())?.clone())));
        let was_unknown = shown.as_ref().is_some_and(|(id, deck)| cx.logs.progress(id, deck).is_none());
        self.note_changes(cx);
        // A hidden tab leaves them to the one in which they are being given.
        if cx.hidden_since.is_none() {
            self.write_new_answers(cx);
        }
        for name in cx.logs.unchecked().clone() {
            if cx.logs.is_being_edited(&name) {
                continue;
            }
            let Poll::Ready(refreshed) = refresh::due_list(&name, cx) else { continue };
            cx.logs.mark_checked(&name);
            if refreshed.is_ok() && cx.logs.kept_deck(&name).is_some() && !cx.logs.is_being_edited(&name) {
                cx.store.remove_unchecked(&name);
            }
        }
        let Some((id, deck)) = shown else { return false };
        let Some(name) = cx.logs.name_for(id, &deck).filter(|name| !cx.logs.is_being_edited(name)) else {
            return false;
        };
        let Poll::Ready(progress) = refresh::progress(id, &deck, &name, cx) else { return false };
        was_unknown && progress.has_answers()
    }

    fn note_changes(&mut self, cx: &mut Context) {
        let today = cx.now.today;
        if cx.store.answers.take_news() {
            self.refused.clear();
            for answer in cx.store.answers.new_answers() {
                cx.logs.note_change(&answer.deck);
            }
        }
        if self.today.replace(today) != Some(today) {
            cx.logs.outdate_progress();
            for list in cx.store.answers.due_lists().filter(|list| due::is_outdated(list, today)) {
                cx.logs.note_change(&list.deck);
            }
            for name in cx.store.answers.unchecked() {
                cx.logs.note_change(name);
            }
        }
    }

    /// Those for another site's own deck are left to it, since only it can make the due list.
    fn write_new_answers(&mut self, cx: &mut Context) {
        let names: BTreeSet<String> =
            cx.store.answers.new_answers().map(|answer| answer.deck.clone()).collect();
        for name in names {
            if cx.logs.kept_deck(&name).is_some()
                && !self.refused.contains(&name)
                && !cx.logs.is_being_edited(&name)
            {
                let answers = cx.store.answers.new_in(&name).cloned().collect();
                cx.edit_log(name, LogChange::Add(answers));
            }
        }
    }

    fn on_edited(
        &mut self,
        edit: LogEdit,
        edited: Result<Edited, Fault>,
        cx: &mut Context,
    ) -> Option<Imported> {
        cx.logs.finish_edit(&edit.log);
        let added = edited.map(|Edited { log, added }| {
            cx.logs.finish_loading(&edit.log, Ok(Rc::new(log)));
            added
        });
        match (edit.change, added) {
            (LogChange::Add(answers), Ok(_)) => {
                for answer in answers {
                    cx.store.remove_answer(&answer.id);
                }
            }
            (LogChange::Add(_), Err(_)) => {
                self.refused.insert(edit.log);
            }
            (LogChange::Import(cards), added) => {
                return Some(Imported { offered: cards.iter().map(|card| card.answers.len()).sum(), added });
            }
            // Answers that a damaged log had refused can go in now.
            (LogChange::Reset(_), Ok(_)) => {
                self.refused.remove(&edit.log);
            }
            (LogChange::Reset(_) | LogChange::UndoReset, Err(fault)) => {
                cx.out.notify(Notice::ProgressNotChanged(fault));
            }
            _ => {}
        }
        None
    }
}

/// A kept deck is reset whole. A link, or a choice of units, may show only some of its cards.
fn reset(id: &DeckId, cx: &mut Context) -> Option<()> {
    let whole = cx.library.deck(id.whole())?;
    let name = cx.logs.name_for(id, whole)?;
    if cx.logs.kept_deck(&name).as_ref() == Some(id) {
        cx.edit_log(name, LogChange::Reset(None));
        return Some(());
    }
    let stored = cx.logs.loaded(&name)?.clone().unwrap_or_default();
    let log = refresh::with_new_answers(stored, &name, cx);
    let all: Vec<Wording> = whole.cards.iter().filter_map(wordings::of_card).collect();
    let shown: HashSet<Wording> = cx.library.deck(id)?.cards.iter().filter_map(wordings::of_card).collect();
    let traced = log.cards.iter().zip(wordings::trace(&log.cards, &all));
    let chosen = traced.filter(|(_, owner)| owner.is_some_and(|owner| shown.contains(owner)));
    cx.edit_log(name, LogChange::Reset(Some(chosen.map(|(entry, _)| entry.card.clone()).collect())));
    Some(())
}
