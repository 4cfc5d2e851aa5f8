//! Homework's link, a pupil's attempt and code, and the report. Fixtures are never edited.

use lianlian::CodeError;
use lianlian::deck::link::LinkError;
use lianlian::room::Tally;
use lianlian_formats::homework::{Attempt, Homework};
use lianlian_formats::result_code::{ResultCode, find_all};
use lianlian_formats::save::Save;

/// A link, an attempt and its code, a line each.
fn fixture() -> [&'static str; 3] {
    include_str!("fixtures/homework-v1.txt").lines().collect::<Vec<_>>().try_into().unwrap()
}

fn code_of(name: &str) -> String {
    let code = find_all(fixture()[2]).remove(0).code.unwrap();
    ResultCode { name: name.into(), ..code }.write()
}

fn names_in(message: &str) -> Vec<Result<String, CodeError>> {
    find_all(message).into_iter().map(|found| found.code.map(|code| code.name)).collect()
}

#[test]
fn version_1_homework_opens_and_its_attempt_plays_to_its_code() {
    let [link, attempt, code] = fixture();
    let homework = Homework::read(link).unwrap();
    assert_eq!((homework.to_string().as_str(), homework.goal, homework.cards.len()), (link, 2, 12));
    let attempt: Attempt = serde_json::from_str(attempt).unwrap();
    let drill = homework.drill(&attempt).unwrap();
    assert_eq!((drill.answers_left(), drill.misses()), (Some(0), 3));
    let expected = ResultCode {
        homework: homework.id,
        attempt: attempt.number,
        name: attempt.name,
        tally: Tally::of(&drill),
    };
    assert_eq!(find_all(code).remove(0).code, Ok(expected));
}

#[test]
fn version_1_reports_open_whole() {
    let text = include_str!("fixtures/reports-v1.json");
    let save = Save::parse(text).unwrap();
    let as_value = |json: &str| serde_json::from_str::<serde_json::Value>(json).unwrap();
    assert_eq!((save.reports.len(), as_value(&save.to_json())), (3, as_value(text)));
}

#[test]
fn a_link_that_is_cut_or_newer_says_so() {
    let [link, ..] = fixture();
    for length in 0..link.len() - 1 {
        assert_eq!(Homework::read(&link[..length]), Err(LinkError::Cut), "{length}");
    }
    assert_eq!(Homework::read(&link.replacen('1', "2", 1)), Err(LinkError::Newer));
}

#[test]
fn codes_are_found_however_a_chat_or_mail_hands_them_over() {
    let [ann, bo, li, mo, zoe] = ["Ann", "Bo", "李明", "محمد", "Zoë"].map(code_of);
    let wrapped = format!("> {}\r\n> {}\r\n> {}", &li[..9], &li[9..55], &li[55..]);
    let chat = format!(
        "[18:02] Ann: my hw. {ann} sorry it is late\n{bo}{mo}\nMail from Li:\r\n{wrapped}\r\nTHANKS\n\
         作业：<https://example.org/#/reports/{}>。",
        zoe.to_lowercase()
    );
    assert_eq!(names_in(&chat), ["Ann", "Bo", "محمد", "李明", "Zoë"].map(|name| Ok(name.into())));
    assert_eq!(names_in("Is it due on FRIDAY? I have no code."), []);
}

#[test]
fn a_damaged_code_is_named_by_its_line_and_its_sender_and_spoils_no_other() {
    let code = code_of("Ann");
    let chat = format!("Bo: {}\r\nAnn: {code}\r\rCy\n{}\n", &code[..code.len() - 6], &code[5..]);
    let found = find_all(&chat);
    let told: Vec<_> =
        found.iter().map(|found| (found.line, &found.excerpt[..3], found.code.is_ok())).collect();
    assert_eq!(told, [(1, "Bo:", false), (2, "Ann", true), (5, "Cy ", false)]);
    assert!(found[0].excerpt.ends_with("… (Ann)"), "{}", found[0].excerpt);
}

#[test]
fn no_changed_or_lost_letter_gives_another_result() {
    let code = code_of("Ann");
    let true_one = find_all(&code).remove(0).code;
    for at in 0..code.len() {
        for put in ["", "A", "Q", "7", "0"] {
            let found = find_all(&format!("{}{put}{}", &code[..at], &code[at + 1..]));
            assert!(!found.is_empty(), "{put} at {at}");
            assert!(
                found.iter().all(|found| found.code == Err(CodeError::Damaged) || found.code == true_one),
                "{put} at {at}"
            );
        }
    }
}
