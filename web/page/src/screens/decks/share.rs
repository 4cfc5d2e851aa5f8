//! The dialog that shares a deck.

use std::rc::Rc;

use lianlian::cause::OrLog;
use lianlian::deck::{self, link};
use lianlian_formats::game_kind::GameKind;
use lianlian_locales::t;
use lianlian_model::decks::cards::Deck;
use lianlian_model::decks::id::DeckId;
use lianlian_model::decks::library::DeckTitle;
use lianlian_model::navigation::route::Route;
use yew::prelude::*;

use crate::action::Task;
use crate::components::{
    Modal, QrCode, Select, SendButtons, alert, button, copying, field, note, primary, use_lan, use_ui,
};
use crate::services::address::Reach;
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct ShareDeckProps {
    pub id: DeckId,
    pub deck: Rc<Deck>,
    /// Which of this computer's addresses the player prefers.
    pub preferred: String,
}

#[component]
pub fn ShareDeck(ShareDeckProps { id, deck, preferred }: &ShareDeckProps) -> Html {
    let ui = use_ui();
    let input = use_node_ref();
    let title = DeckTitle::of(id.clone(), deck);
    // Every copy of the site has its own decks, so those go by name.
    let sent = use_memo((title.clone(), deck.clone()), |(title, deck)| match (&title.id, deck.text()) {
        (DeckId::Own(_), None) => Err(t!(ui, "deck-has-pictures")),
        (DeckId::Own(_), Some(text)) => link::write(&deck::Deck { name: wording::deck(&ui, title), ..text })
            .map(|data| DeckId::Linked(data.into()))
            .or_log(t!(ui, "deck-too-long")),
        (id, _) => Ok(id.clone()),
    });
    let lan = use_lan(preferred);
    let (page, reach) = lan.page();
    let download = Task::DownloadGame { id: id.clone(), name: wording::deck(&ui, &title) };
    let as_file = |why: String| {
        html! {
            <>
                <p>{why}</p>
                <div class="actions">
                    {primary(&ui, t!(ui, "download-as-game"), download.clone())}
                    if matches!(id, DeckId::Own(_)) { {button(&ui, t!(ui, "export"), Task::ExportDeck(title.clone()))} }
                </div>
            </>
        }
    };
    let contents = match (&*sent, reach) {
        (_, Reach::NoAddress) => as_file(t!(ui, "deck-reach-file")),
        (Err(why), _) => as_file(why.clone()),
        (Ok(id), _) => {
            let link = format!("{page}{}", Route::Deck(id.clone(), None));
            html! {
                <>
                    {match reach {
                        Reach::Anyone => note(t!(ui, "deck-reach-anyone")),
                        Reach::Network => alert(t!(ui, "deck-reach-network")),
                        Reach::Nobody | Reach::NoAddress => alert(t!(ui, "deck-reach-nobody")),
                    }}
                    if reach != Reach::Anyone { {button(&ui, t!(ui, "download-as-game"), download.clone())} }
                    {lan.switch(&ui)}
                    <QrCode text={link.clone()} too_long={t!(ui, "deck-too-long-for-qr")} />
                    <SendButtons text={link.clone()} field={&input} />
                    {field(t!(ui, "the-link"), html! { <input ref={input.clone()} readonly=true value={link} /> })}
                    {lan.help(&ui)}
                    <Embedding id={id.clone()} {page} />
                </>
            }
        }
    };
    html! { <Modal title={t!(ui, "share-this-deck")}>{contents}</Modal> }
}

#[derive(PartialEq, Properties)]
struct EmbeddingProps {
    id: DeckId,
    page: String,
}

/// No word of the deck's is in the markup, only the link's letters.
#[component]
fn Embedding(EmbeddingProps { id, page }: &EmbeddingProps) -> Html {
    let ui = use_ui();
    let input = use_node_ref();
    let game = use_state(|| 0);
    let source = format!("{page}?embed=1{}", Route::Deck(id.clone(), GameKind::all().nth(*game)));
    let value = format!(
        r#"<iframe src="{source}" title="Lianlian" width="100%" height="640" style="border: 0"></iframe>"#
    );
    let options: Vec<_> = GameKind::all().map(|game| (game.to_string(), wording::game(&ui, game))).collect();
    let onchoose = use_callback(game.setter(), |index, game| game.set(index));
    html! {
        <details>
            <summary>{t!(ui, "embed")}</summary>
            <div class="stack">
                {field(t!(ui, "embed-game"), html! { <Select {options} chosen={Some(*game)} {onchoose} /> })}
                {field(t!(ui, "embed-code"), html! { <input ref={input.clone()} readonly=true {value} /> })}
                <button class="button" onclick={copying(&ui, &input)}>{t!(ui, "copy-code")}</button>
            </div>
        </details>
    }
}
