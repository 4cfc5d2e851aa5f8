//! The list of keys.

use lianlian_locales::t;
use lianlian_model::session::PlayView;
use yew::prelude::*;

use super::ui::use_ui;
use crate::input::shortcuts;

#[derive(PartialEq, Properties)]
pub struct KeysProps {
    /// With a game, only the keys that work in it.
    #[prop_or_default]
    pub play: Option<PlayView>,
}

#[component]
pub fn Keys(KeysProps { play }: &KeysProps) -> Html {
    let ui = use_ui();
    let on_board = [
        ("← ↑ → ↓", t!(ui, "key-move")),
        ("Home, End", t!(ui, "key-row-ends")),
        ("Enter", t!(ui, "key-pick")),
    ];
    let anywhere = shortcuts::ALL
        .iter()
        .filter(|shortcut| play.as_ref().is_none_or(|play| shortcut.works_in(play)))
        .map(|shortcut| (shortcut.key, (shortcut.name)(&ui)));
    html! {
        <dl class="keys">
            for (key, name) in on_board.into_iter().chain(anywhere) {
                <div><dt><kbd>{key}</kbd></dt><dd>{name}</dd></div>
            }
        </dl>
    }
}
