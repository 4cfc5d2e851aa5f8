//! Which screen is drawn, and what lies over every screen.

mod backup;
pub mod challenge;
mod help;
mod home;
pub mod records;
pub mod settings;

use crate::app::{App, Toast};
use crate::route::Route;
use crate::text::t;
use crate::ui::{Icon, Node, el, icon_button};
use crate::{link, memory, play, themes};

pub fn view(app: &App) -> Node {
    let screen = match &app.route {
        Route::Home => home::view(app),
        Route::Play(_) => play::view(app),
        Route::LinkSetup => link::setup(app),
        Route::Journey => link::journey(app),
        Route::MemorySetup => memory::setup(app),
        Route::Opponents => memory::opponents(app),
        Route::Themes => themes::shelf(app),
        Route::Editor => themes::editor(app),
        Route::Records => records::view(app),
        Route::Settings => settings::view(app),
        Route::Help => help::view(),
        Route::Challenge(text) => challenge::view(app, text),
    };
    let close = |app: &mut App| app.dialog = None;
    let dialog = app.dialog.map(|contents| {
        let dialog = el("dialog").on("cancel", move |app, _| close(app));
        dialog.child(contents(app)).child(icon_button(Icon::CLOSE, t("Close", "关闭"), close))
    });
    el("div")
        .child(screen.key(app.visit))
        .maybe(dialog)
        .child(el("div.toasts").attr("role", "status").children(app.toast.as_ref().map(toast)))
        .child(el("div.unseen").attr("aria-live", "polite").child(el("p").key(app.said.0).text(&app.said.1)))
}

fn toast(toast: &Toast) -> Node {
    let node = el("div.toast").child(el("span").text(&toast.text));
    let Some((label, _)) = toast.action else { return node };
    let accept = |app: &mut App, event: &web_sys::Event| {
        if let Some((_, action)) = app.toast.take().and_then(|toast| toast.action) {
            action.0(app, event);
        }
    };
    node.child(el("button.button").text(label).on("click", accept)).child(icon_button(
        Icon::CLOSE,
        t("Dismiss", "关闭提示"),
        |app: &mut App| app.toast = None,
    ))
}
