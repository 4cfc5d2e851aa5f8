//! The teacher's side: setting homework, the list of reports, and one report with the codes that come back for it.

mod intake;
mod screen;
mod setting;

pub use intake::{Intake, Problem};
pub(crate) use screen::{ReportEvent, ReportScreen};
pub use screen::{ReportMessage, ReportsView};
pub(crate) use setting::set_homework;
pub use setting::{HomeworkFault, cards_for_homework};
