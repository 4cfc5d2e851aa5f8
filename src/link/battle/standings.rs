//! All that every player may know of a battle: who has how many pairs, and whom an item would reach.

use super::{Fighter, Item};
use crate::Millis;

/// So many pairs fewer than the leader is behind.
const BEHIND: usize = 2;

/// Players are numbered by their place in the list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "room", derive(serde::Serialize, serde::Deserialize))]
pub struct Standings(pub(super) Vec<Fighter>);

impl Standings {
    /// Before anyone has played.
    pub fn new(players: usize) -> Self {
        Self(vec![Fighter::default(); players])
    }

    /// Every player.
    pub fn fighters(&self) -> &[Fighter] {
        &self.0
    }

    /// From 1. Equals share one.
    pub fn rank(&self, player: usize) -> usize {
        1 + self.rivals(player).filter(|(_, rival)| rival.pairs() > self.0[player].pairs()).count()
    }

    /// How many pairs of a combo earn this player an item: four, or two while they are behind.
    pub fn pairs_for_item(&self, player: usize) -> u8 {
        if self.is_behind(player) { 2 } else { 4 }
    }

    /// Whom this player's attacks go to: the one with most pairs among the others.
    pub fn target(&self, player: usize) -> Option<usize> {
        let merit = |(_, rival): &(usize, &Fighter)| (std::cmp::Reverse(rival.pairs()), rival.open_from());
        self.rivals(player).min_by_key(merit).map(|(rival, _)| rival)
    }

    /// From when this player could use such an item, as things stand. A second shield would add nothing, and an
    /// attack waits until the last one is over.
    pub fn usable_from(&self, player: usize, item: Item) -> Option<Millis> {
        match item {
            Item::Bomb => Some(0),
            Item::Shield => (!self.0[player].has_shield).then_some(0),
            _ => self.target(player).map(|target| self.0[target].open_from()),
        }
    }

    pub(super) fn is_behind(&self, player: usize) -> bool {
        self.rivals(player).any(|(_, rival)| rival.pairs() >= self.0[player].pairs() + BEHIND)
    }

    fn rivals(&self, player: usize) -> impl Iterator<Item = (usize, &Fighter)> {
        self.0.iter().enumerate().filter(move |(other, fighter)| *other != player && !fighter.is_out)
    }
}
