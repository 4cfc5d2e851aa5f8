//! The page and each language must agree on every key, and on the values that go into it.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Resource};
use lianlian_locales::{Language, Text, t};
use regex::Regex;

type Keys = BTreeMap<String, BTreeSet<String>>;

fn captures(pattern: &Regex, text: &str) -> BTreeSet<String> {
    pattern.captures_iter(text).map(|found| found[1].to_owned()).collect()
}

fn defined(language: Language) -> Keys {
    let (variable, mut keys) = (Regex::new(r"\$(\w+)").unwrap(), Keys::new());
    for entry in fluent_syntax::parser::parse(language.source).unwrap().body {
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
    let (name, mut calls) = (Regex::new(r",\s*(\w+) = ").unwrap(), Vec::new());
    for file in walkdir::WalkDir::new("../page/src").into_iter().map(Result::unwrap) {
        let source = std::fs::read_to_string(file.path()).unwrap_or_default();
        calls.extend(call.captures_iter(&source).map(|found| {
            (found[1].to_owned(), captures(&name, &outermost(&source[found.get(0).unwrap().end()..])))
        }));
    }
    calls
}

#[test]
fn no_key_is_missing_or_unused_and_each_gets_its_values() {
    let used = used();
    for language in Language::ALL {
        let defined = defined(language);
        let wrong: Vec<_> = used.iter().filter(|(key, values)| defined.get(key) != Some(values)).collect();
        assert!(wrong.is_empty(), "{} lacks these, or takes other values: {wrong:?}", language.tag);
        let unused: Vec<_> = defined.keys().filter(|key| used.iter().all(|call| call.0 != **key)).collect();
        assert!(unused.is_empty(), "the page never uses these of {}: {unused:?}", language.tag);
    }
}

#[test]
fn values_go_in_as_they_are() {
    let [english, chinese] = Language::ALL.map(Text::new);
    assert_eq!(t!(english, "player-wins", player = "{ $x }"), "{ $x } wins!");
    assert_eq!(
        [1, 20].map(|seconds| t!(english, "second-count", seconds = seconds)),
        ["1 second", "20 seconds"]
    );
    assert_eq!(t!(chinese, "level", number = 3), "第 3 关");
}
