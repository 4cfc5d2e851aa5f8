//! What combos earn.

use crate::named::named_enum;
use crate::random::Random;

named_enum! {
    /// An item helps its user, or slows the leader.
    #[cfg_attr(feature = "room", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
    Item, "item" {
        /// Takes the open pair that is hardest to spot.
        Bomb = "bomb",
        /// Stops the next attack.
        Shield = "shield",
        /// Turns half of the leader's tiles face down.
        Veils = "veils",
        /// Swaps left and right on the leader's board.
        Mirror = "mirror",
        /// Blurs the leader's board.
        Fog = "fog",
    }
}

impl Item {
    /// Whether it is sent to another player.
    pub fn is_attack(self) -> bool {
        matches!(self, Self::Veils | Self::Mirror | Self::Fog)
    }

    /// Who is ahead gets no bomb, and who is behind needs no shield.
    pub(super) fn draw(is_behind: bool, random: &mut Random) -> Self {
        use Item::{Bomb, Fog, Mirror, Shield, Veils};
        let items: &[Self] = if is_behind {
            &[Bomb, Bomb, Bomb, Bomb, Veils, Veils, Fog, Fog, Mirror]
        } else {
            &[Shield, Shield, Veils, Fog, Mirror, Mirror]
        };
        items[random.below(items.len())]
    }
}
