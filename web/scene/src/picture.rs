//! What a face looks like.

use std::rc::Rc;

use lianlian::deck::Side;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    /// Numbers on one board take the palette's tints in turn, from 0.
    Number {
        value: u8,
        tint: usize,
    },
    Words(Rc<str>),
    Image(Rc<Image>),
    /// The back of a card, which is drawn in a frame of its own.
    Back(Rc<Picture>),
    /// A front, with its note in small type below it.
    Noted(Rc<Picture>, Rc<str>),
    /// A side that is heard, and drawn as a loudspeaker.
    Heard(Rc<Picture>),
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Image {
    pub url: String,
    /// For built-in artwork, the key that each language has a name for.
    pub name: String,
    /// A photo fills its tile, and is shown enlarged while it is held.
    pub is_photo: bool,
    /// What may be printed in its corner, for those who do not read mahjong tiles; or empty.
    pub corner: String,
}

impl Picture {
    pub fn number(value: u8) -> Self {
        Self::Number { value, tint: value.saturating_sub(1).into() }
    }

    pub fn photo(url: String, name: String) -> Self {
        Self::Image(Rc::new(Image { url, name, is_photo: true, corner: String::new() }))
    }

    pub fn is_photo(&self) -> bool {
        matches!(self.bare(), Self::Image(image) if image.is_photo)
    }

    pub fn is_back(&self) -> bool {
        matches!(self, Self::Back(_))
    }

    /// Without a back's frame, or a note.
    pub fn bare(&self) -> &Self {
        if let Self::Back(picture) | Self::Noted(picture, _) = self { picture } else { self }
    }

    pub fn note(&self) -> Option<&str> {
        if let Self::Noted(_, note) = self { Some(note) } else { None }
    }

    pub fn is_heard(&self) -> bool {
        matches!(self.bare(), Self::Heard(_))
    }

    /// As it looks when it is not only heard.
    pub fn revealed(&self) -> &Self {
        if let Self::Heard(picture) = self.bare() { picture } else { self }
    }

    pub fn words(&self) -> Option<&str> {
        if let Self::Words(words) = self.bare() { Some(words) } else { None }
    }

    /// The same in every language.
    pub fn name(&self) -> String {
        match self {
            Self::Number { value, .. } => value.to_string(),
            Self::Words(words) => (**words).into(),
            Self::Back(picture) | Self::Noted(picture, _) | Self::Heard(picture) => picture.name(),
            Self::Image(image) => image.name.clone(),
        }
    }
}

impl Side for Picture {
    fn words(&self) -> Option<&str> {
        Picture::words(self)
    }
}
