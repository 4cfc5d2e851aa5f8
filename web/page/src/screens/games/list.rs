//! The one place among the screens that names the games with a form of their own.

use lianlian_formats::game_kind::GameKind;
use lianlian_model::View;
use yew::{Html, html};

use super::deck_needed::DeckNeeded;
use super::{link, memory};

/// The form at `#/GAME/setup`.
pub fn setup_screen(game: GameKind, model: View) -> Html {
    match game {
        GameKind::Link => link::setup::screen(model),
        GameKind::Memory => memory::setup::screen(model),
        _ => html! { <DeckNeeded {game} /> },
    }
}
