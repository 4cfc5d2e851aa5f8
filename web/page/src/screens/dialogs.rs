//! Which dialog is open. Those that only ask a question are here.

use lianlian_locales::t;
use lianlian_model::controls::Command;
use lianlian_model::message::{Dialog, GameMessage};
use lianlian_model::play::PlayView;
use lianlian_model::{Message, Model};
use yew::prelude::*;

use super::adjust::Adjust;
use super::memory_setup::Players;
use super::play::Menu;
use super::share::Share;
use super::unfinished;
use crate::action::Task;
use crate::components::{Modal, Ui, button, primary};
use crate::wording;

pub fn of(model: &Model, ui: &Ui, play: Option<&PlayView>) -> Html {
    let preferences = model.store().preferences().clone();
    match model.dialog.clone() {
        None => Html::default(),
        Some(Dialog::Menu) => html! {
            if let Some(play) = play.cloned() { <Menu {play} {preferences} themes={model.shelf().all()} /> }
        },
        Some(Dialog::Players) => html! { <Players {preferences} /> },
        Some(Dialog::Share(code)) => html! { <Share {code} /> },
        Some(Dialog::Adjust(face)) => html! { <Adjust {face} /> },
        Some(Dialog::GiveUp { is_attempt }) => question(
            ui,
            [t!(ui, "give-up-question"), t!(ui, "keep-playing")],
            is_attempt.then(|| t!(ui, "first-attempt-counts")),
            button(ui, t!(ui, "confirm-give-up"), Command::ConfirmGiveUp),
        ),
        Some(Dialog::DeleteTheme(theme)) => question(
            ui,
            [t!(ui, "delete-theme-question"), t!(ui, "keep-it")],
            Some(wording::theme(ui, &theme)),
            button(ui, t!(ui, "delete-for-good"), Task::DeleteTheme(theme.id)),
        ),
        Some(Dialog::Discard(game)) => question(
            ui,
            [t!(ui, "discard-question"), t!(ui, "keep-it")],
            Some(wording::sentences(
                ui,
                game.slot
                    .is_daily()
                    .then(|| t!(ui, "first-attempt-counts"))
                    .into_iter()
                    .chain([unfinished::summary(ui, &game)]),
            )),
            button(ui, t!(ui, "discard"), GameMessage::Discard(game.id)),
        ),
    }
}

/// The answer that loses nothing comes first, and has the focus.
fn question(ui: &Ui, [title, no]: [String; 2], details: Option<String>, yes: Html) -> Html {
    html! {
        <Modal {title}>
            if let Some(details) = details { <p>{details}</p> }
            <div class="actions">{primary(ui, no, Message::CloseDialog)}{yes}</div>
        </Modal>
    }
}
