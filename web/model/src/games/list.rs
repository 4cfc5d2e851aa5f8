//! The one place that knows which games there are.

use lianlian::Date;
use lianlian::room::protocol::Deal;
use lianlian::room::{self, Step};
use lianlian_formats::any_game::AnyGame;
use lianlian_formats::ranking::GameKind;
use lianlian_formats::save::Extras;

use super::driver::{GameDriver, RoomDriver};
use super::fitting::Plan;
use super::link::state::LinkDriver;
use super::memory::state::MemoryDriver;
use super::recipe::{Recipe, Rules};
use super::{link, memory};
use crate::decks::cards::Deck;
use crate::navigation::slot::Slot;
use crate::platform::context::Context;
use crate::records::Stars;
use crate::records::results::Reading;
use crate::settings::Preferences;

pub(crate) fn driver(game: impl Into<AnyGame>) -> Box<dyn GameDriver> {
    resumed(game.into(), Extras::default())
}

pub(crate) fn load(code: &str, extras: Extras) -> Option<Box<dyn GameDriver>> {
    Some(resumed(AnyGame::load(code).ok()?, extras))
}

fn resumed(game: AnyGame, extras: Extras) -> Box<dyn GameDriver> {
    match game {
        AnyGame::Link(game) => Box::new(LinkDriver::resumed(game, extras)),
        AnyGame::Memory(game) => Box::new(MemoryDriver::resumed(game, extras)),
    }
}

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

/// `None` where a slot has no deal of its own, or its day has not come.
pub(crate) fn deal(slot: Slot, cx: &mut Context) -> Option<Dealt> {
    let preferences = cx.store.preferences();
    let rules = match (slot, slot.game()) {
        (Slot::Daily(_, date), _) if date > cx.now.today => return None,
        (Slot::Daily(game, date), _) => return daily(game, date, preferences).map(Dealt::from),
        (_, GameKind::Link) => Rules::Link(link::dealing::rules(slot, preferences, cx.screen.is_upright())?),
        (_, GameKind::Memory) => Rules::Memory(memory::dealing::rules(slot, preferences)?),
    };
    numbered(Recipe::fresh(rules, &mut cx.rng), preferences)
}

pub(crate) fn numbered(recipe: Recipe, preferences: &Preferences) -> Option<Dealt> {
    let driver = match recipe.rules {
        Rules::Link(rules) => driver(rules.deal(recipe.number)?),
        Rules::Memory(rules) => {
            driver(memory::dealing::deal_with(rules.settings(), preferences, recipe.number)?)
        }
    };
    Some(Dealt { driver, recipe: Some(recipe) })
}

fn daily(game: GameKind, date: Date, preferences: &Preferences) -> Option<Box<dyn GameDriver>> {
    match game {
        GameKind::Link => {
            lianlian::link::Game::deal(lianlian::link::Settings::daily(date), 0).ok().map(driver)
        }
        GameKind::Memory => {
            memory::dealing::deal_with(lianlian::memory::Settings::daily(date), preferences, 0).map(driver)
        }
    }
}

/// While results are missing, a level has the benefit of the doubt.
pub(crate) fn is_locked(slot: Slot, cx: &Context) -> bool {
    let results = cx.store.results();
    matches!(slot, Slot::Journey(level) if results.reading() == Reading::Done && !Stars::of(results).is_open(level))
}

/// The boards that a round of this deck could have.
pub(crate) fn plans(game: GameKind, deck: &Deck) -> Vec<Plan> {
    match game {
        GameKind::Link => link::dealing::plans(deck),
        GameKind::Memory => memory::dealing::plans(),
    }
}

pub(crate) fn for_plan(game: GameKind, plan: &Plan, seed: u64) -> Option<Box<dyn GameDriver>> {
    match game {
        GameKind::Link => link::dealing::for_plan(plan, seed).map(driver),
        GameKind::Memory => memory::dealing::for_plan(plan, seed).map(driver),
    }
}

/// A round's board after these steps. `None` if they cannot be played.
pub(crate) fn for_room(deal: &Deal, steps: &[Step]) -> Option<Box<dyn RoomDriver>> {
    match deal.setup.rules.deal(deal.seed, deal.players)? {
        room::Dealt::Link(game) => link::room::replay(game, deal.seed, steps),
        room::Dealt::Memory(game) => Some(memory::room::replay(game, steps)),
    }
}
