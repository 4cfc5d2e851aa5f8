//! Link's entry in the list of games.

use std::rc::Rc;

use lianlian::Date;
use lianlian::link::{Game, Settings};
use lianlian::room::{Dealt, Step};
use lianlian_formats::games::AnyGame;
use lianlian_formats::ranking::{Ranking, Size};
use lianlian_formats::save::Extras;

use super::battle::{BattleDriver, BattleRules};
use super::drawn::DrawnRules;
use super::driver::LinkDriver;
use super::endless::{EndlessDriver, EndlessRules};
use super::rules::LinkRules;
use super::{dealing, room};
use crate::games::definition::{GameDefinition, Rules};
use crate::games::driver::{GameDriver, RoomDriver};
use crate::games::fitting;
use crate::games::options::{OptionFault, Options};
use crate::games::round::{DealtRound, RoundRequest};
use crate::navigation::slot::Slot;
use crate::platform::screen::Screen;
use crate::settings::Preferences;

const CLASSIC_FACES: usize = 18;
const OPTIONS: &[&str] = &[
    "preset",
    "size",
    "faces",
    "shift",
    "difficulty",
    "ring",
    "clock",
    "flowers",
    "level",
    "ice",
    "veils",
    "mode",
    "computers",
    "strength",
    "drawing",
];

pub struct Link;

impl GameDefinition for Link {
    fn driver(&self, game: AnyGame, extras: Extras) -> Option<Box<dyn GameDriver>> {
        Some(match game.ranking() {
            Ranking::Battle(_) => Box::new(BattleDriver::new(game.downcast()?)),
            Ranking::Endless => Box::new(EndlessDriver::new(game.downcast()?)),
            _ => Box::new(LinkDriver::resumed(game.downcast()?, extras)),
        })
    }

    fn deal_round(&self, request: &RoundRequest) -> Option<DealtRound> {
        fitting::deal_round(request, dealing::plans(request.deck), |plan, seed| {
            dealing::for_plan(plan, seed).map(driver)
        })
    }

    fn has_simple_mode(&self) -> bool {
        true
    }

    fn deal_simple(&self, size: Size, seed: u64) -> Option<Box<dyn GameDriver>> {
        dealing::simple(size, seed).map(driver)
    }

    fn option_names(&self) -> &'static [&'static str] {
        OPTIONS
    }

    fn read_rules(&self, mut options: Options, _has_deck: bool) -> Result<Rc<dyn Rules>, OptionFault> {
        if let Some(code) = options.text("drawing") {
            return Ok(Rc::new(DrawnRules::read(&code, options)?));
        }
        Ok(match options.one_of("mode", [("battle", Slot::Battle), ("endless", Slot::Endless)])? {
            Some(Slot::Battle) => Rc::new(BattleRules::read(options)?),
            Some(_) => Rc::new(options.finish(EndlessRules)?),
            None => Rc::new(LinkRules::read(options)?),
        })
    }

    fn rules_for(&self, slot: Slot, preferences: &Preferences, screen: Screen) -> Option<Rc<dyn Rules>> {
        Some(match slot {
            Slot::Battle => Rc::new(BattleRules(preferences.computers)),
            Slot::Endless => Rc::new(EndlessRules),
            Slot::Drawn => Rc::new(DrawnRules(preferences.drawing?)),
            _ => Rc::new(dealing::rules(slot, preferences, screen.is_upright())?),
        })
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
