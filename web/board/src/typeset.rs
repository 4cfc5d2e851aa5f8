//! Fitting words onto a tile.

use unicode_segmentation::UnicodeSegmentation;

pub const LINE_HEIGHT: f64 = 1.15;
const LARGEST: f64 = 0.66;
/// Below this share of the room's width, breaking a word is the lesser evil.
const SMALLEST_UNBROKEN: f64 = 0.18;

pub struct Setting {
    pub size: f64,
    pub lines: Vec<String>,
}

/// The largest type at which the text fits. `width` measures text of size 1.
pub fn fit(text: &str, room: [f64; 2], width: impl Fn(&str) -> f64) -> Setting {
    let sizes = || std::iter::successors(Some(room[0] * LARGEST), |size| Some(size * 0.93));
    let attempt = |size: f64, pieces: &[&str]| {
        let count = wrap(pieces, room[0] / size, &width)?.len();
        if count as f64 * size * LINE_HEIGHT > room[1] {
            return None;
        }
        // The narrowest measure that needs no more lines makes them even.
        let mut narrowed =
            (5..=10).filter_map(|tenths| wrap(pieces, room[0] / size * f64::from(tenths) / 10.0, &width));
        narrowed.find(|lines| lines.len() == count).map(|lines| Setting { size, lines })
    };
    let (words, letters): (Vec<&str>, Vec<&str>) =
        (text.split_word_bounds().collect(), text.graphemes(true).collect());
    let unbroken = sizes()
        .take_while(|&size| size >= room[0] * SMALLEST_UNBROKEN)
        .find_map(|size| attempt(size, &words));
    let broken = || sizes().take(60).find_map(|size| attempt(size, &letters));
    unbroken
        .or_else(broken)
        .unwrap_or(Setting { size: room[0] * SMALLEST_UNBROKEN, lines: vec!["…".into()] })
}

/// `None` if a piece is wider than a line.
fn wrap(pieces: &[&str], room: f64, width: impl Fn(&str) -> f64) -> Option<Vec<String>> {
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        match lines.last_mut() {
            Some(line) if width([line.as_str(), piece].concat().trim_end()) <= room => line.push_str(piece),
            _ if width(piece) <= room => lines.push((*piece).into()),
            _ => return None,
        }
    }
    Some(lines.iter().map(|line| line.trim().into()).collect())
}

#[test]
fn words_stay_whole_while_they_can_be_read() {
    let lines = |text| fit(text, [60.0, 70.0], |text| 0.6 * text.chars().count() as f64).lines;
    assert_eq!(lines("elephant"), ["elephant"]);
    assert_eq!(lines("red dragon"), ["red", "dragon"]);
    assert_eq!(lines("一心一意"), ["一心", "一意"]);
    assert_eq!(lines("internationalisation").concat(), "internationalisation");
}
