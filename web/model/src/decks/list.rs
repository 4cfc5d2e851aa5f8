//! The word list in the editor, and how the worker understood it.

use std::collections::VecDeque;
use std::rc::Rc;

use lianlian::deck::reading::{Choices, Columns, ListError, Note, Opened, Separator};
use lianlian::deck::{Card, Deck};
use serde::{Deserialize, Serialize};

use crate::common::fault::Fault;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListFile {
    pub name: String,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    /// As the player named it.
    pub encoding: Option<String>,
    /// The one of a workbook that the player chose.
    pub sheet: Option<String>,
}

impl ListFile {
    pub fn new(name: String, bytes: Vec<u8>) -> Self {
        Self { name, bytes, encoding: None, sheet: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ListQuestion {
    Open(ListFile),
    Read(String, Choices),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ListAnswer {
    Opened(Opened),
    Read(Understood),
    Refused(ListError),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Understood {
    pub separator: Separator,
    pub has_header: bool,
    /// Those with anything in them, each with its heading or first cell.
    pub columns: Vec<(usize, String)>,
    pub chosen: Columns,
    /// The first rows, and the last.
    pub sample: Vec<SampleRow>,
    pub has_more_rows: bool,
    pub deck: Deck,
    pub notes: Vec<Note>,
    /// Whether it is one run of characters, which may be meant one at a time.
    pub is_run: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SampleRow {
    /// One for each of the columns.
    pub cells: Vec<String>,
    pub card: Option<Card>,
}

/// The columns that the player chose, unless the text has since lost one of them.
pub fn columns_still_chosen(choices: &Choices, is_there: impl Fn(usize) -> bool) -> Option<Columns> {
    choices.columns.filter(|chosen| chosen.used().all(&is_there))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListFault {
    Refused(ListError),
    Failed(Fault),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct List {
    pub text: Rc<str>,
    pub choices: Choices,
    /// The file that the text came from, until the text is edited.
    pub file: Option<Rc<ListFile>>,
    pub file_notes: Vec<Note>,
    pub sheets: Vec<String>,
    /// The latest reading. It stays on show while the next is under way.
    pub reading: Option<Result<Rc<Understood>, ListFault>>,
    /// Files that wait for their turn.
    pub(crate) waiting: VecDeque<Rc<ListFile>>,
    step: Step,
    /// Whether the worker has the list as it now stands.
    is_asked: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Step {
    #[default]
    Done,
    Open,
    Read,
}

impl List {
    pub(crate) fn of(text: &str, choices: Choices) -> Self {
        let step = if text.trim().is_empty() { Step::Done } else { Step::Read };
        Self { text: text.into(), choices, step, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.text.trim().is_empty() && self.file.is_none()
    }

    pub fn is_being_read(&self) -> bool {
        self.step != Step::Done
    }

    /// The cards of the list as it now stands.
    pub(crate) fn understood(&self) -> Option<&Rc<Understood>> {
        self.reading.as_ref()?.as_ref().ok().filter(|_| !self.is_being_read())
    }

    /// `None` while it is being read, or if it cannot be.
    pub(crate) fn card_count(&self) -> Option<usize> {
        Some(self.understood()?.deck.cards.len())
    }

    pub(crate) fn set_text(&mut self, text: &str) {
        let (choices, reading) = if text.trim().is_empty() {
            Default::default()
        } else {
            (self.choices.clone(), self.reading.take())
        };
        *self = Self { reading, waiting: std::mem::take(&mut self.waiting), ..Self::of(text, choices) };
        self.take_next_file();
    }

    pub(crate) fn choose(&mut self, choices: Choices) {
        self.choices = choices;
        self.begin(Step::Read);
    }

    pub(crate) fn add_file(&mut self, file: Rc<ListFile>) {
        self.waiting.push_back(file);
        // A file that could not be opened has nothing to lose.
        self.file.take_if(|_| self.text.is_empty() && self.step == Step::Done);
        self.take_next_file();
    }

    pub(crate) fn set_encoding(&mut self, encoding: String) {
        if let Some(file) = &mut self.file {
            Rc::make_mut(file).encoding = Some(encoding);
            self.begin(Step::Open);
        }
    }

    pub(crate) fn set_sheet(&mut self, sheet: Option<String>) {
        if let Some(file) = &mut self.file {
            Rc::make_mut(file).sheet = sheet;
            self.begin(Step::Open);
        }
    }

    /// Asks again, if the worker could not be reached.
    pub(crate) fn retry(&mut self) {
        if matches!(self.reading, Some(Err(ListFault::Failed(_)))) && !self.is_being_read() {
            self.begin(if self.text.is_empty() { Step::Open } else { Step::Read });
        }
    }

    pub(crate) fn question(&mut self) -> Option<ListQuestion> {
        self.is_asked = true;
        match self.step {
            Step::Done => None,
            Step::Open => Some(ListQuestion::Open((**self.file.as_ref()?).clone())),
            Step::Read => Some(ListQuestion::Read((*self.text).into(), self.choices.clone())),
        }
    }

    /// An answer about the list as it was is dropped.
    pub(crate) fn on_answer(&mut self, answer: Result<ListAnswer, Fault>) {
        if !self.is_asked || !self.is_being_read() {
            return;
        }
        let reading = match answer {
            Ok(ListAnswer::Opened(Opened { text, separator, sheets, notes, .. })) => {
                self.text = text.into();
                self.file_notes = notes;
                self.sheets = sheets;
                return self.choose(Choices { separator, ..Choices::default() });
            }
            Ok(ListAnswer::Read(understood)) => Ok(Rc::new(understood)),
            Ok(ListAnswer::Refused(error)) => Err(ListFault::Refused(error)),
            Err(fault) => Err(ListFault::Failed(fault)),
        };
        if std::mem::take(&mut self.step) == Step::Open {
            self.text = "".into();
        }
        self.reading = Some(reading);
    }

    fn take_next_file(&mut self) {
        if self.is_empty()
            && let Some(file) = self.waiting.pop_front()
        {
            self.file = Some(file);
            self.reading = None;
            self.begin(Step::Open);
        }
    }

    fn begin(&mut self, step: Step) {
        self.step = step;
        self.is_asked = false;
    }
}
