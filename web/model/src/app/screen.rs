//! What is on screen: the route, its activity and any dialog, and how one screen leads to the next.

use super::activity::Activity;
use super::dialog::Dialog;
use super::message::GameMessage;
use super::preload;
use crate::challenge::{self, ChallengeEvent, ChallengeMessage};
use crate::decks::id::DeckId;
use crate::games;
use crate::games::controls::Command;
use crate::homework::{HomeworkEvent, HomeworkMessage};
use crate::navigation::route::Route;
use crate::navigation::slot::Slot;
use crate::platform::context::Context;
use crate::platform::effect::{Effect, Focus};
use crate::report_page::{self, ReportEvent, ReportMessage};
use crate::room::{RoomEntry, RoomEvent, RoomMessage};
use crate::session::{self, NewGame, SessionEvent, SessionMessage};
use crate::simple::{SimpleEvent, SimpleMessage};

pub(super) struct CurrentScreen {
    route: Route,
    /// Counts changes of screen.
    visit: u64,
    pub dialog: Option<Dialog>,
    pub activity: Activity,
}

impl CurrentScreen {
    /// `is_return` tells a reload from a new visit.
    pub fn first(route: Route, is_return: bool, cx: &mut Context) -> Self {
        let route = allowed(route, cx);
        let reopened = if is_return { session::reopen(&route, cx) } else { None };
        let activity = match reopened {
            Some(session) => Activity::Solo(Box::new(session)),
            None => Activity::open(&route, cx),
        };
        preload::list_deleted(&route, cx);
        Self { route, visit: 0, dialog: None, activity }
    }

    pub fn route(&self) -> &Route {
        &self.route
    }

    pub fn visit(&self) -> u64 {
        self.visit
    }

    /// The deck whose page, round or homework this is.
    pub fn deck(&self) -> Option<DeckId> {
        match &self.route {
            Route::Deck(id, _) => Some(id.clone()),
            Route::Homework(_) => Some(self.activity.homework()?.deck().clone()),
            _ => self.activity.session()?.deck(),
        }
    }

    /// Lets `settle` deal a round again that has not been started.
    pub fn drop_untouched_round(&mut self, cx: &Context) {
        if matches!(self.route, Route::Deck(..))
            && self.activity.session().is_some_and(|session| session.is_untouched(cx))
        {
            self.activity = Activity::None;
        }
    }

    /// Before any message: the countdown may have run out, or the day have ended.
    pub fn catch_up(&mut self, cx: &mut Context) {
        self.record_if_ended(cx);
        if matches!(self.route, Route::Today(_))
            && self.activity.session().is_some_and(|session| session.is_outdated_daily(cx))
        {
            self.activity = Activity::open(&self.route, cx);
        }
    }

    /// After any message.
    pub fn settle(&mut self, cx: &mut Context) {
        if matches!(self.activity, Activity::Review(_)) {
            self.activity = Activity::review(cx);
        }
        if matches!(self.activity, Activity::None)
            && let Some(session) = session::open_round(&self.route, cx)
        {
            self.activity = Activity::solo(session, cx);
        }
        if let Some(session) = self.activity.session_mut() {
            session.settle(self.dialog.is_some(), cx);
            if let Some(route) = session.corrected_address(&self.route) {
                self.readdress(route, cx);
            }
        }
        self.record_if_ended(cx);
        match &mut self.activity {
            Activity::Lesson(lesson) => lesson.settle(cx),
            Activity::Homework(Ok(screen)) => screen.settle(cx),
            Activity::Simple(screen) => {
                if let Some(SimpleEvent::Left(route)) = screen.settle(cx) {
                    self.replace(route, cx);
                }
            }
            Activity::Drawing(editor) => {
                editor.settle(cx);
                // A reload must not open the link's drawing again, over what has been made of it.
                if self.route != Route::Draw(String::new()) {
                    self.readdress(Route::Draw(String::new()), cx);
                }
            }
            Activity::Room(room) => {
                let event = room.settle(cx);
                self.dialog.take_if(|dialog| has_passed(dialog, room));
                self.on_room_event(event, cx);
            }
            _ => {}
        }
    }

    fn record_if_ended(&mut self, cx: &mut Context) {
        if self.activity.session_mut().is_some_and(|session| session.record_if_ended(cx)) {
            self.dialog = None;
        }
    }

    pub fn on_command(&mut self, command: Command, cx: &mut Context) {
        if self.activity.session().is_some() {
            let message = match (command, self.dialog.take()) {
                (Command::ConfirmGiveUp, Some(Dialog::GiveUp(_))) => SessionMessage::GiveUp,
                _ => SessionMessage::Command(command),
            };
            self.update_session(message, cx);
        } else if let Command::UseItem(slot) = command {
            self.update_room(RoomMessage::UseItem(slot), cx);
        }
    }

    pub fn on_game(&mut self, message: GameMessage, cx: &mut Context) {
        let dialog = self.dialog.take();
        match message {
            GameMessage::Deal(slot) => self.deal(slot, cx),
            GameMessage::Seat { seating, wants_new_game } => {
                let can_go_on =
                    self.activity.seating(cx).is_some_and(|seated| seated.is_same_table(&seating));
                for preference in seating.preferences() {
                    cx.store.set(&preference);
                }
                if wants_new_game || !can_go_on {
                    self.deal(Slot::Together, cx);
                }
            }
            GameMessage::Renumber(number) => {
                self.update_session(SessionMessage::Renumber { number, is_confirmed: false }, cx);
            }
            GameMessage::ConfirmRenumber => {
                if let Some(Dialog::Renumber(number, _)) = dialog {
                    self.update_session(SessionMessage::Renumber { number, is_confirmed: true }, cx);
                }
            }
            GameMessage::Choose(slot, id) => cx.tab.claim(slot, &id),
            GameMessage::Discard(_) if self.activity.session().is_some() => {}
            GameMessage::Discard(id) => session::discard_unfinished(&id, cx),
            GameMessage::Reply(id) => self.dialog = challenge::stored_reply(&id, cx).map(Dialog::Share),
        }
    }

    pub fn update_session(&mut self, message: SessionMessage, cx: &mut Context) {
        let Some(session) = self.activity.session_mut() else { return };
        match session.update(message, cx) {
            Some(SessionEvent::Go(route)) => {
                // The address may be this one already, with an earlier day's Daily on screen.
                self.open(route.clone(), cx);
                cx.out.push_effect(Effect::Navigate(route));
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
    pub fn update_challenge(&mut self, message: ChallengeMessage, cx: &mut Context) {
        let Activity::Challenge(screen) = &mut self.activity else { return };
        match screen.update(message, cx) {
            Some(ChallengeEvent::Go(route)) => self.go(route, cx),
            Some(ChallengeEvent::Accepted(game)) => self.begin(*game, cx),
            None => {}
        }
    }

    #[inline(never)]
    pub fn update_room(&mut self, message: RoomMessage, cx: &mut Context) {
        if let Activity::Room(room) = &mut self.activity {
            let event = room.update(message, cx);
            self.on_room_event(event, cx);
        }
    }

    #[inline(never)]
    pub fn update_homework(&mut self, message: HomeworkMessage, cx: &mut Context) {
        if let Activity::Homework(Ok(screen)) = &mut self.activity
            && let Some(HomeworkEvent::Go(route)) = screen.update(message, cx)
        {
            self.go(route, cx);
        }
    }

    #[inline(never)]
    pub fn update_reports(&mut self, message: ReportMessage, cx: &mut Context) {
        let Activity::Reports(screen) = &mut self.activity else { return };
        match screen.update(message, cx) {
            Some(ReportEvent::Readdress(route)) => self.readdress(route, cx),
            Some(ReportEvent::Deleted) => self.replace(Route::Reports(String::new()), cx),
            None => {}
        }
    }

    #[inline(never)]
    pub fn update_simple(&mut self, message: SimpleMessage, cx: &mut Context) {
        if let Activity::Simple(screen) = &mut self.activity
            && let Some(SimpleEvent::Left(route)) = screen.update(message, cx)
        {
            self.replace(route, cx);
        }
    }

    /// On the deck whose page this is.
    #[inline(never)]
    pub fn set_homework(&mut self, name: String, goal: u8, cx: &mut Context) {
        let deck = self.route.deck_page().and_then(|id| cx.library.deck(id)).cloned();
        if let Some(route) = deck.and_then(|deck| report_page::set_homework(&deck, name, goal, cx)) {
            self.go(route, cx);
        }
    }

    fn on_room_event(&mut self, event: Option<RoomEvent>, cx: &mut Context) {
        match event {
            Some(RoomEvent::Entered(code)) => {
                self.readdress(Route::room(code), cx);
                cx.out.focus(Focus::Heading);
            }
            Some(RoomEvent::SeatOffered(player, code)) => self.dialog = Some(Dialog::SeatCode(player, code)),
            Some(RoomEvent::CloseDialog) => self.dialog = None,
            Some(RoomEvent::Left) => self.go(Route::Friends, cx),
            None => {}
        }
    }

    fn deal(&mut self, slot: Slot, cx: &mut Context) {
        let Some(game) = NewGame::deal(slot, cx) else { return };
        match self.activity.session_mut() {
            Some(session) if session.slot() == game.slot => session.replace(game.dealt, cx),
            _ => self.begin(game, cx),
        }
    }

    /// Shows a game that the player set up, at its own address.
    pub fn begin(&mut self, game: NewGame, cx: &mut Context) {
        self.leave_for(Route::Play(game.slot), cx);
        self.activity = Activity::solo(game.begin(cx), cx);
        cx.out.push_effect(Effect::Navigate(self.route.clone()));
    }

    /// Shows a screen, and has the address follow.
    pub fn go(&mut self, route: Route, cx: &mut Context) {
        self.show(route.clone(), cx);
        cx.out.push_effect(Effect::Navigate(route));
    }

    /// Shows a screen in place of one that Back should not lead to.
    pub fn replace(&mut self, route: Route, cx: &mut Context) {
        self.open(route.clone(), cx);
        self.readdress(route, cx);
    }

    /// Gives the screen another address, with no new entry in the history.
    pub fn readdress(&mut self, route: Route, cx: &mut Context) {
        self.route = route.clone();
        cx.out.push_effect(Effect::Readdress(route));
    }

    pub fn show(&mut self, route: Route, cx: &mut Context) {
        if allowed(route.clone(), cx) != self.route {
            self.open(route, cx);
        }
    }

    pub fn open(&mut self, route: Route, cx: &mut Context) {
        let route = allowed(route, cx);
        // Going to the wall and back must not drop the connection.
        if let (&Route::Room(code, entrance), Some(room)) = (&route, self.activity.room())
            && room.can_show(code, entrance)
        {
            return self.arrive_at(route, cx);
        }
        self.leave_for(route, cx);
        self.activity = Activity::open(&self.route, cx);
    }

    fn leave_for(&mut self, route: Route, cx: &mut Context) {
        self.activity.close(cx);
        self.arrive_at(route, cx);
    }

    fn arrive_at(&mut self, route: Route, cx: &mut Context) {
        self.route = route;
        self.visit += 1;
        self.dialog = None;
        cx.library.forget_failures();
        cx.logs.forget_failures();
        cx.lacks_voice = false;
        preload::list_deleted(&self.route, cx);
        cx.out.drop_remark();
        cx.out.focus(Focus::Heading);
    }
}

/// Whether what a room's dialog is about is over.
#[inline(never)]
fn has_passed(dialog: &Dialog, room: &RoomEntry) -> bool {
    match dialog {
        Dialog::EndRound => room.is_between_rounds(),
        Dialog::ManagePlayer(player) | Dialog::SeatCode(player, _) => {
            room.player(player.seat).is_none_or(|now| now.handovers != player.handovers)
        }
        _ => false,
    }
}

fn allowed(route: Route, cx: &Context) -> Route {
    match route {
        _ if cx.is_embedded => route.embedded(),
        Route::Simple(ref setup) if !games::definition(setup.game).has_simple_mode() => {
            allowed(Route::NoGame, cx)
        }
        // A carer's new link takes the place of the old.
        Route::Simple(_) => route,
        _ => cx.store.lock().map_or(route, Route::Simple),
    }
}
