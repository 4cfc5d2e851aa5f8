//! Loading, making and saving themes.

use lianlian_formats::device_theme::{DeviceTheme, VERSION};
use lianlian_formats::ranking::GameKind;

use super::state::Model;
use crate::effect::{AfterSaving, Effect};
use crate::message::ThemeMessage;
use crate::notice::{Notice, Speech};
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
                if self.route != Route::Editor && self.draft.id.is_some() && !is_reading {
                    self.draft = Draft::default();
                }
                self.go(Route::Editor);
            }
            ThemeMessage::Edit(theme, faces) => {
                if !is_reading {
                    self.draft = Draft {
                        id: Some(theme.id),
                        name: theme.name.unwrap_or_default(),
                        faces,
                        ..Draft::default()
                    };
                }
                self.go(Route::Editor);
            }
            ThemeMessage::Revise(revision) => {
                let is_complete = matches!(revision, Revision::AddWords | Revision::Progress(None));
                if matches!(revision, Revision::Remove(_)) {
                    self.dialog = None;
                }
                self.draft.revise(revision);
                if is_complete {
                    self.cx.out.say(Speech::Faces(self.draft.faces.len()));
                }
            }
            ThemeMessage::Save(fallback, then) => self.save_draft(&fallback, then),
            ThemeMessage::Saved(id, then, saved) => {
                self.cx.shelf.set_own(None);
                self.cx.store.set(&Preference::Theme(Some(id.clone())));
                self.theme(ThemeMessage::Changed(id));
                match then {
                    // The player has gone elsewhere meanwhile, or pressed twice.
                    _ if self.route != Route::Editor => {}
                    AfterSaving::PlayLink => self.go(Route::Play(Slot::Classic(GameKind::Link))),
                    AfterSaving::PlayMemory => {
                        self.begin_with_faces(GameKind::Memory, self.draft.faces.len())
                    }
                    AfterSaving::ShowThemes => self.go(Route::Themes),
                }
                match saved {
                    Ok(()) => self.ask_to_persist(),
                    Err(fault) => self.cx.out.tell(Notice::ThemeNotSaved(fault)),
                }
            }
        }
    }

    /// Fetches what the screen shows besides a game.
    pub(super) fn load_decorations(&mut self) {
        match self.route {
            Route::Themes => self.cx.shelf.all().iter().for_each(|theme| self.cx.need_theme(&theme.id)),
            Route::Home => self.cx.need_theme(&ThemeId::Stickers),
            _ => {}
        }
    }

    fn save_draft(&mut self, fallback: &str, then: AfterSaving) {
        let draft = &mut self.draft;
        draft.revise(Revision::AddWords);
        if draft.can_be_saved() {
            let id = draft.id.get_or_insert_with(|| ThemeId::own(&self.cx.dice.id())).to_string();
            let name = Some(draft.name.trim()).filter(|name| !name.is_empty()).unwrap_or(fallback).into();
            let faces = draft.faces.iter().map(|face| (*face.stored).clone()).collect();
            self.cx.out.ask(Effect::SaveTheme(DeviceTheme { id, version: VERSION, name, faces }, then));
        }
    }
}
