//! What is said of a deck's round or a sitting of review, before it and after.

use lianlian_locales::t;
use lianlian_model::deck_page::UpdateMessage;
use lianlian_model::decks::cards::Card;
use lianlian_model::session::{ReviewView, RoundView};
use yew::prelude::*;

use crate::components::{Ui, button, note, sides};
use crate::wording;

#[inline(never)]
pub fn before(ui: &Ui, round: &RoundView) -> Html {
    html! {
        <>
            {progress(ui, round)}
            if let Some(best) = round.best { {note(t!(ui, "your-best", time = wording::duration(ui, best)))} }
        </>
    }
}

pub fn after(ui: &Ui, round: &RoundView) -> Html {
    html! { <>{progress(ui, round)}{confused(ui, &round.confused)}</> }
}

pub fn keeping(ui: &Ui, round: &RoundView) -> Html {
    html! {
        if round.suggests_keeping {
            {note(t!(ui, "keep-to-review"))}
            {button(ui, t!(ui, "keep-deck"), UpdateMessage::Keep(wording::deck(ui, &round.deck)))}
        }
    }
}

#[inline(never)]
pub fn before_review(ui: &Ui, review: &ReviewView) -> Html {
    let words = match review.more {
        0 => t!(ui, "cards-to-review", count = review.cards),
        _ => t!(ui, "most-urgent", count = review.cards),
    };
    html! { <p><b>{words}</b></p> }
}

pub fn after_review(ui: &Ui, review: &ReviewView) -> Html {
    let words = match review.more {
        0 => t!(ui, "all-for-today"),
        more => t!(ui, "more-can-wait", count = more),
    };
    html! { <>{confused(ui, &review.confused)}<p>{words}</p></> }
}

/// Nothing for a deck that fits one round.
fn progress(ui: &Ui, round: &RoundView) -> Html {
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

fn confused(ui: &Ui, cards: &[Card]) -> Html {
    html! {
        if !cards.is_empty() {
            <section class="confused" aria-label={t!(ui, "confused")} tabindex="0">
                <h3>{t!(ui, "confused")}</h3>
                <ul class="pairs">for card in cards { <li class="pair">{sides(ui, card)}</li> }</ul>
            </section>
        }
    }
}
