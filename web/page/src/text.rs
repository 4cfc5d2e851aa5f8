//! Chinese and English. Both wordings of a sentence stand together where it is used, so neither can be
//! missing.

use std::cell::Cell;
use std::fmt::{Display, Write};

use lianlian::Millis;

thread_local!(static CHINESE: Cell<bool> = const { Cell::new(false) });

pub fn set_chinese(chinese: bool) {
    CHINESE.set(chinese);
}

#[inline(never)]
pub fn t<'a>(english: &'a str, chinese: &'a str) -> &'a str {
    if CHINESE.get() { chinese } else { english }
}

/// Like `t`, with each `{}` filled in turn.
#[inline(never)]
pub fn tf(english: &str, chinese: &str, values: &[&dyn Display]) -> String {
    let (mut text, mut values) = (String::new(), values.iter());
    for part in t(english, chinese).split("{}") {
        text.push_str(part);
        if let Some(value) = values.next() {
            let _ = write!(text, "{value}");
        }
    }
    text
}

/// `m:ss`.
pub fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A result's time, to a tenth of a second while that matters.
pub fn duration(time: Millis) -> String {
    if time < 100_000 {
        tf("{}.{} s", "{}.{} 秒", &[&(time / 1000), &(time / 100 % 10)])
    } else {
        clock(time / 1000)
    }
}
