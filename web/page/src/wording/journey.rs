//! What the Journey's chapters, levels and rewards are called.

use lianlian::link::Level;
use lianlian_locales::{Text, t};
use lianlian_model::records::chapter::Chapter;

/// The levels up to this one are patterns, and have no names.
const LAST_PATTERN: u32 = 32;

pub fn chapter(text: &Text, chapter: Chapter) -> String {
    match chapter.0 {
        0 => t!(text, "chapter-garden"),
        1 => t!(text, "chapter-lake"),
        2 => t!(text, "chapter-lanterns"),
        3 => t!(text, "chapter-tea-house"),
        4 => t!(text, "chapter-frost"),
        5 => t!(text, "chapter-masks"),
        6 => t!(text, "chapter-river"),
        _ => t!(text, "chapter-aurora"),
    }
}

pub fn reward(text: &Text, chapter: Chapter) -> String {
    t!(text, "reward-name", chapter = chapter.0 + 1)
}

/// What its layout is a picture of.
pub fn level_name(text: &Text, level: Level) -> Option<String> {
    (level.number() > LAST_PATTERN).then(|| t!(text, "level-name", number = level.number()))
}
