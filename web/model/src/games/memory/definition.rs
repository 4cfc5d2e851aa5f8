//! Memory's entry in the list of games.

use std::rc::Rc;

use lianlian::Date;
use lianlian::memory::{Game, Players, Settings};
use lianlian::room::{Dealt, Step};
use lianlian_formats::games::AnyGame;
use lianlian_formats::ranking::Size;
use lianlian_formats::save::Extras;

use super::driver::MemoryDriver;
use super::rules::{MemoryRules, OPTIONS};
use super::{dealing, room};
use crate::games::definition::{GameDefinition, Rules};
use crate::games::driver::{GameDriver, RoomDriver};
use crate::games::fitting;
use crate::games::options::{OptionFault, Options};
use crate::games::round::{DealtRound, RoundRequest};
use crate::navigation::slot::Slot;
use crate::platform::screen::Screen;
use crate::settings::Preferences;

pub struct Memory;

impl GameDefinition for Memory {
    fn driver(&self, game: AnyGame, extras: Extras) -> Option<Box<dyn GameDriver>> {
        Some(Box::new(MemoryDriver::resumed(game.downcast()?, extras)))
    }

    fn deal_round(&self, request: &RoundRequest) -> Option<DealtRound> {
        fitting::deal_round(request, dealing::plans(), |plan, seed| dealing::for_plan(plan, seed).map(driver))
    }

    fn has_simple_mode(&self) -> bool {
        true
    }

    fn deal_simple(&self, Size(cols, rows): Size, seed: u64) -> Option<Box<dyn GameDriver>> {
        Game::deal(Settings::free(cols, rows, Players::Solo), seed).ok().map(driver)
    }

    fn option_names(&self) -> &'static [&'static str] {
        OPTIONS
    }

    fn read_rules(&self, options: Options, has_deck: bool) -> Result<Rc<dyn Rules>, OptionFault> {
        Ok(Rc::new(MemoryRules::read(options, has_deck)?))
    }

    fn rules_for(&self, slot: Slot, preferences: &Preferences, _screen: Screen) -> Option<Rc<dyn Rules>> {
        Some(Rc::new(dealing::rules(slot, preferences)?))
    }

    fn has_daily(&self) -> bool {
        true
    }

    fn deal_daily(&self, date: Date, preferences: &Preferences) -> Option<Box<dyn GameDriver>> {
        dealing::deal_with(Settings::daily(date), preferences, 0).map(driver)
    }

    fn replay_room(&self, dealt: &Dealt, _seed: u64, steps: &[Step]) -> Option<Box<dyn RoomDriver>> {
        let Dealt::Memory(game) = dealt else { return None };
        Some(room::replay(game.clone(), steps))
    }
}

impl Rules for MemoryRules {
    fn slot(&self) -> Slot {
        MemoryRules::slot(*self)
    }

    fn write(&self, options: &mut Options) {
        MemoryRules::write(*self, options);
    }

    fn deal(&self, number: u64, preferences: &Preferences) -> Option<Box<dyn GameDriver>> {
        dealing::deal_with(self.settings(), preferences, number).map(driver)
    }
}

fn driver(game: Game) -> Box<dyn GameDriver> {
    Box::new(MemoryDriver::new(game))
}
