//! The editor and its draft. What is typed goes to the shared storage at once, and the cards to the database.

use lianlian::deck::Deck;
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::save::SavedDraft;
use lianlian_formats::stored_deck::StoredDeck;

use super::draft::{Draft, Revision};
use super::message::{EditorEvent, EditorMessage};
use super::side::DraftSide;
use crate::common::fault::Fault;
use crate::decks::id::DeckId;
use crate::decks::list::List;
use crate::games;
use crate::navigation::route::Route;
use crate::navigation::slot::Slot;
use crate::platform::context::Context;
use crate::platform::effect::{AfterSaving, Effect};
use crate::platform::notice::{Notice, Speech};
use crate::settings::Preference;

/// It outlasts its screen, since files go on being read when the player leaves.
#[derive(Default)]
pub(crate) struct Editor {
    draft: Draft,
    /// While the draft's cards have yet to come from the database, the ticket that they will come with.
    opening: Option<u64>,
    /// Whether this tab changed the draft last. One that only shows it must not write it back.
    is_changed_here: bool,
    /// Whether the worker is reading a list. It is given one at a time.
    is_worker_busy: bool,
    after_list: Option<AfterList>,
    is_shown: bool,
}

/// What the player asked for while the list was still being read.
enum AfterList {
    Add,
    Replace,
    /// With the name for a deck that was given none.
    Save(String, AfterSaving),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditorView {
    pub draft: Draft,
    /// `None` while nothing is unsaved.
    pub kept: Option<SavedDraft>,
    pub can_save: bool,
}

impl Editor {
    pub fn view(&self, cx: &Context) -> EditorView {
        EditorView { draft: self.draft.clone(), kept: self.kept(cx).cloned(), can_save: self.can_save() }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// What is stored of the draft; `None` if it has no unsaved changes.
    pub fn kept<'a>(&self, cx: &'a Context) -> Option<&'a SavedDraft> {
        cx.store.draft(self.draft.id.as_ref()?)
    }

    pub fn update(&mut self, message: EditorMessage, cx: &mut Context) -> Option<EditorEvent> {
        match message {
            EditorMessage::Begin => {
                if !self.is_shown && !self.is_reading_files() {
                    self.set_draft(Draft { id: Some(new_id(cx)), ..Draft::default() });
                }
                Some(EditorEvent::Go(Route::Editor))
            }
            EditorMessage::Edit(id) => {
                self.open(id, cx);
                Some(EditorEvent::Go(Route::Editor))
            }
            EditorMessage::Opened(ticket, found) => {
                self.opening.take_if(|awaited| *awaited == ticket)?;
                self.on_opened(found, cx)
            }
            EditorMessage::Discard(id) => {
                self.discard(&id, cx);
                Some(EditorEvent::Closed)
            }
            EditorMessage::Revise(revision) => {
                let event = matches!(revision, Revision::Remove(_)).then_some(EditorEvent::CardRemoved);
                self.revise(revision, cx);
                event
            }
            EditorMessage::AddList => {
                self.once_list_is_read(AfterList::Add);
                None
            }
            EditorMessage::ReplaceWithList => {
                self.once_list_is_read(AfterList::Replace);
                None
            }
            EditorMessage::Renamed(id, name) => {
                if let Some(draft) = cx.store.draft(&id).cloned() {
                    cx.store.put_draft(SavedDraft { name, ..draft });
                }
                None
            }
            EditorMessage::Save(fallback, then) => {
                self.once_list_is_read(AfterList::Save(fallback, then));
                None
            }
            EditorMessage::SaveAndShare(id, fallback) => {
                self.open(id.clone(), cx);
                if self.draft.id == Some(id) {
                    self.once_list_is_read(AfterList::Save(fallback, AfterSaving::Share));
                }
                Some(EditorEvent::Go(Route::Editor))
            }
            EditorMessage::Saved(id, then, saved) => self.on_saved(id, then, saved, cx),
        }
    }

    /// Brings the editor up to date, after any message.
    pub fn settle(&mut self, is_shown: bool, cx: &mut Context) {
        if self.is_shown && !is_shown {
            self.after_list = None;
        }
        self.is_shown = is_shown;
        if is_shown {
            self.reopen(cx);
        }
        if !self.draft.list.is_being_read()
            && self.opening.is_none()
            && let Some(action) = self.after_list.take()
        {
            let replaces = matches!(action, AfterList::Replace);
            self.revise(if replaces { Revision::ReplaceWords } else { Revision::AddWords }, cx);
            match action {
                // Its fault is on show, and saving would lose it.
                AfterList::Save(..) if !self.draft.list.is_empty() => cx.out.notify(Notice::ListUnread),
                AfterList::Save(fallback, then) => self.save(&fallback, then, cx),
                AfterList::Add | AfterList::Replace => {}
            }
        }
        if !self.is_worker_busy
            && let Some(question) = self.draft.list.question()
        {
            self.is_worker_busy = true;
            cx.out.push_effect(Effect::ReadList(question));
        }
    }

    /// What is stored of the editor's deck has changed, so what the editor holds would write over that.
    pub fn reload(&mut self, cx: &mut Context) {
        let Some(id) = self.draft.id.clone() else { return };
        if self.is_reading_files() {
            // Nothing of the files is stored yet. They go on as a deck of their own.
            self.draft.id = Some(new_id(cx));
            self.draft.are_cards_kept = false;
        } else {
            self.load(id, cx);
        }
    }

    /// Follows what another tab or an import did to the stored draft, which was `before`.
    pub fn follow_store(&mut self, before: Option<SavedDraft>, cx: &mut Context) {
        match (before, self.kept(cx).cloned()) {
            (before, now) if before == now => {}
            // Only typing: a change of cards is announced when the database has it.
            (Some(_), Some(now)) if !self.is_reading_files() => {
                self.draft.deck.name = now.name;
                self.draft.list = List::of(&now.words, now.choices.clone());
                self.is_changed_here = false;
            }
            _ => self.reload(cx),
        }
    }

    fn is_reading_files(&self) -> bool {
        self.draft.progress.is_some()
    }

    fn can_save(&self) -> bool {
        !self.is_reading_files() && self.opening.is_none() && !self.draft.is_empty()
    }

    fn set_draft(&mut self, draft: Draft) {
        self.draft = draft;
        self.opening = None;
        self.is_changed_here = false;
    }

    /// An editor that was reached by its address shows what this tab had in it, else the latest draft.
    #[inline(never)]
    fn reopen(&mut self, cx: &mut Context) {
        if self.draft.id.is_none() {
            let latest = || DeckId::parse(&cx.store.drafts().max_by_key(|draft| draft.at)?.id);
            match cx.tab.edited().or_else(latest) {
                Some(id) => self.load(id, cx),
                None => self.draft.id = Some(new_id(cx)),
            }
        }
        if let Some(id) = &self.draft.id {
            cx.tab.set_edited(id);
        }
    }

    fn open(&mut self, id: DeckId, cx: &mut Context) {
        let is_open = self.draft.id.as_ref() == Some(&id) && self.kept(cx).is_some();
        if !is_open && !self.is_reading_files() {
            self.load(id, cx);
        }
    }

    fn load(&mut self, id: DeckId, cx: &mut Context) {
        let ticket = cx.rng.next_u64();
        let kept = cx.store.draft(&id);
        cx.out.push_effect(Effect::OpenDraft { id: id.clone(), is_kept: kept.is_some(), ticket });
        self.set_draft(Draft { id: Some(id), ..Draft::default() });
        self.opening = Some(ticket);
        if let Some(kept) = kept {
            self.draft.deck.name = kept.name.clone();
            self.draft.list = List::of(&kept.words, kept.choices.clone());
        }
    }

    fn on_opened(
        &mut self,
        found: Result<Option<Deck<DraftSide>>, Fault>,
        cx: &mut Context,
    ) -> Option<EditorEvent> {
        let Deck { name, languages, cards, .. } = match found {
            Ok(found) => found.unwrap_or_default(),
            Err(fault) => {
                self.set_draft(Draft::default());
                cx.out.notify(Notice::DeckNotOpened(fault));
                return Some(EditorEvent::Closed);
            }
        };
        let is_kept = self.kept(cx).is_some();
        self.draft.are_cards_kept = is_kept && self.draft.deck.cards.is_empty();
        self.draft.deck.cards.splice(..0, cards);
        self.draft.revise(Revision::Suggest(if is_kept { String::new() } else { name }, languages));
        self.keep(cx);
        None
    }

    #[inline(never)]
    fn revise(&mut self, revision: Revision, cx: &mut Context) {
        if matches!(revision, Revision::ListRead(_)) {
            self.is_worker_busy = false;
        } else {
            self.is_changed_here = true;
        }
        let is_complete =
            matches!(revision, Revision::AddWords | Revision::ReplaceWords | Revision::Progress(None));
        self.draft.revise(revision);
        if is_complete {
            cx.out.announce(Speech::Cards(self.draft.deck.cards.len()));
        }
        self.keep(cx);
    }

    /// Stores the draft. Not while files are being read: that would write all the cards again for each.
    fn keep(&mut self, cx: &mut Context) {
        let draft = &self.draft;
        let Some(id) = &draft.id else { return };
        let is_blank = draft.is_empty() && draft.deck.name.is_empty() && self.kept(cx).is_none();
        if is_blank || self.is_reading_files() || self.opening.is_some() || !self.is_changed_here {
            return;
        }
        cx.store.put_draft(SavedDraft {
            id: id.to_string(),
            at: cx.now.wall,
            name: draft.deck.name.clone(),
            words: (*draft.list.text).into(),
            choices: draft.list.choices.clone(),
            faces: draft.deck.cards.len(),
            typed_cards: draft.list.card_count(),
        });
        if !draft.are_cards_kept {
            cx.out.push_effect(Effect::KeepDraft(self.to_stored(id, draft.deck.name.clone(), cx)));
            self.draft.are_cards_kept = true;
        }
    }

    fn discard(&mut self, id: &DeckId, cx: &mut Context) {
        if cx.store.draft(id).is_some() {
            cx.store.remove_draft(&id.to_string());
            cx.out.push_effect(Effect::DropDraft(id.clone()));
        }
        if self.draft.id.as_ref() == Some(id) && !self.is_reading_files() {
            self.set_draft(Draft::default());
        }
    }

    fn once_list_is_read(&mut self, action: AfterList) {
        self.draft.list.retry();
        self.after_list = Some(action);
    }

    #[inline(never)]
    fn save(&self, fallback: &str, then: AfterSaving, cx: &mut Context) {
        if let Some(id) = self.draft.id.as_ref().filter(|_| self.can_save()) {
            let name = Some(self.draft.deck.name.trim()).filter(|name| !name.is_empty()).unwrap_or(fallback);
            cx.out.push_effect(Effect::SaveDeck(self.to_stored(id, name.into(), cx), then));
        }
    }

    fn to_stored(&self, id: &DeckId, name: String, cx: &Context) -> StoredDeck {
        let deck = self.draft.deck.as_ref().map(|side| (*side.stored).clone());
        StoredDeck::new(id.to_string(), cx.now.wall, Deck { name, ..deck })
    }

    fn on_saved(
        &mut self,
        id: DeckId,
        then: AfterSaving,
        saved: Result<(), Fault>,
        cx: &mut Context,
    ) -> Option<EditorEvent> {
        cx.library.set_own(None);
        cx.forget_deck(&id);
        // Cards with backs are for their own boards, unless the player asks.
        if self.draft.id.as_ref() == Some(&id) && !self.draft.deck.has_backs() {
            cx.store.set(&Preference::Deck(Some(id.clone())));
        }
        let event = match then {
            // The player has gone elsewhere meanwhile, or pressed twice.
            _ if !self.is_shown => None,
            AfterSaving::Play(game) if self.fills_classic(game) => {
                Some(EditorEvent::Go(Route::Play(Slot::Classic(game))))
            }
            AfterSaving::Play(game) => Some(EditorEvent::Go(Route::Deck(id.clone(), Some(game)))),
            AfterSaving::Share => Some(EditorEvent::Share(id.clone())),
            AfterSaving::ShowDecks => Some(EditorEvent::Closed),
        };
        match saved {
            Ok(()) => self.discard(&id, cx),
            Err(fault) => cx.out.notify(Notice::DeckNotSaved(fault)),
        }
        event
    }

    fn fills_classic(&self, game: GameKind) -> bool {
        let cards = &self.draft.deck.cards;
        games::definition(game).pictures_for_classic().is_some_and(|least| cards.len() >= least)
            && cards.iter().all(|card| card.has_picture() && card.back.is_none())
    }
}

fn new_id(cx: &mut Context) -> DeckId {
    DeckId::own(&cx.rng.id())
}
