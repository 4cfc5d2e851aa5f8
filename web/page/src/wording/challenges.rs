//! The two sides of a challenge.

use lianlian_formats::game_kind::GameKind;
use lianlian_formats::ranking::Ranking;
use lianlian_locales::{Text, t};
use lianlian_model::records::{Entrant, RunScore};

use super::games::{self, game_words};
use super::{names, results, times};

pub fn friend(text: &Text, name: &str) -> String {
    if name.is_empty() { t!(text, "your-friend") } else { name.into() }
}

/// What a challenge is in.
pub fn challenge_game(text: &Text, game: GameKind, pairs: usize, challenger: &Entrant) -> String {
    match Ranking::parse(&challenger.outcome.ranking) {
        Some(Ranking::Endless) => t!(text, "challenge-run"),
        _ => t!(text, "challenge-game", game = games::game(text, game), pairs = pairs),
    }
}

/// How someone did, in a sentence or two.
pub fn entry(text: &Text, game: GameKind, name: String, Entrant { outcome, .. }: &Entrant) -> String {
    let time = times::duration(text, outcome.time);
    let score = outcome.score;
    let result = if let Some(run) = RunScore::of(outcome) {
        t!(text, "entry-ran", name = name, result = results::run(text, run))
    } else if !outcome.won {
        t!(text, "entry-lost", name = name, score = score)
    } else if game_words(game).counts_picks {
        t!(text, "entry-picked", name = name, time = time, picks = score)
    } else {
        t!(text, "entry-scored", name = name, time = time, score = score)
    };
    let helped = outcome.helped.then(|| t!(text, "entry-helped"));
    let practice = outcome.practice.then(|| t!(text, "entry-practice"));
    names::sentences(text, [Some(result), helped, practice].into_iter().flatten())
}
