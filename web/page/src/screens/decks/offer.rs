//! What a link or a file means for the deck that the player has kept.

use std::rc::Rc;

use lianlian::deck::Card;
use lianlian_locales::t;
use lianlian_model::deck_page::{Offer, UpdateMessage};
use lianlian_model::decks::changes::Changes;
use lianlian_model::decks::id::DeckId;
use lianlian_model::editor::EditorMessage;
use lianlian_model::navigation::route::Route;
use yew::prelude::*;

use crate::components::{Ui, button, primary, use_page, use_ui};
use crate::wording;

/// `shown` is the deck on screen, which for a file is the kept one.
pub fn offer(ui: &Ui, offer: &Offer, shown: &DeckId, kept: &DeckId) -> Html {
    let settled = |words: String, id: &DeckId| {
        html! {
            <p class="card offer">
                {words}
                if id != shown.whole() { <a href={Route::Deck(id.clone(), None).to_string()}>{t!(ui, "open-your-copy")}</a> }
            </p>
        }
    };
    let (changes, is_conflict, has_draft) = match offer {
        Offer::Same => return settled(t!(ui, "offer-same"), kept),
        Offer::Older => return settled(t!(ui, "offer-older"), kept),
        Offer::KeptApart(id) => return settled(t!(ui, "offer-same"), id),
        Offer::Newer { changes, is_conflict, has_draft } => (changes.clone(), *is_conflict, *has_draft),
    };
    html! {
        <section class="card offer">
            <h2>{t!(ui, "offer-newer")}</h2>
            <ChangeList {changes} />
            if has_draft {
                <p>{t!(ui, "offer-has-draft")}</p>
                {primary(ui, t!(ui, "open-draft"), EditorMessage::Edit(kept.clone()))}
            } else if is_conflict {
                <p>{t!(ui, "offer-conflict")}</p>
                {primary(ui, t!(ui, "keep-both"), UpdateMessage::KeepBoth)}
            } else {
                <div class="actions">
                    {primary(ui, t!(ui, "update-deck"), UpdateMessage::Accept)}
                    {button(ui, t!(ui, "keep-both"), UpdateMessage::KeepBoth)}
                </div>
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct ChangeListProps {
    changes: Rc<Changes>,
}

#[component]
fn ChangeList(ChangeListProps { changes }: &ChangeListProps) -> Html {
    let ui = use_ui();
    let (shown, more) = use_page(changes.len());
    let Changes { changed, added, removed } = &**changes;
    let counts = [
        (!changed.is_empty()).then(|| t!(ui, "cards-changed", count = changed.len())),
        (!removed.is_empty()).then(|| t!(ui, "cards-removed", count = removed.len())),
        (!added.is_empty()).then(|| t!(ui, "cards-added", count = added.len())),
        changes.is_empty().then(|| t!(ui, "languages-changed")),
    ];
    let rows = (changed.iter().map(|(old, new)| (Some(old), Some(new))))
        .chain(removed.iter().map(|old| (Some(old), None)))
        .chain(added.iter().map(|new| (None, Some(new))));
    html! {
        <>
            <p>{wording::sentences(&ui, counts.into_iter().flatten())}</p>
            if !changes.is_empty() {
                <div class="changes" role="group" aria-label={t!(ui, "what-changes")} tabindex="0">
                    <ul class="pairs">{for rows.take(shown).map(|(old, new)| change(&ui, old, new))}</ul>
                    {more}
                </div>
            }
        </>
    }
}

fn change(ui: &Ui, old: Option<&Card>, new: Option<&Card>) -> Html {
    let line = |card: &Card| {
        let parts = card.sides().chain([&card.note, &card.unit]).filter(|part| !part.is_empty());
        parts.map(String::as_str).collect::<Vec<_>>().join(" · ")
    };
    let (old, new) = (old.map(line), new.map(line));
    html! {
        <li>
            if old == new {
                <span dir="auto">{new}{" "}<small>{t!(ui, "media-changed")}</small></span>
            } else {
                if let Some(old) = old { <del dir="auto">{old}</del> }
                if let Some(new) = new { <ins dir="auto">{new}</ins> }
            }
        </li>
    }
}
