//! Computer players. One looks for every open pair at once, and takes the first that it finds. It knows nothing of
//! the solution, and an attack hinders it as it would a person.

use super::spotting::effort;
use super::{Action, Attack, Fighter, Item, MOST_PLAYERS, Standings};
use crate::Millis;
use crate::link::{Board, Move};
use crate::named::named_enum;
use crate::random::Random;

/// From earning an item to using it.
const REACTION: Millis = 900;

named_enum! {
    /// How fast a computer plays. `docs/performance.md` has each one's pace.
    #[cfg_attr(feature = "room", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
    Strength, "strength" {
        /// For a beginner to beat.
        Gentle = "gentle",
        /// About the pace that wins Classic.
        Steady = "steady",
        /// Faster than three stars in the Journey ask for.
        Swift = "swift",
    }
}

/// The computers in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "room", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Computers {
    /// How many.
    pub count: u8,
    /// The strength of each.
    pub strength: Strength,
}

impl Computers {
    /// As many as leave a seat for a person.
    pub const MOST: u8 = MOST_PLAYERS as u8 - 1;
    /// One gentle computer.
    pub const USUAL: Self = Self { count: 1, strength: Strength::Gentle };
    /// For a battle among people.
    pub const NONE: Self = Self { count: 0, ..Self::USUAL };

    /// `None` for more than [`Self::MOST`].
    pub fn new(count: u8, strength: Strength) -> Option<Self> {
        (count <= Self::MOST).then_some(Self { count, strength })
    }
}

impl Strength {
    /// The time for two taps, and for each unit of effort on a board of 24 tiles.
    fn pace(self) -> (Millis, Millis) {
        match self {
            Self::Gentle => (1_200, 205),
            Self::Steady => (900, 130),
            Self::Swift => (700, 80),
        }
    }

    /// What a computer does next and when, unless something else happens first. `random` must be the same for as
    /// long as its board is. `form` is its usual time in this battle, in percent.
    pub(super) fn plan(
        self,
        player: usize,
        board: &Board,
        standings: &Standings,
        form: u64,
        random: &mut Random,
    ) -> Option<(Millis, Action)> {
        let fighter = &standings.fighters()[player];
        let finds = board.moves().into_iter().map(|pair| {
            let luck = form * (30 + random.below(220) as u64) / 100;
            (self.found_at(pair, luck, board, fighter), Action::Link(pair))
        });
        let uses = fighter.items.iter().enumerate().filter_map(|(slot, held)| {
            let (item, earned_at) = (*held)?;
            Some((standings.usable_from(player, item)?.max(earned_at) + REACTION, Action::Use(slot)))
        });
        finds.chain(uses).min_by_key(|&(at, _)| at)
    }

    /// `luck` is in percent of the usual time.
    fn found_at(self, pair: Move, luck: u64, board: &Board, fighter: &Fighter) -> Millis {
        let (taps, per_effort) = self.pace();
        let clutter = 12 + board.tile_count() as u64;
        let work = taps + per_effort * effort(board, pair) * clutter * luck / (36 * 100);
        let unhindered = fighter.found_at + work;
        let Some(attack) = fighter.attack.filter(|attack| attack.at < unhindered) else { return unhindered };
        let from = attack.at.max(fighter.found_at);
        let span = attack.ends_at().saturating_sub(from);
        let (left, speed) = (unhindered - from, speed_under(attack, pair, board));
        match left.checked_sub(span * speed / 100) {
            Some(after) => from + span + after,
            None => from + left * 100 / speed,
        }
    }
}

/// In percent. A pair with a veiled tile cannot be seen at all.
fn speed_under(attack: Attack, pair: Move, board: &Board) -> u64 {
    match attack.item {
        Item::Fog => 40,
        Item::Mirror => 60,
        _ if attack.veils(board).any(|cell| pair.cells().contains(&cell)) => 0,
        _ => 100,
    }
}
