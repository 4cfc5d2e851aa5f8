//! What is shown and said when a pair is found.

use lianlian_scene::Picture;

use crate::decks::cards::{Card, Deck};

/// As many as a date has.
const DATE_DIGITS: usize = 8;
/// As many as a camera counts with, at the least.
const COUNTER_DIGITS: usize = 3;

/// A card's words if it has any, and else the names of its pictures. A photo's name comes as words.
pub(super) fn of_card(card: &Card) -> Vec<Picture> {
    let has_words = card.words().next().is_some();
    let name = |side: &Picture| match side {
        Picture::Words(_) => Some(side.clone()),
        Picture::Image(image) if !has_words && !image.is_photo => Some(side.clone()),
        Picture::Image(image) if !has_words && is_given(&image.name) => {
            Some(Picture::Words(image.name.as_str().into()))
        }
        _ => None,
    };
    let mut names: Vec<Picture> = card.sides().filter_map(name).collect();
    names.dedup();
    names
}

/// The cards of photos that would be found in silence.
pub fn count_unnamed(deck: &Deck) -> usize {
    deck.cards.iter().filter(|card| card.front.is_photo() && of_card(card).is_empty()).count()
}

/// A photo is called after its file until someone names it, and nobody wants to hear `IMG_0412`.
fn is_given(name: &str) -> bool {
    let digits = |text: &str| text.chars().filter(char::is_ascii_digit).count();
    let first_word = name.split(' ').next().unwrap_or_default();
    let has_counter = first_word.is_ascii()
        && digits(first_word) >= COUNTER_DIGITS
        && first_word.contains(char::is_alphabetic);
    let letters: String = name.chars().filter(|letter| letter.is_alphabetic()).collect();
    let is_generic = ["", "img", "dsc", "image", "photo"].contains(&&*letters.to_lowercase());
    !has_counter && !is_generic && digits(name) < DATE_DIGITS
}

#[test]
fn a_name_that_a_phone_gave_is_no_name() {
    let from_phones = "IMG_0412|IMG 0412|IMG_0412 (1)|DSCN0031|PXL_20260314_101502123|20260314_101502|1000012345|\
                       image|Photo 3|WhatsApp Image 2026-03-14 at 10.15.02|微信图片_20260314101502|?|7";
    for name in from_phones.split('|') {
        assert!(!is_given(name), "{name}");
    }
    for name in ["Grandma", "奶奶", "Christmas 1985", "1985 wedding", "奶奶1985", "Tom, aged 4", "R2D2"] {
        assert!(is_given(name), "{name}");
    }
}
