//! The logs that have been read from the device, and the progress that was last worked out from them.

use std::collections::{BTreeSet, HashMap};
use std::rc::{Rc, Weak};

use lianlian_formats::answers::Log;

use super::progress::{CardProgress, Progress};
use crate::common::digest::digest;
use crate::common::fault::Fault;
use crate::decks::cards::Deck;
use crate::decks::id::DeckId;

pub(crate) type LoadedLog = Result<Rc<Log>, Fault>;

/// A log is named after its deck's identity, so that a link, a file and a kept copy all share one.
pub(crate) struct Logs {
    /// The name of the log of the site's own deck, if it has one.
    edition: Option<String>,
    /// `None` while a log is being read.
    loads: HashMap<String, Option<LoadedLog>>,
    /// A name for each edit that the browser has yet to answer.
    edits: Vec<String>,
    /// By the whole deck's id.
    progress: HashMap<DeckId, Worked>,
    /// The logs whose due lists may be out of date.
    unchecked: BTreeSet<String>,
}

struct Worked {
    /// Weak, so that the pictures of a deck that was edited or deleted can be freed.
    deck: Weak<Deck>,
    progress: Rc<Progress>,
    /// Whether nothing that it follows from has changed since.
    is_current: bool,
}

impl Logs {
    /// `edition` tells this site's deck from those of other sites on its origin.
    pub fn new(edition: Option<&str>) -> Self {
        Self {
            edition: edition.map(|key| format!("edition-{:08x}", digest(key))),
            loads: HashMap::new(),
            edits: Vec::new(),
            progress: HashMap::new(),
            unchecked: BTreeSet::new(),
        }
    }

    /// `None` for a deck that has nothing to learn.
    pub fn name_for(&self, id: &DeckId, deck: &Deck) -> Option<String> {
        match id.whole() {
            _ if !deck.has_backs() => None,
            DeckId::Edition => self.edition.clone(),
            whole => Some(whole.of_copy(Some(deck)).to_string()),
        }
    }

    /// The deck of this log, if the player keeps it. `None` for another site's own deck.
    pub fn kept_deck(&self, name: &str) -> Option<DeckId> {
        if self.edition.as_deref() == Some(name) {
            return Some(DeckId::Edition);
        }
        DeckId::parse(name).filter(|id| matches!(id, DeckId::Own(_)))
    }

    pub fn loaded(&self, name: &str) -> Option<&LoadedLog> {
        self.loads.get(name)?.as_ref()
    }

    /// Whether the browser must be asked for the log. From then on it counts as being read.
    pub fn begin_loading(&mut self, name: &str) -> bool {
        let must_ask = !self.loads.contains_key(name);
        self.loads.entry(name.into()).or_default();
        must_ask
    }

    pub fn finish_loading(&mut self, name: &str, loaded: LoadedLog) {
        self.loads.insert(name.into(), Some(loaded));
        self.note_change(name);
    }

    pub fn begin_edit(&mut self, name: &str) {
        self.edits.push(name.into());
    }

    pub fn finish_edit(&mut self, name: &str) {
        if let Some(place) = self.edits.iter().position(|edited| edited == name) {
            self.edits.swap_remove(place);
        }
    }

    pub fn is_being_edited(&self, name: &str) -> bool {
        self.edits.iter().any(|edited| edited == name)
    }

    /// For a log that another tab has changed.
    pub fn forget(&mut self, name: &str) {
        self.loads.remove(name);
        self.note_change(name);
    }

    pub fn forget_all(&mut self) {
        self.loads.clear();
    }

    pub fn forget_failures(&mut self) {
        self.loads.retain(|_, load| !matches!(load, Some(Err(_))));
    }

    /// The log has gained or lost answers, or its deck has changed.
    pub fn note_change(&mut self, name: &str) {
        self.unchecked.insert(name.into());
        self.outdate_progress();
    }

    pub fn outdate_progress(&mut self) {
        for worked in self.progress.values_mut() {
            worked.is_current = false;
        }
    }

    pub fn unchecked(&self) -> &BTreeSet<String> {
        &self.unchecked
    }

    pub fn mark_checked(&mut self, name: &str) {
        self.unchecked.remove(name);
    }

    /// As last worked out for this very version of a whole deck. It stays on show while newer is being read.
    pub fn progress(&self, id: &DeckId, deck: &Rc<Deck>) -> Option<&Rc<Progress>> {
        self.worked(id, deck).map(|worked| &worked.progress)
    }

    /// The same, unless anything that it follows from has changed since.
    pub fn current_progress(&self, id: &DeckId, deck: &Rc<Deck>) -> Option<&Rc<Progress>> {
        self.worked(id, deck).filter(|worked| worked.is_current).map(|worked| &worked.progress)
    }

    /// That of the cards that `id` selects of its whole deck, in their order.
    pub fn progress_in(&self, id: &DeckId, whole: &Rc<Deck>) -> Option<Vec<CardProgress>> {
        let all = &self.progress(id.whole(), whole)?.cards;
        let takes_all = !id.has_units_in(whole);
        let selected = all.iter().zip(&whole.cards).filter(|(_, card)| takes_all || id.includes(&card.unit));
        Some(selected.map(|(&progress, _)| progress).collect())
    }

    pub fn set_progress(&mut self, id: DeckId, deck: &Rc<Deck>, progress: Rc<Progress>) {
        self.progress.insert(id, Worked { deck: Rc::downgrade(deck), progress, is_current: true });
    }

    fn worked(&self, id: &DeckId, deck: &Rc<Deck>) -> Option<&Worked> {
        self.progress.get(id).filter(|worked| worked.deck.ptr_eq(&Rc::downgrade(deck)))
    }
}
