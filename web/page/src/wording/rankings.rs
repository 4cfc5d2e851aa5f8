//! What a game is called in its title and in the records.

use lianlian::link::Shift;
use lianlian::memory::{Preview, Rule};
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::ranking::{Ranking, Size};
use lianlian_locales::{Text, t};
use lianlian_model::decks::library::DeckTitle;
use lianlian_model::games::link::is_shisen;
use lianlian_model::records::Group;
use lianlian_model::session::PlayView;

use super::{battles, names, times};
use crate::services::device::DateStyle;

pub fn title(text: &Text, ranking: Ranking) -> String {
    let game = match ranking {
        // In Chinese only Classic is named after its numbers.
        Ranking::Classic(GameKind::Memory) => t!(text, "classic-memory"),
        _ => super::games::game(text, ranking.game()),
    };
    format!("{game} · {}", mode(text, ranking))
}

fn mode(text: &Text, ranking: Ranking) -> String {
    match ranking {
        Ranking::Classic(_) => t!(text, "classic"),
        Ranking::Daily(_, date) => t!(text, "daily-of", date = times::date(text, date, DateStyle::DayOfYear)),
        Ranking::Challenge(..) => t!(text, "challenge"),
        Ranking::Pasted => t!(text, "your-board"),
        Ranking::Endless => t!(text, "endless"),
        Ranking::Battle(_) => t!(text, "battle"),
        Ranking::Room(_) => t!(text, "rooms"),
        Ranking::Relaxed(_) => t!(text, "relaxed"),
        Ranking::Review => t!(text, "review"),
        Ranking::Deck(_) => t!(text, "decks"),
        Ranking::FreeMemory { sums: Some(_), .. } => t!(text, "sums"),
        Ranking::Journey(level) | Ranking::Visit(level) => t!(text, "level", number = level),
        Ranking::FreeLink { .. } if is_shisen(ranking) => t!(text, "shisen-sho"),
        Ranking::FreeLink { .. } | Ranking::FreeMemory { .. } => t!(text, "free-play"),
        Ranking::Together(_) => t!(text, "together"),
        Ranking::Computer(..) => t!(text, "versus-computer"),
    }
}

pub fn round_title(text: &Text, game: GameKind, deck: &DeckTitle) -> String {
    format!("{} · {}", super::games::game(text, game), names::deck(text, deck))
}

pub fn play_title(text: &Text, play: &PlayView) -> String {
    match (&play.round, play.ranking) {
        (Some(round), _) => round_title(text, play.slot.game(), &round.deck),
        (None, Ranking::Review) => mode(text, play.ranking),
        (None, ranking) => title(text, ranking),
    }
}

pub fn group(text: &Text, group: &Group) -> String {
    match (group, group.game()) {
        (Group::Ranked(ranking), _) => title(text, *ranking),
        (_, Some(game)) => format!("{} · {}", super::games::game(text, game), kind(text, group)),
        (_, None) => kind(text, group),
    }
}

/// Without the game's name.
pub fn kind(text: &Text, group: &Group) -> String {
    match group {
        Group::Ranked(ranking) => mode(text, *ranking),
        Group::Dailies(_) => t!(text, "daily"),
        Group::Journey => t!(text, "journey"),
        Group::Unknown(name) => name.clone(),
    }
}

/// What sets a ranking apart from others of its title.
pub fn details(text: &Text, ranking: Ranking) -> Option<String> {
    let (Size(cols, rows), rest) = match ranking {
        Ranking::Challenge(_, pairs) => return pairs.map(|count| t!(text, "pair-count", count = count)),
        Ranking::Battle(computers) => return Some(battles::computers(text, computers)),
        Ranking::Together(size) => (size, Vec::new()),
        Ranking::Computer(size, strength) => (size, vec![Some(names::strength(text, strength))]),
        Ranking::FreeLink { size, tiles, faces, shift, ring, difficulty, ice, veils } => {
            let details = vec![
                Some(t!(text, "tile-count", count = tiles)),
                Some(t!(text, "face-count", count = faces)),
                (shift != Shift::None).then(|| names::shift(text, shift)),
                (ice > 0).then(|| t!(text, "frozen-count", count = ice)),
                (veils > 0).then(|| t!(text, "veiled-count", count = veils)),
                (!ring).then(|| t!(text, "no-ring")),
                Some(names::difficulty(text, difficulty)),
            ];
            (size, details)
        }
        Ranking::FreeMemory { size, rule, preview, sums } => {
            let rule = if rule == Rule::Rolling { t!(text, "rolling") } else { t!(text, "two-at-a-time") };
            let preview = match preview {
                Preview::None => t!(text, "no-preview"),
                Preview::Timed(length) => t!(text, "timed-preview", seconds = length / 1000),
                _ => t!(text, "with-preview"),
            };
            (size, vec![Some(rule), Some(preview), sums.map(|level| t!(text, "sums-level", level = level))])
        }
        _ => return None,
    };
    Some(
        rest.into_iter()
            .flatten()
            .fold(format!("{cols} × {rows}"), |line, detail| format!("{line} · {detail}")),
    )
}

#[test]
fn rankings_that_differ_read_differently() {
    let text = Text::english::<lianlian_locales::Digits>();
    let read = |name| details(&text, Ranking::parse(name).unwrap()).unwrap();
    assert_eq!(
        read("link/free/18x8/144/36/down/no-ring/hard"),
        "18 × 8 · 144 tiles · 36 kinds of tile · Fall down · No lines around the board · Hard"
    );
    assert_eq!(
        read("memory/free/4x4/rolling/5s/sums-3"),
        "4 × 4 · One at a time · 5 s preview · Sums, level 3"
    );
}
