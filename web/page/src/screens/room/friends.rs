//! The ways to play with someone.

use lianlian::room::Code;
use lianlian_locales::t;
use lianlian_model::navigation::route::Route;
use lianlian_model::navigation::slot::Slot;
use yew::prelude::*;

use crate::components::{Icon, Page, icon, pictured, use_ui};

#[derive(PartialEq, Properties)]
pub struct FriendsProps {
    pub last_room: Option<Code>,
}

#[component]
pub fn Friends(FriendsProps { last_room }: &FriendsProps) -> Html {
    let ui = use_ui();
    let ways = [
        (Route::NewRoom, Icon::PHONES, t!(ui, "play-in-a-room"), t!(ui, "about-a-room")),
        (Route::Play(Slot::Together), Icon::PEOPLE, t!(ui, "together"), t!(ui, "about-together")),
        (Route::Challenge(String::new()), Icon::SEND, t!(ui, "enter-code"), t!(ui, "about-code")),
        (Route::Opponents, Icon::ROBOT, t!(ui, "versus-computer"), t!(ui, "about-computer")),
    ];
    html! {
        <Page title={t!(ui, "play-with-friends")}>
            if let Some(code) = *last_room {
                <a class="resume" href={Route::Room(code).to_string()}><b>{t!(ui, "back-to-room", code = code.spaced())}</b>{icon(Icon::NEXT)}</a>
            }
            for (target, picture, name, detail) in ways {
                <a class="card way" href={target.to_string()}>{pictured(icon(picture), name, detail)}{icon(Icon::NEXT)}</a>
            }
        </Page>
    }
}
