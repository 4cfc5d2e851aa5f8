//! The ways to play with someone.

use lianlian::room::Code;
use lianlian_locales::t;
use lianlian_model::navigation::route::Route;
use lianlian_model::navigation::slot::Slot;
use yew::prelude::*;

use crate::components::{Icon, Page, QrCode, icon, note, use_lan, use_ui, way};
use crate::services::host;

#[derive(PartialEq, Properties)]
pub struct FriendsProps {
    pub last_room: Option<Code>,
    /// Which of this computer's addresses the player prefers.
    pub preferred: String,
}

#[component]
pub fn Friends(FriendsProps { last_room, preferred }: &FriendsProps) -> Html {
    let ui = use_ui();
    html! {
        <Page title={t!(ui, "play-with-friends")}>
            if let Some(code) = *last_room {
                <a class="resume" href={Route::room(code).to_string()}><b>{t!(ui, "back-to-room", code = code.spaced())}</b>{icon(Icon::NEXT)}</a>
            }
            if !host::is_one_file() {
                {way(Route::NewRoom, Icon::PHONES, t!(ui, "play-in-a-room"), t!(ui, "about-a-room"))}
                <Phones preferred={preferred.clone()} />
            }
            {way(Route::Play(Slot::Together), Icon::PEOPLE, t!(ui, "together"), t!(ui, "about-together"))}
            {way(Route::Challenge(String::new()), Icon::SEND, t!(ui, "enter-code"), t!(ui, "about-code"))}
            {way(Route::Play(Slot::Battle), Icon::BOMB, t!(ui, "battle"), t!(ui, "about-battle"))}
            {way(Route::Opponents, Icon::ROBOT, t!(ui, "versus-computer"), t!(ui, "about-computer"))}
            if !host::is_one_file() { {way(Route::Reports(String::new()), Icon::PENCIL, t!(ui, "teach-a-class"), t!(ui, "about-teaching"))} }
        </Page>
    }
}

#[derive(PartialEq, Properties)]
struct PhonesProps {
    preferred: String,
}

/// It shows only on the computer that runs the program.
#[component]
fn Phones(PhonesProps { preferred }: &PhonesProps) -> Html {
    let ui = use_ui();
    let lan = use_lan(preferred);
    let (page, reach) = lan.page();
    let Some(status) = lan.status().filter(|status| status.can_switch || status.is_on) else {
        return Html::default();
    };
    html! {
        <section class="card phones">
            {lan.switch(&ui)}
            if reach.includes_others() {
                <QrCode text={page.clone()} too_long={t!(ui, "deck-too-long-for-qr")} />
                <p class="address">{page}</p>
                <div role="status">{note(if status.has_guest { t!(ui, "a-phone-has-joined") } else { t!(ui, "scan-on-this-network") })}</div>
            }
            {lan.help(&ui)}
        </section>
    }
}
