//! Setting homework on a deck.

use std::rc::Rc;

use lianlian::deck::{self, link};
use lianlian::matching::Drill;
use lianlian_formats::homework::{self, Homework};

use crate::decks::cards::Deck;
use crate::navigation::route::Route;
use crate::platform::context::Context;
use crate::platform::effect::Effect;
use crate::reports;

/// Why a deck makes no homework.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HomeworkFault {
    /// No link can hold them.
    HasPictures,
    TooFewCards,
    TooManyCards,
}

/// How many of its cards homework would ask for.
pub fn cards_for_homework(deck: &Deck) -> Result<usize, HomeworkFault> {
    let text = deck.text().ok_or(HomeworkFault::HasPictures)?;
    match homework::askable(&text).len() {
        count if count < Drill::FEWEST_CARDS => Err(HomeworkFault::TooFewCards),
        count if count > Drill::MOST_CARDS || link::write(&text).is_err() => Err(HomeworkFault::TooManyCards),
        count => Ok(count),
    }
}

/// Stores its report, as yet empty, and gives the way there. `name` is the deck's, in the page's language.
pub(crate) fn set_homework(deck: &Deck, name: String, goal: u8, cx: &mut Context) -> Option<Route> {
    let data = link::write(&deck::Deck { name, ..deck.text()? }).ok()?;
    let homework = Homework::new(cx.rng.next_u64() as u32, goal, &data).ok()?;
    let report = reports::of_homework(&homework, cx.now.wall);
    let route = Route::Reports(report.id.clone());
    cx.out.push_effect(Effect::PutReport(Rc::new(report)));
    Some(route)
}
