//! What a player does in a round, and the server's copy of a board.

use serde::{Deserialize, Serialize};

use super::rules::Dealt;
use crate::link::battle::{Action, Battle, Event, Item};
use crate::link::{Board, Move};
use crate::matching::{Drill, Try};
use crate::memory::{self, Pick};
use crate::{Cell, Face, Millis};

/// What a stuck board adds to a racer's time.
pub const RESHUFFLE_COST: Millis = 10_000;

/// Cells are a row and a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    Link([u8; 2], [u8; 2]),
    Flip(u8, u8),
    /// In Match, the faces of a front and of a back.
    Pair(u8, u8),
    /// In a battle, with its slot. One that another attack has overtaken is kept, and the step stands.
    Use(u8, Item),
    /// The turn of a player who has gone. Only the server takes it.
    Skip,
}

impl Step {
    pub fn link(pair: Move) -> Self {
        let [a, b] = pair.cells().map(|cell| [cell.row, cell.col]);
        Self::Link(a, b)
    }

    pub fn pair(self) -> Option<Move> {
        let Self::Link([a, b], [c, d]) = self else { return None };
        Some(Move::new(Cell::new(a, b), Cell::new(c, d)))
    }

    /// Plays it in a drill. `None` if it cannot be.
    pub fn replay_in(self, drill: &mut Drill) -> Option<Try> {
        let Self::Pair(front, back) = self else { return None };
        drill.replay(Face::new(front)?, Face::new(back)?)
    }

    /// Plays it in a game of Memory. A skip changes the game, and is still `Pick::Ignored`.
    pub fn turn(self, game: &mut memory::Game, now: Millis) -> Pick {
        match self {
            Self::Flip(row, col) => return game.pick(Cell::new(row, col), now),
            Self::Skip => game.pass_turn(),
            Self::Link(..) | Self::Pair(..) | Self::Use(..) => {}
        }
        Pick::Ignored
    }
}

/// A stuck board is reshuffled alike on the server and in the page, so neither waits for the other.
pub fn reshuffle_seed(seed: u64, board: &Board) -> u64 {
    seed.wrapping_add(board.tiles().count() as u64)
}

/// It keeps no history of positions, since a server holds thousands.
#[derive(Clone, Debug)]
pub(super) enum Position {
    Tiles { board: Box<Board>, seed: u64, pairs: usize, reshuffles: u16 },
    Cards(memory::Game),
    Battle(Box<Battle>),
    Drill(Box<Drill>),
}

impl Position {
    pub fn of(dealt: Dealt, seed: u64) -> Self {
        match dealt {
            Dealt::Link(game) => {
                Self::Tiles { board: Box::new(game.board().clone()), seed, pairs: 0, reshuffles: 0 }
            }
            Dealt::Memory(game) => Self::Cards(game),
        }
    }

    /// Whose turn it is, at a table.
    pub fn player(&self) -> usize {
        if let Self::Cards(game) = self { game.player().into() } else { 0 }
    }

    pub fn battle(&self) -> Option<&Battle> {
        if let Self::Battle(battle) = self { Some(battle) } else { None }
    }

    pub fn battle_mut(&mut self) -> Option<&mut Battle> {
        if let Self::Battle(battle) = self { Some(battle) } else { None }
    }

    pub fn drill(&self) -> Option<&Drill> {
        if let Self::Drill(drill) = self { Some(drill) } else { None }
    }

    pub fn pairs_of(&self, player: usize) -> usize {
        match self {
            Self::Tiles { pairs, .. } => *pairs,
            Self::Cards(game) => game.pairs_of(player as u8),
            Self::Battle(battle) => battle.standings().fighters()[player].pairs(),
            Self::Drill(drill) => drill.pairs(),
        }
    }

    pub fn reshuffles(&self) -> u16 {
        if let Self::Tiles { reshuffles, .. } = self { *reshuffles } else { 0 }
    }

    pub fn is_cleared(&self) -> bool {
        match self {
            Self::Tiles { board, .. } => board.is_cleared(),
            Self::Cards(game) => game.status(0) == memory::Status::Finished,
            Self::Battle(battle) => battle.winner().is_some(),
            Self::Drill(_) => false,
        }
    }

    /// `None` if the player may not take this step. A racer is player 0 of their own board, and `at` is from the
    /// round's start.
    pub fn play(&mut self, player: usize, step: Step, at: Millis) -> Option<()> {
        match (self, step) {
            (Self::Battle(battle), Step::Use(slot, item)) => {
                let (held, _) = (*battle.standings().fighters()[player].items.get(usize::from(slot))?)?;
                let used = (held == item)
                    .then(|| battle.act(Event { at, player, action: Action::Use(slot.into()) }))?;
                // The page has taken a bomb's pair already, so that one must not fail.
                (used.is_ok() || item != Item::Bomb).then_some(())
            }
            (Self::Battle(battle), _) => {
                battle.act(Event { at, player, action: Action::Link(step.pair()?) }).ok()
            }
            (Self::Tiles { board, seed, pairs, reshuffles }, _) => {
                board.play(step.pair()?).ok()?;
                *pairs += 1;
                if !board.is_cleared() && board.moves().is_empty() {
                    **board = board.reshuffle(reshuffle_seed(*seed, board)).ok()?.board;
                    *reshuffles += 1;
                }
                Some(())
            }
            (Self::Cards(game), Step::Flip(..)) => {
                (usize::from(game.player()) == player && step.turn(game, 0) != Pick::Ignored).then_some(())
            }
            (Self::Cards(_), _) => None,
            (Self::Drill(drill), _) => step.replay_in(drill).map(drop),
        }
    }

    pub fn skip(&mut self) {
        if let Self::Cards(game) = self {
            Step::Skip.turn(game, 0);
        }
    }
}
