//! The save format. Each entry in the browser's storage is one such document, and so is a backup.

use std::collections::HashSet;

use lianlian::cause::{OrLog, logged};
use lianlian::deck::reading::Choices;
use lianlian::{CodeError, Millis};
use serde::{Deserialize, Serialize, Serializer};

use crate::answers::{Log, NewAnswer};
use crate::challenge::Signature;
use crate::due_list::DueList;
use crate::games::AnyGame;
use crate::report::Report;
use crate::results::Outcome;
use crate::round::Round;

const FORMAT: &str = "lianlian-save";
const VERSION: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: String,
    /// The page's route to it, such as `link/daily/20812`.
    pub slot: String,
    /// When it was saved, in Unix milliseconds.
    pub at: Millis,
    pub code: String,
    /// The options that deal it again, as in its address; or empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub deal: String,
    /// Whether it was no first try when it was started.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
    /// The code of the challenge that it answers, or empty.
    #[serde(default)]
    pub rival: String,
    /// The name that the challenge came with, or empty.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub rival_name: String,
    /// Whether the challenger had seen the board before.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rival_practice: bool,
    /// The deck that it was dealt for, or that the challenge came with; or empty.
    #[serde(default)]
    pub theme: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<Round>,
    /// What a pasted board called its faces, by number from 1.
    #[serde(default)]
    pub labels: Vec<String>,
    /// Where the game's clock stood. Without it, both readings are `at`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Readings>,
    /// The game that this one was dealt in place of, until its own first move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replaces: Option<Replaced>,
    /// The id of the loss that this game goes on from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub continues: Option<String>,
    #[serde(default, skip_serializing_if = "Extras::is_empty")]
    pub extras: Extras,
}

impl SavedGame {
    pub fn rival_signature(&self) -> Signature {
        Signature { name: self.rival_name.clone(), is_practice: self.rival_practice }
    }
}

/// One moment on two clocks, which part ways when the device's is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Readings {
    /// The clock that the game's code was written by.
    pub game: Millis,
    /// Unix time.
    pub device: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replaced {
    pub id: String,
    /// Its `at` when it was put aside. Played since, it is a game in its own right.
    pub at: Millis,
}

/// What lay on the table besides the game's record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Extras {
    /// The hint that was showing: row, column, row, column.
    pub hint: Option<[u8; 4]>,
    /// Whether twins were highlighted.
    pub twins: bool,
    /// Whether Memory's last miss had turned back.
    pub miss_hidden: bool,
}

impl Extras {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// A deck that is being made or changed. Its cards are in the database, under the same id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedDraft {
    /// The id that the deck has, or will have.
    pub id: String,
    pub at: Millis,
    pub name: String,
    /// Typed, and not yet added.
    pub words: String,
    /// How they are to be read.
    #[serde(default)]
    pub choices: Choices,
    pub faces: usize,
    /// How many cards the words make, if they have been read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub typed_cards: Option<usize>,
}

impl SavedDraft {
    /// Words that have not been read count as a card a line.
    pub fn card_count(&self) -> usize {
        let lines = || self.words.lines().filter(|line| !line.trim().is_empty()).count();
        self.faces.saturating_add(self.typed_cards.unwrap_or_else(lines))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    format: String,
    version: u64,
    /// Names and values.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub settings: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub games: Vec<SavedGame>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub results: Vec<Outcome>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub drafts: Vec<SavedDraft>,
    /// These two are in a backup, and in the database.
    #[serde(default, skip_serializing_if = "Vec::is_empty", serialize_with = "serialize_apart")]
    pub logs: Vec<Log>,
    #[serde(default, skip_serializing_if = "Vec::is_empty", serialize_with = "serialize_apart")]
    pub reports: Vec<Report>,
    /// No backup has these three.
    #[serde(default, skip_serializing_if = "Vec::is_empty", serialize_with = "serialize_apart")]
    pub new_answers: Vec<NewAnswer>,
    #[serde(default, skip_serializing_if = "Vec::is_empty", serialize_with = "serialize_apart")]
    pub due_lists: Vec<DueList>,
    /// The decks whose due lists have yet to be made again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unchecked: Vec<String>,
    /// Ids, and theme files in base64. Only backups have them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub themes: Vec<(String, String)>,
    /// The same for the faces of drafts.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub draft_themes: Vec<(String, String)>,
    /// Stored texts that could not be read, which a later release may understand. Only backups have them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub set_aside: Vec<String>,
}

/// As usual, but in a function of its own, which a first visit does not download.
#[inline(never)]
fn serialize_apart<S: Serializer>(items: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
    items.serialize(serializer)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Damaged,
    Newer,
}

impl Default for Save {
    fn default() -> Self {
        Self {
            format: FORMAT.into(),
            version: VERSION,
            settings: Vec::new(),
            games: Vec::new(),
            results: Vec::new(),
            drafts: Vec::new(),
            logs: Vec::new(),
            reports: Vec::new(),
            new_answers: Vec::new(),
            due_lists: Vec::new(),
            unchecked: Vec::new(),
            themes: Vec::new(),
            draft_themes: Vec::new(),
            set_aside: Vec::new(),
        }
    }
}

impl Save {
    /// Checks the whole document, down to replaying each game.
    pub fn parse(text: &str) -> Result<Self, SaveError> {
        let text = text.trim_start_matches('\u{feff}');
        match crate::header::version(text, FORMAT) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(SaveError::Newer),
            _ => return Err(SaveError::Damaged),
        }
        let save: Self = serde_json::from_str(text).or_log(SaveError::Damaged)?;
        for code in save
            .games
            .iter()
            .flat_map(|game| [Some(&game.code), Some(&game.rival).filter(|code| !code.is_empty())])
            .flatten()
        {
            AnyGame::load(code).map_err(|error| {
                logged(if error == CodeError::Newer { SaveError::Newer } else { SaveError::Damaged }, error)
            })?;
        }
        Ok(save)
    }

    pub fn to_json(&self) -> String {
        // Strings and integers always serialise.
        serde_json::to_string(self).unwrap_or_default()
    }

    /// What of `other` is news here: whatever is missing, and games saved later.
    pub fn news_in(&self, mut other: Self) -> Self {
        other.settings.retain(|(name, _)| self.settings.iter().all(|known| known.0 != *name));
        let mut known: HashSet<String> = self.results.iter().map(|result| result.id.clone()).collect();
        other.results.retain(|result| known.insert(result.id.clone()));
        other.drafts.retain(|draft| self.drafts.iter().all(|known| known.id != draft.id));
        other.set_aside.retain(|text| !self.set_aside.contains(text));
        other.games.retain(|game| self.games.iter().all(|known| known.id != game.id || known.at < game.at));
        other.due_lists.clear();
        other
    }

    /// One document for each item, under a key of its own, so that two tabs never write over each other.
    pub fn entries(&self) -> Vec<(String, Self)> {
        let settings = self.settings.iter().map(|item| {
            (format!("setting.{}", item.0), Self { settings: vec![item.clone()], ..Self::default() })
        });
        let games = self
            .games
            .iter()
            .map(|item| (format!("game.{}", item.id), Self { games: vec![item.clone()], ..Self::default() }));
        let results = self.results.iter().map(|item| {
            (format!("result.{}", item.id), Self { results: vec![item.clone()], ..Self::default() })
        });
        let drafts = self.drafts.iter().map(|item| {
            (format!("draft.{}", item.id), Self { drafts: vec![item.clone()], ..Self::default() })
        });
        let mut entries: Vec<_> = settings.chain(games).chain(results).chain(drafts).collect();
        if self.has_learning() {
            entries.extend(self.learning_entries());
        }
        entries
    }

    pub fn has_learning(&self) -> bool {
        !self.new_answers.is_empty() || !self.due_lists.is_empty() || !self.unchecked.is_empty()
    }

    #[inline(never)]
    fn learning_entries(&self) -> Vec<(String, Self)> {
        let answers = self.new_answers.iter().map(|item| {
            (format!("answer.{}", item.id), Self { new_answers: vec![item.clone()], ..Self::default() })
        });
        let due_lists = self.due_lists.iter().map(|item| {
            (format!("due.{}", item.deck), Self { due_lists: vec![item.clone()], ..Self::default() })
        });
        let unchecked = self.unchecked.iter().map(|item| {
            (format!("unchecked.{item}"), Self { unchecked: vec![item.clone()], ..Self::default() })
        });
        answers.chain(due_lists).chain(unchecked).collect()
    }
}
