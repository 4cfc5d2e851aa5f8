//! Fitting words onto a tile. A word is never broken over lines. Sizes are in CSS pixels.

use lianlian::deck::script::Script;
use unicode_linebreak::{BreakClass, break_property, linebreaks};
use unicode_segmentation::UnicodeSegmentation;

const LINE_HEIGHT: f64 = 1.15;
/// For scripts that stack marks above and below their letters.
const TALL_LINE_HEIGHT: f64 = 1.4;
pub const LEGIBLE: f64 = 14.0;
/// Text that needs smaller type than this is cut short instead.
const SMALLEST: f64 = 12.0;
const SMALLEST_WORD: f64 = 8.0;
const LOWEST_WITH_NOTE: f64 = 44.0;
const LONGEST_RUN: usize = 8;
const ELLIPSIS: &str = "…";

/// What only the browser knows of a text.
#[derive(Clone, Copy, Debug)]
pub struct Ruler {
    /// In the tiles' type, at size 1.
    pub width: fn(&str) -> f64,
    /// Its words and what stands between them, in order. Thai has no spaces, so finding its words takes a dictionary.
    pub segments: fn(&str) -> Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub size: f64,
    pub lines: Vec<String>,
    /// As a multiple of the size.
    pub line_height: f64,
    /// Whether it is all there, and large enough.
    pub is_legible: bool,
}

/// A text, measured once for any number of tiles.
#[derive(Clone)]
pub struct Measured<'a> {
    text: &'a str,
    pieces: Vec<Piece<'a>>,
    ruler: Ruler,
    /// The height that a note takes below it.
    reserved: f64,
    line_height: f64,
}

/// What stays together on a line.
#[derive(Clone)]
struct Piece<'a> {
    text: &'a str,
    width: f64,
    /// That of the space after it.
    gap: f64,
}

impl<'a> Measured<'a> {
    pub fn new(text: &'a str, ruler: Ruler) -> Self {
        Self::in_pieces(text, words(text, ruler), ruler)
    }

    fn in_pieces(text: &'a str, pieces: Vec<&'a str>, ruler: Ruler) -> Self {
        let space = (ruler.width)(" ");
        let piece = |text: &'a str| Piece {
            text,
            width: (ruler.width)(text.trim_end()),
            gap: if text.ends_with(' ') { space } else { 0.0 },
        };
        let pieces = pieces.into_iter().map(piece).collect();
        Self { text, pieces, ruler, reserved: 0.0, line_height: line_height(text) }
    }

    /// It stays as large as it would be alone, if there is room.
    pub fn above(self, note: Option<&NoteSetting>) -> Self {
        Self { reserved: note.map_or(0.0, |note| note.height), ..self }
    }

    fn room(&self, cell: [f64; 2]) -> [f64; 2] {
        let [width, height] = room(cell);
        [width, height - self.reserved]
    }

    /// Whether it is large enough there, with its words whole.
    pub fn is_legible_in(&self, cell: [f64; 2]) -> bool {
        self.largest(cell) >= LEGIBLE && self.fits(self.room(cell), LEGIBLE)
    }

    /// In the largest type that fits a cell of this size. A run of Chinese or Japanese that is too wide for that
    /// goes over lines, as it does in print.
    pub fn set(&self, cell: [f64; 2]) -> Setting {
        if self.is_legible_in(cell) {
            return self.set_pieces(cell);
        }
        Self {
            reserved: self.reserved,
            ..Self::in_pieces(self.text, pieces(self.text, self.ruler), self.ruler)
        }
        .set_pieces(cell)
    }

    fn set_pieces(&self, cell: [f64; 2]) -> Setting {
        let room = self.room(cell);
        let largest = self.largest(cell);
        let widest = self.pieces.iter().map(|piece| piece.width).fold(0.0, f64::max);
        let least = (room[0] / widest).floor().clamp(SMALLEST_WORD, SMALLEST).min(largest);
        let sizes = |least: f64| (least as u32..=largest as u32).rev().map(f64::from);
        let is_sum = !self.text.contains(char::is_alphabetic);
        let size = sizes(LEGIBLE).find(|&size| is_sum && self.fits_one_line(room, size));
        let Some(size) = size.or_else(|| sizes(least).find(|&size| self.fits(room, size))) else {
            return self.cut(room, least);
        };
        // The narrowest measure that needs no more lines makes them even.
        let full = self.lines(measure(room, size));
        let mut shares = (5..10).map(|tenths| f64::from(tenths) / 10.0);
        let even = shares.find_map(|share| {
            Some(self.lines(measure(room, size) * share)).filter(|lines| lines.len() == full.len())
        });
        Setting {
            size,
            lines: even.unwrap_or(full).into_iter().map(joined).collect(),
            line_height: self.line_height,
            is_legible: size >= LEGIBLE,
        }
    }

    /// Short words are held back, so that a board's tiles look alike.
    fn largest(&self, cell: [f64; 2]) -> f64 {
        let [width, height] = room(cell);
        let size = match Script::of_text(self.text) {
            script if is_one_character(self.text) && (script.is_none() || cell[0] <= cell[1]) => {
                0.66 * width.min(height)
            }
            Some(script) if !script.is_unspaced() => (0.32 * height.min(0.65 * width)).max(16.0),
            _ => (0.42 * height.min(0.8 * width)).max(18.0),
        };
        size.min((height - self.reserved) / self.line_height).floor().max(1.0)
    }

    fn fits(&self, room: [f64; 2], size: f64) -> bool {
        let measure = measure(room, size);
        self.pieces.iter().all(|piece| piece.width <= measure)
            && self.lines(measure).len() as f64 * size * self.line_height <= room[1]
    }

    fn fits_one_line(&self, room: [f64; 2], size: f64) -> bool {
        self.fits(room, size) && self.lines(measure(room, size)).len() == 1
    }

    fn lines(&self, measure: f64) -> Vec<&[Piece<'a>]> {
        let mut used = 0.0;
        let stays = |before: &Piece, piece: &Piece| {
            used += before.width + before.gap;
            let stays = used + piece.width <= measure;
            used = if stays { used } else { 0.0 };
            stays
        };
        self.pieces.chunk_by(stays).collect()
    }

    /// As much as there is room for, and an ellipsis.
    fn cut(&self, [width, height]: [f64; 2], size: f64) -> Setting {
        let all = self.lines(width / size);
        let most = ((height / size / self.line_height) as usize).max(1);
        let mut lines: Vec<String> = all.iter().take(most).map(|line| joined(line)).collect();
        for (number, line) in (1..).zip(&mut lines) {
            let is_too_wide = |text: &str| (self.ruler.width)(text) * size > width;
            if is_too_wide(line) || number == most && all.len() > most {
                let ends = line.grapheme_indices(true).map(|(at, _)| at).chain([line.len()]);
                let mut shorter = ends.rev().map(|end| [line[..end].trim_end(), ELLIPSIS].concat());
                *line = shorter.find(|text| !is_too_wide(text)).unwrap_or(ELLIPSIS.into());
            }
        }
        Setting { size, lines, line_height: self.line_height, is_legible: false }
    }
}

/// A card's note, on one line at the foot of its tile.
#[derive(Clone, Debug, PartialEq)]
pub struct NoteSetting {
    pub setting: Setting,
    /// What it takes from the cell's height. That is the same for any note, so that tiles look alike.
    pub height: f64,
}

impl NoteSetting {
    /// `None` if the cell is too low to share.
    pub fn new(note: &str, cell: [f64; 2], ruler: Ruler) -> Option<Self> {
        if cell[1] < LOWEST_WITH_NOTE {
            return None;
        }
        let largest = (0.17 * cell[0].min(cell[1])).max(LEGIBLE).floor();
        let width = room(cell)[0];
        let size = (width / (ruler.width)(note)).floor().min(largest);
        let setting = if size >= SMALLEST {
            Setting { size, lines: vec![note.into()], line_height: LINE_HEIGHT, is_legible: true }
        } else {
            Measured::in_pieces(note, vec![note], ruler).cut([width, 0.0], SMALLEST)
        };
        Some(Self { setting, height: (largest * LINE_HEIGHT).ceil() })
    }
}

/// Whether a tile shows all of its words and its note, and large enough.
pub fn is_legible(words: Option<&str>, note: Option<&str>, cell: [f64; 2], ruler: Ruler) -> bool {
    let set = note.and_then(|note| NoteSetting::new(note, cell, ruler));
    (note.is_none() || set.as_ref().is_some_and(|note| note.setting.is_legible))
        && words.is_none_or(|words| Measured::new(words, ruler).above(set.as_ref()).set(cell).is_legible)
}

/// Such a text is at home on a square tile.
pub fn is_one_character(text: &str) -> bool {
    text.graphemes(true).nth(1).is_none()
}

/// What a tile leaves for text: its cell less the gap around it, its edge and a margin.
fn room([width, height]: [f64; 2]) -> [f64; 2] {
    let unit = width.min(height);
    [width - 0.15 * unit, height - 0.17 * unit]
}

/// A line's length, in ems. Type that is larger than it must be keeps a wider margin.
fn measure([width, _]: [f64; 2], size: f64) -> f64 {
    (width - (size - LEGIBLE).max(0.0)) / size
}

fn line_height(text: &str) -> f64 {
    let is_tall = |script| matches!(script, Script::Arabic | Script::Devanagari | Script::Thai);
    if text.chars().filter_map(Script::of).any(is_tall) { TALL_LINE_HEIGHT } else { LINE_HEIGHT }
}

fn joined(line: &[Piece]) -> String {
    line.iter().map(|piece| piece.text).collect::<String>().trim_end().into()
}

/// Chinese, Japanese and Thai mark no words, so a short run between stops is taken for one.
fn words(text: &str, ruler: Ruler) -> Vec<&str> {
    let mut words = Vec::new();
    let mut rest = text;
    for run in pieces(text, ruler).chunk_by(|before, _| before.ends_with(char::is_alphanumeric)) {
        let whole;
        (whole, rest) = rest.split_at(run.iter().map(|piece| piece.len()).sum());
        if run.len() <= LONGEST_RUN { words.push(whole) } else { words.extend(run) }
    }
    words
}

/// Parts a text where Unicode lets a line end, but never inside a word that spaces set apart, such as `T-shirt` or a
/// Korean one.
fn pieces(text: &str, ruler: Ruler) -> Vec<&str> {
    let is_unspaced = |letter| Script::of(letter).is_some_and(Script::is_unspaced);
    let is_space_or_stop = |mark: char| mark == ' ' || !mark.is_ascii() && !mark.is_alphanumeric();
    let mut pieces = Vec::new();
    let mut start = 0;
    for (end, _) in linebreaks(text) {
        let (before, after) = text.split_at(end);
        if after.is_empty() || before.ends_with(is_space_or_stop) || after.starts_with(is_unspaced) {
            pieces.extend(by_dictionary(&text[start..end], ruler));
            start = end;
        }
    }
    pieces
}

/// Parts a run of Thai, Lao, Khmer or Burmese between its words, which Unicode's own rules cannot find.
fn by_dictionary(run: &str, ruler: Ruler) -> Vec<&str> {
    let needs_dictionary = |letter: char| break_property(letter.into()) == BreakClass::ComplexContext;
    if !run.contains(needs_dictionary) {
        return vec![run];
    }
    let mut words = Vec::new();
    let mut start = 0;
    let mut end = 0;
    for segment in (ruler.segments)(run) {
        end += segment.len();
        let Some((before, after)) = run.split_at_checked(end) else { break };
        if before.ends_with(needs_dictionary) && after.starts_with(needs_dictionary) {
            words.push(&run[start..end]);
            start = end;
        }
    }
    words.push(&run[start..]);
    words
}
