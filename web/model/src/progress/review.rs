//! Finding the next sitting of review.

use std::task::{Poll, ready};

use lianlian::Date;
use lianlian_formats::due_list::DueList;

use super::refresh;
use crate::common::fault::Fault;
use crate::decks::cards;
use crate::learning::due::{self, DueDeck, Sitting};
use crate::platform::context::Context;

/// Why Review shows no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoSitting {
    Loading,
    /// With the day on which a card next will be.
    NothingDue(Option<Date>),
    /// The decks with due cards cannot be read.
    Failed(Fault),
}

#[inline(never)]
pub(crate) fn count_due(cx: &Context) -> usize {
    own_lists(cx).map(|list| due::due_in(list, cx.now.today).count()).sum()
}

/// Asks the browser for what it lacks, so it is called again after each message.
pub(crate) fn next_sitting(cx: &mut Context) -> Result<Sitting, NoSitting> {
    let today = cx.now.today;
    let has_due = |list: &&DueList| due::due_in(list, today).next().is_some();
    let names: Vec<String> = own_lists(cx).filter(has_due).map(|list| list.deck.clone()).collect();
    let mut is_loading = !cx.logs.unchecked().is_empty();
    let mut fault = None;
    let mut decks = Vec::new();
    for name in names {
        match due_deck(&name, cx) {
            Poll::Pending => is_loading = true,
            Poll::Ready(Ok(deck)) => decks.extend(deck),
            Poll::Ready(Err(why)) => fault = Some(why),
        }
    }
    if is_loading {
        return Err(NoSitting::Loading);
    }
    Sitting::of(&decks, today).ok_or_else(|| {
        let next = own_lists(cx).flat_map(|list| &list.cards).map(|&(.., due)| Date::from_days(due)).min();
        fault.map_or(NoSitting::NothingDue(next), NoSitting::Failed)
    })
}

/// `None` if the deck has gone. A list that was made for another version of it is made again.
fn due_deck(name: &str, cx: &mut Context) -> Poll<Result<Option<DueDeck>, Fault>> {
    let Some(id) = cx.logs.kept_deck(name) else { return Poll::Ready(Ok(None)) };
    let deck = ready!(refresh::need_kept_deck(&id, cx))?;
    if deck.as_deref().map(cards::stamp) != cx.store.answers.due_list(name).map(|list| list.stamp) {
        ready!(refresh::due_list(name, cx))?;
    }
    let found = deck.zip(cx.store.answers.due_list(name).cloned());
    Poll::Ready(Ok(found.map(|(deck, list)| DueDeck { id, deck, list })))
}

/// Without those of other sites' own decks.
fn own_lists(cx: &Context) -> impl Iterator<Item = &DueList> {
    cx.store.answers.due_lists().filter(|list| cx.logs.kept_deck(&list.deck).is_some())
}
