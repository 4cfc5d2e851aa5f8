//! The list of keys.

use lianlian_locales::t;
use yew::prelude::*;

use super::ui::use_ui;
use crate::input::shortcuts;

#[component]
pub fn Keys() -> Html {
    let ui = use_ui();
    let on_board = [
        ("← ↑ → ↓", t!(ui, "key-move")),
        ("Home, End", t!(ui, "key-row-ends")),
        ("Enter", t!(ui, "key-pick")),
    ];
    let anywhere = shortcuts::ALL.map(|shortcut| (shortcut.key, (shortcut.name)(&ui)));
    html! {
        <dl class="keys">
            for (key, name) in on_board.into_iter().chain(anywhere) {
                <div><dt><kbd>{key}</kbd></dt><dd>{name}</dd></div>
            }
        </dl>
    }
}
