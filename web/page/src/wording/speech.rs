//! What is said to screen readers as a game goes on.

use lianlian::Cell;
use lianlian_locales::{Text, t};
use lianlian_model::common::player::Player;
use lianlian_model::platform::notice::Speech;
use lianlian_model::settings::Preferences;
use lianlian_scene::Picture;
use lianlian_scene::layout::seen;

use super::{labels, names};

/// Places are told as they are seen, on a board that may be turned.
pub fn speech(text: &Text, speech: &Speech, turned: bool, preferences: &Preferences) -> String {
    let name = |picture: &Picture| names::picture(text, picture);
    let place = |cell: &Cell| labels::place(text, seen(*cell, turned));
    match speech {
        Speech::Held(picture) => t!(text, "said-held", tile = name(picture)),
        Speech::Released => t!(text, "said-released"),
        Speech::Linked { picture, pairs_left, thawed: 0 } => {
            t!(text, "said-linked", tile = name(picture), pairs = pairs_left)
        }
        Speech::Linked { picture, pairs_left, thawed } => {
            t!(text, "said-thawed", tile = name(picture), thawed = thawed, pairs = pairs_left)
        }
        Speech::NotTheSame => t!(text, "said-not-the-same"),
        Speech::Paired { sides: [front, back], pairs_left, is_new_board } => {
            let pair = t!(text, "said-paired", front = name(front), back = name(back), pairs = pairs_left);
            names::sentences(
                text,
                std::iter::once(pair).chain(is_new_board.then(|| t!(text, "said-new-board"))),
            )
        }
        Speech::Corrected { sides: [front, back], place: cell } => {
            t!(text, "said-corrected", front = name(front), back = name(back), place = place(cell))
        }
        Speech::Hint(picture, [a, b]) => {
            let tile = picture.as_ref().map_or_else(|| t!(text, "veiled"), name);
            t!(text, "said-hint", tile = tile, first = place(a), second = place(b))
        }
        Speech::Undone => t!(text, "said-undone"),
        Speech::Redone => t!(text, "said-redone"),
        Speech::Shuffled => t!(text, "said-shuffled"),
        Speech::Replayed([a, b]) => t!(text, "said-replayed", first = place(a), second = place(b)),
        Speech::TenSecondsLeft => t!(text, "said-ten-seconds"),
        Speech::Shielded => t!(text, "said-shielded"),
        Speech::Cards(count) => t!(text, "draft-faces", count = count),
        Speech::Turned { picture, cell, matched, next } => {
            let card = t!(text, "said-turned", card = name(picture), place = place(cell));
            let verdict =
                matched.map(|matched| if matched { t!(text, "said-pair") } else { t!(text, "said-miss") });
            let turn = next.map(|player| match player {
                Player::You => t!(text, "said-your-turn"),
                _ => t!(text, "said-turn", player = names::player(text, player, preferences)),
            });
            names::sentences(text, std::iter::once(card).chain(verdict).chain(turn))
        }
    }
}
