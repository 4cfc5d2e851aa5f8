//! Settings, games, drafts, results and answers. The copy in memory is what play goes by, so it goes on when storage is
//! blocked or full; each change is also handed to the page, as edits to a key each.
//!
//! The shared storage is written at once but is small, and the archive is large but slow. So a result is written to
//! both, and leaves the first when it is safe in the second. Results that an earlier release stored move the same way,
//! and so do answers, to their logs.

use std::collections::BTreeMap;
use std::rc::Rc;

use lianlian::Millis;
use lianlian::link::drawing::Drawing;
use lianlian_formats::answers::NewAnswer;
use lianlian_formats::due_list::DueList;
use lianlian_formats::results::Outcome;
use lianlian_formats::save::{Save, SavedDraft, SavedGame};

use super::answers::{ANSWER, DUE, StoredAnswers, UNCHECKED};
use super::edit::{Edit, Entries, PREFIX};
use super::effect::{Effect, Purpose};
use crate::common::digest::digest;
use crate::decks::id::DeckId;
use crate::navigation::simple_setup::SimpleSetup;
use crate::records::results::Results;
use crate::settings::{Preference, Preferences};

const ASIDE: &str = "lianlian.aside.";
const GAME: &str = "lianlian.game.";
const DRAFT: &str = "lianlian.draft.";
const RESULT: &str = "lianlian.result.";
const SETTING: &str = "lianlian.setting.";
/// Each kept drawing is a setting, named after its code, so that two tabs and a backup all add to the list.
const DRAWING: &str = "drawing.";
const DECK: &str = "theme";
const ROOM: &str = "room";
/// It belongs to the device: a backup must not lock another.
const LOCK: &str = "simple";
/// Edits to the archive in one transaction. Each takes a few frames, and is kept even if the next is cut off.
const BATCH: usize = 500;

#[derive(Default)]
pub struct Store {
    preferences: Rc<Preferences>,
    /// As stored, with those that only a later release or another edition knows.
    settings: BTreeMap<String, String>,
    /// The name of the setting that holds this site's deck.
    deck_setting: String,
    /// The same, for simple mode.
    lock_setting: String,
    games: BTreeMap<String, SavedGame>,
    drafts: BTreeMap<String, SavedDraft>,
    pub(crate) results: Results,
    pub(crate) answers: StoredAnswers,
    unreadable: Entries,
    /// Results that were found in the shared storage.
    to_move: Vec<Edit>,
    pending: Vec<Effect>,
}

impl Store {
    /// Editions on one origin share all else, but each has its own choice of deck and its own lock.
    pub(crate) fn open(entries: Entries, edition: Option<String>) -> Self {
        let suffix = edition.map(|edition| format!("@{edition}")).unwrap_or_default();
        let mut store = Self {
            deck_setting: format!("{DECK}{suffix}"),
            lock_setting: format!("{LOCK}{suffix}"),
            ..Self::default()
        };
        let (aside, usual): (Vec<_>, Vec<_>) =
            entries.into_iter().partition(|(key, _)| key.starts_with(ASIDE));
        for (key, text) in usual.into_iter().chain(aside) {
            store.load_edit(Edit { key, text: Some(text) });
        }
        store
    }

    /// Takes in what is in the shared storage already: another tab's edit, or an earlier visit's.
    pub(crate) fn load_edit(&mut self, Edit { key, text }: Edit) {
        if !key.starts_with(PREFIX) {
            return;
        }
        self.unreadable.remove(&key);
        let Some(text) = text else {
            if let Some(id) = key.strip_prefix(GAME) {
                self.games.remove(id);
            } else if let Some(id) = key.strip_prefix(DRAFT) {
                self.drafts.remove(id);
            } else if let Some(name) = key.strip_prefix(SETTING).filter(|name| name.starts_with(DRAWING)) {
                self.settings.remove(name);
            } else if !self.answers.is_empty() {
                self.answers.remove(&key);
            }
            return;
        };
        match Save::parse(&text) {
            // What an older release set aside, this one may understand.
            Ok(save) if key.starts_with(ASIDE) => {
                let news = self.news_in(save);
                let mut edits = self.edits_to_write(&news);
                edits.push(Edit { key, text: None });
                self.pending.push(Effect::Store(edits, Purpose::Play));
                self.merge(news);
            }
            Ok(save) => {
                self.merge(save);
                if key.starts_with(RESULT) {
                    self.to_move.push(Edit { key, text: Some(text) });
                }
            }
            Err(_) => {
                self.unreadable.insert(key, text);
            }
        }
    }

    /// Takes in all of the shared storage again, after a time in which edits were not reported.
    pub(crate) fn reread(&mut self, entries: Entries) {
        self.games.retain(|id, _| entries.contains_key(&format!("{GAME}{id}")));
        self.drafts.retain(|id, _| entries.contains_key(&format!("{DRAFT}{id}")));
        self.answers = StoredAnswers::default();
        self.settings.retain(|name, _| {
            !name.starts_with(DRAWING) || entries.contains_key(&format!("{SETTING}{name}"))
        });
        for (key, text) in entries {
            self.load_edit(Edit { key, text: Some(text) });
        }
    }

    /// Takes in what is in the archive already.
    pub(crate) fn load_archived(&mut self, Edit { key, text }: Edit) {
        let Some(text) = text else { return self.results.remove(key.trim_start_matches(RESULT)) };
        match Save::parse(&text) {
            Ok(save) => {
                for outcome in save.results {
                    self.results.insert(outcome);
                }
            }
            Err(_) => {
                self.unreadable.insert(key, text);
            }
        }
    }

    /// These are safe in the archive.
    pub(crate) fn remove_archived(&mut self, keys: Vec<String>) {
        let edits = keys.into_iter().map(|key| Edit { key, text: None }).collect();
        self.pending.push(Effect::Store(edits, Purpose::Move));
    }

    pub fn preferences(&self) -> &Rc<Preferences> {
        &self.preferences
    }

    pub fn results(&self) -> &Results {
        &self.results
    }

    pub fn drafts(&self) -> impl Iterator<Item = &SavedDraft> {
        self.drafts.values()
    }

    pub(crate) fn draft(&self, id: &DeckId) -> Option<&SavedDraft> {
        self.drafts.get(&id.to_string())
    }

    /// The latest first.
    pub(crate) fn drawings(&self) -> Vec<Drawing> {
        let read = |(name, at): (&String, &String)| {
            Some((at.parse().ok()?, name.strip_prefix(DRAWING)?.parse().ok()?))
        };
        let mut kept: Vec<(Millis, Drawing)> = self.settings.iter().filter_map(read).collect();
        kept.sort_by_key(|&(at, _)| std::cmp::Reverse(at));
        kept.into_iter().map(|(_, drawing)| drawing).collect()
    }

    /// What `put_text` stored.
    pub(crate) fn text(&self, name: &str) -> Option<&str> {
        self.settings.get(name).map(String::as_str)
    }

    /// What the page is locked to, in simple mode.
    pub(crate) fn lock(&self) -> Option<SimpleSetup> {
        SimpleSetup::parse(self.text(&self.lock_setting)?)
    }

    pub fn unreadable(&self) -> &Entries {
        &self.unreadable
    }

    /// A game that has a result is over, even if a backup or a slow tab wrote it again.
    pub(crate) fn games(&self) -> impl Iterator<Item = &SavedGame> {
        self.games.values().filter(|game| self.results.of_game(&game.id).is_none())
    }

    pub(crate) fn game(&self, id: &str) -> Option<&SavedGame> {
        self.games.get(id).filter(|_| self.results.of_game(id).is_none())
    }

    /// All that a backup holds, but for decks and the stored logs.
    pub fn everything(&self) -> Save {
        let mut save = Save::default();
        let is_portable = |name: &str| !matches!(name.split('@').next(), Some(ROOM | LOCK));
        save.settings = self.settings.clone().into_iter().filter(|(name, _)| is_portable(name)).collect();
        save.games = self.games().cloned().collect();
        save.results = self.results.iter().cloned().collect();
        save.drafts = self.drafts.values().cloned().collect();
        save.logs = self.answers.as_logs();
        let is_secret = |text: &String| text.contains(&format!("[\"{ROOM}\","));
        save.set_aside = self.unreadable.values().filter(|text| !is_secret(text)).cloned().collect();
        save
    }

    pub(crate) fn news_in(&self, save: Save) -> Save {
        let mut news = self.everything().news_in(save);
        let ended: Vec<&str> =
            news.results.iter().filter_map(|result| Some(result.id.rsplit_once('-')?.0)).collect();
        news.games.retain(|game| self.results.of_game(&game.id).is_none() && !ended.contains(&&*game.id));
        news
    }

    /// Says how many answers will come from the archive.
    pub(crate) fn import(&mut self, mut news: Save) -> usize {
        let mut results = Save::default();
        results.results = std::mem::take(&mut news.results);
        let batches = self.archive(&self.edits_to_write(&results), Purpose::Import);
        self.merge(results);
        for text in std::mem::take(&mut news.set_aside) {
            let edit = Edit { key: format!("{ASIDE}{:08x}", digest(&text)), text: Some(text) };
            self.pending.push(Effect::Store(vec![edit.clone()], Purpose::Import));
            self.load_edit(edit);
        }
        self.put(news, Purpose::Import);
        batches
    }

    pub(crate) fn set(&mut self, preference: &Preference) {
        let name = Some(preference.name()).filter(|&name| name != DECK).unwrap_or(&self.deck_setting);
        let mut save = Save::default();
        save.settings.push((name.into(), preference.text()));
        self.put(save, Purpose::Setting);
    }

    /// For what the player did not choose, and so is not told about if it cannot be stored.
    pub(crate) fn note(&mut self, preference: &Preference) {
        let mut save = Save::default();
        save.settings.push((preference.name().into(), preference.text()));
        self.put(save, Purpose::Move);
    }

    /// Play that is no saved game. It goes as a setting, so a backup has it.
    pub(crate) fn put_text(&mut self, name: String, text: String) {
        let mut save = Save::default();
        save.settings.push((name, text));
        self.put(save, Purpose::Play);
    }

    pub(crate) fn set_lock(&mut self, lock: Option<&SimpleSetup>) {
        let mut save = Save::default();
        save.settings.push((self.lock_setting.clone(), lock.map(SimpleSetup::to_string).unwrap_or_default()));
        self.put(save, Purpose::Setting);
    }

    pub(crate) fn put_game(&mut self, game: SavedGame) {
        let mut save = Save::default();
        save.games.push(game);
        self.put(save, Purpose::Play);
    }

    pub(crate) fn put_drawing(&mut self, drawing: Drawing, at: Millis) {
        let mut save = Save::default();
        save.settings.push((format!("{DRAWING}{drawing}"), at.to_string()));
        self.put(save, Purpose::Setting);
    }

    pub(crate) fn remove_drawing(&mut self, drawing: Drawing) {
        self.remove(format!("{SETTING}{DRAWING}{drawing}"));
    }

    pub(crate) fn put_answer(&mut self, answer: NewAnswer) {
        let mut save = Save::default();
        save.new_answers.push(answer);
        self.put(save, Purpose::Play);
    }

    pub(crate) fn remove_answer(&mut self, id: &str) {
        self.remove(format!("{ANSWER}{id}"));
    }

    pub(crate) fn put_due_list(&mut self, list: DueList) {
        let mut save = Save::default();
        save.due_lists.push(list);
        self.put(save, Purpose::Move);
    }

    pub(crate) fn remove_due_list(&mut self, log: &str) {
        self.remove(format!("{DUE}{log}"));
    }

    pub(crate) fn put_unchecked(&mut self, log: &str) {
        let mut save = Save::default();
        save.unchecked.push(log.into());
        self.put(save, Purpose::Move);
    }

    pub(crate) fn remove_unchecked(&mut self, log: &str) {
        if self.answers.unchecked().contains(log) {
            self.remove(format!("{UNCHECKED}{log}"));
        }
    }

    pub(crate) fn put_draft(&mut self, draft: SavedDraft) {
        let mut save = Save::default();
        save.drafts.push(draft);
        self.put(save, Purpose::Draft);
    }

    pub(crate) fn put_result(&mut self, outcome: Outcome) {
        let purpose = Purpose::Result(outcome.id.clone());
        let mut save = Save::default();
        save.results.push(outcome);
        let edits = self.edits_to_write(&save);
        self.put(save, purpose.clone());
        self.archive(&edits[edits.len() - 1..], purpose);
    }

    pub(crate) fn remove_game(&mut self, id: &str) {
        if self.games.remove(id).is_some() {
            self.pending
                .push(Effect::Store(vec![Edit { key: format!("{GAME}{id}"), text: None }], Purpose::Move));
        }
    }

    pub(crate) fn remove_draft(&mut self, id: &str) {
        if self.drafts.remove(id).is_some() {
            self.pending
                .push(Effect::Store(vec![Edit { key: format!("{DRAFT}{id}"), text: None }], Purpose::Move));
        }
    }

    pub(crate) fn remove_results(&mut self, ids: &[String]) {
        let losses = ids.iter().filter_map(|id| self.results.get(id)?.continues.clone());
        let ids: Vec<String> = losses.chain(ids.iter().cloned()).collect();
        for id in ids.iter() {
            self.results.remove(id);
        }
        let edits: Vec<Edit> =
            ids.iter().map(|id| Edit { key: format!("{RESULT}{id}"), text: None }).collect();
        self.archive(&edits, Purpose::Delete);
        self.pending.push(Effect::Store(edits, Purpose::Move));
    }

    pub(crate) fn take_pending(&mut self) -> Vec<Effect> {
        let over: Vec<String> =
            self.games.keys().filter(|id| self.results.of_game(id).is_some()).cloned().collect();
        for id in over.iter() {
            self.remove_game(id);
        }
        let found = std::mem::take(&mut self.to_move);
        self.archive(&found, Purpose::Move);
        std::mem::take(&mut self.pending)
    }

    fn put(&mut self, save: Save, purpose: Purpose) {
        let edits = self.edits_to_write(&save);
        if !edits.is_empty() {
            self.pending.push(Effect::Store(edits, purpose));
        }
        self.merge(save);
    }

    fn remove(&mut self, key: String) {
        let edit = Edit { key, text: None };
        self.load_edit(edit.clone());
        self.pending.push(Effect::Store(vec![edit], Purpose::Move));
    }

    fn archive(&mut self, edits: &[Edit], purpose: Purpose) -> usize {
        self.pending.extend(edits.chunks(BATCH).map(|batch| Effect::Archive(batch.into(), purpose.clone())));
        edits.len().div_ceil(BATCH)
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

    fn merge(&mut self, mut save: Save) {
        if save.has_learning() {
            self.answers.take_from(&mut save);
        }
        for (name, text) in save.settings {
            let known_as = if name == self.deck_setting {
                Some(DECK)
            } else {
                Some(&*name).filter(|&name| name != DECK)
            };
            if let Some(preference) = known_as.and_then(|name| Preference::parse(name, &text)) {
                Rc::make_mut(&mut self.preferences).apply(preference);
            }
            self.settings.insert(name, text);
        }
        self.games.extend(save.games.into_iter().map(|game| (game.id.clone(), game)));
        self.drafts.extend(save.drafts.into_iter().map(|draft| (draft.id.clone(), draft)));
        for outcome in save.results {
            self.results.insert(outcome);
            self.results.has_changed = true;
        }
    }
}
