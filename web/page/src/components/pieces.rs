//! Tiles and players, away from the board. The board's crate draws them, so that they look the same.

use std::rc::Rc;

use lianlian_board::pieces;
use lianlian_model::common::player::Player;
use lianlian_model::games::controls::Seat;
use lianlian_model::settings::Preferences;
use lianlian_scene::Picture;
use yew::prelude::*;

use super::ui::use_ui;
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct FaceProps {
    pub picture: Picture,
    /// The cell that words are set for. They scale from there.
    #[prop_or([64.0; 2])]
    pub cell: [f64; 2],
}

#[component]
pub fn Face(FaceProps { picture, cell }: &FaceProps) -> Html {
    Html::VRef(pieces::face(picture, *cell).into())
}

pub fn tile(picture: Option<Picture>) -> Html {
    html! { <span class="tile">if let Some(picture) = picture { <Face {picture} /> }</span> }
}

#[derive(PartialEq, Properties)]
struct TokenProps {
    token: lianlian_scene::Token,
}

#[component]
fn Token(TokenProps { token }: &TokenProps) -> Html {
    Html::VRef(pieces::token(*token).into())
}

pub fn seat_token(seat: u8) -> Html {
    html! { <Token token={Player::Seat(seat).token()} /> }
}

#[derive(PartialEq, Properties)]
pub struct SeatsProps {
    pub seats: Vec<Seat>,
    pub preferences: Rc<Preferences>,
}

#[component]
pub fn Seats(SeatsProps { seats, preferences }: &SeatsProps) -> Html {
    let ui = use_ui();
    html! {
        <ul class="seats" data-crowded={(seats.len() > 2).then_some("")}>
            for Seat { player, pairs, is_current } in seats {
                <li class="seat" data-seat={player.token().seat.to_string()} aria-current={is_current.to_string()}>
                    <Token token={player.token()} />
                    <span class="name">{wording::player(&ui, *player, preferences)}</span>
                    <b>{pairs}</b>
                </li>
            }
        </ul>
    }
}
