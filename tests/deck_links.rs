//! A deck in a link.
#![cfg(feature = "deck")]

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use lianlian::deck::identity::Identity;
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
    let mut deck =
        Deck { name: "Unit 3".into(), languages: ["en".into(), "zh-TW".into()], ..Deck::from_iter(cards) };
    deck.cards[1].note = "bold".into();
    deck.cards[1].unit = "Week 2".into();
    let revisions =
        [("", 1), ("Week 2", 1_800_000_000_000), ("Removed", 3)].map(|(unit, at)| (unit.into(), at));
    for identity in [None, Identity::checked("3fa9", revisions.into())] {
        let deck = Deck { identity, ..deck.clone() };
        let data = write(&deck).unwrap();
        assert_eq!(read(&data), Ok(deck));
        assert!((0..data.len()).all(|end| read(&data[..end]) == Err(LinkError::Cut)));
    }
}

#[test]
fn an_identity_that_could_not_be_stored_is_damage() {
    for text in ["a\t\t\tx/y\n\t\t1\nb", "a\t\t\tx\n\t\t9007199254740993\nb", "a\t\t\tx\n\t\tsoon\nb"] {
        assert_eq!(read(&packed(2, text)), Err(LinkError::Damaged), "{text:?}");
    }
}

#[test]
fn a_link_that_is_newer_or_past_a_limit_says_which() {
    assert_eq!(read(&packed(3, "name\na")), Err(LinkError::Newer));
    for cards in ["\na".repeat(5001), format!("\n{}", "a".repeat(201)), "\na".repeat(8_000_000)] {
        assert_eq!(read(&packed(1, &cards)), Err(LinkError::TooLarge));
    }
}

#[test]
fn what_would_steer_a_terminal_or_a_sentence_is_dropped() {
    let deck = read(&packed(1, "a\u{202e}b\t\"><x\n\u{1b}[2Jc\td")).unwrap();
    assert_eq!((&*deck.name, &*deck.languages[0], &*deck.cards[0].front), ("ab", "", "[2Jc"));
}
