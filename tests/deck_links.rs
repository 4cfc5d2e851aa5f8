//! A deck in a link.
#![cfg(feature = "deck")]

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use lianlian::deck::link::{LinkError, read, write};
use lianlian::deck::{Card, Deck};
use miniz_oxide::deflate::compress_to_vec_zlib;

fn packed(version: u8, text: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode([vec![version], compress_to_vec_zlib(text.as_bytes(), 1)].concat())
}

#[test]
fn a_link_holds_the_whole_deck_and_any_cut_is_noticed() {
    let cards = [("apple", "苹果"), ("<b>&", ""), ("مرحبا", "👋")]
        .map(|(front, back)| Card::new(front, back).unwrap());
    let deck = Deck { name: "Unit 3".into(), languages: ["en".into(), "zh-TW".into()], cards: cards.into() };
    let data = write(&deck).unwrap();
    assert_eq!(read(&data), Ok(deck));
    assert!((0..data.len()).all(|end| read(&data[..end]) == Err(LinkError::Damaged)));
}

#[test]
fn a_link_that_is_newer_or_past_a_limit_says_which() {
    assert_eq!(read(&packed(2, "name\na")), Err(LinkError::Newer));
    for cards in ["\na".repeat(5001), format!("\n{}", "a".repeat(201)), "\na".repeat(5_000_000)] {
        assert_eq!(read(&packed(1, &cards)), Err(LinkError::TooLarge));
    }
}

#[test]
fn what_would_steer_a_terminal_or_a_sentence_is_dropped() {
    let deck = read(&packed(1, "a\u{202e}b\t\"><x\n\u{1b}[2Jc\td")).unwrap();
    assert_eq!((&*deck.name, &*deck.languages[0], &*deck.cards[0].front), ("ab", "", "[2Jc"));
}
