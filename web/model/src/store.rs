//! Settings, games and results. The copy in memory is what play goes by, so it goes on when storage is
//! blocked or full; each change is also handed to the page, as edits to a key each.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use lianlian_formats::results::Outcome;
use lianlian_formats::save::{Save, SavedGame};

use crate::digest::digest;
use crate::preferences::{Preference, Preferences};

pub const PREFIX: &str = "lianlian.";
const ASIDE: &str = "lianlian.aside.";
const GAME: &str = "lianlian.game.";

/// Keys and their contents.
pub type Entries = BTreeMap<String, String>;

/// A key, and its new contents or `None` to remove it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub key: String,
    pub text: Option<String>,
}

#[derive(Default)]
pub struct Store {
    preferences: Rc<Preferences>,
    /// As stored, with those that only a later release knows.
    settings: BTreeMap<String, String>,
    games: BTreeMap<String, SavedGame>,
    results: Vec<Outcome>,
    /// Each result's place, by its id.
    result_places: HashMap<String, usize>,
    /// How each result's id begins: with its game's.
    ended: HashMap<String, usize>,
    unreadable: Entries,
    /// Runs of edits. In each, an edit is made only if those before it were.
    pending: Vec<Vec<Edit>>,
}

impl Store {
    pub(crate) fn open(entries: Entries) -> Self {
        let mut store = Self::default();
        let (aside, usual): (Vec<_>, Vec<_>) =
            entries.into_iter().partition(|(key, _)| key.starts_with(ASIDE));
        for (key, text) in usual.into_iter().chain(aside) {
            store.take_in(Edit { key, text: Some(text) });
        }
        store
    }

    /// Takes in what is in storage already: another tab's edit, or an earlier visit's.
    pub(crate) fn take_in(&mut self, Edit { key, text }: Edit) {
        if !key.starts_with(PREFIX) {
            return;
        }
        self.unreadable.remove(&key);
        let Some(text) = text else {
            key.strip_prefix(GAME).and_then(|id| self.games.remove(id));
            return;
        };
        match Save::parse(&text) {
            // What an older release set aside, this one may understand.
            Ok(save) if key.starts_with(ASIDE) => {
                let mut edits = self.edits_to_write(&self.news_in(save.clone()));
                self.absorb(self.news_in(save));
                edits.push(Edit { key, text: None });
                self.pending.push(edits);
            }
            Ok(save) => self.absorb(save),
            Err(_) => drop(self.unreadable.insert(key, text)),
        }
    }

    /// Takes in all of storage again, after a time in which edits went unheard.
    pub(crate) fn reread(&mut self, entries: Entries) {
        self.games.retain(|id, _| entries.contains_key(&format!("{GAME}{id}")));
        entries.into_iter().for_each(|(key, text)| self.take_in(Edit { key, text: Some(text) }));
    }

    pub fn preferences(&self) -> &Rc<Preferences> {
        &self.preferences
    }

    pub fn results(&self) -> &[Outcome] {
        &self.results
    }

    pub fn unreadable(&self) -> &Entries {
        &self.unreadable
    }

    /// A game that has a result is over, even if a backup or a slow tab wrote it again.
    pub(crate) fn games(&self) -> impl Iterator<Item = &SavedGame> {
        self.games.values().filter(|game| self.result_of(&game.id).is_none())
    }

    pub(crate) fn game(&self, id: &str) -> Option<&SavedGame> {
        self.games.get(id).filter(|_| self.result_of(id).is_none())
    }

    pub(crate) fn result_of(&self, game_id: &str) -> Option<&Outcome> {
        self.ended.get(game_id).map(|&place| &self.results[place])
    }

    /// All that a backup holds, but for themes.
    pub fn everything(&self) -> Save {
        let mut save = Save::default();
        save.settings = self.settings.clone().into_iter().collect();
        save.games = self.games().cloned().collect();
        save.results.clone_from(&self.results);
        save
    }

    pub(crate) fn news_in(&self, save: Save) -> Save {
        let mut news = self.everything().news_in(save);
        news.games.retain(|game| self.result_of(&game.id).is_none());
        news
    }

    pub(crate) fn put(&mut self, save: Save) {
        self.pending.push(self.edits_to_write(&save));
        self.absorb(save);
    }

    pub(crate) fn set(&mut self, preference: &Preference) {
        let mut save = Save::default();
        save.settings.push((preference.name().into(), preference.text()));
        self.put(save);
    }

    pub(crate) fn put_game(&mut self, game: SavedGame) {
        let mut save = Save::default();
        save.games.push(game);
        self.put(save);
    }

    pub(crate) fn put_result(&mut self, outcome: Outcome) {
        let mut save = Save::default();
        save.results.push(outcome);
        self.put(save);
    }

    pub(crate) fn remove_game(&mut self, id: &str) {
        if self.games.remove(id).is_some() {
            self.pending.push(vec![Edit { key: format!("{GAME}{id}"), text: None }]);
        }
    }

    pub(crate) fn take_pending(&mut self) -> Vec<Vec<Edit>> {
        let over: Vec<String> =
            self.games.keys().filter(|id| self.ended.contains_key(*id)).cloned().collect();
        over.iter().for_each(|id| self.remove_game(id));
        std::mem::take(&mut self.pending)
    }

    /// What cannot be read is copied aside before its key is used again.
    fn edits_to_write(&self, save: &Save) -> Vec<Edit> {
        let mut edits = Vec::new();
        for (name, entry) in save.entries() {
            let key = format!("{PREFIX}{name}");
            if let Some(text) = self.unreadable.get(&key) {
                let aside = format!("{ASIDE}{:08x}", digest(&[&*key, text].concat()));
                edits.push(Edit { key: aside, text: Some(text.clone()) });
            }
            edits.push(Edit { key, text: Some(entry.to_json()) });
        }
        edits
    }

    fn absorb(&mut self, save: Save) {
        for (name, text) in save.settings {
            if let Some(preference) = Preference::parse(&name, &text) {
                Rc::make_mut(&mut self.preferences).apply(preference);
            }
            self.settings.insert(name, text);
        }
        self.games.extend(save.games.into_iter().map(|game| (game.id.clone(), game)));
        for outcome in save.results {
            let place = *self.result_places.entry(outcome.id.clone()).or_insert(self.results.len());
            self.ended.extend(outcome.id.rsplit_once('-').map(|(game, _)| (game.into(), place)));
            match self.results.get_mut(place) {
                Some(known) => *known = outcome,
                None => self.results.push(outcome),
            }
        }
    }
}
