//! What a pupil sends back for homework, and finding any number of those in a chat. `docs/formats.md` has the layout.

use data_encoding::BASE32_NOPAD;
use lianlian::CodeError;
use lianlian::cause::OrLog;
use lianlian::deck::{clipped, tidy};
use lianlian::room::{Tally, player_name};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{DecompressError, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

/// Base 32 has no 1, so this is never inside a code. Nor has it a sign that a chat would take for formatting.
const MARKER: &str = "LLH1";
const VERSION: u8 = 1;
/// In bytes. Every mix-up of 255 cards would take less.
const MAX_UNPACKED: usize = 400_000;
/// So many of a code's letters in a row are one that has lost its beginning.
const HEADLESS: usize = 40;
/// In characters, for showing where a code was.
const SHOWN_CONTEXT: usize = 40;
const SHOWN_CODE: usize = 14;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ResultCode {
    pub homework: u32,
    pub attempt: u16,
    pub name: String,
    pub tally: Tally,
}

/// Something in a message that is a code, or was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// From 1.
    pub line: usize,
    /// What stands before it, which in a chat is its sender, how it begins, and any name that a damaged one still has.
    pub excerpt: String,
    pub code: Result<ResultCode, CodeError>,
}

impl ResultCode {
    pub fn write(&self) -> String {
        let packed = postcard::to_allocvec(&(VERSION, self)).expect("it holds only numbers and text");
        format!("{MARKER}{}", BASE32_NOPAD.encode(&compress_to_vec_zlib(&packed, 9)))
    }

    fn read(text: &str) -> Result<Self, CodeError> {
        let unpacked = unpack(text).or_log(CodeError::Damaged)?;
        let (&version, fields) = unpacked.split_first().ok_or(CodeError::Damaged)?;
        if version != VERSION {
            return Err(if version > VERSION { CodeError::Newer } else { CodeError::Damaged });
        }
        let code: Self = postcard::from_bytes(fields).or_log(CodeError::Damaged)?;
        Ok(Self { name: player_name(&code.name), ..code })
    }
}

/// `text` follows the marker, in capitals. It may be wrapped or quoted, and other words may follow: the packed bytes say
/// where they end.
fn unpack(text: &str) -> Result<Vec<u8>, DecompressError> {
    let unwrapped = text.chars().filter(|&letter| !is_wrapping(letter));
    let mut letters: String = unwrapped.take_while(|&letter| is_code_letter(letter)).collect();
    letters.push_str(&"A".repeat(letters.len().next_multiple_of(8) - letters.len()));
    let bytes = BASE32_NOPAD.decode(letters.as_bytes()).expect("these are whole groups of its letters");
    decompress_to_vec_zlib_with_limit(&bytes, MAX_UNPACKED)
}

/// The name comes early in a code, and so outlasts most damage. Nothing checks it.
fn name_in_damaged(text: &str) -> Option<String> {
    let beginning = unpack(text).err()?.output;
    let (_version, _homework, _attempt, name): (u8, u32, u16, &str) =
        postcard::from_bytes(&beginning).ok()?;
    Some(player_name(name)).filter(|seen| !seen.is_empty() && seen == name)
}

/// In the order in which they stand.
pub fn find_all(message: &str) -> Vec<Found> {
    let message = message.replace("\r\n", "\n").replace('\r', "\n");
    let capitals = message.to_ascii_uppercase();
    let mut starts: Vec<usize> = capitals.match_indices(MARKER).map(|(at, _)| at).collect();
    starts.extend(headless_starts(&message));
    starts.sort_unstable();
    let ends = starts.iter().copied().skip(1).chain([message.len()]);
    let mut line = 1;
    let mut previous = 0;
    let mut found = Vec::new();
    for (start, end) in starts.iter().copied().zip(ends) {
        let before = &message[previous..start];
        line += before.matches('\n').count();
        previous = start;
        let text = capitals[start..end].strip_prefix(MARKER);
        let code = text.ok_or(CodeError::Damaged).and_then(ResultCode::read);
        let name = text.and_then(name_in_damaged).map(|name| format!(" ({name})")).unwrap_or_default();
        found.push(Found { line, excerpt: excerpt(before, &message[start..end]) + &name, code });
    }
    found
}

/// A run that only goes on from the one before it is a wrapped line.
fn headless_starts(message: &str) -> Vec<usize> {
    let mut starts = Vec::new();
    let mut at = 0;
    let mut follows_code = false;
    for word in message.split_inclusive(|letter: char| !letter.is_ascii_alphanumeric()) {
        let letters = word.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric());
        let has_marker = letters.to_ascii_uppercase().contains(MARKER);
        let is_code = !letters.contains(char::is_lowercase);
        if is_code && letters.len() >= HEADLESS && !has_marker && !follows_code {
            starts.push(at);
        }
        if !letters.is_empty() {
            follows_code = has_marker || is_code && (follows_code || letters.len() >= HEADLESS);
        }
        follows_code &= word[letters.len()..].chars().all(is_wrapping);
        at += word.len();
    }
    starts
}

/// `before` goes back no further than the last code.
fn excerpt(before: &str, code: &str) -> String {
    let sender = before.lines().map(tidy).rfind(|line| !line.is_empty()).unwrap_or_default();
    let sender = if sender.to_ascii_uppercase().starts_with(MARKER) { "" } else { &sender };
    let beginning: String = code.chars().take_while(char::is_ascii_alphanumeric).take(SHOWN_CODE).collect();
    tidy(&format!("{} {beginning}…", clipped(sender, SHOWN_CONTEXT)))
}

fn is_code_letter(letter: char) -> bool {
    matches!(letter, 'A'..='Z' | '2'..='7')
}

/// What mail or a chat puts into a long word.
fn is_wrapping(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '>' | '|' | '\u{ad}' | '\u{200b}')
}
