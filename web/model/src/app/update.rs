//! The model's one way in: a message and the time go in, and effects come out.

use super::state::{Boot, Model};
use crate::common::rng::Rng;
use crate::common::time::Now;
use crate::decks::draft::Draft;
use crate::decks::library::DeckLibrary;
use crate::games::link::pasted::PasteForm;
use crate::message::{BrowserMessage, Message, RecordsMessage};
use crate::platform::context::Context;
use crate::platform::effect::{Effect, Purpose};
use crate::platform::notice::Notice;
use crate::platform::output::Output;
use crate::platform::store::Store;
use crate::platform::tab::Tab;
use crate::session::Session;
use crate::settings::Preference;

impl Model {
    pub fn start(boot: Boot, now: Now) -> (Self, Vec<Effect>) {
        let is_blocked = boot.stored.is_none();
        let cx = Context {
            now,
            store: Store::open(
                boot.stored.unwrap_or_default(),
                boot.edition.as_ref().map(|name| boot.path + name),
            ),
            tab: Tab::open(boot.remembered),
            library: DeckLibrary::new(boot.edition),
            rng: Rng::new(boot.seed),
            out: Output {
                now: now.steady,
                effects: vec![
                    Effect::ListDecks,
                    Effect::ReadArchive,
                    Effect::CheckPersistence { asks: false },
                ],
                ..Output::default()
            },
            screen: boot.screen,
            is_embedded: boot.is_embedded,
            has_rooms: boot.has_rooms,
            hidden_since: None,
        };
        let mut model = Self {
            cx,
            session: None,
            lesson: None,
            room: None,
            waiting_imports: Vec::new(),
            import_writes: 0,
            import_report: None,
            is_list_out: false,
            after_list: None,
            route: if boot.is_embedded { boot.route.embedded() } else { boot.route },
            history_pages: 1,
            option_fault: None,
            visit: 0,
            dialog: None,
            draft: Draft::default(),
            pasted: PasteForm::default(),
            typed_code: String::new(),
            persistent: None,
            has_update: false,
        };
        if !(boot.is_return && model.reopen_game()) {
            model.open_game();
        }
        if is_blocked {
            model.not_stored(&Purpose::Play);
        } else if !model.store().unreadable().is_empty() {
            model.cx.out.notify(Notice::SetAside);
        }
        let effects = model.settle();
        (model, effects)
    }

    pub fn update(&mut self, message: Message, now: Now) -> Vec<Effect> {
        (self.cx.now, self.cx.out.now) = (now, now.steady);
        // The countdown may have run out before this came.
        self.record_if_ended();
        self.follow_day();
        match message {
            Message::Pick(cell) | Message::Peek(cell) if self.lesson.is_some() => {
                self.lesson.iter_mut().for_each(|lesson| lesson.pick(cell, &mut self.cx));
            }
            // There is no help in a room, so a slow tap is only a tap.
            Message::Pick(cell) | Message::Peek(cell) if self.room.is_some() && self.dialog.is_none() => {
                self.room.iter_mut().for_each(|room| room.pick(cell, &mut self.cx));
            }
            Message::Pick(cell) if self.dialog.is_none() => {
                self.in_session(|session, cx| session.pick(cell, cx))
            }
            Message::Peek(cell) if self.dialog.is_none() => {
                self.in_session(|session, cx| session.peek(cell, cx))
            }
            Message::TogglePause if self.dialog.is_none() => self.in_session(Session::toggle_pause),
            Message::Pick(_) | Message::Peek(_) | Message::TogglePause => {}
            Message::Command(command) => self.command(command),
            Message::Set(preference) => self.set(&preference),
            Message::Open(dialog) => self.dialog = Some(dialog),
            Message::CloseDialog => self.dialog = None,
            Message::Notify(notice) => self.cx.out.notify(notice),
            Message::DismissUpdate => self.has_update = false,
            Message::Game(message) => self.choose_game(message),
            Message::Room(message) => self.in_room(message),
            Message::Deck(message) => self.theme(message),
            Message::Records(message) => self.records(message),
            Message::Browser(message) => self.browser(message),
        }
        self.settle()
    }

    fn set(&mut self, preference: &Preference) {
        self.cx.store.set(preference);
        match preference {
            Preference::Deck(_) | Preference::JourneyDeck(_) => {
                self.cx.library.forget_failures();
                self.in_session(Session::change_deck);
            }
            // What was said of a pasted board held for the rules as they were.
            Preference::Ring(_) | Preference::Shift(_) | Preference::ZeroIsFace(_) => {
                self.pasted = PasteForm::with_text(std::mem::take(&mut self.pasted.text));
            }
            _ => {}
        }
    }

    fn browser(&mut self, message: BrowserMessage) {
        match message {
            BrowserMessage::Wake => {}
            BrowserMessage::Navigated(route) => self.follow(route),
            BrowserMessage::Hidden => {
                self.cx.hidden_since.get_or_insert(self.cx.now);
                self.in_session(Session::step_away);
            }
            BrowserMessage::Shown => {
                if let Some(since) = self.cx.hidden_since.take() {
                    self.in_session(|session, cx| session.come_back(since, cx));
                    self.room.iter_mut().for_each(|room| room.on_shown(since, &mut self.cx));
                }
            }
            BrowserMessage::Resized(size) => self.cx.screen.size = size,
            BrowserMessage::Stored(edit) => {
                let draft = self.kept_draft().cloned();
                self.cx.store.load_edit(edit);
                self.follow_kept_draft(draft);
                self.follow_store();
            }
            BrowserMessage::Reread(entries) => {
                self.cx.store.reread(entries);
                self.cx.library.forget_own();
                self.reload_draft();
                self.records(RecordsMessage::ReadAgain);
                self.follow_store();
            }
            BrowserMessage::NotStored(purpose) => self.not_stored(&purpose),
            BrowserMessage::Studied(ticket, study) => {
                self.in_session(|session, cx| session.studied(ticket, study, cx))
            }
            BrowserMessage::Persistent(promised) => self.persistent = Some(promised),
            BrowserMessage::UpdateReady => self.has_update = true,
        }
    }

    fn in_session(&mut self, act: impl FnOnce(&mut Session, &mut Context)) {
        if let Some(session) = &mut self.session {
            act(session, &mut self.cx);
        }
    }

    fn record_if_ended(&mut self) {
        if self.session.as_mut().is_some_and(|session| session.record_if_ended(&mut self.cx)) {
            self.dialog = None;
        }
    }

    /// Does what follows from the state, whatever message led to it, and hands over the effects.
    fn settle(&mut self) -> Vec<Effect> {
        self.follow_list();
        self.open_round();
        let is_covered = self.dialog.is_some();
        self.in_session(|session, cx| session.settle(is_covered, cx));
        self.record_if_ended();
        self.lesson.iter_mut().for_each(|lesson| lesson.settle(&mut self.cx));
        self.follow_room();
        self.follow_number();
        self.load_decorations();
        let Context { now, store, tab, out, .. } = &mut self.cx;
        out.notice.take_if(|(_, until)| now.steady >= *until);
        let mut effects = std::mem::take(&mut out.effects);
        let buzz = effects
            .iter()
            .rev()
            .find_map(|effect| if let Effect::Sound(sound) = effect { sound.buzz() } else { None });
        effects.extend(buzz.filter(|_| store.preferences().buzz).map(Effect::Buzz));
        effects.retain(|effect| store.preferences().sound || !matches!(effect, Effect::Sound(_)));
        effects.extend(store.take_pending());
        effects.extend(tab.take_pending().into_iter().map(Effect::Remember));
        effects
    }
}
