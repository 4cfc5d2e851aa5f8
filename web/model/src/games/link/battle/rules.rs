//! A battle's opponents, as its address has them.

use lianlian::link::battle::{Computers, Game, Strength};

use super::driver::BattleDriver;
use crate::games::definition::Rules;
use crate::games::driver::GameDriver;
use crate::games::options::{OptionFault, Options};
use crate::navigation::slot::Slot;
use crate::settings::Preferences;

pub struct BattleRules(pub Computers);

impl BattleRules {
    pub fn read(mut options: Options) -> Result<Self, OptionFault> {
        let count = options.number("computers", 1..=Computers::MOST.into())?.map(|count| count as u8);
        let strength =
            options.one_of("strength", Strength::ALL.iter().map(|&strength| (strength, strength)))?;
        let usual = Computers::USUAL;
        let computers = Computers::new(count.unwrap_or(usual.count), strength.unwrap_or(usual.strength));
        options.finish(Self(computers.unwrap_or(usual)))
    }
}

impl Rules for BattleRules {
    fn slot(&self) -> Slot {
        Slot::Battle
    }

    fn write(&self, options: &mut Options) {
        options.put("mode", Some("battle"));
        options.put("computers", Some(self.0.count));
        options.put("strength", Some(self.0.strength));
    }

    fn deal(&self, number: u64, _preferences: &Preferences) -> Option<Box<dyn GameDriver>> {
        Some(Box::new(BattleDriver::new(Game::deal(self.0, number).ok()?)))
    }
}
