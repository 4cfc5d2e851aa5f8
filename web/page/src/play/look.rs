//! What one cell shows, in either game. It is plain data, so that a cell that has not changed costs one
//! comparison.

use crate::text::t;
use crate::themes::Picture;
use crate::ui::{Node, el};

#[derive(Clone, Default, PartialEq)]
pub enum Contents {
    #[default]
    Empty,
    Wall,
    FaceDown,
    Face(u8, Picture),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mark {
    #[default]
    None,
    Held,
    Hinted,
    Twin,
    /// With whose it is, where players take turns.
    Matched(Option<crate::memory::Token>),
}

#[derive(Clone, Default, PartialEq)]
pub struct Look {
    pub contents: Contents,
    pub mark: Mark,
    /// How far the tile has come, in pixels, and whether in an odd-numbered change.
    pub slide: Option<([i32; 2], bool)>,
}

impl Look {
    pub fn of(contents: Contents) -> Self {
        Self { contents, ..Self::default() }
    }

    /// Fills in a cell. `place` is its position in words.
    pub fn draw(&self, cell: Node, place: &str, crowded: bool) -> Node {
        let (name, tile) = match &self.contents {
            Contents::Empty => (t("Empty", "空位").into(), None),
            Contents::Wall => (t("Wall", "墙").into(), Some(el("div.wall"))),
            Contents::FaceDown => (t("Face down", "未翻开").into(), Some(el("div.tile.back"))),
            Contents::Face(_, picture) => (
                picture.name(),
                Some(self.tile(if crowded { picture.view_in_crowd() } else { picture.view() })),
            ),
        };
        let (cell, state) = match self.mark {
            Mark::None => (cell, ""),
            Mark::Held => (cell.state("aria-selected", true), ""),
            Mark::Hinted => (cell.flag("data-pointed", true), t(", hinted", "，提示")),
            Mark::Twin => (cell.flag("data-pointed", true), t(", twin", "，相同")),
            Mark::Matched(_) => (cell, t(", matched", "，已配对")),
        };
        let cell = cell.label(&[&name, state, t(", ", "，"), place].concat()).children(tile);
        if let Contents::Face(face, _) = self.contents {
            cell.attr("data-face", &face.to_string())
        } else {
            cell
        }
    }

    fn tile(&self, picture: Node) -> Node {
        let tile = el("div.tile").child(picture);
        match (self.mark, self.slide) {
            (Mark::Matched(owner), _) => {
                tile.flag("data-matched", true).children(owner.map(|token| token.view()))
            }
            // Two names for one animation, taken in turn, restart it on a tile that is reused.
            (_, Some(([x, y], odd))) => tile
                .attr("data-slide", if odd { "a" } else { "b" })
                .attr("style", &format!("--dx:{x}px;--dy:{y}px")),
            _ => tile,
        }
    }
}
