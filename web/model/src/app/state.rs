//! What the model holds, and what the page may read of it.

use lianlian::{Date, Millis};
use lianlian_formats::save::Save;
use lianlian_scene::BoardView;

use crate::decks::draft::Draft;
use crate::decks::library::DeckLibrary;
use crate::games::link::lesson::{Lesson, LessonView};
use crate::games::link::pasted::PasteForm;
use crate::games::options::OptionFault;
use crate::message::Dialog;
use crate::navigation::route::Route;
use crate::platform::context::Context;
use crate::platform::edit::Entries;
use crate::platform::effect::AfterSaving;
use crate::platform::notice::{Notice, Speech};
use crate::platform::screen::Screen;
use crate::platform::store::Store;
use crate::records::import::{Counts, Report};
use crate::room::RoomEntry;
use crate::session::Session;
use crate::session::view::{PlayView, Unfinished};

const MINUTE: Millis = 60_000;

/// What the browser has when the page loads.
pub struct Boot {
    pub route: Route,
    /// Whether this is a reload, or a return by Back, rather than a new visit.
    pub is_return: bool,
    /// `None` if storage is blocked.
    pub stored: Option<Entries>,
    pub remembered: Entries,
    /// The name of the site's own theme, if it has one.
    pub edition: Option<String>,
    /// Where the site is on its origin.
    pub path: String,
    pub screen: Screen,
    /// Whether the page is in another site's frame.
    pub is_embedded: bool,
    /// Whether the site names a server for rooms.
    pub has_rooms: bool,
    pub seed: u64,
}

/// What the player asked for while the list was still being read.
pub(super) enum AfterList {
    Add,
    /// With the name for a deck that was given none.
    Save(String, AfterSaving),
}

pub struct Model {
    pub(super) cx: Context,
    pub(super) session: Option<Session>,
    pub(super) lesson: Option<Lesson>,
    pub(super) room: Option<RoomEntry>,
    /// Backups that came before the archive had been read.
    pub(super) waiting_imports: Vec<(Save, Counts)>,
    pub(super) import_writes: usize,
    pub(super) import_report: Option<Report>,
    /// Whether the worker is reading a list. It is given one at a time.
    pub(super) is_list_out: bool,
    pub(super) after_list: Option<AfterList>,
    pub(super) history_pages: usize,
    pub route: Route,
    /// Why a numbered address shows no game.
    pub option_fault: Option<OptionFault>,
    /// Counts changes of screen.
    pub visit: u64,
    pub dialog: Option<Dialog>,
    pub draft: Draft,
    pub pasted: PasteForm,
    /// What was typed into the challenge field.
    pub typed_code: String,
    /// Whether the browser promised to keep storage; `None` until it answers.
    pub persistent: Option<bool>,
    /// Whether a new release is on offer.
    pub has_update: bool,
}

impl Model {
    pub fn store(&self) -> &Store {
        &self.cx.store
    }

    pub fn library(&self) -> &DeckLibrary {
        &self.cx.library
    }

    pub fn is_embedded(&self) -> bool {
        self.cx.is_embedded
    }

    pub fn today(&self) -> Date {
        self.cx.now.today
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.cx.out.notice.as_ref().map(|(notice, _)| notice)
    }

    /// With a count, so that the same words are read again.
    pub fn speech(&self) -> Option<&(u64, Speech)> {
        self.cx.out.speech.as_ref()
    }

    pub fn play(&self) -> Option<PlayView> {
        self.session.as_ref().map(|session| session.view(&self.cx))
    }

    pub fn board(&self) -> Option<BoardView> {
        self.session
            .as_ref()
            .map(|session| session.board(&self.cx))
            .or_else(|| self.lesson.as_ref().map(|lesson| lesson.board(&self.cx)))
            .or_else(|| self.room.as_ref()?.board(&self.cx))
    }

    /// Whether a game of tiles is going on.
    pub fn is_amid_tiles(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.has_tiles() && !session.has_ended())
            || self.room.as_ref().is_some_and(RoomEntry::is_playing_tiles)
    }

    pub fn lesson(&self) -> Option<LessonView> {
        self.lesson.as_ref().map(Lesson::view)
    }

    /// Every game that is under way, the latest first.
    pub fn unfinished(&self) -> Vec<Unfinished> {
        let line = |saved| Session::resumed(Clone::clone(saved), &self.cx)?.unfinished(&self.cx);
        let mut games: Vec<Unfinished> = self.cx.store.games().filter_map(line).collect();
        games.sort_by_key(|game| std::cmp::Reverse(game.played_at));
        games
    }

    /// Now and then a result reminds the player that records can be cleared.
    pub fn suggests_backup(&self) -> bool {
        !self.cx.is_embedded && self.persistent == Some(false) && self.cx.store.results().count() % 10 == 5
    }

    /// How long until the model wants `BrowserMessage::Wake`.
    pub fn next_wake(&self) -> Option<Millis> {
        let notice = self.cx.out.notice.as_ref().map(|(_, until)| until.saturating_sub(self.cx.now.steady));
        let session = self.session.as_ref().and_then(|session| session.next_wake(&self.cx));
        let lesson = self.lesson.as_ref().and_then(|lesson| lesson.next_wake(&self.cx));
        let room = self.room.as_ref().and_then(|room| room.next_wake(&self.cx));
        // The model is told the date but not the time zone, so it looks each minute for midnight.
        let shows_day = matches!(
            self.route,
            Route::Home | Route::Today(_) | Route::Calendar(_) | Route::Records | Route::Record(_)
        );
        let minute = shows_day.then(|| MINUTE - self.cx.now.wall % MINUTE);
        [session, lesson, room, notice, minute].into_iter().flatten().min()
    }
}
