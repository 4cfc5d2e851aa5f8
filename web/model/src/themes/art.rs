//! The pictures that one game wears.

use std::rc::Rc;

use super::id::ThemeId;
use crate::picture::Picture;

#[derive(Clone, Debug)]
pub(crate) struct Art {
    pub theme: ThemeId,
    pub pictures: Rc<[Picture]>,
}

impl Art {
    /// A pasted board's own names, by face from 1.
    pub fn of_labels(labels: &[String]) -> Self {
        let pictures = labels.iter().map(|label| Picture::Words(label.as_str().into())).collect();
        Self { theme: ThemeId::Numbers, pictures }
    }

    /// Past the theme's last picture, the face's number stands in.
    pub fn picture(&self, index: usize, number: u8) -> Picture {
        self.pictures.get(index).cloned().unwrap_or_else(|| {
            // A theme of words may hold this very number.
            let is_this =
                |picture: &Picture| matches!(picture, Picture::Words(words) if words.parse() == Ok(number));
            if self.pictures.iter().any(is_this) {
                Picture::Words(format!("№{number}").into())
            } else {
                Picture::Number(number)
            }
        })
    }
}
