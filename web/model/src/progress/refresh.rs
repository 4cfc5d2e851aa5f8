//! Working out a deck's progress and its due list, once its log has been read.

use std::rc::Rc;
use std::task::{Poll, ready};

use lianlian_formats::answers::{CardLog, Log};

use crate::common::fault::Fault;
use crate::decks::cards::Deck;
use crate::decks::id::DeckId;
use crate::learning::due;
use crate::learning::log_edit::LogChange;
use crate::learning::logs::LoadedLog;
use crate::learning::progress::Progress;
use crate::platform::context::Context;
use crate::platform::effect::Effect;

/// Brings the progress in a whole deck up to date. Without its log, the answers that are not yet in it still count.
pub(super) fn progress(id: &DeckId, deck: &Rc<Deck>, name: &str, cx: &mut Context) -> Poll<Rc<Progress>> {
    let stored = ready!(need_log(name, cx));
    if let Some(current) = cx.logs.current_progress(id, deck) {
        return Poll::Ready(current.clone());
    }
    let log = with_new_answers(stored.unwrap_or_default(), name, cx);
    let progress = Rc::new(Progress::of(deck, &log, cx.now.today));
    cx.logs.set_progress(id.clone(), deck, progress.clone());
    Poll::Ready(progress)
}

/// Makes a log's due list true, or removes it if the deck is not kept. On a fault it stays as it is.
pub(super) fn due_list(name: &str, cx: &mut Context) -> Poll<Result<(), Fault>> {
    let Some(id) = cx.logs.kept_deck(name) else { return Poll::Ready(Ok(())) };
    let log = ready!(need_log(name, cx))?;
    let has_answers = !log.cards.is_empty() || cx.store.answers.new_in(name).next().is_some();
    let deck = if has_answers { ready!(need_kept_deck(&id, cx))? } else { None };
    let Some(deck) = deck else {
        cx.store.remove_due_list(name);
        return Poll::Ready(Ok(()));
    };
    let progress = ready!(progress(&id, &deck, name, cx));
    if !progress.reworded.is_empty() {
        cx.edit_log(name.into(), LogChange::NoteWordings(progress.reworded.clone()));
    }
    // Even if it seems to be stored: after two tabs wrote at once, this one cannot tell whose list stayed.
    cx.store.put_due_list(due::list_of(name, &deck, &progress, cx.now.today));
    Poll::Ready(Ok(()))
}

/// `None` if the device does not have it.
pub(super) fn need_kept_deck(id: &DeckId, cx: &mut Context) -> Poll<Result<Option<Rc<Deck>>, Fault>> {
    cx.need_deck(id);
    match cx.library.loaded(id) {
        None => Poll::Pending,
        Some(Err(Fault::Damaged)) => Poll::Ready(Ok(None)),
        Some(loaded) => Poll::Ready(loaded.clone().map(Some)),
    }
}

pub(super) fn with_new_answers(mut log: Rc<Log>, name: &str, cx: &Context) -> Rc<Log> {
    let new: Vec<CardLog> = cx.store.answers.new_in(name).map(CardLog::from).collect();
    if !new.is_empty() {
        Rc::make_mut(&mut log).append(new);
    }
    log
}

fn need_log(name: &str, cx: &mut Context) -> Poll<LoadedLog> {
    if cx.logs.begin_loading(name) {
        cx.out.push_effect(Effect::ReadLog(name.into()));
    }
    cx.logs.loaded(name).cloned().map_or(Poll::Pending, Poll::Ready)
}
