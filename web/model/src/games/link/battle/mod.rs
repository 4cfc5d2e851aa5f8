//! A battle against computers, and what items do to a board in any battle.

mod driver;
mod items;
mod rules;

pub(super) use driver::BattleDriver;
pub(super) use items::{show_attack, use_item};
pub(super) use rules::BattleRules;
