//! Loading and saving themes.

use lianlian_formats::ranking::GameKind;

use super::state::Model;
use crate::effect::{AfterSaving, Effect};
use crate::fault::Fault;
use crate::message::ThemeMessage;
use crate::notice::Notice;
use crate::preferences::Preference;
use crate::route::Route;
use crate::slot::Slot;
use crate::themes::draft::{Draft, Revision};
use crate::themes::id::ThemeId;

impl Model {
    pub(super) fn theme(&mut self, message: ThemeMessage) {
        let is_reading = self.draft.progress.is_some();
        match message {
            ThemeMessage::Listed(own) => self.cx.shelf.set_own(Some(own)),
            ThemeMessage::Loaded(id, loaded) => self.cx.shelf.finish_loading(id, loaded),
            ThemeMessage::Changed(id) => {
                self.cx.shelf.forget(&id);
                self.cx.out.ask(Effect::ListThemes);
            }
            ThemeMessage::Begin => {
                if self.route != Route::Editor && !is_reading {
                    self.draft = Draft { id: Some(ThemeId::own(&self.cx.dice.id())), ..Draft::default() };
                }
                self.go(Route::Editor);
            }
            ThemeMessage::Edit(id) => {
                if !is_reading {
                    self.open_draft(id);
                }
                self.go(Route::Editor);
            }
            ThemeMessage::Opened(id, found) => {
                if let Err(fault) = self.fill_draft(&id, found) {
                    self.go(Route::Themes);
                    self.cx.out.tell(Notice::ThemeNotOpened(fault));
                }
            }
            ThemeMessage::DiscardDraft(id) => {
                self.drop_draft(&id);
                self.dialog = None;
                self.go(Route::Themes);
            }
            ThemeMessage::Revise(revision) => self.revise_draft(revision),
            ThemeMessage::Save(fallback, then) => {
                self.revise_draft(Revision::AddWords);
                if let Some(mut theme) = self.drafted_theme().filter(|_| self.draft.can_be_saved()) {
                    theme.name =
                        Some(theme.name.trim()).filter(|name| !name.is_empty()).unwrap_or(&fallback).into();
                    self.cx.out.ask(Effect::SaveTheme(theme, then));
                }
            }
            ThemeMessage::Saved(id, then, saved) => self.saved_theme(id, then, saved),
        }
    }

    /// Fetches what the screen shows besides a game.
    pub(super) fn load_decorations(&mut self) {
        match self.route {
            Route::Themes => self.cx.shelf.all().iter().for_each(|theme| self.cx.need_theme(&theme.id)),
            Route::Home => self.cx.need_theme(&ThemeId::Stickers),
            Route::Editor => self.reopen_draft(),
            _ => {}
        }
    }

    fn saved_theme(&mut self, id: ThemeId, then: AfterSaving, saved: Result<(), Fault>) {
        self.cx.shelf.set_own(None);
        self.cx.store.set(&Preference::Theme(Some(id.clone())));
        self.theme(ThemeMessage::Changed(id.clone()));
        match then {
            // The player has gone elsewhere meanwhile, or pressed twice.
            _ if self.route != Route::Editor => {}
            AfterSaving::PlayLink => self.go(Route::Play(Slot::Classic(GameKind::Link))),
            AfterSaving::PlayMemory => self.begin_with_faces(GameKind::Memory, self.draft.faces.len()),
            AfterSaving::ShowThemes => self.go(Route::Themes),
        }
        match saved {
            Ok(()) => self.drop_draft(&id),
            Err(fault) => self.cx.out.tell(Notice::ThemeNotSaved(fault)),
        }
    }
}
