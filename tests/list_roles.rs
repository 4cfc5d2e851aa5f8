//! Notes and units in word lists, and a deck's way out to CSV and back.
#![cfg(feature = "lists")]

mod reading;

use lianlian::deck::list::open;
use lianlian::deck::reading::{Choices, Columns, Note};
use lianlian::deck::{Card, Deck, MAX_NAME, clipped, export, tidy};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use reading::{read, read_with};

/// As `front/note/back/unit|…`.
fn in_full(deck: &Deck) -> String {
    let card =
        |card: &Card| [&card.front, &card.note, card.back.as_deref().unwrap_or(""), &card.unit].join("/");
    deck.cards.iter().map(card).collect::<Vec<_>>().join("|")
}

#[track_caller]
fn assert_in_full(text: &str, cards: &str) {
    assert_eq!(in_full(&read(text).unwrap().0), cards);
}

#[test]
fn a_header_names_the_note_and_the_unit() {
    assert_in_full("Week,Word,Pinyin,Meaning\n1,猫,māo,cat\n2,狗,gǒu,dog", "猫/māo/cat/1|狗/gǒu/dog/2");
    assert_in_full(
        "Day 1,mar,sea\nDay 1,ola,wave\nDay 2,sol,sun",
        "mar//sea/Day 1|ola//wave/Day 1|sol//sun/Day 2",
    );
    assert_in_full("expression,reading,meaning\nああ,ああ,ah\n会う,あう,meet", "ああ//ah/|会う/あう/meet/");
    assert_in_full("爱\t愛\tai4\tài\tlove\n八\t八\tba1\tbā\teight", "爱/ài/love/|八/bā/eight/");
    assert_in_full("爱\t愛\tlove\n八\t八\teight", "爱//love/|八//eight/");
}

#[test]
fn a_merged_cell_names_the_unit_of_each_row_beside_it() {
    assert_in_full("Unit,Word,Meaning\nA,a,1\n,b,2\nB,c,3", "a//1/A|b//2/A|c//3/B");
    assert_in_full("Unit,Word,Meaning\nA,a,1\nA,b,2\n,c,3", "a//1/A|b//2/A|c//3/");
}

#[test]
fn headings_that_part_a_list_are_its_units() {
    for (first, second) in [("//Week 1", "//Week 2"), ("# Week 1", "## Week 2"), ("Week 1", "Week 2")] {
        for mark in ["\t", " - ", ","] {
            let text =
                format!("{first}\nmar{mark}sea\nola{mark}wave\n\n{second}\nsol{mark}sun\nluz{mark}light");
            assert_in_full(&text, "mar//sea/Week 1|ola//wave/Week 1|sol//sun/Week 2|luz//light/Week 2");
        }
    }
    let table = |row| format!("| A | B |\n|--|--|\n{row}\n\n");
    let text = format!("# Term\n## Sea\n{}## Sky\n\nBy day 5.\n\n{}", table("|mar|sea|"), table("|sol|sun|"));
    let (deck, notes) = read(&text).unwrap();
    assert_eq!((&*deck.name, &*in_full(&deck)), ("Term", "mar//sea/Sea|sol//sun/Sky"));
    assert!([1, 9, 11].iter().all(|&line| notes.contains(&Note::Title { line })), "{notes:?}");
    assert_in_full(
        "# A\nSea\nWord\tMeaning\nmar\tsea\n# B\nSky\nWord\tMeaning\nsol\tsun",
        "mar//sea/A|sol//sun/B",
    );
    assert_in_full("# Sea\nmar\tsea\nola\twave", "mar//sea/|ola//wave/");
}

#[test]
fn unmarked_lines_head_units_where_they_are_numbered_or_set_apart() {
    assert_in_full(
        "Lesson 1\n1. cat 猫\n2. dog 狗\nLesson 2\n1. tea 茶",
        "cat//猫/Lesson 1|dog//狗/Lesson 1|tea//茶/Lesson 2",
    );
    assert_in_full("第一课\n猫 cat\n第二课\n茶 tea", "猫//cat/第一课|茶//tea/第二课");
    assert_in_full("Pets\ncat\t猫\ndog\t狗\n\nFood\ntea\t茶", "cat//猫/Pets|dog//狗/Pets|tea//茶/Food");
    assert_in_full(
        "Week 1\nsaid\nwas\n\nWeek 2\ncould, would",
        "said///Week 1|was///Week 1|could///Week 2|would///Week 2",
    );
    assert_in_full("Room 1\nRoom 2\nhall\nlift\nstairs", "Room 1///|Room 2///|hall///|lift///|stairs///");
    assert_in_full("Pets\ncat\t猫\ndog\ntea\t茶", "cat//猫/|dog///|tea//茶/");
    assert_in_full("#deck column:1\nJP::A\t猫\tcat\nJP::B\t犬\tdog", "猫//cat/A|犬//dog/B");
}

#[test]
fn a_reading_in_ruby_or_brackets_is_the_note() {
    let ruby = "#html:true\n<ruby>海<rp>(</rp><rt>うみ</rt><rp>)</rp></ruby>\tsea\nお 茶[ちゃ]\ttea\n";
    assert_in_full(ruby, "海/うみ/sea/|お茶/おちゃ/tea/");
    assert_in_full("食[た]べ 物[もの]\tfood\na[i]\tindex", "食べ物/たべもの/food/|a[i]//index/");
    let columns = Some(Columns { front: 0, back: Some(2), note: Some(1), unit: None });
    let (deck, notes) =
        read_with("茶\tchá\ttea\n鱼A[魚A]\tyú\tfish", Choices { columns, ..Choices::default() }).unwrap();
    assert_eq!((&*in_full(&deck), notes), ("茶/chá/tea/|鱼A/yú/fish/", vec![Note::Brackets { line: 2 }]));
}

#[test]
fn no_exported_cell_is_a_formula_a_number_or_a_date() {
    let words = ["=1+1", "+1", "-x", "@a", "007", "1/2", "March 1", "TRUE", "a;=1", "Week 3", "猫"];
    let csv = export::csv(&words.into_iter().filter_map(|word| Card::new(word, "")).collect()).unwrap();
    let expected = "\u{feff}Front,Back,Note,Unit ·=1+1 ·+1 ·-x ·@a ·007 ·1/2 ·March 1 ·TRUE a;·=1 Week 3 猫 ";
    assert_eq!(
        String::from_utf8(csv).unwrap().replace(",,,", "").replace("\r\n", " ").replace('\u{200b}', "·"),
        expected
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn an_export_reads_back_the_same(
        rows in prop::collection::vec([r#"([a,;"=|#/`*' 猫1.-]|\[か\]|\{\{c1::x\}\}|Week 1){0,5}"#; 4], 2..8),
    ) {
        let card = |[front, back, note, unit]: &[String; 4]| {
            Some(Card { note: tidy(note), unit: clipped(unit, MAX_NAME), ..Card::new(front, back)? })
        };
        let deck: Deck = rows.iter().filter_map(card).collect();
        prop_assume!(deck.has_backs());
        let opened = open(&export::csv(&deck).unwrap(), None, None).unwrap();
        prop_assert_eq!(read(&opened.text).unwrap().0, deck);
    }
}
