//! The model's one way in: a message and the time go in, and effects come out.

use lianlian::Millis;
use lianlian_formats::save::SavedGame;

use super::activity::Activity;
use super::boot::Boot;
use super::dialog::Dialog;
use super::message::{BrowserMessage, DeckMessage, GameMessage, Message};
use super::preload;
use super::view::View;
use crate::archive::{self, Archive, ArchiveEvent, ArchiveMessage};
use crate::challenge::{self, ChallengeEvent, ChallengeMessage};
use crate::common::time::Now;
use crate::deck_page::{ToShare, UpdateMessage, Updates};
use crate::decks::id::DeckId;
use crate::editor::{Editor, EditorEvent, EditorMessage};
use crate::games::controls::Command;
use crate::games::link::paste_form::{PasteForm, PasteMessage, PastedGame};
use crate::navigation::route::Route;
use crate::navigation::slot::Slot;
use crate::platform::context::Context;
use crate::platform::effect::{Effect, Focus, Purpose};
use crate::platform::notice::Notice;
use crate::room::{RoomEvent, RoomMessage};
use crate::session::{self, NewGame, SessionEvent, SessionMessage};
use crate::settings::Preference;

const MINUTE: Millis = 60_000;

pub struct Model {
    route: Route,
    /// Counts changes of screen.
    visit: u64,
    dialog: Option<Dialog>,
    activity: Activity,
    // These have work or text that outlasts their screens.
    editor: Editor,
    updates: Updates,
    archive: Archive,
    paste_form: PasteForm,
    cx: Context,
}

impl Model {
    pub fn start(boot: Boot, now: Now) -> (Self, Vec<Effect>) {
        let route = if boot.is_embedded { boot.route.clone().embedded() } else { boot.route.clone() };
        let is_blocked = boot.stored.is_none();
        let is_return = boot.is_return;
        let mut cx = boot.into_context(now);
        let reopened = if is_return { session::reopen(&route, &mut cx) } else { None };
        let activity = match reopened {
            Some(session) => Activity::Solo(Box::new(session)),
            None => Activity::open(&route, &mut cx),
        };
        let mut archive = Archive::default();
        if is_blocked {
            archive.on_write_failed(&Purpose::Play, &mut cx);
        } else if !cx.store.unreadable().is_empty() {
            cx.out.notify(Notice::SetAside);
        }
        let mut model = Self {
            route,
            visit: 0,
            dialog: None,
            activity,
            editor: Editor::default(),
            updates: Updates::default(),
            archive,
            paste_form: PasteForm::default(),
            cx,
        };
        preload::list_deleted(&model.route, &mut model.cx);
        let effects = model.settle();
        (model, effects)
    }

    pub fn view(&self) -> View<'_> {
        let Self { route, visit, dialog, activity, editor, updates, archive, paste_form, cx } = self;
        View {
            route,
            visit: *visit,
            dialog: dialog.as_ref(),
            paste_form,
            activity,
            editor,
            updates,
            archive,
            cx,
        }
    }

    /// How long until the model wants `BrowserMessage::Wake`.
    pub fn next_wake(&self) -> Option<Millis> {
        // The model is told the date but not the time zone, so it looks each minute for midnight.
        let minute = self.route.shows_day().then(|| MINUTE - self.cx.now.wall % MINUTE);
        [self.activity.next_wake(&self.cx), self.cx.out.next_wake(), minute].into_iter().flatten().min()
    }

    pub fn update(&mut self, message: Message, now: Now) -> Vec<Effect> {
        self.cx.set_time(now);
        // The countdown may have run out before this came, or the day have ended.
        self.record_if_ended();
        if matches!(self.route, Route::Today(_))
            && self.activity.session().is_some_and(|session| session.is_outdated_daily(&self.cx))
        {
            self.activity = Activity::open(&self.route, &mut self.cx);
        }
        match message {
            Message::Pick(_) | Message::Peek(_) | Message::TogglePause if self.dialog.is_some() => {}
            Message::Pick(cell) => self.activity.pick(cell, false, &mut self.cx),
            Message::Peek(cell) => self.activity.pick(cell, true, &mut self.cx),
            Message::TogglePause => self.update_session(SessionMessage::TogglePause),
            Message::Open(dialog) => self.dialog = Some(dialog),
            Message::CloseDialog => self.dialog = None,
            Message::Notify(notice) => {
                self.cx.lacks_voice |= notice == Notice::NoVoice;
                self.cx.out.notify(notice)
            }
            Message::DismissUpdate => self.cx.out.has_update = false,
            Message::Command(command) => self.on_command(command),
            Message::Set(preference) => self.on_preference(&preference),
            Message::Game(message) => self.on_game(message),
            Message::Deck(message) => self.on_deck(message),
            Message::Update(message) => self.on_update(message),
            Message::Browser(message) => self.on_browser(message),
            Message::Challenge(message) => self.update_challenge(message),
            Message::Paste(message) => self.update_paste_form(message),
            Message::Editor(message) => self.update_editor(message),
            Message::Archive(message) => self.update_archive(message),
            Message::Room(message) => self.update_room(message),
            Message::Drawing(message) => {
                if let Activity::Drawing(editor) = &mut self.activity {
                    editor.update(message, &mut self.cx);
                    self.dialog = None;
                }
            }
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
        self.editor.settle(self.route == Route::Editor, &mut self.cx);
        preload::load_decks(&self.route, &mut self.cx);
        self.updates.settle(self.route.deck_page(), &mut self.cx);
        if matches!(self.activity, Activity::None)
            && let Some(session) = session::open_round(&self.route, &mut self.cx)
        {
            self.activity = Activity::solo(session, &mut self.cx);
        }
        if let Some(session) = self.activity.session_mut() {
            session.settle(self.dialog.is_some(), &mut self.cx);
            if let Some(route) = session.corrected_address(&self.route) {
                self.readdress(route);
            }
        }
        self.record_if_ended();
        match &mut self.activity {
            Activity::Lesson(lesson) => lesson.settle(&mut self.cx),
            Activity::Drawing(editor) => {
                editor.settle(&self.cx);
                // A reload must not open the link's drawing again, over what has been made of it.
                if self.route != Route::Draw(String::new()) {
                    self.readdress(Route::Draw(String::new()));
                }
            }
            Activity::Room(room) => {
                let event = room.settle(&mut self.cx);
                self.dialog.take_if(|dialog| *dialog == Dialog::EndRound && room.is_between_rounds());
                self.on_room_event(event);
            }
            _ => {}
        }
        self.cx.out.drop_expired_notice();
        self.cx.take_effects()
    }

    fn record_if_ended(&mut self) {
        if self.activity.session_mut().is_some_and(|session| session.record_if_ended(&mut self.cx)) {
            self.dialog = None;
        }
    }

    fn on_command(&mut self, command: Command) {
        if self.activity.session().is_some() {
            let message = match (command, self.dialog.take()) {
                (Command::ConfirmGiveUp, Some(Dialog::GiveUp(_))) => SessionMessage::GiveUp,
                _ => SessionMessage::Command(command),
            };
            self.update_session(message);
        } else if let Command::UseItem(slot) = command {
            self.update_room(RoomMessage::UseItem(slot));
        }
    }

    fn on_preference(&mut self, preference: &Preference) {
        self.cx.store.set(preference);
        self.paste_form.on_preference(preference);
        if matches!(preference, Preference::Deck(_) | Preference::JourneyDeck(_)) {
            self.cx.library.forget_failures();
            self.update_session(SessionMessage::DeckChosen);
        }
    }

    fn on_game(&mut self, message: GameMessage) {
        let dialog = self.dialog.take();
        match message {
            GameMessage::Deal(slot) => self.deal(slot),
            GameMessage::Seat { seating, wants_new_game } => {
                let can_go_on = self.view().seating().is_some_and(|seated| seated.is_same_table(&seating));
                for preference in seating.preferences() {
                    self.cx.store.set(&preference);
                }
                if wants_new_game || !can_go_on {
                    self.deal(Slot::Together);
                }
            }
            GameMessage::Renumber(number) => {
                self.update_session(SessionMessage::Renumber { number, is_confirmed: false });
            }
            GameMessage::ConfirmRenumber => {
                if let Some(Dialog::Renumber(number, _)) = dialog {
                    self.update_session(SessionMessage::Renumber { number, is_confirmed: true });
                }
            }
            GameMessage::Choose(slot, id) => self.cx.tab.claim(slot, &id),
            GameMessage::Discard(_) if self.activity.session().is_some() => {}
            GameMessage::Discard(id) => session::discard_unfinished(&id, &mut self.cx),
            GameMessage::Reply(id) => self.dialog = challenge::stored_reply(&id, &self.cx).map(Dialog::Share),
        }
    }

    fn on_deck(&mut self, message: DeckMessage) {
        match message {
            DeckMessage::Listed(own) => self.cx.library.set_own(Some(own)),
            DeckMessage::ListedDeleted(deleted) => self.cx.library.set_deleted(deleted),
            DeckMessage::Loaded(id, loaded) => self.cx.library.finish_loading(id, loaded),
            DeckMessage::Changed(id) => {
                self.cx.forget_deck(&id);
                self.updates.look_again();
                preload::list_deleted(&self.route, &mut self.cx);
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
                self.on_deck(DeckMessage::Changed(id));
            }
            DeckMessage::ChooseUnit(unit) => {
                if let Some(page) = self.view().deck_page() {
                    let id = unit.map_or_else(|| page.id.whole().clone(), |unit| page.toggled(&unit));
                    self.readdress(Route::Deck(id, None));
                }
            }
            DeckMessage::Share => match self.view().deck_page().and_then(|page| page.to_share(&self.cx)) {
                Some(ToShare::Shown) => self.dialog = Some(Dialog::ShareDeck),
                Some(ToShare::Unsaved(id)) => self.dialog = Some(Dialog::ShareUnsaved(id)),
                Some(ToShare::Edited(id)) => self.share_deck(id),
                None => {}
            },
            DeckMessage::ShareOwn(id) if self.cx.store.draft(&id).is_some() => {
                self.dialog = Some(Dialog::ShareUnsaved(id))
            }
            DeckMessage::ShareOwn(id) => self.share_deck(id),
        }
    }

    fn share_deck(&mut self, id: DeckId) {
        self.go(Route::Deck(id, None));
        self.dialog = Some(Dialog::ShareDeck);
    }

    #[inline(never)]
    fn on_update(&mut self, message: UpdateMessage) {
        if let UpdateMessage::Written(id, _) = &message {
            self.on_deck(DeckMessage::Changed(id.clone()));
        }
        if let Some(id) = self.updates.update(message, self.route.deck_page(), &mut self.cx) {
            let route = Route::Deck(id, None);
            if self.route == Route::Editor {
                // The file was only read there, so Back should not lead to it.
                self.open(route.clone());
                self.readdress(route);
            } else {
                self.go(route);
            }
        }
    }

    fn on_browser(&mut self, message: BrowserMessage) {
        match message {
            BrowserMessage::Wake => {}
            BrowserMessage::Navigated(route) => self.show(route),
            BrowserMessage::Hidden => self.activity.on_hidden(&mut self.cx),
            BrowserMessage::Shown => self.activity.on_shown(&mut self.cx),
            BrowserMessage::Resized(size) => self.cx.screen.size = size,
            BrowserMessage::Stored(edit) => {
                let draft = self.editor.kept(&self.cx).cloned();
                self.cx.store.load_edit(edit);
                self.editor.follow_store(draft, &mut self.cx);
                self.activity.follow_store(&mut self.cx);
            }
            BrowserMessage::Reread(entries) => {
                self.cx.store.reread(entries);
                self.cx.library.forget_own();
                self.updates.look_again();
                self.editor.reload(&mut self.cx);
                archive::read_again(&mut self.cx);
                self.activity.follow_store(&mut self.cx);
            }
            BrowserMessage::NotStored(purpose) => self.archive.on_write_failed(&purpose, &mut self.cx),
            BrowserMessage::Studied(ticket, findings) => {
                self.update_session(SessionMessage::Studied(ticket, findings));
            }
            BrowserMessage::UpdateReady => self.cx.out.has_update = true,
        }
    }

    fn update_session(&mut self, message: SessionMessage) {
        let Some(session) = self.activity.session_mut() else { return };
        match session.update(message, &mut self.cx) {
            Some(SessionEvent::Go(route)) => {
                // The address may be this one already, with an earlier day's Daily on screen.
                self.open(route.clone());
                self.cx.out.push_effect(Effect::Navigate(route));
            }
            Some(SessionEvent::AskToGiveUp(stake)) => self.dialog = Some(Dialog::GiveUp(stake)),
            Some(SessionEvent::AskToRenumber(number, stake)) => {
                self.dialog = Some(Dialog::Renumber(number, stake))
            }
            Some(SessionEvent::ChoosePlayers) => self.dialog = Some(Dialog::Players),
            Some(SessionEvent::ChooseComputers) => self.dialog = Some(Dialog::Computers),
            Some(SessionEvent::Share(unsigned)) => self.dialog = Some(Dialog::Share(unsigned)),
            Some(SessionEvent::ShareDay(daily)) => self.dialog = Some(Dialog::ShareDay(daily)),
            Some(SessionEvent::ReplayClosed) => {
                if let Activity::Challenge(screen) = &mut self.activity {
                    screen.close_replay();
                }
            }
            None => {}
        }
    }

    #[inline(never)]
    fn update_challenge(&mut self, message: ChallengeMessage) {
        let Activity::Challenge(screen) = &mut self.activity else { return };
        match screen.update(message, &mut self.cx) {
            Some(ChallengeEvent::Go(route)) => self.go(route),
            Some(ChallengeEvent::Accepted(game)) => self.begin(*game),
            None => {}
        }
    }

    #[inline(never)]
    fn update_paste_form(&mut self, message: PasteMessage) {
        // The worker's answer may come when the player has left the form.
        if self.route == Route::Setup(Slot::Pasted.game())
            && let Some(PastedGame { driver, labels }) = self.paste_form.update(message, &mut self.cx)
        {
            let saved = SavedGame { labels, ..SavedGame::default() };
            self.begin(NewGame { slot: Slot::Pasted, dealt: driver.into(), saved });
        }
    }

    #[inline(never)]
    fn update_editor(&mut self, message: EditorMessage) {
        match self.editor.update(message, &mut self.cx) {
            Some(EditorEvent::Go(route)) => self.go(route),
            Some(EditorEvent::CardRemoved) => self.dialog = None,
            Some(EditorEvent::Closed) => {
                self.dialog = None;
                self.go(Route::Decks);
            }
            Some(EditorEvent::Share(id)) => self.share_deck(id),
            None => {}
        }
    }

    fn update_archive(&mut self, message: ArchiveMessage) {
        match self.archive.update(message, &mut self.cx) {
            Some(ArchiveEvent::ResultsFound) => self.activity.follow_store(&mut self.cx),
            Some(ArchiveEvent::Deleted) => self.dialog = None,
            Some(ArchiveEvent::ImportBegun) => {
                self.go(Route::Records);
                self.cx.out.focus(Focus::Heading);
            }
            None => {}
        }
    }

    #[inline(never)]
    fn update_room(&mut self, message: RoomMessage) {
        if let Activity::Room(room) = &mut self.activity {
            let event = room.update(message, &mut self.cx);
            self.on_room_event(event);
        }
    }

    fn on_room_event(&mut self, event: Option<RoomEvent>) {
        match event {
            Some(RoomEvent::Opened(code)) => {
                self.readdress(Route::Room(code));
                self.cx.out.focus(Focus::Heading);
            }
            Some(RoomEvent::CloseDialog) => self.dialog = None,
            Some(RoomEvent::Left) => self.go(Route::Friends),
            None => {}
        }
    }

    fn deal(&mut self, slot: Slot) {
        let Some(game) = NewGame::deal(slot, &mut self.cx) else { return };
        match self.activity.session_mut() {
            Some(session) if session.slot() == game.slot => session.replace(game.dealt, &mut self.cx),
            _ => self.begin(game),
        }
    }

    /// Shows a game that the player set up, at its own address.
    fn begin(&mut self, game: NewGame) {
        self.leave_for(Route::Play(game.slot));
        self.activity = Activity::solo(game.begin(&mut self.cx), &mut self.cx);
        self.cx.out.push_effect(Effect::Navigate(self.route.clone()));
    }

    /// Shows a screen, and has the address follow.
    fn go(&mut self, route: Route) {
        self.show(route.clone());
        self.cx.out.push_effect(Effect::Navigate(route));
    }

    /// Gives the screen another address, with no new entry in the history.
    fn readdress(&mut self, route: Route) {
        self.route = route.clone();
        self.cx.out.push_effect(Effect::Readdress(route));
    }

    fn show(&mut self, route: Route) {
        if self.allowed(route.clone()) != self.route {
            self.open(route);
        }
    }

    fn open(&mut self, route: Route) {
        self.leave_for(self.allowed(route));
        self.activity = Activity::open(&self.route, &mut self.cx);
    }

    fn allowed(&self, route: Route) -> Route {
        if self.cx.is_embedded { route.embedded() } else { route }
    }

    fn leave_for(&mut self, route: Route) {
        self.activity.close(&mut self.cx);
        self.route = route;
        self.visit += 1;
        self.dialog = None;
        self.archive.on_screen_changed();
        self.cx.library.forget_failures();
        self.cx.lacks_voice = false;
        preload::list_deleted(&self.route, &mut self.cx);
        self.cx.out.drop_remark();
        self.cx.out.focus(Focus::Heading);
    }
}
