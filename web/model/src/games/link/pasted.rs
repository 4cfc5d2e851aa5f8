//! The form for a board that was typed or pasted.

use lianlian::link::{Game, Study};
use serde::{Deserialize, Serialize};

use super::dealing::free_settings;
use crate::platform::effect::BoardText;
use crate::settings::Preferences;

const MAX_LENGTH: usize = 1 << 20;

/// What the worker makes of a text.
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PasteForm {
    pub text: String,
    pub fault: Option<BoardFault>,
    pub notes: Vec<BoardNote>,
    /// A board that was read, but with notes, or that is not known to be winnable.
    pub doubtful: Option<ReadBoard>,
}

/// A game, and its faces' names if they are to be shown.
pub(crate) type Labelled = (Game, Vec<String>);

impl PasteForm {
    pub(crate) fn with_text(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    /// What to have read, unless it is too long to try.
    pub(crate) fn question(&mut self, preferences: &Preferences) -> Option<BoardText> {
        if self.text.len() > MAX_LENGTH {
            self.fault = Some(BoardFault::TooLarge);
            return None;
        }
        let Preferences { ring, shift, zero_is_face, .. } = *preferences;
        Some(BoardText { text: self.text.clone(), ring, shift, zero_is_face })
    }

    /// The game, if it can be played without asking.
    pub(crate) fn on_answer(&mut self, reading: BoardReading, preferences: &Preferences) -> Option<Labelled> {
        self.notes = reading.notes;
        (self.fault, self.doubtful) = match reading.board {
            Ok(board) => (board.doubt.clone(), Some(board)),
            Err(fault) => (Some(fault), None),
        };
        labelled(&self.doubtful.take_if(|board| board.doubt.is_none() && self.notes.is_empty())?, preferences)
    }

    /// The doubtful board, as it is or shuffled with this seed.
    pub(crate) fn accept(&mut self, shuffle: Option<u64>, preferences: &Preferences) -> Option<Labelled> {
        let (game, labels) = labelled(self.doubtful.as_ref()?, preferences)?;
        let game = shuffle.map_or_else(|| Ok(game.clone()), |seed| game.deal_again(seed));
        game.inspect_err(|_| self.fault = Some(BoardFault::NoShuffle)).ok().map(|game| (game, labels))
    }
}

fn labelled(board: &ReadBoard, preferences: &Preferences) -> Option<Labelled> {
    let read = Game::load(&board.code).ok()?;
    let (mut game, mut study) =
        (Game::new(free_settings(preferences), read.board().clone()), Study::default());
    study.winnable = read.solution().map(|moves| (0, moves.to_vec()));
    game.advise(study);
    // A board of plain numbers uses the chosen deck; any other shows its own names.
    let is_plain =
        (1..).zip(&board.names).all(|(number, name)| name.is_empty() || name.parse() == Ok(number));
    Some((game, if is_plain { Vec::new() } else { board.names.clone() }))
}
