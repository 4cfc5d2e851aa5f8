//! The model's one way in: a message and the time go in, and effects come out.

use lianlian::Millis;
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::save::SavedGame;

use super::activity::Activity;
use super::boot::Boot;
use super::dialog::Dialog;
use super::message::{BrowserMessage, DeckMessage, Message};
use super::preload;
use super::screen::CurrentScreen;
use super::view::View;
use crate::archive::{self, Archive, ArchiveEvent, ArchiveMessage};
use crate::common::time::Now;
use crate::deck_page::{ToShare, UpdateMessage, Updates};
use crate::decks::id::DeckId;
use crate::decks::units;
use crate::editor::{Editor, EditorEvent, EditorMessage};
use crate::games::link::paste_form::{PasteForm, PasteMessage, PastedGame};
use crate::learning::log_edit::LogChange;
use crate::navigation::route::Route;
use crate::navigation::slot::Slot;
use crate::platform::context::Context;
use crate::platform::effect::{Effect, Focus, Purpose};
use crate::platform::notice::Notice;
use crate::playfield::Teaching;
use crate::progress::{Imported, LogKeeper, ProgressMessage};
use crate::session::{self, NewGame, SessionMessage};
use crate::settings::Preference;

const MINUTE: Millis = 60_000;

pub struct Model {
    screen: CurrentScreen,
    // These have work or text that outlasts their screens.
    editor: Editor,
    updates: Updates,
    log_keeper: LogKeeper,
    archive: Archive,
    paste_form: PasteForm,
    cx: Context,
}

impl Model {
    pub fn start(boot: Boot, now: Now) -> (Self, Vec<Effect>) {
        let route = boot.route.clone();
        let is_blocked = boot.stored.is_none();
        let is_return = boot.is_return;
        let mut cx = boot.into_context(now);
        let screen = CurrentScreen::first(route, is_return, &mut cx);
        let mut archive = Archive::default();
        if is_blocked {
            archive.on_write_failed(&Purpose::Play, &mut cx);
        } else if !cx.store.unreadable().is_empty() {
            cx.out.notify(Notice::SetAside);
        }
        let mut model = Self {
            screen,
            editor: Editor::default(),
            updates: Updates::default(),
            log_keeper: LogKeeper::default(),
            archive,
            paste_form: PasteForm::default(),
            cx,
        };
        let effects = model.settle();
        (model, effects)
    }

    pub fn view(&self) -> View<'_> {
        let Self { screen, editor, updates, archive, paste_form, cx, .. } = self;
        View {
            route: screen.route(),
            visit: screen.visit(),
            dialog: screen.dialog.as_ref(),
            paste_form,
            activity: &screen.activity,
            editor,
            updates,
            archive,
            cx,
        }
    }

    /// How long until the model wants `BrowserMessage::Wake`.
    pub fn next_wake(&self) -> Option<Millis> {
        // The model is told the date but not the time zone, so it looks each minute for midnight.
        let minute = self.screen.route().shows_day().then(|| MINUTE - self.cx.now.wall % MINUTE);
        [self.screen.activity.next_wake(&self.cx), self.cx.out.next_wake(), minute]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn update(&mut self, message: Message, now: Now) -> Vec<Effect> {
        self.cx.set_time(now);
        self.screen.catch_up(&mut self.cx);
        let visit = self.screen.visit();
        match message {
            Message::Pick(_) | Message::Peek(_) | Message::TogglePause if self.screen.dialog.is_some() => {}
            Message::Pick(cell) => self.screen.activity.pick(cell, false, &mut self.cx),
            Message::Peek(cell) => self.screen.activity.pick(cell, true, &mut self.cx),
            Message::TogglePause => self.screen.update_session(SessionMessage::TogglePause, &mut self.cx),
            Message::Open(dialog) => self.screen.dialog = Some(dialog),
            Message::CloseDialog => self.screen.dialog = None,
            Message::Notify(notice) => {
                self.cx.lacks_voice |= notice == Notice::NoVoice;
                self.cx.out.notify(notice)
            }
            Message::DismissUpdate => self.cx.out.has_update = false,
            Message::SkipTips => {
                if let Some(Teaching::Tip(game, _)) = self.screen.activity.teaching(&self.cx) {
                    self.end_tips(game);
                }
            }
            Message::Command(command) => self.screen.on_command(command, &mut self.cx),
            Message::Set(preference) => self.on_preference(&preference),
            Message::Game(message) => self.screen.on_game(message, &mut self.cx),
            Message::Deck(message) => self.on_deck(message),
            Message::Update(message) => self.on_update(message),
            Message::Progress(message) => self.update_progress(message),
            Message::Browser(message) => self.on_browser(message),
            Message::Challenge(message) => self.screen.update_challenge(message, &mut self.cx),
            Message::Paste(message) => self.update_paste_form(message),
            Message::Editor(message) => self.update_editor(message),
            Message::Archive(message) => self.update_archive(message),
            Message::Room(message) => self.screen.update_room(message, &mut self.cx),
            Message::Homework(message) => self.screen.update_homework(message, &mut self.cx),
            Message::Report(message) => self.screen.update_reports(message, &mut self.cx),
            Message::Simple(message) => self.screen.update_simple(message, &mut self.cx),
            Message::Drawing(message) => {
                if let Activity::Drawing(editor) = &mut self.screen.activity {
                    editor.update(message, &mut self.cx);
                    self.screen.dialog = None;
                }
            }
        }
        if self.screen.visit() != visit {
            self.archive.on_screen_changed();
        }
        self.settle()
    }

    /// Lets each part do what follows from its state, whatever message led to it.
    fn settle(&mut self) -> Vec<Effect> {
        if self.archive.is_ready_to_import(&self.cx) {
            let draft = self.editor.kept(&self.cx).cloned();
            self.archive.import_waiting(&mut self.cx);
            self.editor.follow_store(draft, &mut self.cx);
        }
        self.editor.settle(*self.screen.route() == Route::Editor, &mut self.cx);
        preload::load_decks(self.screen.route(), &mut self.cx);
        self.updates.settle(self.screen.route().deck_page(), &mut self.cx);
        if !self.screen.activity.is_in_play(&self.cx)
            && self.log_keeper.settle(self.screen.deck().as_ref(), &mut self.cx)
        {
            // It was dealt before it was known which cards are due or new.
            self.screen.drop_untouched_round(&self.cx);
        }
        self.screen.settle(&mut self.cx);
        if let Some(Teaching::Learnt(game)) = self.screen.activity.teaching(&self.cx) {
            self.end_tips(game);
        }
        self.cx.out.drop_expired_notice();
        self.cx.take_effects()
    }

    fn end_tips(&mut self, game: GameKind) {
        let learnt = self.cx.store.preferences().having_learnt(game);
        self.cx.store.note(&learnt);
    }

    fn on_preference(&mut self, preference: &Preference) {
        self.cx.store.set(preference);
        self.paste_form.on_preference(preference);
        if matches!(preference, Preference::Deck(_) | Preference::JourneyDeck(_)) {
            self.cx.library.forget_failures();
            self.screen.update_session(SessionMessage::DeckChosen, &mut self.cx);
        }
    }

    fn on_deck(&mut self, message: DeckMessage) {
        match message {
            DeckMessage::Listed(own) => self.cx.library.set_own(Some(own)),
            DeckMessage::ListedDeleted(deleted) => self.cx.library.set_deleted(deleted),
            DeckMessage::Loaded(id, loaded) => self.cx.library.finish_loading(id, loaded),
            DeckMessage::Previewed(id, read) => self.cx.library.finish_preview(&id, read),
            DeckMessage::Changed(id) => {
                self.cx.forget_deck(&id);
                self.updates.look_again();
                preload::list_deleted(self.screen.route(), &mut self.cx);
                if self.editor.draft().id == Some(id) {
                    self.editor.reload(&mut self.cx);
                }
            }
            DeckMessage::MovedToDeleted(id) => {
                self.cx.out.focus(Focus::Undo);
                self.on_deck(DeckMessage::Changed(id));
            }
            DeckMessage::Deleted(id) => {
                session::forget_place_in(&id, &mut self.cx);
                self.cx.edit_log(id.to_string(), LogChange::Delete);
                self.on_deck(DeckMessage::Changed(id));
            }
            DeckMessage::ChooseUnit(unit) => {
                if let Route::Deck(id, _) = self.screen.route() {
                    let id = units::toggled(id, unit.as_deref(), &self.cx.library);
                    self.screen.readdress(Route::Deck(id, None), &mut self.cx);
                }
            }
            DeckMessage::SetHomework { name, goal } => self.screen.set_homework(name, goal, &mut self.cx),
            DeckMessage::Share => match self.view().deck_page().and_then(|page| page.to_share(&self.cx)) {
                Some(ToShare::Shown) => self.screen.dialog = Some(Dialog::ShareDeck),
                Some(ToShare::Unsaved(id)) => self.screen.dialog = Some(Dialog::ShareUnsaved(id)),
                Some(ToShare::Edited(id)) => self.share_deck(id),
                None => {}
            },
            DeckMessage::ShareOwn(id) if self.cx.store.draft(&id).is_some() => {
                self.screen.dialog = Some(Dialog::ShareUnsaved(id))
            }
            DeckMessage::ShareOwn(id) => self.share_deck(id),
        }
    }

    fn share_deck(&mut self, id: DeckId) {
        self.screen.go(Route::Deck(id, None), &mut self.cx);
        self.screen.dialog = Some(Dialog::ShareDeck);
    }

    #[inline(never)]
    fn on_update(&mut self, message: UpdateMessage) {
        if let (UpdateMessage::Keep(name), Some(room)) = (&message, self.screen.activity.room()) {
            if let Some(deck) = room.deck_to_keep(name.clone()) {
                self.on_update(UpdateMessage::FromRoom(deck));
            }
            return;
        }
        if let UpdateMessage::Written(id, _) = &message {
            self.on_deck(DeckMessage::Changed(id.clone()));
        }
        // A deck can also be kept at the end of a round.
        let is_keep = matches!(message, UpdateMessage::Keep(_));
        let shown = if is_keep { self.screen.deck() } else { self.screen.route().deck_page().cloned() };
        if let Some(id) = self.updates.update(message, shown.as_ref(), &mut self.cx) {
            let route = Route::Deck(id, None);
            if *self.screen.route() == Route::Editor {
                // The file was only read there.
                self.screen.replace(route, &mut self.cx);
            } else {
                self.screen.go(route, &mut self.cx);
            }
        }
    }

    fn on_browser(&mut self, message: BrowserMessage) {
        match message {
            BrowserMessage::Wake => {}
            BrowserMessage::Navigated(route) => self.screen.show(route, &mut self.cx),
            BrowserMessage::Hidden => self.screen.activity.on_hidden(&mut self.cx),
            BrowserMessage::Shown => self.screen.activity.on_shown(&mut self.cx),
            BrowserMessage::Resized(size) => self.cx.screen.size = size,
            BrowserMessage::Stored(edit) => {
                let draft = self.editor.kept(&self.cx).cloned();
                self.cx.store.load_edit(edit);
                self.editor.follow_store(draft, &mut self.cx);
                self.screen.activity.follow_store(&mut self.cx);
            }
            BrowserMessage::Reread(entries) => {
                self.cx.store.reread(entries);
                self.cx.library.forget_own();
                self.cx.logs.forget_all();
                self.updates.look_again();
                self.editor.reload(&mut self.cx);
                archive::read_again(&mut self.cx);
                self.screen.activity.follow_store(&mut self.cx);
            }
            BrowserMessage::NotStored(purpose) => self.archive.on_write_failed(&purpose, &mut self.cx),
            BrowserMessage::Studied(ticket, findings) => {
                self.screen.update_session(SessionMessage::Studied(ticket, findings), &mut self.cx);
            }
            BrowserMessage::UpdateReady => self.cx.out.has_update = true,
        }
    }

    #[inline(never)]
    fn update_paste_form(&mut self, message: PasteMessage) {
        // The worker's answer may come when the player has left the form.
        if *self.screen.route() == Route::Setup(Slot::Pasted.game())
            && let Some(PastedGame { driver, labels }) = self.paste_form.update(message, &mut self.cx)
        {
            let saved = SavedGame { labels, ..SavedGame::default() };
            self.screen.begin(NewGame { slot: Slot::Pasted, dealt: driver.into(), saved }, &mut self.cx);
        }
    }

    #[inline(never)]
    fn update_editor(&mut self, message: EditorMessage) {
        match self.editor.update(message, &mut self.cx) {
            Some(EditorEvent::Go(route)) => self.screen.go(route, &mut self.cx),
            Some(EditorEvent::CardRemoved) => self.screen.dialog = None,
            Some(EditorEvent::Closed) => {
                self.screen.dialog = None;
                self.screen.go(Route::Decks, &mut self.cx);
            }
            Some(EditorEvent::Share(id)) => self.share_deck(id),
            None => {}
        }
    }

    #[inline(never)]
    fn update_progress(&mut self, message: ProgressMessage) {
        let imported = self.log_keeper.update(message, self.screen.route().deck_page(), &mut self.cx);
        if let Some(Imported { offered, added }) = imported {
            self.archive.on_log_imported(offered, added, &mut self.cx);
        }
    }

    fn update_archive(&mut self, message: ArchiveMessage) {
        match self.archive.update(message, &mut self.cx) {
            Some(ArchiveEvent::ResultsFound) => self.screen.activity.follow_store(&mut self.cx),
            Some(ArchiveEvent::Deleted) => self.screen.dialog = None,
            Some(ArchiveEvent::ImportBegun) => {
                self.screen.go(Route::Records, &mut self.cx);
                self.cx.out.focus(Focus::Heading);
            }
            None => {}
        }
    }
}
