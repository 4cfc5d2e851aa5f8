//! Results, the calendar and backups.

mod backup;
pub mod calendar;
pub mod overview;
pub mod record;
pub mod share_day;
