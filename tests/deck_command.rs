//! `lianlian deck`.
#![cfg(feature = "cli")]

mod program;

use lianlian::deck::link;
use program::run;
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
fn more_than_two_columns_are_shown_and_must_be_chosen() {
    let list = "word,pinyin,meaning\n猫,māo,cat\n狗,gǒu,dog\n";
    let (status, output, errors) = run("deck -", list);
    assert_eq!((status, &*output), (2, ""));
    assert!(errors.contains("column 2 (pinyin): māo | gǒu") && errors.contains("--columns 1,3"), "{errors}");
    assert_eq!(line("deck - --json --columns 3,1", list)["cards"][1], json!({"front": "dog", "back": "狗"}));
    assert!(run("deck - --columns 1,9", list).2.contains("column 9 is empty, or not there"));
}

#[test]
fn an_encoding_that_fails_is_named_as_the_cause() {
    let gbk = b"apple,\xc6\xbb\xb9\xfb\n";
    let (status, _, errors) = run("deck -", gbk);
    assert!(status == 2 && errors.contains("UTF-8") && errors.contains("--encoding gbk"), "{errors}");
    assert_eq!(line("deck - --json --encoding gbk", gbk)["cards"][0]["back"], "苹果");
}
