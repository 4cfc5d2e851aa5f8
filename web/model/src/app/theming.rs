//! Loading and saving themes.

use lianlian_formats::game_kind::GameKind;

use super::state::{AfterList, Model};
use crate::common::fault::Fault;
use crate::decks::draft::{Draft, Revision};
use crate::decks::id::DeckId;
use crate::message::{DeckMessage, Dialog};
use crate::navigation::route::Route;
use crate::navigation::slot::Slot;
use crate::platform::effect::{AfterSaving, Effect};
use crate::platform::notice::Notice;
use crate::records::chapter::Chapter;
use crate::session::Session;
use crate::settings::Preference;

impl Model {
    pub(super) fn theme(&mut self, message: DeckMessage) {
        let is_reading = self.draft.progress.is_some();
        match message {
            DeckMessage::Listed(own) => self.cx.library.set_own(Some(own)),
            DeckMessage::Loaded(id, loaded) => self.cx.library.finish_loading(id, loaded),
            DeckMessage::Changed(id) => {
                self.forget_theme(&id);
                if self.draft.id.as_ref() == Some(&id) {
                    self.reload_draft();
                }
            }
            DeckMessage::Deleted(id) => {
                Session::release_waiting_rounds(|saved| saved.theme == id.to_string(), &mut self.cx);
                self.theme(DeckMessage::Changed(id));
            }
            DeckMessage::Begin => {
                if self.route != Route::Editor && !is_reading {
                    self.draft = Draft { id: Some(DeckId::own(&self.cx.rng.id())), ..Draft::default() };
                }
                self.go(Route::Editor);
            }
            DeckMessage::Edit(id) => {
                if !is_reading {
                    self.open_draft(id);
                }
                self.go(Route::Editor);
            }
            DeckMessage::Opened(ticket, found) => {
                if let Err(fault) = self.fill_draft(ticket, found) {
                    self.go(Route::Decks);
                    self.cx.out.notify(Notice::DeckNotOpened(fault));
                }
            }
            DeckMessage::DiscardDraft(id) => {
                self.drop_draft(&id);
                self.dialog = None;
                self.go(Route::Decks);
            }
            DeckMessage::Revise(revision) => self.revise_draft(revision),
            DeckMessage::AddList => self.once_list_is_read(AfterList::Add),
            DeckMessage::Save(fallback, then) => self.once_list_is_read(AfterList::Save(fallback, then)),
            DeckMessage::Share => self.share_deck(),
            DeckMessage::SaveAndShare(id, fallback) => {
                self.theme(DeckMessage::Edit(id.clone()));
                if self.draft.id == Some(id) {
                    self.once_list_is_read(AfterList::Save(fallback, AfterSaving::Share));
                }
            }
            DeckMessage::Keep(name) => self.keep_deck(name),
            DeckMessage::Saved(id, then, saved) => self.saved_theme(id, then, saved),
        }
    }

    /// Fetches what the screen shows besides a game.
    pub(super) fn load_decorations(&mut self) {
        match self.route {
            Route::Decks => self.cx.library.all().iter().for_each(|theme| self.cx.need_deck(&theme.id)),
            Route::Home | Route::Setup(GameKind::Memory) => self.cx.need_deck(&DeckId::Stickers),
            Route::Journey => Chapter::all().for_each(|chapter| self.cx.need_deck(&chapter.theme())),
            Route::Editor => self.reopen_draft(),
            Route::Deck(_, None) => {
                if let Some(copy) = self.deck_page().and_then(|page| page.kept) {
                    self.cx.need_deck(&copy);
                }
            }
            _ => {}
        }
    }

    /// Has the editor's list read, and then does what was waiting for that.
    pub(super) fn follow_list(&mut self) {
        if !self.draft.list.is_being_read()
            && self.draft.opening.is_none()
            && let Some(wish) = self.after_list.take()
        {
            self.revise_draft(Revision::AddWords);
            match wish {
                // Its fault is on show, and saving would lose it.
                AfterList::Save(..) if !self.draft.list.is_empty() => self.cx.out.notify(Notice::ListUnread),
                AfterList::Save(fallback, then) => self.save_draft(&fallback, then),
                AfterList::Add => {}
            }
        }
        if !self.is_list_out
            && let Some(question) = self.draft.list.question()
        {
            self.is_list_out = true;
            self.cx.out.push_effect(Effect::ReadList(question));
        }
    }

    fn forget_theme(&mut self, id: &DeckId) {
        self.cx.library.forget(id);
        self.cx.out.push_effect(Effect::ListDecks);
    }

    fn once_list_is_read(&mut self, wish: AfterList) {
        self.draft.list.retry();
        self.after_list = Some(wish);
    }

    fn save_draft(&mut self, fallback: &str, then: AfterSaving) {
        if let Some(mut theme) = self.drafted_theme().filter(|_| self.draft.can_be_saved()) {
            theme.name = Some(theme.name.trim()).filter(|name| !name.is_empty()).unwrap_or(fallback).into();
            self.cx.out.push_effect(Effect::SaveDeck(theme, then));
        }
    }

    fn saved_theme(&mut self, id: DeckId, then: AfterSaving, saved: Result<(), Fault>) {
        self.cx.library.set_own(None);
        self.forget_theme(&id);
        // Cards with backs are for their own boards, unless the player asks.
        if self.draft.id.as_ref() == Some(&id) && self.draft.faces.iter().all(|face| face.back.is_none()) {
            self.cx.store.set(&Preference::Deck(Some(id.clone())));
        }
        let faces = &self.draft.faces;
        let fills_classic = |game| {
            crate::games::definition(game).pictures_for_classic().is_some_and(|least| faces.len() >= least)
                && faces.iter().all(|face| face.has_picture() && face.back.is_none())
        };
        match then {
            AfterSaving::Stay => self.cx.out.notify(Notice::DeckKept),
            // The player has gone elsewhere meanwhile, or pressed twice.
            _ if self.route != Route::Editor => {}
            AfterSaving::Play(game) if fills_classic(game) => self.go(Route::Play(Slot::Classic(game))),
            AfterSaving::Play(game) => self.go(Route::Deck(id.clone(), Some(game))),
            AfterSaving::Share => {
                self.go(Route::Deck(id.clone(), None));
                self.dialog = Some(Dialog::ShareDeck);
            }
            AfterSaving::ShowDecks => self.go(Route::Decks),
        }
        match saved {
            Ok(()) => self.drop_draft(&id),
            Err(fault) => self.cx.out.notify(Notice::DeckNotSaved(fault)),
        }
    }
}
