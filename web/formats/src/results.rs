//! Finished games, and the statistics that follow from them.

use lianlian::{Date, Millis, link, memory};
use serde::{Deserialize, Serialize};

use crate::any_game::{AnyGame, Phase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub id: String,
    /// Games with the same ranking compete for one best result.
    pub ranking: String,
    /// When it ended, in Unix milliseconds.
    pub at: Millis,
    pub won: bool,
    pub helped: bool,
    pub time: Millis,
    /// Link's points, or Memory's picks.
    pub score: u64,
    /// The Journey's stars, or the picks that perfect memory needs; otherwise 0.
    pub mark: u64,
}

impl Outcome {
    /// A game that is not over counts as given up.
    pub fn of(game: &AnyGame, challenge: bool, id: String, now: Millis) -> Self {
        let mut won = game.phase(now) == Phase::Won;
        let (helped, score, mark) = match game {
            AnyGame::Link(game) => {
                (game.is_assisted(), game.score().into(), game.stars().unwrap_or(0).into())
            }
            AnyGame::Memory(game) => {
                // A draw with the computer is no win.
                won &=
                    !matches!(game.settings().players, memory::Players::Computer(_)) || game.leaders() == [0];
                (
                    false,
                    game.picks().len() as u64,
                    game.review().map_or(0, |review| review.perfect_picks as u64),
                )
            }
        };
        Self {
            id,
            ranking: ranking(game, challenge),
            at: now,
            won,
            helped,
            time: game.elapsed(now),
            score,
            mark,
        }
    }
}

pub fn ranking(game: &AnyGame, challenge: bool) -> String {
    match game {
        AnyGame::Link(_) if challenge => "link/challenge".into(),
        AnyGame::Memory(_) if challenge => "memory/challenge".into(),
        AnyGame::Link(game) => link_ranking(game),
        AnyGame::Memory(game) => memory_ranking(game.settings()),
    }
}

fn link_ranking(game: &link::Game) -> String {
    let board = game.first_board();
    match game.settings().mode {
        link::Mode::Classic => "link/classic".into(),
        link::Mode::Journey(level) => format!("link/journey/{}", level.number()),
        link::Mode::Daily(date) => format!("link/daily/{}", date.days()),
        _ => format!(
            "link/free/{}x{}/{}/{}/{}/{}/{}",
            board.cols().max(board.rows()),
            board.cols().min(board.rows()),
            board.tiles().count(),
            face_count(board),
            board.shift(),
            if board.ring() { "ring" } else { "no-ring" },
            game.settings().difficulty
        ),
    }
}

pub fn face_count(board: &link::Board) -> usize {
    let mut present = [false; 256];
    board.tiles().for_each(|(_, face)| present[usize::from(face.number())] = true);
    present.iter().filter(|&&present| present).count()
}

fn memory_ranking(settings: memory::Settings) -> String {
    let size = format!("{}x{}", settings.cols, settings.rows);
    match (settings.mode, settings.players) {
        (memory::Mode::Classic, _) => "memory/classic".into(),
        (memory::Mode::Daily(date), _) => format!("memory/daily/{}", date.days()),
        (_, memory::Players::Computer(strength)) => format!("memory/computer/{size}/{strength}"),
        (_, memory::Players::Together(_)) => format!("memory/together/{size}"),
        _ => {
            let rule = if settings.rule == memory::Rule::Rolling { "rolling" } else { "two-flip" };
            let preview = match settings.preview {
                memory::Preview::Timed(length) => format!("{}s", length / 1000),
                memory::Preview::None => "no-preview".into(),
                _ => "preview".into(),
            };
            let sums = if let memory::Content::Arithmetic(level) = settings.content {
                format!("/sums-{level}")
            } else {
                String::new()
            };
            format!("memory/free/{size}/{rule}/{preview}{sums}")
        }
    }
}

/// The fastest win of a ranking. Games with help are ranked apart.
pub fn best<'a>(outcomes: impl Iterator<Item = &'a Outcome>, helped: bool) -> Option<&'a Outcome> {
    outcomes.filter(|outcome| outcome.won && outcome.helped == helped).min_by_key(|outcome| outcome.time)
}

/// The attempt at a daily game that counts. `game` is `link` or `memory`.
pub fn first_attempt<'a>(outcomes: &'a [Outcome], game: &str, date: Date) -> Option<&'a Outcome> {
    let ranking = format!("{game}/daily/{}", date.days());
    outcomes.iter().filter(|outcome| outcome.ranking == ranking).min_by_key(|outcome| outcome.at)
}

pub fn streak(outcomes: &[Outcome], game: &str, today: Date) -> u32 {
    today.streak(|date| first_attempt(outcomes, game, date).map(|attempt| attempt.won))
}

/// The most stars earned on a level; 0 if it was never won.
pub fn stars(outcomes: &[Outcome], level: link::Level) -> u64 {
    let ranking = format!("link/journey/{}", level.number());
    outcomes
        .iter()
        .filter(|outcome| outcome.ranking == ranking)
        .map(|outcome| outcome.mark.min(3))
        .max()
        .unwrap_or(0)
}
