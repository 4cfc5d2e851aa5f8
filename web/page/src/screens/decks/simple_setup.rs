//! The dialog that sets up simple mode on a deck, for this device or another.

use std::rc::Rc;

use lianlian_formats::game_kind::GameKind;
use lianlian_formats::ranking::Size;
use lianlian_locales::t;
use lianlian_model::decks::cards::Deck;
use lianlian_model::decks::id::DeckId;
use lianlian_model::decks::library::DeckTitle;
use lianlian_model::navigation::route::Route;
use lianlian_model::navigation::simple_setup::{SIZES, SimpleSetup};
use lianlian_model::{games, simple};
use yew::prelude::*;

use super::share::{drawback, id_to_send};
use crate::action::{FileKind, Task};
use crate::components::{
    Choice, Choices, Look, Modal, SendButtons, alert, button, field, note, primary, use_ui,
};
use crate::services::address::{self, Reach};
use crate::wording;

const USUAL_PAIRS: usize = 6;

#[derive(PartialEq, Properties)]
pub struct SetUpSimpleProps {
    pub id: DeckId,
    pub deck: Rc<Deck>,
}

#[component]
pub fn SetUpSimple(SetUpSimpleProps { id, deck }: &SetUpSimpleProps) -> Html {
    let ui = use_ui();
    let game = use_state(|| GameKind::Memory);
    let sizes = simple::sizes_for(deck);
    let chosen_size = use_state(|| sizes.iter().copied().rfind(|size| size.pairs() <= USUAL_PAIRS));
    let Some(size) = *chosen_size else {
        return html! {
            <Modal title={t!(ui, "simple-mode")}>{alert(t!(ui, "simple-needs-cards", count = SIZES[0].pairs()))}</Modal>
        };
    };
    let game_choice = |kind| Choice::of_state(&game, kind, kind, wording::game(&ui, kind));
    let size_choice = |size: Size| {
        Choice::of_state(&chosen_size, Some(size), size.pairs(), wording::number(&ui, size.pairs() as u64))
    };
    let setup = SimpleSetup { game: *game, size, deck: id.clone() };
    let unnamed = simple::count_unnamed(deck);
    html! {
        <Modal title={t!(ui, "simple-mode")}>
            <p>{t!(ui, "simple-about")}</p>
            <Choices legend={t!(ui, "embed-game")} look={Look::Segments} choices={games::for_simple_mode().map(game_choice).collect::<Vec<_>>()} />
            <Choices legend={t!(ui, "heading-pairs")} look={Look::Segments} choices={sizes.into_iter().map(size_choice).collect::<Vec<_>>()} />
            if unnamed > 0 { {note(t!(ui, "simple-unnamed", count = unnamed))} }
            {note(t!(ui, "simple-how-to-leave"))}
            {primary(&ui, t!(ui, "simple-start"), Task::Go(Route::Simple(setup.clone())))}
            <GiveAway {setup} {deck} />
        </Modal>
    }
}

#[derive(PartialEq, Properties)]
struct GiveAwayProps {
    setup: SimpleSetup,
    deck: Rc<Deck>,
}

/// A link is offered only where it would open on any device; a file always does.
#[component]
fn GiveAway(GiveAwayProps { setup, deck }: &GiveAwayProps) -> Html {
    let ui = use_ui();
    let input = use_node_ref();
    let name = wording::deck(&ui, &DeckTitle::of(setup.deck.clone(), deck));
    let sent = use_memo((setup.deck.clone(), name.clone(), deck.clone()), |(id, name, deck)| {
        id_to_send(&ui, id, name, deck)
    });
    let link = match (&*sent, address::of_page()) {
        (Ok(id), (page, Reach::Anyone)) => {
            let link = format!("{page}{}", Route::Simple(SimpleSetup { deck: id.clone(), ..setup.clone() }));
            html! {
                <>
                    if let Some(drawback) = drawback(&ui, &link, deck) { <p class="alert">{drawback}</p> }
                    <SendButtons text={link.clone()} field={&input} />
                    {field(t!(ui, "the-link"), html! { <input ref={input.clone()} readonly=true value={link} /> })}
                </>
            }
        }
        _ => Html::default(),
    };
    let download = Task::DownloadDeck(setup.deck.clone(), name, FileKind::SimpleGame(setup.game, setup.size));
    html! {
        <details>
            <summary>{t!(ui, "simple-give")}</summary>
            <div class="stack">
                {link}
                {button(&ui, t!(ui, "download-as-game"), download)}
                {note(t!(ui, "simple-file"))}
            </div>
        </details>
    }
}
