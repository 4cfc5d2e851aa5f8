//! Link's entry in the list of games.

use std::rc::Rc;

use lianlian::Date;
use lianlian::link::{Game, Settings};
use lianlian::room::{Dealt, Step};
use lianlian_formats::games::AnyGame;
use lianlian_formats::save::Extras;

use super::driver::LinkDriver;
use super::rules::{LinkRules, OPTIONS};
use super::{dealing, room};
use crate::decks::cards::Deck;
use crate::games::definition::{GameDefinition, Rules};
use crate::games::driver::{GameDriver, RoomDriver};
use crate::games::fitting::Plan;
use crate::games::options::{OptionFault, Options};
use crate::navigation::slot::Slot;
use crate::platform::screen::Screen;
use crate::settings::Preferences;

const CLASSIC_FACES: usize = 18;

pub struct Link;

impl GameDefinition for Link {
    fn driver(&self, game: AnyGame, extras: Extras) -> Option<Box<dyn GameDriver>> {
        Some(Box::new(LinkDriver::resumed(game.downcast()?, extras)))
    }

    fn plans(&self, deck: &Deck) -> Vec<Plan> {
        dealing::plans(deck)
    }

    fn deal_plan(&self, plan: &Plan, seed: u64) -> Option<Box<dyn GameDriver>> {
        dealing::for_plan(plan, seed).map(driver)
    }

    fn option_names(&self) -> &'static [&'static str] {
        OPTIONS
    }

    fn read_rules(&self, options: Options, _has_deck: bool) -> Result<Rc<dyn Rules>, OptionFault> {
        Ok(Rc::new(LinkRules::read(options)?))
    }

    fn rules_for(&self, slot: Slot, preferences: &Preferences, screen: Screen) -> Option<Rc<dyn Rules>> {
        Some(Rc::new(dealing::rules(slot, preferences, screen.is_upright())?))
    }

    fn has_daily(&self) -> bool {
        true
    }

    fn deal_daily(&self, date: Date, _preferences: &Preferences) -> Option<Box<dyn GameDriver>> {
        Game::deal(Settings::daily(date), 0).ok().map(driver)
    }

    fn has_levels(&self) -> bool {
        true
    }

    fn pictures_for_classic(&self) -> Option<usize> {
        Some(CLASSIC_FACES)
    }

    fn replay_room(&self, dealt: &Dealt, seed: u64, steps: &[Step]) -> Option<Box<dyn RoomDriver>> {
        let Dealt::Link(game) = dealt else { return None };
        room::replay(game.clone(), seed, steps)
    }
}

impl Rules for LinkRules {
    fn slot(&self) -> Slot {
        LinkRules::slot(*self)
    }

    fn write(&self, options: &mut Options) {
        LinkRules::write(*self, options);
    }

    fn deal(&self, number: u64, _preferences: &Preferences) -> Option<Box<dyn GameDriver>> {
        LinkRules::deal(*self, number).map(driver)
    }
}

fn driver(game: Game) -> Box<dyn GameDriver> {
    Box::new(LinkDriver::new(game))
}
