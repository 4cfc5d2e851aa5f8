//! One player's part in a battle, besides their board.

use super::Item;
use crate::link::Board;
use crate::{Cell, Face, Millis};

/// Every time is counted from the battle's start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "room", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Fighter {
    /// An item keeps its slot until it is used. Each has when it was earned.
    pub items: [Option<(Item, Millis)>; Self::SLOTS],
    /// Whether the next attack will be stopped.
    pub has_shield: bool,
    /// The latest attack on this player. It may be over.
    pub attack: Option<Attack>,
    /// Whether they were taken out of the battle.
    pub is_out: bool,
    /// When they last found a pair.
    pub(super) found_at: Millis,
    /// The pairs of this combo that have earned no item yet.
    pub(super) combo: u8,
    /// A bit for each face that has left their board.
    cleared: u64,
}

/// An item that one player sent another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "room", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Attack {
    /// What was sent.
    pub item: Item,
    /// Who sent it.
    pub from: usize,
    /// When.
    pub at: Millis,
    /// Whether a shield stopped it.
    pub was_stopped: bool,
}

impl Fighter {
    /// How many items a player can hold.
    pub const SLOTS: usize = 3;
    /// A pair within this time of the last one lengthens the combo.
    pub const COMBO_WINDOW: Millis = 5_000;
    pub(super) const MOST_FACES: u8 = u64::BITS as u8;

    /// The pairs that have left their board.
    pub fn pairs(&self) -> usize {
        self.cleared.count_ones() as usize
    }

    /// Whether this face is still on their board.
    pub fn has(&self, face: Face) -> bool {
        self.cleared & bit(face) == 0
    }

    /// The attack that they are under.
    pub fn attack_at(&self, time: Millis) -> Option<Attack> {
        self.attack.filter(|attack| time < attack.ends_at())
    }

    /// How many pairs they have toward the next item, and until when the next pair adds to them.
    pub fn combo_at(&self, time: Millis) -> Option<(u8, Millis)> {
        let until = self.found_at.saturating_add(Self::COMBO_WINDOW);
        (self.combo > 0 && time <= until).then_some((self.combo, until))
    }

    /// When they can next be attacked.
    pub(super) fn open_from(&self) -> Millis {
        self.attack.map_or(0, |attack| attack.ends_at().saturating_add(Attack::RESPITE))
    }

    pub(super) fn clear(&mut self, face: Face) {
        self.cleared |= bit(face);
    }

    /// Pairs that reach a room together, after a lost connection, make no combo.
    pub(super) fn note_find(&mut self, at: Millis) {
        let combo = self.combo_at(at).filter(|_| at > self.found_at);
        self.combo = combo.map_or(1, |(pairs, _)| pairs + 1);
        self.found_at = at;
    }
}

impl Attack {
    /// How long one lasts.
    pub const LENGTH: Millis = 6_000;
    /// How long a player is left alone after one.
    pub const RESPITE: Millis = 2_000;

    /// When the board is as usual again.
    pub fn ends_at(self) -> Millis {
        self.at.saturating_add(if self.was_stopped { 0 } else { Self::LENGTH })
    }

    /// The cells whose tiles it turns face down: every other one, as on a chessboard.
    pub fn veils(self, board: &Board) -> impl Iterator<Item = Cell> {
        let is_veiled =
            move |cell: &Cell| self.item == Item::Veils && (cell.row + cell.col).is_multiple_of(2);
        board.tiles().map(|(cell, _)| cell).filter(is_veiled)
    }
}

fn bit(face: Face) -> u64 {
    1u64.checked_shl(u32::from(face.number()) - 1).unwrap_or(0)
}
