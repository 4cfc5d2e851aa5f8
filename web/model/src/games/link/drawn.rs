//! A board that a player drew, as its address has it.

use lianlian::link::drawing::Drawing;
use lianlian::link::{Clock, Game, Settings};
use lianlian_formats::game_kind::GameKind;

use super::driver::LinkDriver;
use crate::games::definition::Rules;
use crate::games::driver::GameDriver;
use crate::games::options::{OptionFault, Options};
use crate::navigation::route::Route;
use crate::navigation::slot::Slot;
use crate::settings::Preferences;

pub(super) struct DrawnRules(pub Drawing);

/// It has no number, so each visit is dealt afresh.
pub fn play_route(drawing: Drawing) -> Route {
    let mut options = Options::default();
    DrawnRules(drawing).write(&mut options);
    Route::Numbered(GameKind::Link, options.query())
}

impl DrawnRules {
    pub fn read(code: &str, options: Options) -> Result<Self, OptionFault> {
        options.finish(Self(code.parse().map_err(OptionFault::Drawing)?))
    }
}

impl Rules for DrawnRules {
    fn slot(&self) -> Slot {
        Slot::Drawn
    }

    fn write(&self, options: &mut Options) {
        options.put("drawing", Some(self.0));
    }

    fn deal(&self, number: u64, _preferences: &Preferences) -> Option<Box<dyn GameDriver>> {
        let game = Game::dealt(Settings::free(Clock::CountUp), self.0.deal(number).ok()?);
        Some(Box::new(LinkDriver::new(game)))
    }

    fn editor(&self) -> Option<Route> {
        Some(Route::Draw(self.0.to_string()))
    }
}
