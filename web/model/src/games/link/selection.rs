//! The tile that the player holds, and how the tiles look because of it.

use lianlian::link::{Game, Hand, Move, Pick, Slot, Tile};
use lianlian::{Cell, Millis};
use lianlian_scene::{Contents, Identity, Look, Mark, Picture, Piece};

use crate::decks::card_set::{CardSet, PLAIN_MAHJONG};
use crate::games::driver::UpdateContext;

#[derive(Default)]
pub(super) struct Selection {
    hand: Hand,
    lifted_veil: Option<LiftedVeil>,
    /// Whether every held tile shows its twins.
    shows_twins: bool,
    /// The held tile, if its twins were asked for.
    peeked: Option<Cell>,
}

/// A veiled tile that shows its face, as the second of a miss.
#[derive(Clone, Copy)]
struct LiftedVeil {
    cell: Cell,
    until: Millis,
}

impl Selection {
    pub fn held(&self) -> Option<Cell> {
        self.hand.held()
    }

    pub fn shows_twins(&self) -> bool {
        self.shows_twins
    }

    pub fn set_shows_twins(&mut self, shows_twins: bool) {
        self.shows_twins = shows_twins;
    }

    pub fn peek(&mut self, cell: Cell) {
        self.peeked = Some(cell);
    }

    pub fn pick(&mut self, cell: Cell, game: &mut Game, cx: &UpdateContext) -> Pick {
        if self.held().is_none() {
            self.hand = Hand::new(cx.preferences.keep_second);
        }
        let was_veiled = game.is_veiled(cell);
        let pick = self.hand.pick(game, cell, cx.time);
        self.peeked = None;
        self.lifted_veil = (was_veiled && matches!(pick, Pick::Missed(..))).then(|| LiftedVeil {
            cell,
            until: cx.preferences.miss_time().map_or(Millis::MAX, |time| cx.time + time),
        });
        pick
    }

    pub fn clear(&mut self) {
        self.hand.release();
        self.lifted_veil = None;
    }

    /// How long until a lifted veil falls back.
    pub fn next_wake(&self, time: Millis) -> Option<Millis> {
        let until = self.lifted_veil?.until;
        (time + 1..Millis::MAX).contains(&until).then(|| until - time)
    }

    pub fn looks(
        &self,
        game: &Game,
        hint: Option<Move>,
        card_set: Option<&CardSet>,
        time: Millis,
    ) -> Vec<Look> {
        let board = game.board();
        let look = |(cell, slot)| {
            let contents = match (game.tile(cell), card_set) {
                (Some(tile), Some(_)) if !self.shows_face(game, cell, time) => {
                    Contents::Veiled(Identity::new(tile.face.number(), tile.copy))
                }
                (Some(tile), Some(card_set)) => {
                    let picture = picture(game, tile, card_set);
                    Contents::FaceUp(Piece { face: tile.face.number(), copy: tile.copy, picture })
                }
                (Some(_), None) => Contents::FaceDown,
                (None, _) => {
                    return Look::of(if slot == Slot::Wall { Contents::Wall } else { Contents::Empty });
                }
            };
            Look {
                contents,
                mark: card_set.map_or(Mark::None, |_| self.mark(game, hint, cell)),
                is_frozen: board.is_frozen(cell),
            }
        };
        board.slots().map(look).collect()
    }

    fn shows_face(&self, game: &Game, cell: Cell, time: Millis) -> bool {
        !game.is_veiled(cell)
            || self.hand.held() == Some(cell)
            || self
                .lifted_veil
                .is_some_and(|lifted_veil| lifted_veil.cell == cell && time < lifted_veil.until)
    }

    fn mark(&self, game: &Game, hint: Option<Move>, cell: Cell) -> Mark {
        let board = game.board();
        match self.hand.held() {
            Some(held) if held == cell => Mark::Held,
            _ if hint.is_some_and(|pair| pair.cells().contains(&cell)) => Mark::Hinted,
            _ if game.is_veiled(cell) => Mark::None,
            Some(held)
                if (self.shows_twins || self.peeked == Some(held))
                    && board.face(held) == board.face(cell) =>
            {
                Mark::Twin
            }
            _ => Mark::None,
        }
    }
}

pub(super) fn picture(game: &Game, tile: Tile, card_set: &CardSet) -> Picture {
    let index = usize::from(tile.face.number()) - 1;
    let is_flower = game.settings().flowers && index >= PLAIN_MAHJONG;
    card_set.picture(
        if is_flower { index + 2 * usize::from(tile.copy % 4) } else { index },
        tile.face.number(),
        tile.copy % 2 == 1,
    )
}
