//! `lianlian deck`, and lists as editions.
#![cfg(feature = "cli")]

mod program;

use std::fs;

use lianlian::deck::link;
use program::{run, run_in};
use serde_json::{Value, json};

fn line(args: &str, input: impl AsRef<[u8]>) -> Value {
    let (status, output, errors) = run(args, input);
    assert_eq!(status, 0, "{errors}");
    serde_json::from_str(&output).unwrap()
}

#[test]
fn json_has_the_name_the_cards_and_a_link_that_holds_them() {
    let deck = line("deck - --json --base https://example.org/play/", "Fruit\napple\t苹果\npear\t梨\nplum\n");
    let cards = json!([{"front": "apple", "back": "苹果"}, {"front": "pear", "back": "梨"}, {"front": "plum", "back": null}]);
    assert_eq!((&deck["name"], &deck["cards"]), (&json!("Fruit"), &cards));
    let data = deck["link"].as_str().unwrap().strip_prefix("https://example.org/play/#/d/").unwrap();
    assert_eq!(json!(link::read(data).unwrap().cards), cards);
}

#[test]
fn each_side_s_language_can_be_named() {
    let languages = |option: &str| {
        let deck =
            line(&format!("deck - --json --languages {option}"), "Chinese,English\n山,mountain\n川,river\n");
        link::read(deck["link"].as_str().unwrap().split_once("/d/").unwrap().1).unwrap().languages
    };
    assert_eq!(["ja,en_GB", "ja", ",en-AU"].map(languages), [["ja", "en-GB"], ["ja", "en"], ["zh", "en-AU"]]);
    assert!(run("deck - --languages japanese,english", "山,mountain\n").2.contains("as in ja,en-GB"));
}

#[test]
fn more_than_two_columns_are_shown_and_must_be_chosen() {
    let list = "word,pinyin,meaning\n猫,māo,cat\n狗,gǒu,dog\n";
    let (status, output, errors) = run("deck -", list);
    assert_eq!((status, &*output), (2, ""));
    assert!(errors.contains("column 2 (pinyin): māo | gǒu") && errors.contains("--columns 1,3"), "{errors}");
    assert_eq!(line("deck - --json --columns 3,1", list)["cards"][1], json!({"front": "dog", "back": "狗"}));
    assert!(run("deck - --columns 1,9", list).2.contains("column 9 is empty, or not there"));
}

#[test]
fn a_doubt_names_the_flag_that_settles_it_and_any_text_is_a_separator() {
    let list = "Element,Symbol\niron,Fe\n";
    assert!(run("deck -", list).2.contains("may be a header; --header skips it"));
    assert_eq!(line("deck - --json --header", list)["cards"], json!([{"front": "iron", "back": "Fe"}]));
    assert_eq!(line("deck - --json --separator ->", "mar->sea")["cards"][0]["back"], "sea");
    assert!(run("deck - --sheet Sea", list).2.contains("--sheet is for a workbook"));
}

#[test]
fn an_encoding_that_fails_is_named_as_the_cause() {
    let gbk = b"apple,\xc6\xbb\xb9\xfb\n";
    let (status, _, errors) = run("deck -", gbk);
    assert!(status == 2 && errors.contains("UTF-8") && errors.contains("--encoding gbk"), "{errors}");
    assert_eq!(line("deck - --json --encoding gbk", gbk)["cards"][0]["back"], "苹果");
}

#[test]
fn an_edition_takes_a_list_and_publishes_file_names_only_if_asked() {
    let folder = tempfile::tempdir().unwrap();
    let published = |args: &str| -> Value {
        let _ = fs::remove_dir_all(folder.path().join("site"));
        assert_eq!(run_in(folder.path(), &format!("export site {args}"), "").0, 0);
        let mut entries =
            fs::read_dir(folder.path().join("site")).unwrap().map(|entry| entry.unwrap().path());
        let listing = entries.find_map(|path| fs::read(path.join("edition/deck.json")).ok());
        serde_json::from_slice(&listing.unwrap()).unwrap()
    };
    fs::write(folder.path().join("pets.csv"), "cat,x,猫\ndog,y,狗\n").unwrap();
    let words = published("--theme pets.csv --columns 1,3");
    assert_eq!((&words["name"], &words["cards"][1]["back"]["name"]), (&json!("pets"), &json!("狗")));

    fs::create_dir(folder.path().join("photos")).unwrap();
    let picture = image::RgbImage::from_fn(8, 8, |x, _| image::Rgb([30 * x as u8, 0, 0]));
    picture.save(folder.path().join("photos/red fox.png")).unwrap();
    assert!(!published("--theme photos").to_string().contains("fox"));
    assert_eq!(published("--theme photos --pair-names")["cards"][0]["back"]["name"], "red fox");
}

#[test]
fn notes_and_units_come_from_the_columns_that_are_named() {
    let list = "Week,Word,Pinyin,Meaning\n1,猫,māo,cat\n2,狗,gǒu,dog\n";
    assert!(run("deck -", list).2.contains("--columns 2,4,3 --unit-column 1"));
    let card = json!({"front": "狗", "back": "dog", "note": "gǒu", "unit": "2"});
    assert_eq!(line("deck - --json --columns 2,4,3 --unit-column 1", list)["cards"][1], card);
    assert!(run("deck - --columns 2,4", list).2.contains("--unit-column 1 takes it"));
    assert!(run("deck - --columns 2,4 --unit-column 2", list).2.contains("is a side or the note"));
    assert_eq!(
        line("deck - --json --unit-column 2", "a,A,b\nc,A,d")["cards"][1],
        json!({"front": "c", "back": "d", "unit": "A"})
    );
    assert_eq!(line("deck - --json", "Front,Back,Note,Unit\n狗,dog,gǒu,2")["cards"][0], card);
}

#[test]
fn a_link_that_updates_another_has_its_id_and_counts_on_in_the_units_that_changed() {
    let link =
        |args: &str, list| line(&format!("deck - --json{args}"), list)["link"].as_str().unwrap().to_owned();
    let identity = |link: &str| link::read(link.split_once("/d/").unwrap().1).unwrap().identity.unwrap();
    let (typo, mended) = ("# A\nmar\tsea\n# B\nsol\tsnu", "# A\nmar\tsea\n# B\nsol\tsun");
    let first = link("", typo);
    assert_eq!(first, link("", typo));
    assert_ne!(identity(&first).id, identity(&link("", mended)).id);
    let second = identity(&link(&format!(" --updates {first}"), mended));
    assert_eq!((second.id, second.revisions.into_values().collect()), (identity(&first).id, vec![1, 2]));
    assert!(run(&format!("deck - --updates {}", &first[..50]), mended).2.contains("the link is cut off"));
}
