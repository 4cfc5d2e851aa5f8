//! The screens at `#/reports`.

use std::cmp::Reverse;
use std::rc::Rc;

use lianlian::CodeError;
use lianlian_formats::report::Report;
use lianlian_formats::result_code::{Found, find_all};

use super::intake::{self, Intake};
use crate::common::fault::Fault;
use crate::navigation::route::Route;
use crate::platform::context::Context;
use crate::platform::effect::Effect;
use crate::platform::notice::Notice;

#[derive(Clone, Debug)]
pub enum ReportMessage {
    /// With the id that was asked for, if it was not all of them.
    Read(Option<String>, Result<Vec<Report>, Fault>),
    Paste(String),
    Delete,
    Deleted(Result<(), Fault>),
}

pub(crate) enum ReportEvent {
    /// A pupil's link has been taken in, and the report's own address is this.
    Readdress(Route),
    Deleted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReportsView {
    Loading,
    Failed(Fault),
    /// The latest first.
    List(Vec<Rc<Report>>),
    One(Rc<Report>, Option<Intake>),
    NotHere,
    /// A pupil's link, with their name, for homework that this device does not have.
    ForUnknownHomework(String),
    BadCode(CodeError),
}

pub(crate) struct ReportScreen {
    /// `None` for the list.
    id: Option<String>,
    /// A pupil's code that came in the address, and their name.
    sent: Option<(String, String)>,
    view: ReportsView,
}

impl ReportScreen {
    /// `text` is a report's id, a pupil's code, or empty for the list.
    pub fn open(text: &str, cx: &mut Context) -> Self {
        let (id, sent) = match find_all(text).pop() {
            Some(Found { code: Err(error), .. }) => {
                return Self { id: None, sent: None, view: ReportsView::BadCode(error) };
            }
            Some(Found { code: Ok(code), .. }) => {
                (Report::id_of_homework(code.homework), Some((text.into(), code.name)))
            }
            None => (text.into(), None),
        };
        let screen = Self { id: Some(id).filter(|id| !id.is_empty()), sent, view: ReportsView::Loading };
        screen.read(cx);
        screen
    }

    pub fn view(&self) -> &ReportsView {
        &self.view
    }

    /// Also when the tab is shown again, since a pupil's link opens in another.
    pub fn read(&self, cx: &mut Context) {
        if !matches!(self.view, ReportsView::BadCode(_)) {
            cx.out.push_effect(Effect::ReadReports(self.id.clone()));
        }
    }

    pub fn update(&mut self, message: ReportMessage, cx: &mut Context) -> Option<ReportEvent> {
        match message {
            ReportMessage::Read(id, _) if id != self.id => {}
            ReportMessage::Read(_, Err(fault)) => {
                if self.view == ReportsView::Loading {
                    self.view = ReportsView::Failed(fault);
                }
            }
            ReportMessage::Read(None, Ok(mut reports)) => {
                reports.sort_by_key(|report| Reverse(report.at));
                self.view = ReportsView::List(reports.into_iter().map(Rc::new).collect());
            }
            ReportMessage::Read(Some(_), Ok(mut reports)) => return self.on_read(reports.pop(), cx),
            ReportMessage::Paste(text) => self.paste(&text, cx),
            ReportMessage::Delete => cx.out.push_effect(Effect::DeleteReport(self.id.clone()?)),
            ReportMessage::Deleted(Ok(())) => return Some(ReportEvent::Deleted),
            ReportMessage::Deleted(Err(fault)) => cx.out.notify(Notice::ReportNotDeleted(fault)),
        }
        None
    }

    fn on_read(&mut self, stored: Option<Report>, cx: &mut Context) -> Option<ReportEvent> {
        let Some(stored) = stored else {
            self.view = match &self.sent {
                Some((_, name)) => ReportsView::ForUnknownHomework(name.clone()),
                None => ReportsView::NotHere,
            };
            return None;
        };
        match &mut self.view {
            ReportsView::One(report, _) => Rc::make_mut(report).merge(stored),
            view => *view = ReportsView::One(Rc::new(stored), None),
        }
        let (code, _) = self.sent.take()?;
        self.paste(&code, cx);
        Some(ReportEvent::Readdress(Route::Reports(self.id.clone()?)))
    }

    fn paste(&mut self, text: &str, cx: &mut Context) {
        let ReportsView::One(report, latest) = &mut self.view else { return };
        let intake = intake::take_in(text, Rc::make_mut(report));
        if intake.read > 0 {
            cx.out.push_effect(Effect::PutReport(report.clone()));
        }
        *latest = Some(intake);
    }
}
