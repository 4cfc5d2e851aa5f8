//! What holds every screen: its dialog, the notices, and the voice for screen readers.

use lianlian_board::Board;
use lianlian_model::View;
use yew::prelude::*;

use super::notices::{Notices, NoticesProps};
use super::{dialogs, routing};
use crate::components::Ui;
use crate::wording;

#[derive(Properties)]
pub struct ShellProps {
    ui: Ui,
    is_playing: bool,
    /// Whether the zoom buttons share the notices' strip.
    zooms: bool,
    screen: Html,
    dialog: Html,
    notices: NoticesProps,
    /// With a count, so that the same words are read again.
    speech: Option<(u64, String)>,
    /// Called when all of it is in the page.
    drawn: Callback<()>,
}

/// Never equal, so that each drawing is reported.
impl PartialEq for ShellProps {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

impl ShellProps {
    pub fn of(model: View, ui: Ui, board: &Board, drawn: Callback<()>) -> Self {
        let play = model.play();
        let preferences = model.store().preferences();
        let say = |(count, speech): &(u64, _)| {
            (*count, wording::speech(&ui, speech, board.fit().turned, preferences))
        };
        Self {
            is_playing: play.is_some() || model.lesson().is_some() || model.has_board_without_session(),
            zooms: board.fit().pans,
            dialog: dialogs::of(model, &ui, play.as_ref()),
            notices: NoticesProps::of(model, play.as_ref()),
            speech: model.speech().map(say),
            screen: html! { <key={model.visit}>{routing::screen(model, &ui, play, board)}</> },
            ui,
            drawn,
        }
    }
}

#[component]
pub fn Shell(props: &ShellProps) -> Html {
    let drawn = props.drawn.clone();
    use_effect(move || drawn.emit(()));
    html! {
        <ContextProvider<Ui> context={props.ui.clone()}>
            <div class="shell" data-playing={props.is_playing.then_some("")} data-zooms={props.zooms.then_some("")}>
                {props.screen.clone()}
                {props.dialog.clone()}
                <Notices ..props.notices.clone() />
                <div class="unseen" aria-live="polite">
                    if let Some((count, words)) = &props.speech { <p key={*count}>{words}</p> }
                </div>
            </div>
        </ContextProvider<Ui>>
    }
}
