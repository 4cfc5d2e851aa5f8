//! Word lists as people keep them.
#![cfg(feature = "lists")]

mod reading;

use lianlian::deck::list::{is_run, open};
use lianlian::deck::reading::{Choices, Columns, ListError, Note, Separator};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use reading::{assert_cards, read, read_with, shown};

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
    assert_cards("el pan,bread,noun,1\ncorrer,to run,verb,2", "el pan→bread|correr→to run");
    let absent = Choices {
        columns: Some(Columns { front: 0, back: Some(4), ..Columns::default() }),
        ..Choices::default()
    };
    assert_eq!(read_with("a\tb\nc\td", absent), Err(ListError::NoColumn(4)));
}

#[test]
fn what_is_past_a_limit_is_refused_in_one_line() {
    let rows = |count: usize| (0..count).map(|row| format!("w{row}\tm{row}\n")).collect::<String>();
    assert_eq!(read(&rows(5000)).unwrap().0.cards.len(), 5000);
    assert_eq!(read(&rows(5001)), Err(ListError::TooMany));
    assert_eq!(read(&rows(100_000)), Err(ListError::TooManyRows));
    assert!(read(&format!("a\tb\nc\t{}", "长".repeat(200))).is_ok());
    assert_eq!(read(&format!("\n\nc\t{}", "长".repeat(201))), Err(ListError::TooLong { line: 3 }));
    assert_eq!(read("a,b\nc,\"d\ne,f"), Err(ListError::OpenQuote { line: 2 }));
    assert_eq!(read(" \n\t\n"), Err(ListError::Empty));
}

#[test]
fn an_encoding_is_named_never_guessed() {
    let gbk = b"cat,\xc3\xa8\napple,\xc6\xbb\xb9\xfb\n";
    assert_eq!(open(gbk, None, None), Err(ListError::Encoding("UTF-8".into())));
    assert_eq!(open(gbk, Some("gbk"), None).unwrap().text, "cat,猫\napple,苹果\n");
    assert_eq!(open(b"\xff\xfea\0\t\0b\0", None, None).unwrap().text, "a\tb");
    assert_eq!(open(b"a", Some("klingon"), None), Err(ListError::UnknownEncoding("klingon".into())));
}

#[test]
fn a_mark_inside_a_side_is_no_separator_and_a_close_rival_is_named() {
    assert_cards("hot 热的，烫的\ncold 冷的，凉的", "hot→热的，烫的|cold→冷的，凉的");
    assert_cards("2/5 = 0,4\n1/5 = 0,2", "2/5→0,4|1/5→0,2");
    assert_cards("0,4 = 2/5\n0,2 = 1/5", "0,4→2/5|0,2→1/5");
    assert_cards("0,4;zwei Fünftel\n0,2;ein Fünftel", "0,4→zwei Fünftel|0,2→ein Fünftel");
    assert_cards("猫 māo,cat\n狗 gǒu,dog", "猫 māo→cat|狗 gǒu→dog");
    assert_cards("run: to go, to hurry\nsit: to rest, to stay", "run→to go, to hurry|sit→to rest, to stay");
    let (deck, notes) = read("猫,māo - cat\n狗,gǒu - dog").unwrap();
    assert_eq!(
        (&*shown(&deck), notes),
        ("猫→māo - cat|狗→gǒu - dog", vec![Note::MaybeSeparator(Separator::Dash)])
    );
    for plain in ["cat - 猫\ndog - 狗", "cat: 猫\ndog: 狗", "cat,猫\ndog,狗", "cat 猫\ndog 狗"] {
        assert_eq!(read(plain).unwrap().1, [], "{plain}");
    }
}

#[test]
fn sides_may_touch_or_have_a_mark_of_the_user_s_own() {
    assert_cards("pear梨\nice cream冰淇淋", "pear→梨|ice cream→冰淇淋");
    assert_cards("pear:Birne\nplum:Pflaume", "pear→Birne|plum→Pflaume");
    assert_cards("T恤\nX光", "T恤|X光");
    assert_cards("12:30\n9:15", "12:30|9:15");
    let own = Choices { separator: Some(Separator::named("=>")), ..Choices::default() };
    assert_eq!(
        shown(&read_with("mar => sea\nrío => river, stream", own).unwrap().0),
        "mar→sea|río→river, stream"
    );
}

#[test]
fn numbers_and_bullets_before_every_line_are_dropped() {
    for start in ["1. ", "1.", "1.\t", "12) ", "1、", "(3) ", "（3）", "• ", "•\t", "- ", "* "] {
        for (mark, title) in [(" ", ""), (" - ", "Week 1\n"), (", ", "")] {
            assert_cards(
                &format!("{title}{start}pear{mark}梨\n{start}plum{mark}李子\n"),
                "pear→梨|plum→李子",
            );
        }
    }
    assert_cards("1.5 = one and a half\n2.5 = two and a half", "1.5→one and a half|2.5→two and a half");
    assert_cards("1. = erste\n2. = zweite", "1.→erste|2.→zweite");
    let columns = Choices {
        columns: Some(Columns { front: 1, back: Some(2), ..Columns::default() }),
        ..Choices::default()
    };
    assert_eq!(shown(&read_with("1.\tpear\t梨\n2.\tplum\t李子", columns).unwrap().0), "pear→梨|plum→李子");
}

#[test]
fn tabs_may_line_words_up_and_a_meaning_may_run_on() {
    assert_cards("ox\t\t\t牛\nelephant\t象\ntiger\t\t虎", "ox→牛|elephant→象|tiger→虎");
    assert_cards(
        "bay\ta curve\nof the\ncoast\n\ncape\ta point\n\nreef\trocks\nat sea",
        "bay→a curve of the coast|cape→a point|reef→rocks at sea",
    );
    assert_cards("bay\ta curve\ncape\nreef\trocks", "bay→a curve|cape|reef→rocks");
}

#[test]
fn a_line_is_a_phrase() {
    assert_cards("good night\nexcuse me\nyes", "good night|excuse me|yes");
    assert_eq!(read("red green\nblue pink").unwrap().1, [Note::MaybeSeparator(Separator::Words)]);
    assert_cards("🐶 🐱\n🐟 🐸", "🐶|🐱|🐟|🐸");
}

#[test]
fn a_long_side_costs_only_its_own_line() {
    let (deck, notes) = read(&format!("a\tb\nc\t{}\ne\tf", "x".repeat(201))).unwrap();
    assert_eq!((&*shown(&deck), notes), ("a→b|e→f", vec![Note::TooLong { line: 2 }]));
}

#[test]
fn a_first_row_that_may_be_a_header_is_kept_and_named() {
    for text in ["Element,Symbol\niron,Fe\ngold,Au", "λέξη\tσημασία\nsea\tθάλασσα\nsun\tήλιος"]
    {
        let (deck, notes) = read(text).unwrap();
        assert_eq!((deck.cards.len(), notes), (3, vec![Note::MaybeHeader { line: 1 }]));
    }
}

#[test]
fn anki_has_no_title_and_its_gaps_become_backs() {
    assert_cards("#separator:tab\nmu\t\nnu\tthirteenth", "mu|nu→thirteenth");
    assert_cards("#separator:tab\nword\tmeaning\nnu\tthirteenth", "word→meaning|nu→thirteenth");
    let gaps =
        "#html:true\n{{c1::Oslo}} is in {{c2::<b>Norway</b>::a country}}\t\nIce melts at {{c1::0}} °C\t";
    assert_cards(gaps, "… is in …→Oslo, Norway|Ice melts at … °C→0");
}

#[test]
fn markdown_and_headings_leave_only_the_cards() {
    let tables = "# Sea\n\n| Spanish | English |\n|---|---|\n| **mar** | [sea](x) |\n\nAnd, for Monday:\n\nA | B\n--|--\n`ola` | a \\| b\n";
    let (deck, notes) = read(tables).unwrap();
    assert_eq!(shown(&deck), "mar→sea|ola→a | b");
    assert!([1, 7, 9].iter().all(|&line| notes.contains(&Note::Title { line })), "{notes:?}");
    assert_cards("## Sea\n- **mar** - sea\n- **ola** - wave", "mar→sea|ola→wave");
    assert_cards("2**3 = 8\n2**4 = 16", "2**3→8|2**4→16");
    assert_cards("//Sea\nmar\tsea\n//Sky\nsol\tsun\n#\thash", "mar→sea|sol→sun|#→hash");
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
