//! Going from screen to screen.

use super::state::Model;
use crate::games::link::lesson::Lesson;
use crate::games::recipe::{Recipe, Request};
use crate::navigation::route::Route;
use crate::navigation::slot::Slot;
use crate::platform::effect::{Effect, Focus};
use crate::platform::notice::Notice;
use crate::room::RoomEntry;
use crate::session::Session;

impl Model {
    pub(super) fn go(&mut self, route: Route) {
        self.follow(route.clone());
        self.cx.out.push_effect(Effect::Navigate(route));
    }

    pub(super) fn follow(&mut self, route: Route) {
        let route = if self.cx.is_embedded { route.embedded() } else { route };
        if route != self.route {
            self.leave_for(route);
            self.open_game();
        }
    }

    /// Shows a session that the player set up, at its own address.
    pub(super) fn go_to_session(&mut self, session: Session) {
        let route = Route::Play(session.slot());
        self.leave_for(route.clone());
        self.show(Some(session));
        self.cx.out.push_effect(Effect::Navigate(route));
    }

    pub(super) fn open_game(&mut self) {
        self.option_fault = None;
        self.room = match self.route {
            Route::NewRoom => Some(RoomEntry::new(None, &mut self.cx)),
            Route::Room(code) => Some(RoomEntry::new(Some(code), &mut self.cx)),
            _ => None,
        };
        self.lesson = if let Route::Lesson(topic) = self.route { Lesson::at(topic, 0) } else { None };
        let slot = match self.route {
            Route::Numbered(game, ref query) => {
                let opened = Request::read(game, query)
                    .and_then(|request| Session::open_numbered(&request, &mut self.cx));
                self.option_fault = opened.as_ref().err().cloned();
                return self.show(opened.ok());
            }
            Route::Play(slot) => Some(slot),
            Route::Today(game) => Some(Slot::Daily(game, self.today())),
            _ => None,
        };
        let session = slot.and_then(|slot| Session::open(slot, &mut self.cx));
        self.show(session);
    }

    /// A Daily that was left waiting for Start overnight gives way to the new day's.
    pub(super) fn follow_day(&mut self) {
        let is_stale = |session: &Session| {
            matches!(session.slot(), Slot::Daily(_, date) if date != self.today())
                && !session.is_begun(&self.cx)
        };
        if matches!(self.route, Route::Today(_)) && self.session.as_ref().is_some_and(is_stale) {
            self.open_game();
        }
    }

    /// A numbered address goes on naming the game on screen, through Restart and Take back.
    pub(super) fn follow_number(&mut self) {
        let (Route::Numbered(..), Some(session)) = (&self.route, &self.session) else { return };
        if session.recipe().is_none() || session.recipe() != self.recipe_in_address() {
            self.route = session.address();
            self.cx.out.push_effect(Effect::Readdress(self.route.clone()));
        }
    }

    fn recipe_in_address(&self) -> Option<Recipe> {
        let Route::Numbered(game, query) = &self.route else { return None };
        Recipe::stored(*game, query)
    }

    /// A deck's round opens once the deck has loaded.
    pub(super) fn open_round(&mut self) {
        let Route::Deck(id, game) = &self.route else { return };
        self.cx.need_deck(id);
        if let (Some(game), Some(deck), None) = (*game, self.cx.library.deck(id).cloned(), &self.session) {
            let session = Session::open_deck(id, &deck, game, &mut self.cx);
            self.show(session);
        }
    }

    /// After a reload the screen shows what it showed: a result, or the Daily of a day that has since ended.
    pub(super) fn reopen_game(&mut self) -> bool {
        let is_shown = |slot: &Slot| match (&self.route, *slot) {
            (Route::Today(game), Slot::Daily(daily, _)) => *game == daily,
            (Route::Deck(_, game), Slot::Deck(played)) => *game == Some(played),
            (Route::Numbered(..), slot) => self.recipe_in_address().map(|recipe| recipe.slot()) == Some(slot),
            (route, slot) => *route == Route::Play(slot),
        };
        let Some(slot) = self.cx.tab.shown().filter(is_shown) else { return false };
        let is_named = |session: &Session| match &self.route {
            Route::Deck(id, _) => session.deck_id().as_ref() == Some(id),
            Route::Numbered(..) => session.recipe() == self.recipe_in_address(),
            _ => true,
        };
        let ended = Session::reopened(&self.cx).filter(|session| session.slot() == slot && is_named(session));
        self.session = ended.or_else(|| self.earlier_daily(slot));
        self.session.is_some()
    }

    fn earlier_daily(&mut self, slot: Slot) -> Option<Session> {
        let Slot::Daily(_, date) = slot else { return None };
        if date == self.today() {
            return None;
        }
        let session = Session::open(slot, &mut self.cx).filter(|session| session.is_under_way(&self.cx))?;
        self.cx.out.notify(Notice::EarlierDaily(date));
        Some(session)
    }

    fn leave_for(&mut self, route: Route) {
        if let Some(mut session) = self.session.take() {
            session.step_away(&mut self.cx);
        }
        if let Some(mut room) = self.room.take() {
            room.disconnect(&mut self.cx);
        }
        (self.route, self.dialog, self.lesson) = (route, None, None);
        self.visit += 1;
        self.typed_code.clear();
        (self.after_list, self.history_pages) = (None, 1);
        self.import_report.take_if(|_| self.import_writes == 0);
        self.cx.library.forget_failures();
        self.cx.out.drop_remark();
        self.cx.out.focus(Focus::Heading);
    }

    fn show(&mut self, session: Option<Session>) {
        self.cx.tab.set_ended(None);
        self.cx.tab.set_shown(session.as_ref().map(Session::slot));
        self.session = session;
    }
}
