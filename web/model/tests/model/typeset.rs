//! Words on tiles.

use lianlian_scene::typeset::{Measured, Setting};

use crate::device::RULER;

const WIDE: [f64; 2] = [104.0, 64.0];
const SMALL: [f64; 2] = [45.0, 54.0];

fn set(text: &str, cell: [f64; 2]) -> Setting {
    Measured::new(text, RULER).set(cell)
}

#[test]
fn a_word_is_never_broken_over_lines() {
    for word in [
        "elephant",
        "grandmother",
        "Wednesday",
        "привет",
        "안녕하세요",
        "สวัสดี",
        "مدرسة",
        "T-shirt",
        "冰淇淋",
        "プレゼント",
    ] {
        let setting = set(word, WIDE);
        assert_eq!((setting.lines, setting.is_legible), (vec![word.into()], true));
    }
    assert_eq!(set("elephant", SMALL).lines, ["elephant"]);
    assert_eq!(set("internationalisation", SMALL).lines, ["interna…"]);
    assert!(!set("elephant", SMALL).is_legible);
}

#[test]
fn lines_end_between_words_and_come_out_even() {
    assert_eq!(set("to go fast, to hurry", WIDE).lines, ["to go fast,", "to hurry"]);
    assert_eq!(set("一心一意", SMALL).lines, ["一心", "一意"]);
    assert_eq!(set("你好，朋友", [62.0, 70.0]).lines, ["你好，", "朋友"]);
    assert_eq!(set("「ちょっと」", SMALL).lines, ["「ちょっ", "と」"]);
    assert!(set("", WIDE).lines.concat().is_empty());
}

#[test]
fn a_long_text_is_cut_short_rather_than_made_tiny() {
    let setting = set(&"long words ".repeat(18), WIDE);
    assert!(setting.size >= 12.0 && !setting.is_legible && setting.lines.last().unwrap().ends_with('…'));
}

#[test]
fn a_sum_is_legible_on_the_largest_board_of_a_phone() {
    let setting = set("34 − 17", [57.0, 57.0]);
    assert!(setting.is_legible, "{setting:?}");
    assert_eq!(set("7 × 8", [57.0, 57.0]).lines, ["7 × 8"]);
}

#[test]
fn thai_breaks_only_between_the_words_of_the_dictionary_and_gets_taller_lines() {
    let Setting { lines, line_height, is_legible, .. } = set("แมวกินปลานอนบนเสา", [80.0, 90.0]);
    assert_eq!((lines.concat(), is_legible, line_height), ("แมวกินปลานอนบนเสา".into(), true, 1.4));
    let (_, before_last) = lines.split_last().unwrap();
    assert!(
        !before_last.is_empty() && before_last.iter().all(|line| line.chars().count() % 3 == 0),
        "{lines:?}"
    );
}

#[test]
fn arabic_hebrew_and_hindi_break_at_spaces_and_are_cut_between_whole_letters() {
    for phrase in ["صباح الخير يا صديقي", "בוקר טוב חבר יקר", "सुप्रभात मेरे प्यारे दोस्त"]
    {
        let lines = set(phrase, [90.0, 100.0]).lines;
        assert_eq!((lines.len() > 1, lines.join(" ")), (true, phrase.into()));
    }
    let cut = set(&"क्षि".repeat(12), [60.0, 40.0]).lines.concat();
    assert_eq!(cut.replace("क्षि", ""), "…");
}
