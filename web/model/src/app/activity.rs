//! The one part that is on screen, and lasts only as long as its screen does.

use lianlian::{Cell, Millis};
use lianlian_scene::BoardView;

use crate::challenge::ChallengeScreen;
use crate::common::fault::Fault;
use crate::drawing::DrawingEditor;
use crate::games::link::lesson::Lesson;
use crate::games::memory::Seating;
use crate::games::options::OptionFault;
use crate::homework::HomeworkScreen;
use crate::navigation::route::Route;
use crate::platform::context::Context;
use crate::playfield::Teaching;
use crate::progress::{self, NoSitting};
use crate::report_page::ReportScreen;
use crate::room::RoomEntry;
use crate::session::{self, Session, SessionMessage};
use crate::simple::SimpleScreen;

pub(super) enum Activity {
    /// A screen that only shows what is stored.
    None,
    Solo(Box<Session>),
    Lesson(Box<Lesson>),
    Drawing(Box<DrawingEditor>),
    Room(Box<RoomEntry>),
    Challenge(Box<ChallengeScreen>),
    /// Or why its link does not open.
    Homework(Result<Box<HomeworkScreen>, Fault>),
    Reports(Box<ReportScreen>),
    Simple(Box<SimpleScreen>),
    /// Review, until it has a game.
    Review(NoSitting),
    /// A numbered address that deals no game.
    BadOptions(OptionFault),
}

impl Activity {
    pub fn open(route: &Route, cx: &mut Context) -> Self {
        let activity = match *route {
            Route::NewRoom
            | Route::NewClass(_)
            | Route::Room(..)
            | Route::Homework(_)
            | Route::Reports(_) => Self::open_with_others(route, cx),
            Route::Simple(ref setup) => Self::Simple(Box::new(SimpleScreen::new(setup.clone()))),
            Route::Review => Self::Review(NoSitting::Loading),
            Route::Lesson(topic) => Lesson::at(topic, 0).map(Box::new).map_or(Self::None, Self::Lesson),
            Route::Draw(ref code) => Self::Drawing(Box::new(DrawingEditor::new(code, cx))),
            Route::Challenge(ref text) => Self::Challenge(Box::new(ChallengeScreen::new(text.clone()))),
            _ => match session::open(route, cx) {
                Ok(session) => session.map(Box::new).map_or(Self::None, Self::Solo),
                Err(fault) => Self::BadOptions(fault),
            },
        };
        activity.remember(cx);
        activity
    }

    /// Apart from `open`, since a first visit needs none of it.
    #[inline(never)]
    fn open_with_others(route: &Route, cx: &mut Context) -> Self {
        match route {
            Route::NewRoom => Self::Room(Box::new(RoomEntry::for_race(cx))),
            Route::NewClass(deck) => Self::Room(Box::new(RoomEntry::for_class(deck.clone(), cx))),
            Route::Room(code, entrance) => Self::Room(Box::new(RoomEntry::at(*code, *entrance, cx))),
            Route::Homework(text) => Self::Homework(HomeworkScreen::open(text, cx).map(Box::new)),
            Route::Reports(text) => Self::Reports(Box::new(ReportScreen::open(text, cx))),
            _ => Self::None,
        }
    }

    pub fn solo(session: Session, cx: &mut Context) -> Self {
        let activity = Self::Solo(Box::new(session));
        activity.remember(cx);
        activity
    }

    #[inline(never)]
    pub fn review(cx: &mut Context) -> Self {
        match progress::next_sitting(cx).map(|sitting| Session::reviewing(sitting, cx)) {
            Ok(Some(session)) => Self::solo(session, cx),
            Ok(None) => Self::Review(NoSitting::Failed(Fault::Damaged)),
            Err(why) => Self::Review(why),
        }
    }

    /// Then slow work waits.
    pub fn is_in_play(&self, cx: &Context) -> bool {
        self.session().is_some_and(|session| session.is_running(cx)) || self.has_board_without_session()
    }

    /// Whether the board of a room, of homework or of simple mode is on screen.
    pub fn has_board_without_session(&self) -> bool {
        self.room().is_some_and(RoomEntry::shows_board)
            || self.homework().is_some_and(HomeworkScreen::is_playing)
            || matches!(self, Self::Simple(_))
    }

    pub fn close(&mut self, cx: &mut Context) {
        if let Some(session) = self.session_mut() {
            session.suspend(cx);
        }
        if let Self::Room(room) = self {
            room.disconnect(cx);
        }
        *self = Self::None;
    }

    pub fn session(&self) -> Option<&Session> {
        match self {
            Self::Solo(session) => Some(session),
            Self::Challenge(screen) => screen.replay(),
            _ => None,
        }
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        match self {
            Self::Solo(session) => Some(session),
            Self::Challenge(screen) => screen.replay_mut(),
            _ => None,
        }
    }

    /// Of the game on screen, if it is played Together.
    pub fn seating(&self, cx: &Context) -> Option<Seating> {
        Seating::of(self.session()?.game(), cx.store.preferences())
    }

    pub fn room(&self) -> Option<&RoomEntry> {
        if let Self::Room(room) = self { Some(room) } else { None }
    }

    pub fn homework(&self) -> Option<&HomeworkScreen> {
        if let Self::Homework(Ok(screen)) = self { Some(screen) } else { None }
    }

    pub fn board(&self, cx: &Context) -> Option<BoardView> {
        match self {
            Self::Lesson(lesson) => Some(lesson.board(cx)),
            Self::Room(room) => room.board(cx),
            Self::Homework(Ok(screen)) => screen.board(cx),
            Self::Simple(screen) => screen.board(cx),
            _ => Some(self.session()?.board(cx)),
        }
    }

    /// The lesson has words of its own, and simple mode has none.
    pub fn teaching(&self, cx: &Context) -> Option<Teaching> {
        match self {
            Self::Solo(session) => session.teaching(cx),
            Self::Room(room) => room.teaching(cx),
            Self::Homework(Ok(screen)) => screen.teaching(cx),
            _ => None,
        }
    }

    pub fn next_wake(&self, cx: &Context) -> Option<Millis> {
        match self {
            Self::Lesson(lesson) => lesson.next_wake(cx),
            Self::Room(room) => room.next_wake(cx),
            Self::Homework(Ok(screen)) => screen.next_wake(cx),
            Self::Simple(screen) => screen.next_wake(cx),
            _ => self.session()?.next_wake(cx),
        }
    }

    /// Only solo play has help, so elsewhere a long press is a pick.
    pub fn pick(&mut self, cell: Cell, is_long: bool, cx: &mut Context) {
        match self {
            Self::Lesson(lesson) => lesson.pick(cell, cx),
            Self::Room(room) => room.pick(cell, cx),
            Self::Homework(Ok(screen)) => screen.pick(cell, cx),
            // There a slow press picks when it ends.
            Self::Simple(screen) if !is_long => screen.pick(cell, cx),
            Self::Solo(session) => {
                session.update(
                    if is_long { SessionMessage::Peek(cell) } else { SessionMessage::Pick(cell) },
                    cx,
                );
            }
            _ => {}
        }
    }

    pub fn on_hidden(&mut self, cx: &mut Context) {
        cx.hidden_since.get_or_insert(cx.now);
        if let Some(session) = self.session_mut() {
            session.suspend(cx);
        }
    }

    pub fn on_shown(&mut self, cx: &mut Context) {
        let Some(hidden_at) = cx.hidden_since.take() else { return };
        if let Some(session) = self.session_mut() {
            session.on_shown(hidden_at, cx);
        }
        match self {
            Self::Room(room) => room.on_shown(hidden_at, cx),
            Self::Reports(screen) => screen.read(cx),
            _ => {}
        }
    }

    /// Follows what another tab did to the store.
    pub fn follow_store(&mut self, cx: &mut Context) {
        if let Self::Solo(session) = self
            && !session.follow_store(cx)
        {
            *self = Self::None;
        }
        if let Self::Homework(Ok(screen)) = self {
            screen.follow_store(cx);
        }
    }

    /// So that a reload knows what was on screen.
    fn remember(&self, cx: &mut Context) {
        cx.tab.set_ended(None);
        cx.tab.set_shown(self.session().map(Session::slot));
    }
}
