//! How a round is going, for those who are not playing it, and how it went.

use lianlian_locales::t;
use lianlian_model::controls::Meters;
use lianlian_model::room::{Confusion, RoundStandings, Standing};
use yew::prelude::*;

use super::standings::standings;
use crate::components::{Card, Ui, sides};
use crate::screens::play::MeterBar;
use crate::wording;

const STEPS: usize = 3;

pub fn round(ui: &Ui, round: &RoundStandings) -> Html {
    let me = round.lines.iter().find(|line| line.is_me);
    let is_first = me.is_some_and(|me| me.entrant.place == Some(1) && me.pairs > 0);
    let result = match () {
        _ if round.own_time.is_some() || round.rules.is_table() && is_first => Some("won"),
        _ => (round.is_over && round.is_entrant).then_some("lost"),
    };
    let own = match (round.own_time, me.and_then(|me| me.entrant.place)) {
        (Some(time), Some(place)) => {
            Some(t!(ui, "you-placed-in", place = place, time = wording::duration(ui, time)))
        }
        (Some(time), None) => Some(t!(ui, "you-finished-in", time = wording::duration(ui, time))),
        (None, Some(place)) => Some(t!(ui, "you-placed", place = place)),
        (None, None) => (!round.is_over && !round.is_entrant).then(|| t!(ui, "you-are-watching")),
    };
    html! {
            <section class="banner" data-result={result} aria-label={t!(ui, "round-number", number = round.number)}>
                <h2>{headline(ui, round)}</h2>
                if round.is_over {
                    {podium(&round.lines)}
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
            t!(ui, "wins-the-round", player = &winner.entrant.name, number = round.number)
        }
        (Some(_), Some(_)) if round.is_over => t!(ui, "round-drawn", number = round.number),
        _ => t!(ui, "round-number", number = round.number),
    }
}

/// The standings below say the same to a screen reader.
fn podium(lines: &[Standing]) -> Html {
    html! {
        <div class="podium" aria-hidden="true">
            for line in lines.iter().take(STEPS) {
                <div style={format!("--rank: {}", line.rank)} data-step={line.rank.to_string()}>
                    <bdi>{&line.entrant.name}</bdi>
                    <b>{line.rank}</b>
                </div>
            }
        </div>
    }
}
