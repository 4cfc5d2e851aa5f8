//! The archive of results, backups, and what is said when a write fails.

use lianlian_formats::save::Save;

use super::state::Model;
use crate::message::RecordsMessage;
use crate::navigation::route::Route;
use crate::platform::effect::{Effect, Focus, Purpose};
use crate::platform::notice::Notice;
use crate::records::import::{Counts, Report};
use crate::records::results::Reading;
use crate::records::{Group, Sheet};

/// How many results a list shows at first, and adds each time.
const HISTORY_PAGE: usize = 20;

impl Model {
    pub(super) fn records(&mut self, message: RecordsMessage) {
        match message {
            RecordsMessage::Found(edits) => {
                edits.into_iter().for_each(|edit| self.cx.store.load_archived(edit));
                self.follow_store();
            }
            RecordsMessage::Read(read) => {
                self.cx.store.results.reading = read.map_or_else(Reading::Failed, |()| Reading::Done);
            }
            RecordsMessage::ReadAgain => {
                self.cx.store.results.reading = Reading::UnderWay;
                self.cx.out.effects.extend([Effect::ReadArchive, Effect::ListDecks]);
            }
            RecordsMessage::Written(keys, purpose, written) => {
                match (&purpose, written) {
                    (Purpose::Result(_) | Purpose::Move, Ok(())) => self.cx.store.remove_archived(keys),
                    (_, Ok(())) => {}
                    (_, Err(_)) => self.not_stored(&purpose),
                }
                if purpose == Purpose::Import {
                    self.import_writes = self.import_writes.saturating_sub(1);
                    self.report_import();
                }
            }
            RecordsMessage::ShowMore => self.history_pages += 1,
            RecordsMessage::Delete(id) => {
                self.cx.store.remove_results(&[id]);
                self.dialog = None;
            }
            RecordsMessage::DeleteAll => {
                let all: Vec<String> =
                    self.cx.store.results().iter().map(|outcome| outcome.id.clone()).collect();
                self.cx.store.remove_results(&all);
                self.dialog = None;
            }
            RecordsMessage::Import(save, themes) => {
                self.go(Route::Records);
                self.cx.out.focus(Focus::Heading);
                self.waiting_imports.push((save, themes));
            }
            RecordsMessage::AskToPersist => self.cx.out.push_effect(Effect::CheckPersistence { asks: true }),
        }
        // Only against all the results can a backup's games be known to be over.
        if self.cx.store.results().reading() != Reading::UnderWay {
            std::mem::take(&mut self.waiting_imports)
                .into_iter()
                .for_each(|(save, themes)| self.import(save, themes));
        }
    }

    pub fn sheet(&self, name: &str) -> Sheet {
        Sheet::of(
            self.cx.store.results(),
            Group::named(name),
            self.history_pages * HISTORY_PAGE,
            self.today(),
        )
    }

    /// What the latest import did, once it is all written.
    pub fn import_report(&self) -> Option<Report> {
        self.import_report.filter(|_| !self.is_importing())
    }

    pub fn is_importing(&self) -> bool {
        self.import_writes > 0 || !self.waiting_imports.is_empty()
    }

    pub(super) fn not_stored(&mut self, purpose: &Purpose) {
        let notice = match purpose {
            Purpose::Move => return,
            // A frame is often given no storage, which is nothing for its player to mend.
            _ if self.cx.is_embedded => return,
            Purpose::Play => Notice::NotStored,
            Purpose::Setting => Notice::SettingNotStored,
            Purpose::Draft => Notice::DraftNotStored,
            Purpose::Delete => {
                self.records(RecordsMessage::ReadAgain);
                Notice::ResultsNotDeleted
            }
            Purpose::Import => {
                self.import_report.iter_mut().for_each(|report| report.is_unsaved = true);
                return self.report_import();
            }
            Purpose::Result(id) => {
                self.cx.store.results.note_failure(id);
                if !self.cx.store.results().is_unsaved(id) {
                    return;
                }
                Notice::ResultNotStored
            }
        };
        self.cx.out.notify(notice);
    }

    fn import(&mut self, save: Save, themes: Counts) {
        let offered = [save.results.len(), save.games.len(), save.settings.len()];
        let news = self.cx.store.news_in(save);
        let later_games = news.games.iter().filter(|game| self.cx.store.game(&game.id).is_some()).count();
        let counts = |offered: usize, news: usize, updated| Counts {
            added: news - updated,
            updated,
            left: offered - news,
        };
        self.import_report = Some(Report {
            results: counts(offered[0], news.results.len(), 0),
            games: counts(offered[1], news.games.len(), later_games),
            settings: counts(offered[2], news.settings.len(), 0),
            themes,
            is_unsaved: false,
        });
        let draft = self.kept_draft().cloned();
        self.import_writes += self.cx.store.import(news);
        self.follow_kept_draft(draft);
        self.report_import();
    }

    fn report_import(&mut self) {
        self.import_report().into_iter().for_each(|report| self.cx.out.notify(Notice::Imported(report)));
    }

    pub(super) fn follow_store(&mut self) {
        self.session = self.session.take().and_then(|session| session.follow_store(&mut self.cx));
    }
}
