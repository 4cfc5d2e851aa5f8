//! Dates, and lengths of time.

use lianlian::{Date, Millis};
use lianlian_locales::{Text, t, tenths};

use crate::services::device::{self, DateStyle};

/// `m:ss`, or `h:mm:ss`.
pub fn clock(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A result's time, to a tenth of a second while that matters.
pub fn duration(text: &Text, time: Millis) -> String {
    if time < 100_000 { t!(text, "short-time", seconds = tenths(time / 100)) } else { clock(time / 1000) }
}

pub fn moment(text: &Text, at: Millis, style: DateStyle) -> String {
    device::written(at, style, text.language().tag)
}

pub fn date(text: &Text, date: Date, style: DateStyle) -> String {
    device::written_date(date, style, text.language().tag)
}

/// What a countdown shows, in a sentence.
pub fn time_left(text: &Text, seconds: u64) -> String {
    if seconds < 100 { t!(text, "in-seconds", seconds = seconds) } else { clock(seconds) }
}

#[test]
fn long_times_have_hours() {
    assert_eq!([59, 3599, 72_003].map(clock), ["0:59", "59:59", "20:00:03"]);
}
