//! What the page may read of the model.

use lianlian::room::Code;
use lianlian::{CodeError, Date};
use lianlian_scene::BoardView;

use super::activity::Activity;
use super::dialog::Dialog;
use crate::archive::Archive;
use crate::challenge::Invitation;
use crate::common::fault::Fault;
use crate::deck_page::{DeckPage, Updates};
use crate::decks::library::DeckLibrary;
use crate::drawing::DrawingView;
use crate::editor::{Draft, Editor, EditorView};
use crate::games::link::lesson::LessonView;
use crate::games::link::paste_form::PasteForm;
use crate::games::memory::Seating;
use crate::games::options::OptionFault;
use crate::games::tips::Tip;
use crate::homework::{HomeworkScreen, HomeworkView};
use crate::navigation::route::Route;
use crate::platform::context::Context;
use crate::platform::notice::{Notice, Speech};
use crate::platform::store::Store;
use crate::playfield::Teaching;
use crate::progress::{self, DeckProgress, NoSitting};
use crate::records::import::Report;
use crate::records::{Group, Sheet, Tally};
use crate::report_page::ReportsView;
use crate::room::{self, EntryView, RoomEntry, RoomView};
use crate::session::{self, PlayView, Session, Unfinished};
use crate::simple::SimpleView;

/// Each part's view is worked out only when it is asked for.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub route: &'a Route,
    /// Counts changes of screen.
    pub visit: u64,
    pub dialog: Option<&'a Dialog>,
    pub paste_form: &'a PasteForm,
    pub(super) activity: &'a Activity,
    pub(super) editor: &'a Editor,
    pub(super) updates: &'a Updates,
    pub(super) archive: &'a Archive,
    pub(super) cx: &'a Context,
}

impl<'a> View<'a> {
    pub fn store(self) -> &'a Store {
        &self.cx.store
    }

    pub fn library(self) -> &'a DeckLibrary {
        &self.cx.library
    }

    pub fn is_embedded(self) -> bool {
        self.cx.is_embedded
    }

    pub fn today(self) -> Date {
        self.cx.now.today
    }

    pub fn notice(self) -> Option<&'a Notice> {
        self.cx.out.notice.as_ref().map(|(notice, _)| notice)
    }

    /// With a count, so that the same words are read again.
    pub fn speech(self) -> Option<&'a (u64, Speech)> {
        self.cx.out.speech.as_ref()
    }

    /// Whether a new release is on offer. Simple mode makes no offers.
    pub fn has_update(self) -> bool {
        self.cx.out.has_update && !matches!(self.route, Route::Simple(_))
    }

    pub fn board(self) -> Option<BoardView> {
        self.activity.board(self.cx)
    }

    pub fn tip(self) -> Option<Tip> {
        if let Teaching::Tip(_, tip) = self.activity.teaching(self.cx)? { Some(tip) } else { None }
    }

    pub fn is_playing_tiles(self) -> bool {
        self.activity.session().is_some_and(Session::is_playing_tiles)
            || self.activity.room().is_some_and(RoomEntry::is_playing_tiles)
            || self.activity.homework().is_some_and(HomeworkScreen::is_playing)
    }

    pub fn play(self) -> Option<PlayView> {
        Some(self.activity.session()?.view(self.cx))
    }

    /// Of the game on screen, if it is played Together.
    pub fn seating(self) -> Option<Seating> {
        self.activity.seating(self.cx)
    }

    /// Why a numbered address shows no game.
    pub fn option_fault(self) -> Option<&'a OptionFault> {
        if let Activity::BadOptions(fault) = self.activity { Some(fault) } else { None }
    }

    /// Every game that is under way, the latest first.
    pub fn unfinished(self) -> Vec<Unfinished> {
        session::list_unfinished(self.cx)
    }

    pub fn lesson(self) -> Option<LessonView> {
        if let Activity::Lesson(lesson) = self.activity { Some(lesson.view()) } else { None }
    }

    pub fn drawing(self) -> Option<DrawingView> {
        if let Activity::Drawing(editor) = self.activity { Some(editor.view(self.cx)) } else { None }
    }

    /// What was typed into the challenge field.
    pub fn typed_code(self) -> &'a str {
        if let Activity::Challenge(screen) = self.activity { screen.typed() } else { "" }
    }

    pub fn invitation(self) -> Option<Result<Invitation, CodeError>> {
        if let Activity::Challenge(screen) = self.activity { screen.invitation(self.cx) } else { None }
    }

    pub fn room(self) -> Option<RoomView> {
        self.activity.room()?.room(self.cx)
    }

    pub fn room_entry(self) -> Option<EntryView> {
        Some(self.activity.room()?.form(self.cx))
    }

    /// Whether the board of a room, of homework or of simple mode is on screen.
    pub fn has_board_without_session(self) -> bool {
        self.activity.has_board_without_session()
    }

    pub fn homework(self) -> Option<Result<HomeworkView, Fault>> {
        let Activity::Homework(opened) = self.activity else { return None };
        Some(opened.as_ref().map(|screen| screen.view(self.cx)).map_err(|&fault| fault))
    }

    pub fn simple(self) -> Option<SimpleView> {
        if let Activity::Simple(screen) = self.activity { Some(screen.view()) } else { None }
    }

    pub fn reports(self) -> Option<&'a ReportsView> {
        if let Activity::Reports(screen) = self.activity { Some(screen.view()) } else { None }
    }

    pub fn last_room(self) -> Option<Code> {
        room::remembered_room(self.cx)
    }

    pub fn deck_page(self) -> Option<DeckPage> {
        if let Route::Deck(id, _) = self.route { Some(DeckPage::of(id, self.updates, self.cx)) } else { None }
    }

    /// In the deck whose page is on screen.
    pub fn deck_progress(self) -> Option<DeckProgress> {
        DeckProgress::of(self.route.deck_page().filter(|_| !self.cx.is_embedded)?, self.cx)
    }

    /// How many cards of the kept decks are due.
    pub fn due(self) -> usize {
        if self.cx.store.answers.is_empty() { 0 } else { progress::count_due(self.cx) }
    }

    /// Why Review shows no game.
    pub fn no_sitting(self) -> Option<NoSitting> {
        if let Activity::Review(why) = self.activity { Some(*why) } else { None }
    }

    pub fn editor(self) -> EditorView {
        self.editor.view(self.cx)
    }

    pub fn draft(self) -> &'a Draft {
        self.editor.draft()
    }

    /// `None` until they are known.
    pub fn tallies(self) -> Option<Vec<Tally>> {
        self.archive.tallies(self.cx)
    }

    pub fn sheet(self, name: &str) -> Sheet {
        self.archive.sheet(Group::named(name), self.cx)
    }

    /// What the latest import did, once it is all written.
    pub fn import_report(self) -> Option<Report> {
        self.archive.report()
    }

    pub fn is_importing(self) -> bool {
        self.archive.is_importing()
    }

    /// Whether the browser promised to keep storage; `None` until it answers.
    pub fn is_persistent(self) -> Option<bool> {
        self.archive.is_persistent()
    }

    pub fn suggests_backup(self) -> bool {
        self.archive.suggests_backup(self.cx)
    }
}
