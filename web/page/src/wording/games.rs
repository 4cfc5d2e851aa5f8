//! What is said of each game.

use lianlian_formats::game_kind::GameKind;
use lianlian_locales::{Text, t};
use lianlian_model::games::tips::Tip;

pub struct GameWords {
    pub name: fn(&Text) -> String,
    /// On the button that plays a deck.
    pub play: fn(&Text) -> String,
    /// The sizes that its address may ask for.
    pub allowed_sizes: fn(&Text) -> String,
    /// Whether a result's score counts picks, and not points.
    pub counts_picks: bool,
}

pub fn game_words(game: GameKind) -> GameWords {
    match game {
        GameKind::Link => GameWords {
            name: |text| t!(text, "link"),
            play: |text| t!(text, "play-link"),
            allowed_sizes: |text| t!(text, "allowed-link-size"),
            counts_picks: false,
        },
        GameKind::Memory => GameWords {
            name: |text| t!(text, "memory"),
            play: |text| t!(text, "play-memory"),
            allowed_sizes: |text| t!(text, "allowed-memory-size"),
            counts_picks: true,
        },
        GameKind::Match => GameWords {
            name: |text| t!(text, "match"),
            play: |text| t!(text, "play-match"),
            // It has no numbered games.
            allowed_sizes: |_| String::new(),
            counts_picks: false,
        },
    }
}

pub fn game(text: &Text, game: GameKind) -> String {
    (game_words(game).name)(text)
}

pub fn play_game(text: &Text, game: GameKind) -> String {
    (game_words(game).play)(text)
}

pub fn tip(text: &Text, tip: Tip) -> String {
    match tip {
        Tip::Memorise => t!(text, "tip-memorise"),
        Tip::TurnCard => t!(text, "tip-turn-card"),
        Tip::PickEqual => t!(text, "tip-pick-equal"),
        Tip::PickLight => t!(text, "tip-pick-light"),
        Tip::PickPartner => t!(text, "tip-pick-partner"),
        Tip::Line => t!(text, "tip-line"),
        Tip::TakeAnswer => t!(text, "tip-take-answer"),
        Tip::GoOn => t!(text, "tip-go-on"),
    }
}
