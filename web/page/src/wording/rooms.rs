//! What is said of rooms.

use lianlian::link::Shift;
use lianlian::room::protocol::Refusal;
use lianlian::room::{Rules, limits};
use lianlian_locales::{Text, t};

use super::names;

pub fn refusal(text: &Text, refusal: Refusal) -> String {
    match refusal {
        Refusal::OtherVersion => t!(text, "refused-version"),
        Refusal::NoRoom => t!(text, "refused-no-room"),
        Refusal::Stopped => t!(text, "refused-stopped"),
        Refusal::BadName => t!(text, "refused-name"),
        Refusal::NameTaken => t!(text, "refused-name-taken"),
        Refusal::Full => t!(text, "refused-full", most = limits::GUESTS),
        Refusal::Locked => t!(text, "refused-locked"),
        Refusal::Removed => t!(text, "refused-removed"),
        Refusal::Elsewhere => t!(text, "refused-elsewhere"),
        Refusal::SeatGiven => t!(text, "refused-seat-given"),
        Refusal::WrongSeatCode => t!(text, "refused-seat-code"),
        Refusal::TooFewPlayers => t!(text, "needs-players"),
        Refusal::DeckTooLarge => t!(text, "refused-deck-size", megabytes = limits::DECK / 1_000_000),
        Refusal::NoSpaceForDeck => t!(text, "refused-deck-space"),
        Refusal::TooManyRooms | Refusal::Busy | Refusal::TooFast => t!(text, "refused-busy"),
        Refusal::Malformed | Refusal::CodeTaken | Refusal::NotHost | Refusal::Illegal => {
            t!(text, "refused-other")
        }
    }
}

/// A game's name, and a line about it.
pub fn room_game(text: &Text, rules: Rules) -> [String; 2] {
    match rules {
        Rules::Link { .. } => [t!(text, "link-race"), t!(text, "about-link-race")],
        Rules::Battle { .. } => [t!(text, "battle"), t!(text, "goal-battle")],
        Rules::Memory { .. } => [t!(text, "memory-race"), t!(text, "about-memory-race")],
        Rules::Table { .. } => [t!(text, "memory-table"), t!(text, "about-memory-table")],
        Rules::Class { .. } => [t!(text, "class-game"), t!(text, "about-class-game")],
    }
}

pub fn room_shift(text: &Text, rules: Rules) -> Option<String> {
    let Rules::Link { shift, .. } = rules else { return None };
    (shift != Shift::None).then(|| names::shift(text, shift))
}
