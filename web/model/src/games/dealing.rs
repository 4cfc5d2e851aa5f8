//! Getting a driver for any game: a new deal, a saved one, or a room's.

use lianlian::room::Step;
use lianlian::room::protocol::Deal;
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::games::AnyGame;
use lianlian_formats::save::Extras;

use super::driver::{GameDriver, RoomDriver};
use super::list::{QUIZ, definition};
use super::matching::for_drill;
use super::recipe::Recipe;
use crate::navigation::slot::Slot;
use crate::platform::context::Context;
use crate::settings::Preferences;

/// A game, and its recipe if it has a number.
pub(crate) struct Dealt {
    pub driver: Box<dyn GameDriver>,
    pub recipe: Option<Recipe>,
}

impl From<Box<dyn GameDriver>> for Dealt {
    fn from(driver: Box<dyn GameDriver>) -> Self {
        Self { driver, recipe: None }
    }
}

/// The games that can be played with a deck.
pub fn for_cards(has_backs: bool) -> impl Iterator<Item = GameKind> + Clone {
    GameKind::all().filter(move |&kind| has_backs || !definition(kind).needs_backs())
}

/// The one of them to try first.
pub fn first_for_cards(has_backs: bool) -> Option<GameKind> {
    if has_backs { Some(QUIZ) } else { for_cards(false).next() }
}

pub fn for_simple_mode() -> impl Iterator<Item = GameKind> {
    GameKind::all().filter(|&kind| definition(kind).has_simple_mode())
}

pub(crate) fn driver(game: AnyGame) -> Option<Box<dyn GameDriver>> {
    definition(game.kind()).driver(game, Extras::default())
}

pub(crate) fn load(code: &str, extras: Extras) -> Option<Box<dyn GameDriver>> {
    let game = AnyGame::load(code).ok()?;
    definition(game.kind()).driver(game, extras)
}

/// `None` where a slot has no deal of its own, or its day has not come.
pub(crate) fn deal(slot: Slot, cx: &mut Context) -> Option<Dealt> {
    let game = definition(slot.game());
    let preferences = cx.store.preferences();
    match slot {
        Slot::Daily(_, date) if date > cx.now.today => None,
        Slot::Daily(_, date) => game.deal_daily(date, preferences).map(Dealt::from),
        _ => {
            let rules = game.rules_for(slot, preferences, cx.screen)?;
            numbered(Recipe::fresh(rules, &mut cx.rng), preferences)
        }
    }
}

pub(crate) fn numbered(recipe: Recipe, preferences: &Preferences) -> Option<Dealt> {
    Some(Dealt { driver: recipe.rules.deal(recipe.number, preferences)?, recipe: Some(recipe) })
}

/// An entrant's board after these steps. `None` if they cannot be played.
pub(crate) fn for_room(deal: &Deal, entrant: usize, steps: &[Step]) -> Option<Box<dyn RoomDriver>> {
    if let Some(mut drill) = deal.drill(entrant) {
        for step in steps {
            step.replay_in(&mut drill)?;
        }
        return Some(for_drill(drill));
    }
    let dealt = deal.setup.rules.deal(deal.seed, deal.players)?;
    GameKind::all().find_map(|kind| definition(kind).replay_room(&dealt, deal.seed, steps))
}
