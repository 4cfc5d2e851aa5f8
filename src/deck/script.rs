//! Telling scripts apart, as far as lists, line breaks and voices need it.

use unicode_script::{Script as Unicode, UnicodeScript};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    Latin,
    Greek,
    Cyrillic,
    Hebrew,
    Arabic,
    Devanagari,
    Thai,
    Hangul,
    Kana,
    Han,
    Other,
}

impl Script {
    /// `None` for what is no letter, or one that several scripts share.
    pub fn of(letter: char) -> Option<Self> {
        if !letter.is_alphabetic() {
            return None;
        }
        Some(match letter.script() {
            Unicode::Common | Unicode::Inherited => return None,
            Unicode::Latin => Self::Latin,
            Unicode::Greek => Self::Greek,
            Unicode::Cyrillic => Self::Cyrillic,
            Unicode::Hebrew => Self::Hebrew,
            Unicode::Arabic => Self::Arabic,
            Unicode::Devanagari => Self::Devanagari,
            Unicode::Thai => Self::Thai,
            Unicode::Hangul => Self::Hangul,
            Unicode::Hiragana | Unicode::Katakana => Self::Kana,
            Unicode::Han => Self::Han,
            _ => Self::Other,
        })
    }

    /// That of a text's first letter.
    pub fn of_text(text: &str) -> Option<Self> {
        text.chars().find_map(Self::of)
    }

    pub fn runs_right_to_left(self) -> bool {
        matches!(self, Self::Hebrew | Self::Arabic)
    }

    /// Whether its words stand without spaces, and a line may end after any character.
    pub fn is_unspaced(self) -> bool {
        matches!(self, Self::Han | Self::Kana)
    }
}

/// Whether two texts begin in scripts that no one language mixes.
pub fn differ(a: &str, b: &str) -> bool {
    Script::of_text(a).zip(Script::of_text(b)).is_some_and(|(a, b)| are_apart(a, b))
}

/// Where the first letter stands that is in such another script than the text begins in.
pub fn change_in(text: &str) -> Option<usize> {
    let first = Script::of_text(text)?;
    text.find(|letter| Script::of(letter).is_some_and(|script| are_apart(first, script)))
}

fn are_apart(a: Script, b: Script) -> bool {
    a != b && !(a.is_unspaced() && b.is_unspaced())
}
