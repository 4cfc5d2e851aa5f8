//! The computer as a player. It decides from a `Table`, which holds no hidden card.

use super::Game;
use super::strategy::{Leads, Plan};
use crate::named::named_enum;
use crate::random::Random;
use crate::{Cell, Face};

named_enum! {
    /// How well the computer plays.
    Strength, "strength" {
        /// Remembers only the last three cards shown.
        Forgetful = "forgetful",
        /// Remembers the last eight.
        Sharp = "sharp",
        /// Forgets nothing, and plays the optimal strategy.
        Perfect = "perfect",
    }
}

/// What anyone watching a two-flip game has seen.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Table {
    unmatched: Vec<Cell>,
    held: Option<Cell>,
    /// Every card turned so far, in order.
    shown: Vec<(Cell, Face)>,
}

impl Game {
    fn table(&self) -> Table {
        let cell = |index| Cell::at(index, self.settings.cols);
        Table {
            unmatched: (0..self.cards.len())
                .filter(|&index| self.owners[index].is_none())
                .map(cell)
                .collect(),
            held: self.held(),
            shown: self.picks.iter().map(|&(_, index)| (cell(index), self.cards[index].face)).collect(),
        }
    }
}

impl Table {
    /// Whether the last whole turn was a pass: a miss that showed nothing new.
    fn last_turn_passed(&self, turns_ago: usize) -> bool {
        let end = (self.shown.len() / 2).saturating_sub(turns_ago) * 2;
        let [earlier @ .., a, b] = &self.shown[..end] else { return false };
        a.1 != b.1 && earlier.contains(a) && earlier.contains(b)
    }
}

impl Strength {
    /// The card to turn next in a two-flip game, going only by the cards turned so far; `None` if none is
    /// left.
    pub fn choose(self, game: &Game, seed: u64) -> Option<Cell> {
        self.choose_from(&game.table(), seed)
    }

    fn choose_from(self, table: &Table, seed: u64) -> Option<Cell> {
        let span = match self {
            Self::Forgetful => 3,
            Self::Sharp => 8,
            Self::Perfect => usize::MAX,
        };
        let mut known: Vec<(Cell, Face)> = Vec::new();
        for sighting in table.shown.iter().rev().take(span) {
            if table.unmatched.contains(&sighting.0) && !known.contains(sighting) {
                known.push(*sighting);
            }
        }
        let twin_of =
            |&(cell, face): &(Cell, Face)| known.iter().find(|other| other.0 != cell && other.1 == face);
        let held = table.held.and(table.shown.last());
        let sure = held.map_or_else(|| known.iter().find_map(twin_of), twin_of);
        if let Some(&(cell, _)) = sure {
            return Some(cell);
        }

        let others: Vec<Cell> =
            known.iter().map(|&(cell, _)| cell).filter(|&cell| Some(cell) != table.held).collect();
        let mut unseen = table.unmatched.clone();
        unseen.retain(|cell| known.iter().all(|seen| seen.0 != *cell));
        let mut random = Random::new(seed);
        let wastes = self == Self::Perfect && wastes_flip(table, others.len());
        let [first, second] = if wastes { [others, unseen] } else { [unseen, others] };
        random.pick(&first).or_else(|| random.pick(&second))
    }
}

/// Whether best play turns a known card now. `known` does not count the held card.
fn wastes_flip(table: &Table, known: usize) -> bool {
    let pairs = table.unmatched.len() / 2;
    let leads = Leads::up_to(pairs);
    match (table.held, table.shown.split_last()) {
        (Some(_), Some((held, earlier))) if earlier.contains(held) => true,
        (Some(_), _) => leads.best(pairs, known, false).0 == Plan::One,
        // In theory two passes end the game. Here it goes on, so a pass is never answered or repeated.
        (None, _) => {
            let may_pass = !table.last_turn_passed(0) && !table.last_turn_passed(1);
            leads.best(pairs, known, may_pass).0 == Plan::Pass
        }
    }
}
