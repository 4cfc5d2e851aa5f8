//! The lines with which Anki and Excel say how the rest is to be read.

use html5gum::{EndTag, StartTag, Token, Tokenizer};

use crate::deck::reading::Separator;

/// The tags that part words.
const BREAKS: [&[u8]; 4] = [b"br", b"div", b"p", b"li"];

#[derive(Default)]
pub struct Preamble {
    pub lines: usize,
    pub separator: Option<Separator>,
    pub name: Option<String>,
    /// From 0: those with Anki's ids, tags and the like.
    pub hidden_columns: Vec<usize>,
    pub deck_column: Option<usize>,
    pub is_anki: bool,
    is_html: bool,
}

impl Preamble {
    /// With the text that follows it.
    pub fn read(mut text: &str) -> (Self, &str) {
        let mut preamble = Self::default();
        while let Some((line, rest)) = text.split_once('\n')
            && preamble.take(line).is_some()
        {
            preamble.is_anki |= line.starts_with('#');
            preamble.lines += 1;
            text = rest;
        }
        (preamble, text)
    }

    /// Leaves out what Anki keeps for itself. The answers to a text with gaps become the next cell.
    pub fn clean(&self, cells: &mut Vec<String>) {
        for (column, cell) in cells.iter_mut().enumerate() {
            *cell = if self.hidden_columns.contains(&column) {
                String::new()
            } else {
                self.plain(std::mem::take(cell))
            };
        }
        let cloze = cells.iter().enumerate().find_map(|(column, cell)| Some((column, with_gaps(cell)?)));
        if let Some((column, sides)) = cloze {
            cells.splice(column..=column, sides);
        }
    }

    /// A field without its markup, if it has any.
    fn plain(&self, field: String) -> String {
        if !self.is_html {
            return field;
        }
        let (mut text, mut is_in_fallback) = (String::new(), false);
        for Ok(token) in Tokenizer::new(&field) {
            match token {
                Token::String(words) if !is_in_fallback => text.push_str(&String::from_utf8_lossy(&words)),
                // Ruby becomes the brackets that Anki takes for it.
                Token::StartTag(tag) if tag.name == b"rt" => text.push('['),
                Token::EndTag(tag) if tag.name == b"rt" => text.push(']'),
                Token::StartTag(tag) if tag.name == b"rp" => is_in_fallback = true,
                Token::EndTag(tag) if tag.name == b"rp" => is_in_fallback = false,
                Token::StartTag(StartTag { name, .. }) | Token::EndTag(EndTag { name, .. })
                    if BREAKS.contains(&&name[..]) =>
                {
                    text.push(' ')
                }
                _ => {}
            }
        }
        without_sounds(&text)
    }

    fn take(&mut self, line: &str) -> Option<()> {
        let excel = line.strip_prefix("sep=").map(|mark| ("separator", mark));
        let (key, value) = excel.or_else(|| line.strip_prefix('#')?.split_once(':'))?;
        // A spreadsheet that saved the file again has padded the line.
        let word = value.trim_end_matches(['\t', ',', ';']).trim();
        match key {
            "separator" => self.separator = Some(named(word).or_else(|| named(value.get(..1)?))?),
            "html" => self.is_html = word == "true",
            "deck" => self.name = Some(word.into()),
            "guid column" | "notetype column" | "deck column" | "tags column" => {
                let column = word.parse::<usize>().ok()?.checked_sub(1)?;
                self.hidden_columns.push(column);
                if key == "deck column" {
                    self.deck_column = Some(column);
                }
            }
            "tags" | "columns" | "notetype" | "if matches" => {}
            _ => return None,
        }
        Some(())
    }
}

fn named(name: &str) -> Option<Separator> {
    Some(match &*name.to_lowercase() {
        "tab" | "\t" => Separator::Tab,
        "comma" | "," => Separator::Comma,
        "semicolon" | ";" => Separator::Semicolon,
        "pipe" | "|" => Separator::Bar,
        "colon" | ":" => Separator::Colon,
        "space" | " " => Separator::Space,
        _ => return None,
    })
}

/// Anki writes a recording as `[sound:cat.mp3]`.
fn without_sounds(mut text: &str) -> String {
    let mut kept = String::new();
    while let Some((before, rest)) = text.split_once("[sound:")
        && let Some((_, after)) = rest.split_once(']')
    {
        kept.push_str(before);
        text = after;
    }
    kept + text
}

/// A text and its answers, from Anki's `{{c1::answer}}` or `{{c1::answer::hint}}`.
fn with_gaps(mut text: &str) -> Option<[String; 2]> {
    let (mut front, mut answers) = (String::new(), Vec::new());
    while let Some((before, rest)) = text.split_once("{{c")
        && let Some(rest) = rest.trim_start_matches(|digit: char| digit.is_ascii_digit()).strip_prefix("::")
        && let Some((gap, after)) = rest.split_once("}}")
    {
        front.extend([before, "…"]);
        answers.extend(gap.split("::").next());
        text = after;
    }
    (!answers.is_empty()).then(|| [front + text, answers.join(", ")])
}
