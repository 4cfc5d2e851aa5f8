//! Results as CSV. `docs/formats.md` has the columns.

use lianlian::Millis;
use lianlian::deck::export;
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::ranking::Ranking;
use lianlian_formats::results::Outcome;

use super::group::{Group, Measure};
use super::tally::winner;

const COLUMNS: [&str; 13] = [
    "ended", "ranking", "won", "seconds", "score", "picks", "stars", "helped", "practice", "winner",
    "players", "deal", "boards",
];

/// `moment` writes a Unix time, and `unnamed` says what a seat without a name is called.
pub fn spreadsheet(
    outcomes: &[&Outcome],
    moment: impl Fn(Millis) -> String,
    unnamed: impl Fn(&Group, usize) -> String,
) -> Result<Vec<u8>, csv::Error> {
    let mut rows = vec![COLUMNS.map(String::from)];
    for outcome in outcomes {
        let group = Group::named(&outcome.ranking);
        let flag = |is_so: bool| u8::from(is_so).to_string();
        let name = |seat: usize| match &*outcome.players[seat].name {
            "" => unnamed(&group, seat),
            given => given.into(),
        };
        let players: Vec<String> = outcome
            .players
            .iter()
            .enumerate()
            .map(|(seat, player)| format!("{}: {}", name(seat), player.pairs))
            .collect();
        let number = |value: u64, applies: bool| if applies { value.to_string() } else { String::new() };
        let is_timed =
            group.measure() != Some(Measure::Lead) && !matches!(group, Group::Ranked(Ranking::Relaxed(_)));
        let is_memory = group.game() == Some(GameKind::Memory);
        rows.push([
            moment(outcome.at),
            as_text(&outcome.ranking),
            if outcome.is_undecided() { String::new() } else { flag(outcome.won) },
            if is_timed {
                format!("{}.{:03}", outcome.time / 1000, outcome.time % 1000)
            } else {
                String::new()
            },
            number(outcome.score, !is_memory),
            number(outcome.score, is_memory),
            number(outcome.mark, group == Group::Journey),
            flag(outcome.helped),
            flag(outcome.practice),
            as_text(&winner(outcome).filter(|&seat| outcome.won || seat > 0).map(name).unwrap_or_default()),
            as_text(&players.join("; ")),
            as_text(&outcome.deal),
            number(outcome.mark, group.measure() == Some(Measure::Boards)),
        ]);
    }
    export::for_excel(rows)
}

/// An apostrophe keeps a spreadsheet from reading it as a formula or a number. One goes after each separator too,
/// for programs that part cells at semicolons or tabs.
fn as_text(text: &str) -> String {
    let guarded = |part: &str| match part.trim_start_matches(' ').chars().next() {
        Some(first) if !first.is_alphabetic() => format!("'{part}"),
        _ => part.into(),
    };
    text.split_inclusive([';', '\t', '\r', '\n']).map(guarded).collect()
}
