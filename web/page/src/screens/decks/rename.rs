//! The dialog that renames a deck.

use lianlian::deck::MAX_NAME;
use lianlian_locales::t;
use lianlian_model::decks::library::DeckTitle;
use yew::prelude::*;

use crate::action::Task;
use crate::components::{Modal, field, typed, use_ui};

#[derive(PartialEq, Properties)]
pub struct RenameProps {
    pub title: DeckTitle,
}

#[component]
pub fn Rename(RenameProps { title }: &RenameProps) -> Html {
    let ui = use_ui();
    let name = use_state(|| title.name.clone().unwrap_or_default());
    let oninput = use_callback(name.setter(), |event, name| name.set(typed(event)));
    let rename = Task::RenameDeck(title.id.clone(), (*name).clone());
    let onsubmit = ui.with(move |event: SubmitEvent| {
        event.prevent_default();
        rename.clone()
    });
    html! {
        <Modal title={t!(ui, "rename")}>
            <form class="stack" {onsubmit}>
                {field(t!(ui, "name"), html! { <input dir="auto" maxlength={MAX_NAME.to_string()} value={(*name).clone()} {oninput} /> })}
                <button class="button primary" disabled={name.trim().is_empty()}>{t!(ui, "save")}</button>
            </form>
        </Modal>
    }
}
