//! The ways to play with someone.

use lianlian_locales::t;
use lianlian_model::route::Route;
use lianlian_model::slot::Slot;
use yew::prelude::*;

use crate::components::{Icon, Page, icon, pictured, use_ui};

#[component]
pub fn Friends() -> Html {
    let ui = use_ui();
    let ways = [
        (Route::Play(Slot::Together), Icon::PEOPLE, t!(ui, "together"), t!(ui, "about-together")),
        (Route::Challenge(String::new()), Icon::SEND, t!(ui, "enter-code"), t!(ui, "about-code")),
        (Route::Opponents, Icon::ROBOT, t!(ui, "versus-computer"), t!(ui, "about-computer")),
    ];
    html! {
        <Page title={t!(ui, "play-with-friends")}>
            for (target, picture, name, detail) in ways {
                <a class="card way" href={target.to_string()}>{pictured(icon(picture), name, detail)}{icon(Icon::NEXT)}</a>
            }
        </Page>
    }
}
