//! Telling scripts apart, as far as lists, line breaks and voices need it.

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
    /// `None` for what is no letter.
    pub fn of(letter: char) -> Option<Self> {
        letter.is_alphabetic().then_some(match u32::from(letter) {
            ..=0x36f | 0x1e00..=0x1eff | 0xff21..=0xff5a => Self::Latin,
            0x370..=0x3ff | 0x1f00..=0x1fff => Self::Greek,
            0x400..=0x52f => Self::Cyrillic,
            0x590..=0x5ff | 0xfb1d..=0xfb4f => Self::Hebrew,
            0x600..=0x8ff | 0xfb50..=0xfdff | 0xfe70..=0xfeff => Self::Arabic,
            0x900..=0x97f => Self::Devanagari,
            0xe00..=0xe7f => Self::Thai,
            0x1100..=0x11ff | 0x3130..=0x318f | 0xac00..=0xd7ff => Self::Hangul,
            0x3040..=0x30ff | 0xff66..=0xff9f => Self::Kana,
            0x3005..=0x3007 | 0x3400..=0x9fff | 0xf900..=0xfaff | 0x20000.. => Self::Han,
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
    let scripts = Script::of_text(a).zip(Script::of_text(b));
    scripts.is_some_and(|(a, b)| a != b && !(a.is_unspaced() && b.is_unspaced()))
}
