//! The engine against the referee's cases: the selection in `fixtures/`, or the whole sets in the folder
//! that `LIANLIAN_CASES` names.
#![cfg(feature = "notation")]

mod common;

use lianlian::link::notation::read_json;
use lianlian::link::{Board, Budget, Verdict, solve};
use serde_json::{Value, from_value, json};

fn cases(prefix: &str) -> Vec<(Board, Value)> {
    let folder = std::env::var("LIANLIAN_CASES").unwrap_or("tests/fixtures".into());
    let files = std::fs::read_dir(folder)
        .unwrap()
        .map(Result::unwrap)
        .filter(|file| file.file_name().to_string_lossy().starts_with(prefix));
    let text: String = files.map(|file| std::fs::read_to_string(file.path()).unwrap()).collect();
    assert!(text.lines().count() >= 20);
    text.lines()
        .map(|line| (read_json(line).unwrap().board().clone(), serde_json::from_str(line).unwrap()))
        .collect()
}

#[test]
fn move_lists_agree() {
    for (board, case) in cases("moves").into_iter().chain(cases("ice")) {
        let expected: Vec<[u8; 4]> = from_value(case["moves"].clone()).unwrap();
        assert_eq!(board.moves(), expected.into_iter().map(common::pair).collect::<Vec<_>>(), "{case}");
    }
}

#[test]
fn shifts_agree() {
    for (mut board, case) in cases("shifts") {
        board.play(common::pair(from_value(case["move"].clone()).unwrap())).unwrap();
        let after = read_json(&json!({ "rows": case["after"] }).to_string()).unwrap();
        assert!(board.slots().eq(after.board().slots()), "{case}");
    }
}

#[test]
fn verdicts_agree_and_none_is_unknown() {
    for (board, case) in cases("verdicts").into_iter().chain(cases("ice")) {
        match solve(&board, Budget::steps(100_000_000)) {
            Verdict::Solvable(moves) => {
                assert!(case["verdict"] != "impossible" && common::clears(&board, &moves), "{case}")
            }
            verdict => assert_eq!(
                (verdict, case["verdict"].as_str()),
                (Verdict::Impossible, Some("impossible")),
                "{case}"
            ),
        }
    }
}
