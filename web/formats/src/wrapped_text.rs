//! A message with a code somewhere in it. Mail wraps and quotes lines anywhere, so words are run together, and
//! only the places where they were parted are kept.

/// How many words after a code are tried as not being part of it.
const MAX_TRAILING: usize = 200;
/// A run longer than this is only tried whole.
const LONGEST_TRIMMED: usize = 1 << 16;

pub struct WrappedText {
    text: String,
    /// Where each word begins.
    breaks: Vec<usize>,
}

fn is_code(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "-_".contains(letter)
}

impl WrappedText {
    pub fn new(message: &str) -> Self {
        let mut text = String::new();
        let mut breaks = Vec::new();
        let parts =
            |letter: char| letter.is_whitespace() || matches!(letter, '>' | '|' | '\u{ad}' | '\u{200b}');
        for word in message.split(parts).filter(|word| !word.is_empty()) {
            breaks.push(text.len());
            text.push_str(word);
        }
        Self { text, breaks }
    }

    pub fn has(&self, at: usize, lead: &str) -> bool {
        self.text[at..].starts_with(lead)
    }

    pub fn between(&self, start: usize, end: usize) -> &str {
        &self.text[start..end]
    }

    /// The places that follow this word and a dot.
    pub fn after(&self, word: &'static str) -> impl Iterator<Item = usize> {
        let ends = self.text.match_indices(word).map(move |(at, _)| at + word.len());
        ends.filter(|&end| self.has(end, ".")).map(|end| end + 1)
    }

    /// Where the words that begin so begin.
    pub fn words_with(&self, lead: &'static str) -> impl Iterator<Item = usize> {
        let is_start =
            |at: &usize| self.breaks.binary_search(at).is_ok() || !self.text[..*at].ends_with(is_code);
        self.text.match_indices(lead).map(|(at, _)| at).filter(is_start)
    }

    /// Fields that each end in a dot, and the place after them.
    pub fn fields<const N: usize>(&self, mut at: usize) -> Option<([&str; N], usize)> {
        let mut fields = [""; N];
        for field in &mut fields {
            *field = self.text[at..].split_once('.')?.0;
            at += field.len() + 1;
        }
        Some((fields, at))
    }

    /// What a code that begins here could be, the longest first.
    pub fn runs(&self, start: usize) -> impl Iterator<Item = &str> {
        let end = self.text[start..]
            .find(|letter| !is_code(letter))
            .map_or(self.text.len(), |length| start + length);
        let earlier = self.breaks.iter().rev().copied().filter(move |&at| start < at && at < end);
        let tried = if end - start > LONGEST_TRIMMED { 0 } else { MAX_TRAILING };
        std::iter::once(end).chain(earlier.take(tried)).map(move |end| &self.text[start..end])
    }
}
