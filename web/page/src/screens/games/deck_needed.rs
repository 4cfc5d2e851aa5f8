//! The address of a game that is played only with a deck.

use lianlian_formats::game_kind::GameKind;
use lianlian_locales::t;
use lianlian_model::decks::id::DeckId;
use lianlian_model::decks::starters::Starter;
use lianlian_model::navigation::route::Route;
use yew::prelude::*;

use crate::components::{Page, use_ui};
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct DeckNeededProps {
    pub game: GameKind,
}

#[component]
pub fn DeckNeeded(&DeckNeededProps { game }: &DeckNeededProps) -> Html {
    let ui = use_ui();
    let starter = Route::Deck(DeckId::Starter(Starter::Words), Some(game));
    html! {
        <Page title={wording::game(&ui, game)}>
            <section class="card">
                <p>{t!(ui, "needs-backs", game = wording::game(&ui, game))}</p>
                <div class="actions">
                    <a class="button primary" href={starter.to_string()}>{t!(ui, "try-words")}</a>
                    if !ui.is_embedded { <a class="button" href={Route::Decks.to_string()}>{t!(ui, "decks")}</a> }
                </div>
            </section>
        </Page>
    }
}
