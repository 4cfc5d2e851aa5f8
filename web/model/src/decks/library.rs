//! The decks that can be chosen, and how far each has loaded.

use std::collections::HashMap;
use std::rc::Rc;

use lianlian::deck::link;
use lianlian_formats::stored_deck::name_of_copy;
use lianlian_scene::Picture;

use super::cards::{self, Deck};
use super::id::DeckId;
use crate::common::fault::Fault;

const STICKERS: usize = 18;
/// The faces of the deck that stands in on large boards.
pub(crate) const LARGEST_BUILT_IN: usize = 36;

/// Built-in decks have no name here: each language has its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckTitle {
    pub id: DeckId,
    pub name: Option<String>,
}

impl DeckTitle {
    pub fn of(id: DeckId, deck: &Deck) -> Self {
        Self { id, name: Some(deck.name.clone()).filter(|name| !name.is_empty()) }
    }
}

/// The first built-in deck that has faces enough.
pub(crate) fn default_deck(faces: usize) -> DeckId {
    if faces <= STICKERS { DeckId::Stickers } else { DeckId::Nature }
}

/// Whether the deck's name or any card has these words in it, whatever their case.
pub fn has_words_of(query: &str, name: &str, deck: Option<&Deck>) -> bool {
    let query = query.trim().to_lowercase();
    let has = |text: &str| text.to_lowercase().contains(&query);
    let is_on =
        |card: &cards::Card| card.sides().any(|side| has(&side.name())) || has(&card.note) || has(&card.unit);
    has(name) || deck.is_some_and(|deck| deck.cards.iter().any(is_on))
}

pub type Loaded = Result<Rc<Deck>, Fault>;

pub struct DeckLibrary {
    edition: Option<String>,
    /// The player's own; `None` until the database has answered.
    own: Option<Result<Vec<DeckTitle>, Fault>>,
    /// Those that were deleted, and can still be brought back, the latest last.
    deleted: Vec<DeckTitle>,
    /// `None` while a deck loads.
    loads: HashMap<DeckId, Option<Loaded>>,
    /// Decks that a list shows a few faces of. Their pictures are not ready to paint, which takes long for a
    /// whole deck. `None` while one is read.
    previews: HashMap<DeckId, Option<Loaded>>,
}

impl DeckLibrary {
    pub(crate) fn new(edition: Option<String>) -> Self {
        Self {
            edition,
            own: None,
            deleted: Vec::new(),
            loads: HashMap::from([(DeckId::Numbers, Some(Ok(Rc::default())))]),
            previews: HashMap::new(),
        }
    }

    pub fn all(&self) -> Vec<DeckTitle> {
        let edition = self.edition.clone().map(|name| DeckTitle { id: DeckId::Edition, name: Some(name) });
        let built_in = DeckId::BUILT_IN.map(|id| DeckTitle { id, name: None });
        edition.into_iter().chain(built_in).chain(self.own.iter().flatten().flatten().cloned()).collect()
    }

    /// One that no deck has yet.
    pub fn name_for_copy(&self, name: &str) -> String {
        let taken = self.all();
        let is_free = |name: &String| taken.iter().all(|title| title.name.as_ref() != Some(name));
        (2..).map(|number| name_of_copy(name, number)).find(is_free).unwrap_or_default()
    }

    pub fn deleted(&self) -> &[DeckTitle] {
        &self.deleted
    }

    /// Why the player's own decks are missing from `all`.
    pub fn fault(&self) -> Option<Fault> {
        self.own.as_ref()?.as_ref().err().copied()
    }

    pub fn loaded(&self, id: &DeckId) -> Option<&Loaded> {
        self.loads.get(id)?.as_ref()
    }

    /// The deck for a list to show and search, not to play.
    pub fn preview(&self, id: &DeckId) -> Option<&Rc<Deck>> {
        self.deck(id).or_else(|| self.previews.get(id)?.as_ref()?.as_ref().ok())
    }

    /// A few faces from all over a deck. None until it has been read.
    pub fn sample(&self, id: &DeckId, count: u8) -> Vec<Picture> {
        if *id == DeckId::Numbers {
            return (1..=count).map(Picture::number).collect();
        }
        let cards = self.preview(id).map_or(&[][..], |deck| &deck.cards);
        let spread = cards.iter().step_by((cards.len() / usize::from(count)).max(1));
        spread.flat_map(cards::as_played).take(count.into()).collect()
    }

    pub fn deck(&self, id: &DeckId) -> Option<&Rc<Deck>> {
        self.loaded(id)?.as_ref().ok()
    }

    /// With its name, if that is at hand.
    pub fn named(&self, id: DeckId) -> DeckTitle {
        let whole = id.whole();
        let in_link = match whole {
            DeckId::Linked(data) if self.deck(whole).is_none() => link::read(data).ok().map(|deck| deck.name),
            _ => self.deck(whole).map(|deck| deck.name.clone()),
        };
        let listed = self.all().into_iter().find(|title| title.id == *whole);
        DeckTitle { name: listed.map_or(in_link.filter(|name| !name.is_empty()), |title| title.name), id }
    }

    /// The player's own copy of a deck, where one has been kept.
    pub(crate) fn kept_copy(&self, id: &DeckId) -> Option<DeckId> {
        let copy = id.whole().of_copy(self.deck(id.whole()).map(|deck| &**deck));
        self.all().iter().any(|title| title.id == copy).then_some(copy)
    }

    /// Whether it came in a link or is a deck to try, and has not been kept.
    pub(crate) fn can_keep(&self, id: &DeckId) -> bool {
        matches!(id.whole(), DeckId::Linked(_) | DeckId::Starter(_)) && self.kept_copy(id).is_none()
    }

    pub fn has_edition(&self) -> bool {
        self.edition.is_some()
    }

    /// The player's choice, else the site's edition, else the usual one.
    /// `None` until it is known whether the choice still exists.
    pub fn id_for(&self, choice: Option<&DeckId>, usual: DeckId) -> Option<DeckId> {
        Some(match choice {
            Some(DeckId::Own(_)) if self.own.is_none() => return None,
            Some(id) if self.all().iter().any(|title| title.id == *id) => id.clone(),
            _ if self.edition.is_some() => DeckId::Edition,
            _ => usual,
        })
    }

    /// Whether the browser must be asked for the deck. From then on it counts as loading.
    pub(crate) fn begin_loading(&mut self, id: &DeckId) -> bool {
        if self.loads.contains_key(id) {
            return false;
        }
        let text = match id {
            DeckId::Starter(starter) => Some(Ok(starter.deck())),
            DeckId::Linked(data) => Some(link::read(data).map_err(Fault::from)),
            _ => None,
        };
        let must_ask = text.is_none();
        self.loads.insert(id.clone(), text.map(|text| text.map(cards::from_text).map(Rc::new)));
        must_ask
    }

    /// Whether the browser must be asked for it.
    pub(crate) fn begin_preview(&mut self, id: &DeckId) -> bool {
        let must_ask = !self.loads.contains_key(id) && !self.previews.contains_key(id);
        if must_ask {
            self.previews.insert(id.clone(), None);
        }
        must_ask
    }

    pub(crate) fn finish_preview(&mut self, id: &DeckId, read: Loaded) {
        if let Some(preview) = self.previews.get_mut(id) {
            *preview = Some(read);
        }
    }

    /// Some units of a deck are there once the whole is.
    pub(crate) fn select_units(&mut self, id: &DeckId) {
        if !self.loads.contains_key(id)
            && let Some(whole) = self.loaded(id.whole()).cloned()
        {
            self.finish_loading(id.clone(), whole.map(|deck| Rc::new(id.select((*deck).clone()))));
        }
    }

    pub(crate) fn finish_loading(&mut self, id: DeckId, loaded: Loaded) {
        self.previews.remove(&id);
        self.loads.insert(id, Some(loaded));
    }

    pub(crate) fn forget(&mut self, id: &DeckId) {
        self.loads.retain(|loaded, _| loaded.whole() != id);
        self.previews.remove(id);
    }

    pub(crate) fn forget_own(&mut self) {
        self.loads.retain(|id, _| !id.is_own());
        self.previews.retain(|id, _| !id.is_own());
    }

    pub(crate) fn forget_failures(&mut self) {
        for loads in [&mut self.loads, &mut self.previews] {
            loads.retain(|_, load| !matches!(load, Some(Err(_))));
        }
    }

    pub(crate) fn set_deleted(&mut self, deleted: Vec<DeckTitle>) {
        self.deleted = deleted;
    }

    pub(crate) fn set_own(&mut self, own: Option<Result<Vec<DeckTitle>, Fault>>) {
        self.own = own;
    }
}
