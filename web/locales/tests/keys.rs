//! The page and each language must agree on every key, and on the values that go into it.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Resource};
use lianlian_locales::{Digits, Language, Text, t, tenths};
use regex::Regex;

type Keys = BTreeMap<String, BTreeSet<String>>;

fn captures(pattern: &Regex, text: &str) -> BTreeSet<String> {
    pattern.captures_iter(text).map(|found| found[1].to_owned()).collect()
}

fn source(language: Language) -> String {
    std::fs::read_to_string(format!("{}.ftl", language.tag)).unwrap()
}

fn text(tag: &str) -> Text {
    let language = Language::nearest(tag).unwrap();
    Text::new::<Digits>(language, source(language))
}

fn tiles_of(set: &str) -> BTreeSet<String> {
    let sheet = std::fs::read_to_string(format!("../../site/art/{set}.svg")).unwrap();
    captures(&Regex::new(r#"data-name="([^"]+)""#).unwrap(), &sheet)
}

const ISOLATING: [char; 2] = ['\u{2068}', '\u{2069}'];
const SETS: [&str; 3] = ["mahjong", "nature", "stickers"];

fn defined(language: Language) -> Keys {
    let variable = Regex::new(r"\$(\w+)").unwrap();
    let mut keys = Keys::new();
    for entry in fluent_syntax::parser::parse(&*source(language)).unwrap().body {
        let Entry::Message(message) = &entry else { continue };
        let key = message.id.name;
        let source = fluent_syntax::serializer::serialize(&Resource { body: vec![entry] });
        assert!(keys.insert(key.into(), captures(&variable, &source)).is_none(), "{key} is defined twice");
    }
    keys
}

/// What is left of a call's arguments without all that is nested in them.
fn outermost(arguments: &str) -> String {
    let mut depth = 0;
    let with_depth = arguments.chars().map(|letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        (letter, depth)
    });
    with_depth
        .take_while(|&(_, depth)| depth >= 0)
        .filter(|&(_, depth)| depth == 0)
        .map(|found| found.0)
        .collect()
}

fn used() -> Vec<(String, BTreeSet<String>)> {
    let call = Regex::new(r#"\bt!\(\s*[\w.]+,\s*"([^"]+)""#).unwrap();
    let name = Regex::new(r",\s*(\w+) = ").unwrap();
    let mut calls = Vec::new();
    for file in walkdir::WalkDir::new("../page/src").into_iter().map(Result::unwrap) {
        let source = std::fs::read_to_string(file.path()).unwrap_or_default();
        calls.extend(call.captures_iter(&source).map(|found| {
            (found[1].to_owned(), captures(&name, &outermost(&source[found.get(0).unwrap().end()..])))
        }));
    }
    let tiles = SETS.into_iter().flat_map(tiles_of).map(|name| format!("tile-{name}"));
    calls.extend(tiles.chain(["language-name".into()]).map(|key| (key, BTreeSet::new())));
    calls
}

#[test]
fn no_key_is_missing_or_unused_and_each_gets_its_values() {
    let used = used();
    for &language in Language::ALL {
        let defined = defined(language);
        let wrong: Vec<_> = used.iter().filter(|(key, values)| defined.get(key) != Some(values)).collect();
        assert!(wrong.is_empty(), "{} lacks these, or takes other values: {wrong:?}", language.tag);
        let unused: Vec<_> = defined.keys().filter(|key| used.iter().all(|call| call.0 != **key)).collect();
        assert!(unused.is_empty(), "the page never uses these of {}: {unused:?}", language.tag);
    }
}

#[test]
fn values_go_in_as_they_are() {
    let [english, chinese] = ["en", "zh-Hans"].map(text);
    assert_eq!(t!(english, "player-wins", player = "{ $x }"), "{ $x } wins!");
    assert_eq!(
        [1, 20].map(|seconds| t!(english, "second-count", seconds = seconds)),
        ["1 second", "20 seconds"]
    );
    assert_eq!(t!(chinese, "level", number = 3), "第 3 关");
}

#[test]
fn no_two_tiles_of_a_set_sound_the_same() {
    for (language, tiles) in
        Language::ALL.iter().flat_map(|language| SETS.map(|set| (language, tiles_of(set))))
    {
        let text = text(language.tag);
        let names: BTreeSet<String> = tiles.iter().map(|name| text.tile(name)).collect();
        assert_eq!(names.len(), tiles.len(), "{}", language.tag);
    }
}

#[test]
fn plurals_follow_the_language() {
    let pairs = |tag| [1, 2].map(|count| t!(text(tag), "pair-count", count = count));
    assert_eq!(pairs("de"), ["1 Paar", "2 Paare"]);
    assert_eq!(pairs("es"), ["1 pareja", "2 parejas"]);
    assert_eq!(pairs("ko"), ["1쌍", "2쌍"]);
    let forms = |tag| [1, 2, 5, 11, 21].map(|count| t!(text(tag), "pair-count", count = count));
    assert_eq!(forms("ru"), ["1 пара", "2 пары", "5 пар", "11 пар", "21 пара"]);
    let arabic = forms("ar").map(|words| words.replace(ISOLATING, ""));
    assert_eq!(arabic, ["زوج واحد", "زوجان", "5 أزواج", "11 زوجًا", "21 زوجًا"]);
    let none = ["fr", "pt-BR"].map(|tag| t!(text(tag), "pair-count", count = 0));
    assert_eq!(none, ["0 paire", "0 pares"]);
    assert_eq!(t!(text("de"), "rewind", moves = 1), "1 Zug zurück zum lösbaren Brett");
}

#[test]
fn only_arabic_runs_right_to_left_and_keeps_a_value_in_one_piece() {
    let right_to_left = Language::ALL.iter().filter(|language| language.runs_right_to_left());
    assert_eq!(right_to_left.map(|language| language.tag).collect::<Vec<_>>(), ["ar"]);
    let times = ["ar", "en"].map(|tag| t!(text(tag), "short-time", seconds = tenths(50)));
    assert_eq!(times, ["\u{2068}5.0\u{2069}\u{a0}ث", "5.0\u{a0}s"]);
}

#[test]
fn no_sentence_is_left_in_english() {
    let english = source(Language::ENGLISH);
    let sentences: BTreeSet<&str> = english
        .lines()
        .filter(|line| !line.starts_with('#') && !line.contains('{') && line.split_whitespace().count() > 5)
        .collect();
    for &language in Language::ALL.iter().filter(|&&language| language != Language::ENGLISH) {
        let source = source(language);
        let same: Vec<&str> = source.lines().filter(|line| sentences.contains(line)).collect();
        assert!(same.is_empty(), "{}: {same:?}", language.tag);
    }
}

#[test]
fn a_tag_finds_its_language_and_script() {
    let tags = ["zh-Hant-HK", "zh-Hans-SG", "es-Latn-MX", "kok-Deva-IN", "fi-Latn-DE", ""];
    let found = tags.map(|tag| Language::nearest(tag).map(|language| language.tag));
    assert_eq!(found, [Some("zh-Hant"), Some("zh-Hans"), Some("es"), None, None, None]);
    assert!(Language::ALL.contains(&Language::ENGLISH));
}

#[test]
fn english_stands_in_for_what_a_file_lacks() {
    let text = Text::new::<Digits>(Language::nearest("de").unwrap(), "start = Los\n<html>".into());
    assert_eq!([t!(text, "start"), t!(text, "hint")], ["Los", "Hint"]);
}
