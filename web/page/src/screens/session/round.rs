//! What is said of a deck's round, before it and after.

use lianlian_locales::t;
use lianlian_model::session::RoundView;
use yew::prelude::*;

use crate::components::{Ui, note, sides};

/// Nothing for a deck that fits one board.
pub fn progress(ui: &Ui, round: &RoundView) -> Html {
    let words = if round.is_practice {
        t!(ui, "practice-progress", known = round.known, cards = round.cards)
    } else {
        t!(ui, "round-progress", number = round.number, known = round.known, cards = round.cards)
    };
    html! {
        if round.is_part {
            <label class="learnt"><progress max={round.cards.to_string()} value={round.known.to_string()} />{note(words)}</label>
        }
    }
}

pub fn confused(ui: &Ui, round: &RoundView) -> Html {
    html! {
        if !round.confused.is_empty() {
            <section class="confused" aria-label={t!(ui, "confused")} tabindex="0">
                <h3>{t!(ui, "confused")}</h3>
                <ul class="pairs">for card in &round.confused { <li class="pair">{sides(ui, card)}</li> }</ul>
            </section>
        }
    }
}
