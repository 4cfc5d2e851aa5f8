//! All that a board needs to be drawn, in no game's terms.

use std::rc::Rc;

use lianlian::Cell;

use crate::layout::Shape;
use crate::picture::Picture;

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    /// Differs for each game. Nothing slides from one game into the next.
    pub deal: u64,
    pub shape: Rc<Shape>,
    pub pieces: Pieces,
    /// In reading order.
    pub cells: Vec<Look>,
    /// The latest line. It is drawn once, when it first appears.
    pub trace: Option<Trace>,
    /// The latest cells to bring into view.
    pub spotlight: Option<Spotlight>,
    /// The ends and corners of a hint's path. While there are any, the other tiles are dimmed.
    pub guide: Vec<Point>,
    /// Whether pictures show what they have for their corner.
    pub shows_corners: bool,
    /// Whether a held photo is shown enlarged, and so needs room.
    pub enlarges: bool,
    /// Whether all of it should be in sight, however small that makes the tiles.
    pub shows_whole: bool,
    /// Whether a press picks however long it lasts or far it slides, and whatever else rests on the screen.
    pub is_lenient: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pieces {
    /// They slide and vanish.
    Tiles,
    /// They turn over.
    Cards,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub contents: Contents,
    pub mark: Mark,
    pub is_frozen: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Contents {
    #[default]
    Empty,
    Wall,
    FaceDown,
    /// Face down among tiles that are not.
    Veiled(Identity),
    FaceUp(Piece),
}

/// Enough to follow a tile as it slides and turns. Its face cannot be read from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Identity(u8, u16);

impl Identity {
    pub fn new(face: u8, copy: u16) -> Self {
        Self(face, copy)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Equal for pieces that match.
    pub face: u8,
    /// Tells the pieces of one face apart, wherever they go.
    pub copy: u16,
    pub picture: Picture,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    None,
    Held,
    Hinted,
    Twin,
    /// The pair that should have been picked.
    RightAnswer,
    /// With whose it is, where players take turns.
    Matched(Option<Token>),
}

/// A player's colour and shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub seat: u8,
    pub is_computer: bool,
}

/// A cell of the board, or of the ring around it: row or column −1, and one past the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub row: i8,
    pub col: i8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    /// Makes the same line, drawn again, another.
    pub serial: u64,
    pub ends: [Cell; 2],
    /// Its ends and corners; none where there is no way at all.
    pub points: Vec<Point>,
    /// Whether the ends stay, because the line is not allowed.
    pub refused: bool,
    pub gain: Option<Gain>,
    /// The face of the second tile, if it was veiled until it left.
    pub unveiled: Option<Picture>,
}

/// What a pair scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gain {
    pub points: u32,
    /// Its place in a combo, from 1.
    pub combo: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spotlight {
    pub serial: u64,
    pub cells: [Cell; 2],
}

impl BoardView {
    pub fn cell(&self, index: usize) -> Cell {
        Cell::new((index / self.shape.cols()) as u8, (index % self.shape.cols()) as u8)
    }

    pub fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * self.shape.cols() + usize::from(cell.col)
    }
}

impl Look {
    pub fn of(contents: Contents) -> Self {
        Self { contents, ..Self::default() }
    }

    pub fn identity(&self) -> Option<Identity> {
        match &self.contents {
            Contents::Veiled(identity) => Some(*identity),
            Contents::FaceUp(piece) => Some(Identity(piece.face, piece.copy)),
            _ => None,
        }
    }

    pub fn piece(&self) -> Option<&Piece> {
        if let Contents::FaceUp(piece) = &self.contents { Some(piece) } else { None }
    }
}
