//! The archive of results: reading it, deleting from it, importing a backup, and what is said when a write fails.

use lianlian_formats::save::Save;

use crate::common::fault::Fault;
use crate::learning::log_edit::LogChange;
use crate::platform::context::Context;
use crate::platform::edit::Edit;
use crate::platform::effect::{Effect, Purpose};
use crate::platform::notice::Notice;
use crate::records::import::{Counts, Report};
use crate::records::results::Reading;
use crate::records::{Group, Sheet, Summary, Tally, tallies};

/// How many results a list shows at first, and adds each time.
const HISTORY_PAGE: usize = 20;

/// It outlasts every screen, since an import goes on when the player leaves.
#[derive(Default)]
pub(crate) struct Archive {
    /// Backups that came before the archive had been read.
    waiting_imports: Vec<(Save, Counts)>,
    unanswered_writes: usize,
    report: Option<Report>,
    more_pages: usize,
    has_failed_write: bool,
    summary: Option<Summary>,
    /// Whether the browser promised to keep storage; `None` until it answers.
    is_persistent: Option<bool>,
}

#[derive(Clone, Debug)]
pub enum ArchiveMessage {
    /// A page of the archive, or what another tab did to it.
    Found(Vec<Edit>),
    /// What `Effect::KeepSummary` last kept, if no result has been written since.
    Summary(String),
    Read(Result<(), Fault>),
    /// With the keys of the edits.
    Written(Vec<String>, Purpose, Result<(), Fault>),
    ReadAgain,
    /// Lengthens the history on screen.
    ShowMore,
    /// With the result's id.
    Delete(String),
    DeleteAll,
    /// A backup, and what became of its decks.
    Import(Box<Save>, Counts),
    AskToPersist,
    /// Whether the browser promises to keep storage.
    Persistent(bool),
}

pub(crate) enum ArchiveEvent {
    /// A game on screen may have ended in another tab.
    ResultsFound,
    Deleted,
    ImportBegun,
}

impl Archive {
    pub fn sheet(&self, group: Group, cx: &Context) -> Sheet {
        Sheet::of(cx.store.results(), group, (1 + self.more_pages) * HISTORY_PAGE, cx.now.today)
    }

    /// `None` until they are known.
    pub fn tallies(&self, cx: &Context) -> Option<Vec<Tally>> {
        let results = cx.store.results();
        match results.reading() {
            _ if self.is_importing() => None,
            Reading::UnderWay if results.has_changed => None,
            Reading::UnderWay => Some(self.summary.as_ref()?.tallies(cx.now.today)),
            Reading::Done | Reading::Failed(_) => Some(tallies(results, cx.now.today)),
        }
    }

    /// What the latest import did, once it is all written.
    pub fn report(&self) -> Option<Report> {
        self.report.filter(|_| !self.is_importing())
    }

    pub fn is_importing(&self) -> bool {
        self.unanswered_writes > 0 || !self.waiting_imports.is_empty()
    }

    pub fn is_persistent(&self) -> Option<bool> {
        self.is_persistent
    }

    /// Now and then a result reminds the player that the browser may clear their records.
    pub fn suggests_backup(&self, cx: &Context) -> bool {
        !cx.is_embedded && self.is_persistent == Some(false) && cx.store.results().count() % 10 == 5
    }

    pub fn update(&mut self, message: ArchiveMessage, cx: &mut Context) -> Option<ArchiveEvent> {
        match message {
            ArchiveMessage::Found(edits) => {
                for edit in edits {
                    cx.store.load_archived(edit);
                }
                return Some(ArchiveEvent::ResultsFound);
            }
            ArchiveMessage::Summary(text) => self.summary = Summary::parse(&text),
            ArchiveMessage::Read(Ok(())) => {
                cx.store.results.reading = Reading::Done;
                self.keep_summary(cx);
            }
            ArchiveMessage::Read(Err(fault)) => cx.store.results.reading = Reading::Failed(fault),
            ArchiveMessage::ReadAgain => read_again(cx),
            ArchiveMessage::Written(keys, purpose, written) => {
                match (&purpose, written) {
                    (Purpose::Result(_) | Purpose::Move, Ok(())) => cx.store.remove_archived(keys),
                    (_, Ok(())) => {}
                    (_, Err(_)) => {
                        self.has_failed_write = true;
                        self.on_write_failed(&purpose, cx);
                    }
                }
                if purpose == Purpose::Import {
                    self.unanswered_writes = self.unanswered_writes.saturating_sub(1);
                    self.announce_report(cx);
                }
                if written.is_ok() {
                    self.keep_summary(cx);
                }
            }
            ArchiveMessage::ShowMore => self.more_pages += 1,
            ArchiveMessage::Delete(id) => {
                cx.store.remove_results(&[id]);
                return Some(ArchiveEvent::Deleted);
            }
            ArchiveMessage::DeleteAll => {
                let all: Vec<String> = cx.store.results().iter().map(|outcome| outcome.id.clone()).collect();
                cx.store.remove_results(&all);
                return Some(ArchiveEvent::Deleted);
            }
            ArchiveMessage::Import(save, decks) => {
                self.waiting_imports.push((*save, decks));
                return Some(ArchiveEvent::ImportBegun);
            }
            ArchiveMessage::AskToPersist => cx.out.push_effect(Effect::CheckPersistence { asks: true }),
            ArchiveMessage::Persistent(is_persistent) => self.is_persistent = Some(is_persistent),
        }
        None
    }

    pub fn on_screen_changed(&mut self) {
        self.more_pages = 0;
        if self.unanswered_writes == 0 {
            self.report = None;
        }
    }

    pub fn on_write_failed(&mut self, purpose: &Purpose, cx: &mut Context) {
        let notice = match purpose {
            Purpose::Move => return,
            // A frame is often given no storage, which is nothing for its player to mend.
            _ if cx.is_embedded => return,
            Purpose::Play => Notice::NotStored,
            Purpose::Setting => Notice::SettingNotStored,
            Purpose::Draft => Notice::DraftNotStored,
            Purpose::Delete => {
                read_again(cx);
                Notice::ResultsNotDeleted
            }
            Purpose::Import => {
                if let Some(report) = &mut self.report {
                    report.is_unsaved = true;
                }
                return self.announce_report(cx);
            }
            Purpose::Result(id) => {
                cx.store.results.note_failure(id);
                if !cx.store.results().is_unsaved(id) {
                    return;
                }
                Notice::ResultNotStored
            }
        };
        cx.out.notify(notice);
    }

    /// Only against all the results can a backup's games be known to be over.
    pub fn is_ready_to_import(&self, cx: &Context) -> bool {
        !self.waiting_imports.is_empty() && cx.store.results().reading() != Reading::UnderWay
    }

    #[inline(never)]
    pub fn import_waiting(&mut self, cx: &mut Context) {
        for (mut save, decks) in std::mem::take(&mut self.waiting_imports) {
            for log in std::mem::take(&mut save.logs) {
                self.unanswered_writes += 1;
                cx.edit_log(log.deck, LogChange::Import(log.cards));
            }
            let results = save.results.len();
            let games = save.games.len();
            let settings = save.settings.len();
            let news = cx.store.news_in(save);
            let later_games = news.games.iter().filter(|game| cx.store.game(&game.id).is_some()).count();
            let counts = |offered: usize, new: usize, updated| Counts {
                added: new - updated,
                updated,
                left: offered - new,
            };
            self.report = Some(Report {
                results: counts(results, news.results.len(), 0),
                games: counts(games, news.games.len(), later_games),
                settings: counts(settings, news.settings.len(), 0),
                decks,
                answers: Counts::default(),
                is_unsaved: false,
            });
            self.unanswered_writes += cx.store.import(news);
            self.announce_report(cx);
        }
    }

    /// One of a backup's logs has been merged, or could not be.
    pub fn on_log_imported(&mut self, offered: usize, added: Result<usize, Fault>, cx: &mut Context) {
        self.unanswered_writes = self.unanswered_writes.saturating_sub(1);
        if let Some(report) = &mut self.report {
            match added {
                Ok(added) => {
                    report.answers.added += added;
                    report.answers.left += offered.saturating_sub(added);
                }
                Err(_) => report.is_unsaved = true,
            }
        }
        self.announce_report(cx);
        self.keep_summary(cx);
    }

    /// Each write to the archive deletes the summary.
    fn keep_summary(&mut self, cx: &mut Context) {
        let results = cx.store.results();
        let is_all_stored = !self.is_importing() && !self.has_failed_write;
        if results.reading() == Reading::Done && is_all_stored {
            self.summary = None;
            if let Some(text) = Summary::text_of(results, cx.now.today) {
                cx.out.push_effect(Effect::KeepSummary(text));
            }
        }
    }

    fn announce_report(&self, cx: &mut Context) {
        if let Some(report) = self.report() {
            cx.out.notify(Notice::Imported(report));
        }
    }
}

pub(crate) fn read_again(cx: &mut Context) {
    cx.store.results.reading = Reading::UnderWay;
    cx.out.push_effect(Effect::ReadArchive);
    cx.out.push_effect(Effect::ListDecks);
}
