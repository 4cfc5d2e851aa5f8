//! A deck's own page, which is also what its link opens.

use std::rc::Rc;

use lianlian_formats::game_kind::GameKind;
use lianlian_locales::t;
use lianlian_model::common::fault::Fault;
use lianlian_model::deck_page::{DeckPage, Offer, UpdateMessage};
use lianlian_model::decks::card_set::Listen;
use lianlian_model::decks::cards::{self, Deck};
use lianlian_model::decks::id::DeckId;
use lianlian_model::decks::library::DeckTitle;
use lianlian_model::editor::EditorMessage;
use lianlian_model::games;
use lianlian_model::navigation::route::Route;
use lianlian_model::progress::DeckProgress;
use lianlian_model::settings::Preferences;
use lianlian_model::{DeckMessage, Dialog, Message};
use yew::prelude::*;

use super::offer::offer;
use super::print::Print;
use crate::action::{Action, FileKind, Task};
use crate::components::{
    Card, Face, Form, More, Page, Ui, alert, button, dead_end, note, sides, unit_heading, units, use_page,
    use_ui,
};
use crate::screens::progress::deck_progress::deck_progress;
use crate::screens::settings;
use crate::services::host;
use crate::wording;

const SAMPLE: usize = 3;
const SAMPLE_CELL: [f64; 2] = [100.0, 60.0];

#[derive(PartialEq, Properties)]
pub struct DeckProps {
    pub page: DeckPage,
    /// The game that the address names, while it is not on screen.
    pub asked_game: Option<GameKind>,
    pub progress: Option<DeckProgress>,
    pub preferences: Rc<Preferences>,
}

#[component]
pub fn DeckScreen(DeckProps { page, asked_game, progress, preferences }: &DeckProps) -> Html {
    let ui = use_ui();
    let (shown, more) = use_page(page.deck.iter().flatten().map(|deck| deck.cards.len()).sum());
    let deck = match &page.deck {
        Some(Ok(deck)) => deck,
        Some(Err(fault)) => return dead_end(&ui, t!(ui, "a-deck"), unopened(&ui, &page.id, *fault)),
        None => return html! { <Page title={t!(ui, "a-deck")}>{note(t!(ui, "loading-pictures"))}</Page> },
    };
    let name = wording::deck(&ui, &DeckTitle::of(page.id.clone(), deck));
    let first = games::first_for_cards(deck.has_backs());
    let others = games::for_cards(deck.has_backs()).filter(|&game| Some(game) != first);
    let play = |game| {
        let label = wording::play_game(&ui, game);
        // An update is the obvious next step, while there is one.
        let is_next = Some(game) == first && !matches!(page.offer, Some(Offer::Newer { .. }));
        let class = classes!("button", is_next.then_some("primary"));
        html! { <button {class} onclick={ui.on(Task::Go(Route::Deck(page.id.clone(), Some(game))))}>{label}</button> }
    };
    let keeping = match (&page.kept, page.id.whole()) {
        (Some(own), _) => Some(button(&ui, t!(ui, "edit"), EditorMessage::Edit(own.clone()))),
        (_, DeckId::Linked(_) | DeckId::Starter(_)) => {
            Some(button(&ui, t!(ui, "keep-deck"), UpdateMessage::Keep(name.clone())))
        }
        _ => None,
    };
    let file = |kind| Task::DownloadDeck(page.id.clone(), name.clone(), kind);
    let download: Action =
        if page.is_latest { file(FileKind::Game).into() } else { DeckMessage::Share.into() };
    let csv = (!deck.cards.iter().any(cards::Card::has_picture)).then(|| file(FileKind::Csv));
    let form = Form { ui: &ui, preferences };
    let standing = page
        .offer
        .as_ref()
        .zip(page.kept.as_ref())
        .map(|(standing, kept)| offer(&ui, standing, &page.id, kept));
    let standing = standing.unwrap_or_default();
    let is_same = page.offer == Some(Offer::Same) && !page.id.is_own();
    let title = match deck.units()[..] {
        [unit] if !unit.is_empty() && page.units.is_empty() => format!("{name} · {unit}"),
        _ => name.clone(),
    };
    let can_be_heard = deck.has_words() || deck.has_sounds();
    let refused = asked_game.filter(|&asked| games::for_cards(deck.has_backs()).all(|game| game != asked));
    html! {
        <Page {title}>
            if let Some(game) = refused { {alert(t!(ui, "needs-backs", game = wording::game(&ui, game)))} }
            if !is_same { {standing.clone()} }
            <section class="card">
                {sample(deck, preferences.notes)}
                {units(&ui, &page.units, |unit| DeckMessage::ChooseUnit(unit).into())}
                <div class="actions large">{for first.into_iter().chain(others).map(play)}</div>
                if !ui.is_embedded {
                    <div class="actions lesser">
                        {button(&ui, t!(ui, "share-deck"), DeckMessage::Share)}
                        {keeping.unwrap_or_default()}
                        {button(&ui, t!(ui, "simple-mode"), Message::Open(Dialog::SetUpSimple))}
                    </div>
                }
                if !ui.is_embedded || can_be_heard || deck.has_notes() {
                    <More is_open={can_be_heard && preferences.listen != Listen::Off}>
                        if deck.has_words() { {settings::voice(form)} }
                        if deck.has_notes() { {settings::notes(form)} }
                        if can_be_heard { {settings::listen(form)} }
                        if !ui.is_embedded {
                            <div class="actions">
                                <Print {name} {deck} />
                                {button(&ui, t!(ui, "download-as-game"), download)}
                                if let Some(csv) = csv { {button(&ui, t!(ui, "export-csv"), csv)} }
                            </div>
                        }
                    </More>
                }
            </section>
            // It follows Keep, and must not push the buttons from under the finger.
            if is_same { {standing} }
            if let Some(progress) = progress { {deck_progress(&ui, progress)} }
            if deck.has_backs() && !ui.is_embedded && !host::is_one_file() {
                <Card title={t!(ui, "teach-a-class")}>
                    <div class="actions">
                        {button(&ui, t!(ui, "class-game"), Task::Go(Route::NewClass(Some(page.id.clone()))))}
                        {button(&ui, t!(ui, "set-homework"), Message::Open(Dialog::SetHomework))}
                    </div>
                </Card>
            }
            if !ui.is_embedded {
                <Card title={t!(ui, "card-count", count = deck.cards.len())}>
                    <ul class="pairs">
                        for (place, card) in deck.cards.iter().enumerate().take(shown) {
                            <li>{unit_heading(&ui, &deck.cards, place)}<div class="pair">{sides(&ui, card)}</div></li>
                        }
                    </ul>
                    {more}
                </Card>
            }
        </Page>
    }
}

/// The first cards as they are played, each above what it matches.
fn sample(deck: &Deck, shows_notes: bool) -> Html {
    let front =
        |card: &cards::Card| if shows_notes { cards::front_with_note(card) } else { card.front.clone() };
    let twin = |card: &cards::Card| {
        if card.back.is_some() { cards::as_played(card).last() } else { Some(front(card)) }
    };
    html! {
        <div class="showcase" aria-hidden="true">
            for picture in deck.cards.iter().take(SAMPLE).flat_map(|card| [Some(front(card)), twin(card)]).flatten() {
                <span class="tile"><Face {picture} cell={SAMPLE_CELL} /></span>
            }
        </div>
    }
}

pub fn unopened(ui: &Ui, id: &DeckId, fault: Fault) -> String {
    match (id.whole(), fault) {
        (DeckId::Linked(_), _) => wording::link_fault(ui, fault),
        (DeckId::Own(_), Fault::Damaged) => t!(ui, "deck-not-here"),
        _ => t!(ui, "not-opened", fault = wording::fault(ui, fault)),
    }
}
