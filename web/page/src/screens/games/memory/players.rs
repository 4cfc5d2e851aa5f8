//! The Players dialog. Nothing in it counts until all of it does.

use lianlian_formats::challenge::MAX_NAME;
use lianlian_locales::t;
use lianlian_model::GameMessage;
use lianlian_model::games::memory::Seating;
use yew::prelude::*;

use super::setup::{COMMON_SIZES, sizes};
use crate::components::{Choice, Choices, Look, Modal, button, field, primary, typed, use_ui};
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct PlayersProps {
    pub seated: Seating,
}

#[component]
pub fn Players(PlayersProps { seated }: &PlayersProps) -> Html {
    let ui = use_ui();
    let draft = use_state(|| seated.clone());
    let choice = |value: String, face: Html, seating: Seating| {
        let is_chosen = seating == *draft;
        let draft = draft.setter();
        Choice { value, face, is_chosen, onchoose: Some(Callback::from(move |_| draft.set(seating.clone()))) }
    };
    let counts = (2..=4).map(|players: u8| {
        choice(players.to_string(), players.into(), Seating { players, ..(*draft).clone() })
    });
    let boards =
        sizes(&ui).map(|(size, face)| choice(size.to_string(), face, Seating { size, ..(*draft).clone() }));
    let name = |seat: usize| {
        let value = draft.names[seat].clone();
        let draft = draft.clone();
        let oninput = move |event| {
            let mut seating = (*draft).clone();
            seating.names[seat] = typed(event);
            draft.set(seating);
        };
        let input = html! { <input maxlength={MAX_NAME.to_string()} placeholder={wording::seat(&ui, seat)} {value} {oninput} /> };
        field(t!(ui, "player-number", number = seat + 1), input)
    };
    let apply = |wants_new_game| GameMessage::Seat { seating: (*draft).clone(), wants_new_game };
    html! {
        <Modal title={t!(ui, "players")}>
            <Choices legend={t!(ui, "player-count")} look={Look::Segments} choices={counts.collect::<Vec<_>>()} />
            <div class="stack">{for (0..draft.players.into()).map(name)}</div>
            <Choices legend={t!(ui, "size")} look={Look::Pictures} common={COMMON_SIZES.len() / 2} choices={boards.collect::<Vec<_>>()} />
            <div class="actions">
                if draft.is_same_table(seated) {
                    {primary(&ui, t!(ui, "done"), apply(false))}
                    {button(&ui, t!(ui, "new-game"), apply(true))}
                } else {
                    {primary(&ui, t!(ui, "new-game"), apply(true))}
                }
            </div>
        </Modal>
    }
}
