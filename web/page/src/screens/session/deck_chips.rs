//! Chips that change a game's deck in one tap.

use lianlian_locales::t;
use lianlian_model::decks::id::DeckId;
use lianlian_model::decks::library::DeckTitle;
use lianlian_model::navigation::route::Route;
use lianlian_model::session::PlayView;
use yew::prelude::*;

use crate::components::{Icon, Ui, icon};
use crate::wording;

/// Those of the originals, the site's own, the usual one and the one in use.
pub fn in_brief(ui: &Ui, decks: &[DeckTitle], play: &PlayView) -> Option<Html> {
    let is_shown = |title: &&DeckTitle| {
        matches!(title.id, DeckId::Numbers | DeckId::Stickers | DeckId::Edition)
            || play.deck.as_ref().is_some_and(|choice| title.id == choice.current || title.id == choice.usual)
    };
    in_full(ui, &decks.iter().filter(is_shown).cloned().collect::<Vec<_>>(), play)
}

pub fn in_full(ui: &Ui, decks: &[DeckTitle], play: &PlayView) -> Option<Html> {
    let choice = play.deck.as_ref().filter(|_| !ui.is_embedded)?;
    Some(html! {
        <div class="chips" role="group" aria-label={t!(ui, "deck")}>
            for title in decks {
                <button
                    key={title.id.to_string()}
                    class="chip"
                    aria-pressed={(title.id == choice.current).to_string()}
                    onclick={ui.on(choice.preference_for(&title.id))}
                >
                    {wording::deck(ui, title)}
                </button>
            }
            <a class="chip" href={Route::Decks.to_string()} aria-label={t!(ui, "more-decks")}>{icon(Icon::PICTURE)}</a>
        </div>
    })
}
