//! How a round is going, for those who are not playing it, and how it went.

use lianlian_locales::t;
use lianlian_model::games::controls::Meters;
use lianlian_model::room::{Confusion, Finish, RoundStandings, Standing};
use yew::prelude::*;

use super::standings::standings;
use crate::components::{Card, Ui, sides};
use crate::screens::session::MeterBar;
use crate::wording;

const STEPS: usize = 3;

pub fn round(ui: &Ui, round: &RoundStandings) -> Html {
    let place = round.lines.iter().find(|line| line.is_me).and_then(|me| me.entrant.place);
    let result = match round.finish {
        Some(Finish::InTime(_)) => Some("won"),
        Some(Finish::Unconfirmed(_)) => None,
        Some(Finish::TooLate) => Some("lost"),
        None if round.is_won && round.rules.is_table() => Some("won"),
        None => (round.is_over && round.is_entrant).then_some("lost"),
    };
    let placed = place.map(|place| t!(ui, "you-placed", place = place));
    let own = match (round.finish, place) {
        (Some(Finish::InTime(time)), Some(place)) => {
            Some(t!(ui, "you-placed-in", place = place, time = wording::duration(ui, time)))
        }
        (Some(Finish::InTime(time) | Finish::Unconfirmed(time)), _) => {
            Some(t!(ui, "you-finished-in", time = wording::duration(ui, time)))
        }
        (Some(Finish::TooLate), _) => {
            Some(wording::sentences(ui, std::iter::once(t!(ui, "finished-too-late")).chain(placed)))
        }
        (None, _) => {
            placed.or_else(|| (!round.is_over && !round.is_entrant).then(|| t!(ui, "you-are-watching")))
        }
    };
    html! {
            <section class="banner" data-result={result} aria-label={t!(ui, "round-number", number = round.number)}>
                <h2>{headline(ui, round)}</h2>
                if round.is_over {
                    {podium(ui, &round.lines)}
                } else if round.starts_in > 0 {
                    <b key={round.starts_in} class="count">{round.starts_in}</b>
                } else if !round.lines.is_empty() {
                    <MeterBar meters={Meters { timer: Some(round.timer), ..Meters::default() }} level={None} />
                }
                if let Some(own) = own { <p>{own}</p> }
            </section>
    }
}

pub fn details(ui: &Ui, round: &RoundStandings) -> Html {
    html! {
        <>
            if !round.confused.is_empty() {
                <Card title={t!(ui, "most-confused")}>
                    <ul class="pairs">
                        for Confusion { card, players } in &round.confused {
                            <li class="pair">{sides(ui, card)}<small>{t!(ui, "head-count", count = *players)}</small></li>
                        }
                    </ul>
                </Card>
            }
            if !round.lines.is_empty() { <section class="card">{standings(ui, round, "full")}</section> }
        </>
    }
}

pub fn headline(ui: &Ui, round: &RoundStandings) -> String {
    let mut winners = round.lines.iter().filter(|line| line.entrant.place == Some(1));
    match (winners.next(), winners.next()) {
        (Some(winner), None) if round.is_over => {
            t!(ui, "wins-the-round", player = wording::entrant(ui, &winner.entrant), number = round.number)
        }
        _ if round.is_over && round.lines.len() > 1 => t!(ui, "round-drawn", number = round.number),
        _ => t!(ui, "round-number", number = round.number),
    }
}

/// The standings below say the same to a screen reader.
fn podium(ui: &Ui, lines: &[Standing]) -> Html {
    let scorers: Vec<&Standing> = lines.iter().filter(|line| line.pairs > 0).take(STEPS).collect();
    if scorers.is_empty() {
        return Html::default();
    }
    html! {
        <div class="podium" aria-hidden="true">
            for line in scorers {
                <div style={format!("--rank: {}", line.rank)} data-step={line.rank.to_string()}>
                    <bdi>{wording::entrant(ui, &line.entrant)}</bdi>
                    <b>{line.rank}</b>
                </div>
            }
        </div>
    }
}
