//! Picking tiles one at a time.

use super::{Game, Refusal, Status};
use crate::link::{Move, MoveError, Path};
use crate::{Cell, Millis};

/// What a pick did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pick {
    /// Nothing: the cell has no tile, or the game is not running.
    Ignored,
    /// The tile is now held.
    Held,
    /// The held tile was picked again, and released.
    Released,
    /// The pair left along this path.
    Linked(Path),
    /// The pair with the tile that was held on this cell is no move.
    Missed(Cell, MoveError),
    /// The tile is frozen, and nothing has changed.
    Frozen,
}

/// The tile that a player holds. It is no part of the game's record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    held: Option<Cell>,
    keep_second: bool,
}

impl Hand {
    /// An empty hand. After a miss it holds the second tile if `keep_second`, and otherwise none.
    pub fn new(keep_second: bool) -> Self {
        Self { held: None, keep_second }
    }

    /// The cell of the held tile.
    pub fn held(&self) -> Option<Cell> {
        self.held
    }

    /// Lets go. Call it when the board changes in any way but through `pick`.
    pub fn release(&mut self) {
        self.held = None;
    }

    /// Picks a cell.
    pub fn pick(&mut self, game: &mut Game, cell: Cell, now: Millis) -> Pick {
        if game.status(now) != Status::Playing || game.board().face(cell).is_none() {
            return Pick::Ignored;
        }
        if game.board().is_frozen(cell) {
            return Pick::Frozen;
        }
        let Some(held) = self.held.take() else {
            self.held = Some(cell);
            return Pick::Held;
        };
        if held == cell {
            return Pick::Released;
        }
        let path = game.board().path(held, cell).map_err(Refusal::Move);
        match path.and_then(|path| game.play(Move::new(held, cell), now).map(|()| path)) {
            Ok(path) => Pick::Linked(path),
            Err(Refusal::Move(why)) => {
                self.held = self.keep_second.then_some(cell);
                Pick::Missed(held, why)
            }
            Err(_) => Pick::Ignored,
        }
    }
}
