//! The dialog that chooses the opponents of a battle.

use lianlian::link::battle::Computers;
use lianlian_locales::t;
use lianlian_model::GameMessage;
use lianlian_model::navigation::slot::Slot;
use lianlian_model::settings::Preference;
use yew::prelude::*;

use crate::components::{Modal, Ui, battle, note, primary};

pub fn dialog(ui: &Ui, chosen: Computers) -> Html {
    html! {
        <Modal title={t!(ui, "change-opponents")}>
            {battle::lineup(ui, chosen, 1, |computers| Preference::Computers(computers).into())}
            {note(t!(ui, "about-pace"))}
            {primary(ui, t!(ui, "play"), GameMessage::Deal(Slot::Battle))}
        </Modal>
    }
}
