//! A deck as cards to cut out.

use std::rc::Rc;

use gloo::utils::{document, window};
use lianlian_locales::t;
use lianlian_model::decks::cards::{self, Card, Deck};
use lianlian_scene::Picture;
use yew::prelude::*;

use crate::components::{Face, use_ui};

/// A card's size on paper, in CSS pixels.
const CELL: [f64; 2] = [220.0, 150.0];
/// Longer texts are left to flow, so that none is cut short.
const LONG: usize = 40;

#[derive(PartialEq, Properties)]
pub struct PrintProps {
    pub name: String,
    pub deck: Rc<Deck>,
}

/// The button. The sheet is drawn only once it is wanted.
#[component]
pub fn Print(PrintProps { name, deck }: &PrintProps) -> Html {
    let ui = use_ui();
    let presses = use_state(|| 0);
    use_effect_with(*presses, |&presses| {
        if presses > 0 {
            // The browser shows its own error, if it cannot print.
            wasm_bindgen_futures::spawn_local(async { drop(window().print()) });
        }
    });
    let onclick = use_callback(presses.clone(), |_, presses| presses.set(**presses + 1));
    let sheet = || {
        html! {
            <div class="cut-outs"><h2>{name}</h2><ul>{for deck.cards.iter().map(both)}</ul></div>
        }
    };
    html! {
        <>
            <button class="button" {onclick}>{t!(ui, "print")}</button>
            if *presses > 0 { if let Some(place) = document().get_element_by_id("sheet") { {create_portal(sheet(), place)} } }
        </>
    }
}

/// A card with no back is printed twice.
fn both(card: &Card) -> Html {
    let cut_out = |picture: &Picture, is_back: bool| {
        html! {
            <li data-back={is_back.then_some("")}>
                if let Some(words) = picture.words().filter(|words| words.chars().count() > LONG) {
                    <p dir="auto">{words}if let Some(note) = picture.note() { <br />{note} }</p>
                } else {
                    <Face picture={picture.clone()} cell={CELL} />
                }
            </li>
        }
    };
    let front = cards::front_with_note(card);
    html! { <>{cut_out(&front, false)}{cut_out(card.back.as_ref().unwrap_or(&front), card.back.is_some())}</> }
}
