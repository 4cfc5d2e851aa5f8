//! Word lists as people keep them.
#![cfg(feature = "lists")]

use lianlian::deck::Deck;
use lianlian::deck::list::{Table, is_run, open};
use lianlian::deck::reading::{Choices, Columns, ListError, Note, Separator};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

fn read_with(text: &str, choices: Choices) -> Result<(Deck, Vec<Note>), ListError> {
    let table = Table::read(text, choices)?;
    table.deck(choices.columns.unwrap_or_else(|| table.likely_columns()))
}

fn read(text: &str) -> Result<(Deck, Vec<Note>), ListError> {
    read_with(text, Choices::default())
}

/// As `front→back|front→back`.
fn shown(deck: &Deck) -> String {
    let sides = deck.cards.iter().map(|card| [Some(&*card.front), card.back.as_deref()]);
    sides.map(|sides| sides.into_iter().flatten().collect::<Vec<_>>().join("→")).collect::<Vec<_>>().join("|")
}

#[track_caller]
fn assert_cards(text: &str, cards: &str) {
    assert_eq!(read(text).map(|(deck, _)| shown(&deck)).as_deref(), Ok(cards), "{text:?}");
}

#[test]
fn every_way_of_parting_a_pair_gives_the_same_cards() {
    for mark in
        ["\t", ",", ", ", ";", "; ", "，", " - ", " – ", "-", " = ", "=", ": ", "：", " | ", " ", "    "]
    {
        for end in ["\n", "\r\n", "\r"] {
            let text = format!("apple{mark}苹果{end}ice cream{mark}冰淇淋{end}T-shirt{mark}衬衫{end}");
            assert_cards(&text, "apple→苹果|ice cream→冰淇淋|T-shirt→衬衫");
        }
    }
    for mark in ["\t", ",", ", ", ";", " - ", " = ", ": "] {
        assert_cards(&format!("dog{mark}der Hund\ncat{mark}die Katze"), "dog→der Hund|cat→die Katze");
    }
}

#[test]
fn a_meaning_keeps_its_own_punctuation() {
    let cards = "run→to go fast, to hurry|sit→to rest";
    assert_cards("run,\"to go fast, to hurry\"\nsit,to rest\n", cards);
    assert_cards("run,to go fast, to hurry\nsit,to rest\n", cards);
    assert_cards("run - to go fast, to hurry\nsit - to rest\n", cards);
    assert_cards("run;to go fast, to hurry\nsit;to rest\n", cards);
    assert_cards("run\t\"to go fast,\nto hurry\"\nsit\tto rest\n", cards);
    assert_cards("5 - 3 = 2\n9 - 1 = 8", "5 - 3→2|9 - 1→8");
    assert_cards("say\t\"hi\" to someone\nsit\tto rest", "say→\"hi\" to someone|sit→to rest");
}

#[test]
fn numbers_stay_as_typed() {
    assert_cards("007,Bond\n1/2,half\n1e3,1.0\n=\"042\",x", "007→Bond|1/2→half|1e3→1.0|042→x");
}

#[test]
fn a_title_a_header_blank_rows_and_empty_columns_are_skipped_with_a_note() {
    let (deck, notes) = read("Unit 3,,,\n\n,English,,Chinese\n,apple,,苹果\n,,,\n,pear,,梨\n").unwrap();
    assert_eq!((&*deck.name, &*shown(&deck)), ("Unit 3", "apple→苹果|pear→梨"));
    assert_eq!(deck.languages, ["en", "zh"]);
    let skipped =
        [Note::Title { line: 1 }, Note::Header { line: 3 }, Note::EmptyColumns(2), Note::BlankRows(2)];
    assert_eq!(notes, skipped);
}

#[test]
fn a_header_is_known_in_the_languages_of_the_page() {
    for header in ["단어\t뜻", "Từ vựng\tNghĩa", "単語\t意味", "Wort\tBedeutung", "영어\t한국어"]
    {
        assert_cards(&format!("{header}\ncat\t猫\ndog\t狗"), "cat→猫|dog→狗");
    }
}

#[test]
fn a_card_that_reads_like_a_header_is_kept() {
    assert_cards("word\t单词\nbook\t书", "word→单词|book→书");
    let keeping = Choices { header: Some(false), ..Choices::default() };
    assert_eq!(shown(&read_with("front\tback\nleft\tright", keeping).unwrap().0), "front→back|left→right");
}

#[test]
fn anki_and_quizlet_exports_are_read() {
    let anki = "#separator:tab\n#html:true\n#guid column:1\n#tags column:4\n\
                x1\t<b>cat</b>[sound:cat.mp3]\t猫&nbsp;<br>māo\tzoo\nx2\tR&amp;D\t研发\t\n";
    assert_cards(anki, "cat→猫 māo|R&D→研发");
    assert_cards("#html:true\n1 < 2 > 0\t<img alt='a>b'>true\nyes\tno\n", "1 < 2 > 0→true|yes→no");
    assert_cards("cat,猫;dog,狗;", "cat→猫|dog→狗");
    assert_cards("cat\t猫;dog\t狗", "cat→猫|dog→狗");
    assert_cards("```csv\ncat,猫\ndog,狗\n```", "cat→猫|dog→狗");
    assert_cards("cat\u{a0}-\u{a0}Katze\ndog - Hund", "cat→Katze|dog→Hund");
    assert_cards("a,b\nc,d\te\nf,g", "a→b|c→d e|f→g");
    assert_cards("sep=;\ncat;猫\ndog;狗", "cat→猫|dog→狗");
    assert_cards("| Word | Meaning |\n| --- | --- |\n| cat | 猫 |\n| dog | 狗 |", "cat→猫|dog→狗");
    assert_cards("1. cat - 猫\n2. dog - 狗", "cat→猫|dog→狗");
}

#[test]
fn plain_words_are_parted_by_spaces_commas_and_lines_at_once() {
    assert_cards("红 黄 蓝\n猫 狗 鱼\n", "红|黄|蓝|猫|狗|鱼");
    assert_cards("أحمر، أزرق، أخضر\n", "أحمر|أزرق|أخضر");
    assert_cards("don't, 100 привет\nfish、鱼，bird", "don't|100|привет|fish|鱼|bird");
    assert_cards("elephant\nice cream\nMOM\nme\nme", "elephant|ice cream|MOM|me");
    assert_cards("red, green, blue\ncat, dog, fish", "red|green|blue|cat|dog|fish");
    for word in ["don't", "100", "привет", "春夏秋冬"] {
        assert_cards(word, word);
    }
}

#[test]
fn a_run_of_characters_is_split_only_when_asked() {
    assert_eq!(
        ["春夏秋冬", "🐶🐱👨‍👩‍👧", "привет", "100", "春 夏", "春"].map(is_run),
        [true, true, false, false, false, false]
    );
    let apart = Choices { separator: Some(Separator::Characters), ..Choices::default() };
    assert_eq!(shown(&read_with("春🐶👨‍👩‍👧", apart).unwrap().0), "春|🐶|👨‍👩‍👧");
}

#[test]
fn of_many_columns_the_likely_two_are_a_word_and_its_meaning() {
    assert_cards("no,word,pinyin,meaning\n1,猫,māo,cat\n2,狗,gǒu,dog", "猫→cat|狗→dog");
    assert_cards("爱\t愛\tài\tlove\n八\t八\tbā\teight", "爱→love|八→eight");
    let absent = Choices { columns: Some(Columns { front: 0, back: Some(4) }), ..Choices::default() };
    assert_eq!(read_with("a\tb\nc\td", absent), Err(ListError::NoColumn(4)));
}

#[test]
fn what_is_past_a_limit_is_refused_in_one_line() {
    let rows = |count: usize| (0..count).map(|row| format!("w{row}\tm{row}\n")).collect::<String>();
    assert_eq!(read(&rows(5000)).unwrap().0.cards.len(), 5000);
    assert_eq!(read(&rows(5001)), Err(ListError::TooMany));
    assert_eq!(read(&rows(100_000)), Err(ListError::TooMany));
    assert!(read(&format!("a\tb\nc\t{}", "长".repeat(200))).is_ok());
    assert_eq!(read(&format!("a\tb\n\nc\t{}", "长".repeat(201))), Err(ListError::TooLong { line: 3 }));
    assert_eq!(read("a,b\nc,\"d\ne,f"), Err(ListError::OpenQuote { line: 2 }));
    assert_eq!(read(" \n\t\n"), Err(ListError::Empty));
}

#[test]
fn an_encoding_is_named_never_guessed() {
    let gbk = b"cat,\xc3\xa8\napple,\xc6\xbb\xb9\xfb\n";
    assert_eq!(open(gbk, None), Err(ListError::Encoding("UTF-8".into())));
    assert_eq!(open(gbk, Some("gbk")).unwrap().text, "cat,猫\napple,苹果\n");
    assert_eq!(open(b"\xff\xfea\0\t\0b\0", None).unwrap().text, "a\tb");
    assert_eq!(open(b"a", Some("klingon")), Err(ListError::UnknownEncoding("klingon".into())));
}

#[test]
fn a_workbook_reads_as_it_is_shown() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet();
    let sheet = workbook.add_worksheet().set_name("Words").unwrap();
    sheet.write(0, 1, "Spies").unwrap().write_row(2, 1, ["Word", "Meaning"]).unwrap();
    sheet.write_with_format(3, 1, 7, &Format::new().set_num_format("000")).unwrap();
    sheet
        .write(3, 2, "\"Bond\",\nJames")
        .unwrap()
        .write(4, 1, "1/2")
        .unwrap()
        .write(4, 2, 0.1 + 0.2)
        .unwrap();
    let date = ExcelDateTime::from_ymd(2026, 1, 2).unwrap();
    sheet.write_with_format(5, 1, &date, &Format::new().set_num_format("d-mmm")).unwrap();
    sheet.write_with_format(5, 2, 0.5, &Format::new().set_num_format("0%")).unwrap();
    workbook.add_worksheet().write(0, 0, "more").unwrap();
    let bytes = workbook.save_to_buffer().unwrap();

    let opened = open(&bytes, None).unwrap();
    let (deck, _) =
        read_with(&opened.text, Choices { separator: opened.separator, ..Choices::default() }).unwrap();
    assert_eq!(shown(&deck), "007→\"Bond\", James|1/2→0.3|2026-01-02→50%");
    let date = Note::Formatted { cell: "B6".into(), read: "2026-01-02".into() };
    assert_eq!(opened.notes, [date, Note::OnlySheet("Words".into())]);
    let error = open(&bytes[..bytes.len() / 2], None).unwrap_err();
    assert!(matches!(&error, ListError::NotWorkbook(cause) if cause.contains("Zip")), "{error}");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn what_a_spreadsheet_writes_is_read_back(
        rows in prop::collection::vec(["[k-m猫][a-c,;\"=|:猫-]{0,6}( [a-c])?"; 2], 2..12),
        delimiter in prop::sample::select(b"\t,;".to_vec()),
    ) {
        let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
        writer.write_record(["Word", "Meaning"]).unwrap();
        rows.iter().for_each(|row| writer.write_record(row).unwrap());
        let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
        let expected = rows.iter().map(|row| row.join("→")).collect::<Vec<_>>().join("|");
        prop_assert_eq!(read(&text).map(|(deck, _)| shown(&deck)), Ok(expected), "{}", text);
    }
}
