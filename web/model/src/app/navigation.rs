//! Going from screen to screen.

use super::state::Model;
use crate::effect::{Effect, Focus};
use crate::notice::Notice;
use crate::route::Route;
use crate::session::Session;
use crate::slot::Slot;

impl Model {
    pub(super) fn go(&mut self, route: Route) {
        self.follow(route.clone());
        self.cx.out.ask(Effect::Navigate(route));
    }

    pub(super) fn follow(&mut self, route: Route) {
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
        self.cx.out.ask(Effect::Navigate(route));
    }

    pub(super) fn open_game(&mut self) {
        let slot = match self.route {
            Route::Play(slot) => Some(slot),
            Route::Today(game) => Some(Slot::Daily(game, self.today())),
            _ => None,
        };
        let session = slot.and_then(|slot| Session::open(slot, &mut self.cx));
        self.show(session);
    }

    /// After a reload the screen shows what it showed: a result, or the Daily of a day that has since ended.
    pub(super) fn reopen_game(&mut self) -> bool {
        let is_shown = |slot: &Slot| match (&self.route, *slot) {
            (Route::Today(game), Slot::Daily(daily, _)) => *game == daily,
            (route, slot) => *route == Route::Play(slot),
        };
        let Some(slot) = self.cx.tab.shown().filter(is_shown) else { return false };
        let ended = Session::reopened(&self.cx).filter(|session| session.slot() == slot);
        self.session = ended.or_else(|| self.earlier_daily(slot));
        self.session.is_some()
    }

    fn earlier_daily(&mut self, slot: Slot) -> Option<Session> {
        let Slot::Daily(_, date) = slot else { return None };
        if date == self.today() {
            return None;
        }
        let session = Session::open(slot, &mut self.cx).filter(|session| session.is_under_way(&self.cx))?;
        self.cx.out.tell(Notice::EarlierDaily(date));
        Some(session)
    }

    fn leave_for(&mut self, route: Route) {
        if let Some(mut session) = self.session.take() {
            session.step_away(&mut self.cx);
        }
        (self.route, self.dialog) = (route, None);
        self.visit += 1;
        self.typed_code.clear();
        self.import_report.take_if(|_| self.import_writes == 0);
        self.cx.shelf.forget_failures();
        self.cx.out.drop_remark();
        self.cx.out.focus(Focus::Heading);
    }

    fn show(&mut self, session: Option<Session>) {
        self.cx.tab.set_ended(None);
        self.cx.tab.set_shown(session.as_ref().map(Session::slot));
        self.session = session;
    }
}
