//! What the worker makes of a board that was typed or pasted.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardReading {
    pub board: Result<ReadBoard, BoardFault>,
    pub notes: Vec<BoardNote>,
}

/// What the reader took for granted. Numbers are lines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BoardNote {
    Title(usize),
    Size(usize),
    MaybeTitle(usize),
    ZeroIsEmpty,
    MinusOneIsFace,
    BracketInName(String),
    SpacesPartCells(usize),
    SpacesMayBeEmpty,
    /// In the reader's own words.
    Other(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadBoard {
    /// A game on it, with a solution if one was found.
    pub code: String,
    /// Its faces, by number from 1.
    pub names: Vec<String>,
    /// Why it is not known to be winnable.
    pub doubt: Option<BoardFault>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BoardFault {
    Empty,
    Ragged {
        line: usize,
        found: usize,
        expected: usize,
    },
    TooLarge,
    OpenQuote {
        line: usize,
    },
    OnlySeparators {
        line: usize,
    },
    OneCell {
        line: usize,
    },
    OddFace(String),
    /// In the reader's own words.
    Other(String),
    Impossible,
    Undecided,
    NoShuffle,
    NotLoaded,
}
