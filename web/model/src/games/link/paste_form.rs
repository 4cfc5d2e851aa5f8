//! The form for a board that is typed or pasted.

use lianlian::link::{Game, Study};

use super::dealing::free_settings;
use super::driver::LinkDriver;
use super::pasted::{BoardFault, BoardNote, BoardReading, ReadBoard};
use crate::games::driver::GameDriver;
use crate::platform::context::Context;
use crate::platform::effect::{BoardText, Effect};
use crate::settings::{Preference, Preferences};

const MAX_LENGTH: usize = 1 << 20;

/// It outlasts its screen, so that a player who comes back from the game can mend the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PasteForm {
    text: String,
    fault: Option<BoardFault>,
    notes: Vec<BoardNote>,
    doubtful: Option<ReadBoard>,
}

#[derive(Clone, Debug)]
pub enum PasteMessage {
    Type(String),
    Submit,
    Read(BoardText, BoardReading),
    /// Play the doubtful board, shuffled or as it is.
    Accept {
        shuffled: bool,
    },
}

pub(crate) struct PastedGame {
    pub driver: Box<dyn GameDriver>,
    /// Its faces' names, if they are to be shown.
    pub labels: Vec<String>,
}

impl PasteForm {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn fault(&self) -> Option<&BoardFault> {
        self.fault.as_ref()
    }

    pub fn notes(&self) -> &[BoardNote] {
        &self.notes
    }

    /// A board that was read, but with notes, or that is not known to be winnable.
    pub fn doubtful(&self) -> Option<&ReadBoard> {
        self.doubtful.as_ref()
    }

    /// Gives the game, once there is one to play.
    pub(crate) fn update(&mut self, message: PasteMessage, cx: &mut Context) -> Option<PastedGame> {
        let preferences = cx.store.preferences();
        match message {
            PasteMessage::Type(text) => *self = Self { text, ..Self::default() },
            PasteMessage::Submit if self.text.len() > MAX_LENGTH => self.fault = Some(BoardFault::TooLarge),
            PasteMessage::Submit => cx.out.push_effect(Effect::ReadBoard(self.question(preferences))),
            PasteMessage::Read(asked, _) if asked != self.question(preferences) => {}
            PasteMessage::Read(_, BoardReading { board: Err(fault), notes }) => {
                self.notes = notes;
                self.fault = Some(fault);
                self.doubtful = None;
            }
            PasteMessage::Read(_, BoardReading { board: Ok(board), notes }) => {
                self.notes = notes;
                self.fault = board.doubt.clone();
                if self.fault.is_none() && self.notes.is_empty() {
                    self.doubtful = None;
                    return Some(PastedGame::new(game_on(&board, preferences)?, &board));
                }
                self.doubtful = Some(board);
            }
            PasteMessage::Accept { shuffled } => {
                let board = self.doubtful.as_ref()?;
                let game = game_on(board, preferences)?;
                match if shuffled { game.deal_again(cx.rng.next_u64()) } else { Ok(game) } {
                    Ok(game) => return Some(PastedGame::new(game, board)),
                    Err(_) => self.fault = Some(BoardFault::NoShuffle),
                }
            }
        }
        None
    }

    /// What was said of the board held for the rules as they were.
    pub(crate) fn on_preference(&mut self, preference: &Preference) {
        if matches!(preference, Preference::Ring(_) | Preference::Shift(_) | Preference::ZeroIsFace(_)) {
            *self = Self { text: std::mem::take(&mut self.text), ..Self::default() };
        }
    }

    fn question(&self, preferences: &Preferences) -> BoardText {
        let Preferences { ring, shift, zero_is_face, .. } = *preferences;
        BoardText { text: self.text.clone(), ring, shift, zero_is_face }
    }
}

impl PastedGame {
    /// A board of plain numbers uses the chosen deck; any other shows its own names.
    fn new(game: Game, board: &ReadBoard) -> Self {
        let is_plain =
            (1..).zip(&board.names).all(|(number, name)| name.is_empty() || name.parse() == Ok(number));
        let labels = if is_plain { Vec::new() } else { board.names.clone() };
        Self { driver: Box::new(LinkDriver::new(game)), labels }
    }
}

fn game_on(board: &ReadBoard, preferences: &Preferences) -> Option<Game> {
    let read = Game::load(&board.code).ok()?;
    let mut game = Game::new(free_settings(preferences), read.board().clone());
    let mut study = Study::default();
    study.winnable = read.solution().map(|moves| (0, moves.to_vec()));
    game.advise(study);
    Some(game)
}
