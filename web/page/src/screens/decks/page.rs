//! A deck's own page, which is also what its link opens.

use std::rc::Rc;

use lianlian_formats::game_kind::GameKind;
use lianlian_locales::t;
use lianlian_model::DeckMessage;
use lianlian_model::common::fault::Fault;
use lianlian_model::deck_page::DeckPage;
use lianlian_model::decks::cards::{self, Deck};
use lianlian_model::decks::id::DeckId;
use lianlian_model::decks::library::DeckTitle;
use lianlian_model::editor::EditorMessage;
use lianlian_model::navigation::route::Route;
use lianlian_model::settings::Preferences;
use yew::prelude::*;

use super::print::Print;
use crate::action::{Action, Task};
use crate::components::{Card, Face, Form, Page, Ui, alert, button, note, sides, use_page, use_ui};
use crate::screens::settings;
use crate::wording;

const SAMPLE: usize = 3;
const SAMPLE_CELL: [f64; 2] = [100.0, 60.0];

#[derive(PartialEq, Properties)]
pub struct DeckProps {
    pub page: DeckPage,
    pub preferences: Rc<Preferences>,
}

#[component]
pub fn DeckScreen(DeckProps { page, preferences }: &DeckProps) -> Html {
    let ui = use_ui();
    let (shown, more) = use_page(page.deck.iter().flatten().map(|deck| deck.cards.len()).sum());
    let deck = match &page.deck {
        Some(Ok(deck)) => deck,
        Some(Err(fault)) => {
            return html! { <Page title={t!(ui, "a-deck")}>{alert(unopened(&ui, &page.id, *fault))}</Page> };
        }
        None => return html! { <Page title={t!(ui, "a-deck")}>{note(t!(ui, "loading-pictures"))}</Page> },
    };
    let name = wording::deck(&ui, &DeckTitle::of(page.id.clone(), deck));
    let play = |game| {
        let label = wording::play_game(&ui, game);
        html! { <button class="button primary" onclick={ui.on(Task::Go(Route::Deck(page.id.clone(), Some(game))))}>{label}</button> }
    };
    let keeping = match (&page.kept, &page.id) {
        (Some(own), _) => Some(button(&ui, t!(ui, "edit"), EditorMessage::Edit(own.clone()))),
        (_, DeckId::Linked(_) | DeckId::Starter(_)) => {
            Some(button(&ui, t!(ui, "keep-deck"), DeckMessage::Keep(name.clone())))
        }
        _ => None,
    };
    let download: Action = if page.is_latest {
        Task::DownloadGame { id: page.id.clone(), name: name.clone() }.into()
    } else {
        DeckMessage::Share.into()
    };
    html! {
        <Page title={name.clone()}>
            <section class="card">
                {sample(deck)}
                <div class="actions large">{for GameKind::all().map(play)}</div>
                if !ui.is_embedded {
                    <div class="actions">
                        {button(&ui, t!(ui, "share-deck"), DeckMessage::Share)}
                        {keeping.unwrap_or_default()}
                        <Print {name} {deck} />
                        {button(&ui, t!(ui, "download-as-game"), download)}
                    </div>
                }
                if deck.has_words() { {settings::voice(Form { ui: &ui, preferences })} }
            </section>
            if !ui.is_embedded {
                <Card title={t!(ui, "card-count", count = deck.cards.len())}>
                    <ul class="pairs">for card in deck.cards.iter().take(shown) { <li class="pair">{sides(&ui, card)}</li> }</ul>
                    {more}
                </Card>
            }
        </Page>
    }
}

/// The first cards as they are played, each above what it matches.
fn sample(deck: &Deck) -> Html {
    let twin = |card: &cards::Card| cards::as_played(card).last();
    html! {
        <div class="showcase" aria-hidden="true">
            for picture in deck.cards.iter().take(SAMPLE).flat_map(|card| [Some(card.front.clone()), twin(card)]).flatten() {
                <span class="tile"><Face {picture} cell={SAMPLE_CELL} /></span>
            }
        </div>
    }
}

fn unopened(ui: &Ui, id: &DeckId, fault: Fault) -> String {
    match (id, fault) {
        (DeckId::Linked(_), Fault::Newer) => t!(ui, "link-newer"),
        (DeckId::Linked(_), Fault::TooLarge) => t!(ui, "link-too-large"),
        (DeckId::Linked(_), _) => t!(ui, "link-damaged"),
        (DeckId::Own(_), Fault::Damaged) => t!(ui, "deck-not-here"),
        _ => t!(ui, "notice-theme-not-opened", fault = wording::fault(ui, fault)),
    }
}
