//! A deck's cards, listed.

use lianlian::deck;
use lianlian_locales::t;
use lianlian_model::decks::cards::Card;
use lianlian_scene::Picture;
use yew::prelude::*;

use super::icons::{Icon, icon};
use super::pieces::tile;
use super::ui::{Ui, use_ui};
use crate::wording;

/// How many a list shows at first. Each press shows as many again as there are.
const FIRST_PAGE: usize = 60;

/// Both sides in a line, with words in full.
pub fn sides(ui: &Ui, card: &Card) -> Html {
    let side = |picture: &Picture, note: &str, has_sound: bool| {
        html! {
            <span dir="auto">
                if let Some(words) = picture.words() {
                    {words}
                } else {
                    <span role="img" aria-label={wording::picture(ui, picture)}>{tile(Some(picture.clone()))}</span>
                }
                if has_sound { <span class="has-sound" role="img" aria-label={t!(ui, "has-sound")}>{icon(Icon::SOUND)}</span> }
                if !note.is_empty() { <small dir="auto">{note}</small> }
            </span>
        }
    };
    html! {
        <>
            {side(&card.front, &card.note, card.sounds.front.is_some())}
            if let Some(back) = &card.back { {side(back, "", card.sounds.back.is_some())} }
        </>
    }
}

/// Nothing if there is none.
pub fn missed_cards(ui: &Ui, cards: &[Card]) -> Html {
    html! {
        if !cards.is_empty() {
            <section class="card">
                <h2>{t!(ui, "confused")}</h2>
                <ul class="pairs">for card in cards { <li class="pair">{sides(ui, card)}</li> }</ul>
            </section>
        }
    }
}

/// The name of this card's unit, if the card before it is in another.
pub fn unit_heading<S>(ui: &Ui, cards: &[deck::Card<S>], place: usize) -> Html {
    let before = place.checked_sub(1).map_or("", |before| &cards[before].unit);
    let unit = &cards[place].unit;
    html! { if unit != before { <h3 class="unit" dir="auto">{wording::unit(ui, unit)}</h3> } }
}

/// How many of this many cards to draw, and the button that shows more.
#[hook]
pub fn use_page(count: usize) -> (usize, Html) {
    let ui = use_ui();
    let shown = use_state(|| FIRST_PAGE);
    let onclick = use_callback(shown.clone(), |_, shown| shown.set(2 * **shown));
    (*shown, html! { if count > *shown { <button class="button" {onclick}>{t!(ui, "show-more")}</button> } })
}
