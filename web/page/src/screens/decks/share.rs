//! The dialog that shares a deck.

use std::rc::Rc;

use lianlian::cause::OrLog;
use lianlian::deck;
use lianlian::deck::link::{self, LONGEST_FOR_CHAT, LONGEST_FOR_WALL};
use lianlian_locales::t;
use lianlian_model::DeckMessage;
use lianlian_model::decks::cards::Deck;
use lianlian_model::decks::id::DeckId;
use lianlian_model::decks::library::DeckTitle;
use lianlian_model::decks::units::UnitChoice;
use lianlian_model::games;
use lianlian_model::navigation::route::Route;
use yew::prelude::*;

use crate::action::{FileKind, Task};
use crate::components::{
    Modal, QrCode, Select, SendButtons, Ui, alert, button, copying, field, note, primary, units, use_lan,
    use_ui,
};
use crate::services::address::Reach;
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct ShareDeckProps {
    pub id: DeckId,
    pub deck: Rc<Deck>,
    pub units: Vec<UnitChoice>,
    /// Which of this computer's addresses the player prefers.
    pub preferred: String,
}

#[component]
pub fn ShareDeck(ShareDeckProps { id, deck, units: choices, preferred }: &ShareDeckProps) -> Html {
    let ui = use_ui();
    let input = use_node_ref();
    let name = wording::deck(&ui, &DeckTitle::of(id.clone(), deck));
    let sent = use_memo((id.clone(), name.clone(), deck.clone()), |(id, name, deck)| {
        id_to_send(&ui, id, name, deck)
    });
    let lan = use_lan(preferred);
    let (page, reach) = lan.page();
    let file = |kind| Task::DownloadDeck(id.clone(), name.clone(), kind);
    let has_deck_file = id.is_own() || deck.identity.is_some();
    let files = |is_primary: bool| {
        html! {
            <div class="actions">
                {if is_primary { primary } else { button }(&ui, t!(ui, "download-as-game"), file(FileKind::Game))}
                if has_deck_file { {button(&ui, t!(ui, "export-deck"), file(FileKind::Deck))} }
            </div>
        }
    };
    let contents = match (&*sent, reach) {
        (_, Reach::NoAddress) => html! { <><p>{t!(ui, "deck-reach-file")}</p>{files(true)}</> },
        (Err(why), _) => html! { <><p>{why}</p>{files(true)}</> },
        (Ok(id), _) => {
            let link = format!("{page}{}", Route::Deck(id.clone(), None));
            let drawback = drawback(&ui, &link, deck);
            html! {
                <>
                    {match reach {
                        Reach::Anyone => note(t!(ui, "deck-reach-anyone")),
                        Reach::Network => alert(t!(ui, "deck-reach-network")),
                        Reach::Nobody | Reach::NoAddress => alert(t!(ui, "deck-reach-nobody")),
                    }}
                    if let Some(drawback) = &drawback { <p class="alert">{drawback}</p> }
                    if reach != Reach::Anyone || drawback.is_some() { {files(false)} }
                    {lan.switch(&ui)}
                    <SendButtons text={link.clone()} field={&input} />
                    <QrCode text={link.clone()} too_long={t!(ui, "deck-too-long-for-qr")} />
                    {field(t!(ui, "the-link"), html! { <input ref={input.clone()} readonly=true value={link} /> })}
                    {lan.help(&ui)}
                    <Embedding id={id.clone()} {page} has_backs={deck.has_backs()} />
                </>
            }
        }
    };
    html! { <Modal title={t!(ui, "share-this-deck")}>{units(&ui, choices, |unit| DeckMessage::ChooseUnit(unit).into())}{contents}</Modal> }
}

/// Every copy of the site has its built-in decks, so those go by name.
pub(super) fn id_to_send(ui: &Ui, id: &DeckId, name: &str, deck: &Deck) -> Result<DeckId, String> {
    let is_part_of_link = id != id.whole() && matches!(id.whole(), DeckId::Linked(_));
    if !id.is_own() && !is_part_of_link {
        return Ok(id.clone());
    }
    let text = deck.text().ok_or_else(|| t!(ui, "deck-has-pictures"))?;
    let data = link::write(&deck::Deck { name: name.into(), ..text }).or_log(t!(ui, "deck-too-long"))?;
    Ok(DeckId::Linked(data.into()))
}

/// Why a unit or a file would serve better than this link.
pub(super) fn drawback(ui: &Ui, link: &str, deck: &Deck) -> Option<String> {
    let length = match link.len() {
        length if length > LONGEST_FOR_CHAT => Some(t!(ui, "link-long-for-chat")),
        length if length > LONGEST_FOR_WALL => Some(t!(ui, "link-long-for-wall")),
        _ => None,
    };
    let remedy = if deck.units().len() > 1 { t!(ui, "send-unit-or-file") } else { t!(ui, "send-file") };
    let sounds = deck.has_sounds().then(|| t!(ui, "link-has-no-sounds"));
    let all: Vec<String> =
        length.into_iter().flat_map(|length| [length, remedy.clone()]).chain(sounds).collect();
    (!all.is_empty()).then(|| wording::sentences(ui, all))
}

#[derive(PartialEq, Properties)]
struct EmbeddingProps {
    id: DeckId,
    page: String,
    has_backs: bool,
}

/// No word of the deck's is in the markup, only the link's letters.
#[component]
fn Embedding(EmbeddingProps { id, page, has_backs }: &EmbeddingProps) -> Html {
    let ui = use_ui();
    let input = use_node_ref();
    let game = use_state(|| 0);
    let games = games::for_cards(*has_backs);
    let source = format!("{page}?embed=1{}", Route::Deck(id.clone(), games.clone().nth(*game)));
    let value = format!(
        r#"<iframe src="{source}" title="Lianlian" width="100%" height="640" style="border: 0"></iframe>"#
    );
    let options: Vec<_> = games.map(|game| (game.to_string(), wording::game(&ui, game))).collect();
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
