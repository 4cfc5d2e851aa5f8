//! A deck's cards, listed.

use lianlian_locales::t;
use lianlian_model::decks::cards::Card;
use lianlian_scene::Picture;
use yew::prelude::*;

use super::pieces::tile;
use super::ui::{Ui, use_ui};
use crate::wording;

/// How many a list shows at first. Each press shows as many again as there are.
const FIRST_PAGE: usize = 60;

/// Both sides in a line, with words in full.
pub fn sides(ui: &Ui, Card { front, back }: &Card) -> Html {
    let side = |picture: &Picture| match picture.words() {
        Some(words) => html! { <span dir="auto">{words}</span> },
        None => {
            html! { <span role="img" aria-label={wording::picture(ui, picture)}>{tile(Some(picture.clone()))}</span> }
        }
    };
    html! { <>{side(front)}{back.as_ref().map(side).unwrap_or_default()}</> }
}

/// How many of this many cards to draw, and the button that shows more.
#[hook]
pub fn use_page(count: usize) -> (usize, Html) {
    let ui = use_ui();
    let shown = use_state(|| FIRST_PAGE);
    let onclick = use_callback(shown.clone(), |_, shown| shown.set(2 * **shown));
    (*shown, html! { if count > *shown { <button class="button" {onclick}>{t!(ui, "show-more")}</button> } })
}
