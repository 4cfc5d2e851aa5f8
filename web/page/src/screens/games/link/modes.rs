//! The links to Link's other ways of playing.

use lianlian_locales::t;
use lianlian_model::navigation::route::Route;
use lianlian_model::navigation::slot::Slot;
use yew::prelude::*;

use crate::components::{Icon, Ui, icon};

pub fn modes(ui: &Ui) -> Html {
    let modes = [
        (Route::Play(Slot::Battle), Icon::BOMB, t!(ui, "battle")),
        (Route::Play(Slot::Endless), Icon::ENDLESS, t!(ui, "endless")),
        (Route::Draw(String::new()), Icon::PENCIL, t!(ui, "draw-a-board")),
    ];
    html! {
        <div class="link-modes">
            for (route, picture, name) in modes { <a href={route.to_string()}>{icon(picture)}<b>{name}</b></a> }
        </div>
    }
}
