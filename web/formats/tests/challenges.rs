//! Challenges as they come back in messages, and replies.

use lianlian::link::{Advice, Game};
use lianlian::{Cell, CodeError};
use lianlian_formats::challenge::{Signature, Unsigned, read};

const CHALLENGES: &str = include_str!("fixtures/challenges-v1.txt");

fn wrapped(text: &str, lead: &str) -> String {
    text.as_bytes().chunks(37).map(|line| format!("{lead}{}\r\n", str::from_utf8(line).unwrap())).collect()
}

fn reply(first: &str, second: &str) -> String {
    let [first, second] = [first, second].map(|text| read(text).unwrap());
    let answers = Some((Signature { name: "小明".into(), is_practice: false }, first.challenger.code));
    Unsigned { theme: first.theme, code: second.challenger.code, is_practice: false, answers }
        .signed(" <b>\u{202e}Jo ")
}

#[test]
fn a_code_is_found_inside_a_message() {
    let first = CHALLENGES.lines().next().unwrap();
    for text in CHALLENGES.lines().map(String::from).chain([reply(first, first)]) {
        let link = format!("https://example.org/a.b/#/c/{text}");
        let messages = [
            format!("{text} good luck"),
            format!("A game, by nature. Beat it: {text}\ngood luck. A lot of it"),
            format!("{link}?from=singlemessage"),
            format!("来比一比：{link}加油！"),
            format!("On Monday you wrote:\n{}> good luck\n", wrapped(&link, "> ")),
            wrapped(&wrapped(&text, "> ").replace("\r\n> ", ""), ">> "),
        ];
        for message in messages {
            assert_eq!(read(&message), Ok(read(&text).unwrap()), "{message}");
        }
    }
    let code = first.split_once('.').unwrap().1;
    assert_eq!(read(&format!("Try {code} now")).unwrap().challenger.code, code);
}

#[test]
fn a_reply_has_both_names_and_never_opens_as_a_new_challenge() {
    let [link, _, journey] = CHALLENGES.lines().collect::<Vec<_>>()[..] else { panic!() };
    let text = reply(link, link);
    let found = read(&format!("{text}\n> {link}")).unwrap();
    assert_eq!((&*found.challenger.signature.name, &*found.reply.unwrap().signature.name), ("小明", "<b>Jo"));
    for length in (30..text.len()).step_by(7) {
        assert_eq!(read(&text[..length]), Err(CodeError::Damaged), "{length}");
    }
    assert_eq!(read(&reply(link, journey)), Err(CodeError::Illegal));
}

#[test]
fn a_version_1_named_challenge_and_its_reply_open_whole() {
    let [sent, back] = include_str!("fixtures/replies-v1.txt")
        .lines()
        .map(|line| read(line).unwrap())
        .collect::<Vec<_>>()
        .try_into()
        .unwrap();
    let reply = back.reply.unwrap();
    assert_eq!(
        (&*sent.challenger.signature.name, &*reply.signature.name, &*back.theme),
        ("小明", "Jo", "stickers")
    );
    assert_eq!((back.challenger, reply.game.elapsed(0) / 100), (sent.challenger, 22));
}

#[test]
fn a_version_2_save_and_challenge_keep_their_ice_and_veils() {
    let (saved, sent) = include_str!("fixtures/codes-v2.txt").split_once('\n').unwrap();
    let places = |cells: Vec<Cell>| cells.iter().map(|cell| (cell.row, cell.col)).collect::<Vec<_>>();
    let mut game = Game::load(saved).unwrap();
    assert_eq!((game.board().tiles().count(), game.board().ice().count(), game.elapsed(0)), (32, 1, 6000));
    assert_eq!(places(game.first_board().ice().collect()), [(4, 1), (4, 2), (4, 4), (4, 5)]);
    assert_eq!(places(game.first_veils().collect()), [(0, 2), (0, 4), (1, 1), (1, 3)]);
    game.start(0);
    assert!(matches!(game.advise(game.study(1_000_000)), Advice::Play(_)));
    assert_eq!(read(sent).unwrap().challenger.game.elapsed(0), 21_000);
}
