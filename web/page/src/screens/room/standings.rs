//! Everyone's progress in a round.

use lianlian_locales::t;
use lianlian_model::room::{RoundStandings, Standing};
use yew::prelude::*;

use crate::components::{Ui, seat_token};
use crate::wording;

/// The style sheet shows as many lines as there is room for, and always the player's own.
pub fn standings(ui: &Ui, round: &RoundStandings, lines: &[Standing], class: &'static str) -> Html {
    html! {
        <ol class={classes!("standings", class)} aria-label={t!(ui, "standings")} data-many={(lines.len() > 10).then_some("")}>
            {for lines.iter().map(|standing| line(ui, standing, round))}
        </ol>
    }
}

fn line(
    ui: &Ui,
    Standing { entrant, index, pairs, score, rank, is_me, is_here, is_on_turn }: &Standing,
    round: &RoundStandings,
) -> Html {
    let seat = (round.rules.is_table() && !round.is_over).then_some(*index as u8);
    let result = entrant.time.map_or_else(|| score.to_string(), |time| wording::duration(ui, time));
    let shows_total = entrant.time.is_none() && !round.rules.is_table() && round.class.is_none();
    let whole = if round.class.is_some() {
        round.leaders.first().map_or(0, |first| first.score)
    } else {
        round.pairs
    };
    html! {
        <li
            key={entrant.seat.0}
            data-player={wording::entrant(ui, entrant)}
            data-pairs={pairs.to_string()}
            data-points={round.class.as_ref().map(|_| score.to_string())}
            data-place={entrant.place.map(|place| place.to_string())}
            data-seat={seat.map(|seat| seat.to_string())}
            data-me={is_me.then_some("")}
            data-away={(!is_here).then_some("")}
            aria-current={is_on_turn.then_some("true")}
            style={format!("--done: {}%", 100 * score / whole.max(1))}
        >
            if let Some(seat) = seat { {seat_token(seat)} } else { <span class="place">{rank}</span> }
            <bdi class="name">{wording::entrant(ui, entrant)}</bdi>
            if !is_here && !round.is_over { <small>{t!(ui, "away")}</small> }
            <b>{result}if shows_total { <span class="total">{"/"}{round.pairs}</span> }</b>
        </li>
    }
}
