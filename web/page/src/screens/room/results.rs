//! How a round is going, for those who are not playing it, and how it went.

use lianlian_locales::t;
use lianlian_model::games::controls::Meters;
use lianlian_model::room::{ClassView, Confusion, Finish, RoundStandings, Standing};
use yew::prelude::*;

use super::class;
use super::standings::standings;
use crate::components::{Card, Ui, missed_cards, sides};
use crate::screens::session::MeterBar;
use crate::wording;

const STEPS: usize = 3;

pub fn round(ui: &Ui, round: &RoundStandings) -> Html {
    let place = round.lines.iter().find(|line| line.is_me).and_then(|me| me.entrant.place);
    let result = match round.finish {
        Some(Finish::InTime(_)) => Some("won"),
        Some(Finish::Unconfirmed(_)) => None,
        Some(Finish::TooLate) => Some("lost"),
        None if round.class.is_some() => None,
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
        (None, _) if let Some(class) = &round.class => {
            class.score.map(|score| t!(ui, "you-scored", count = score))
        }
        (None, _) => {
            placed.or_else(|| (!round.is_over && !round.is_entrant).then(|| t!(ui, "you-are-watching")))
        }
    };
    html! {
            <section class="banner" data-result={result} aria-label={t!(ui, "round-number", number = round.number)}>
                <h2>{headline(ui, round)}</h2>
                if round.is_over {
                    {podium(ui, if round.class.is_some() { &round.leaders } else { &round.lines })}
                } else if round.starts_in > 0 {
                    <b key={round.starts_in} class="count">{round.starts_in}</b>
                } else if !round.lines.is_empty() || round.class.is_some() {
                    <MeterBar meters={Meters { timer: Some(round.timer), ..Meters::default() }} level={None} />
                }
                if round.is_paused { <b>{t!(ui, "paused")}</b> }
                if let Some(own) = own { <p>{own}</p> }
                if let Some(team) = round.class.as_ref().and_then(|class| class::own_team(ui, class)) { <p>{team}</p> }
            </section>
    }
}

pub fn details(ui: &Ui, round: &RoundStandings, is_host: bool) -> Html {
    if let Some(class) = &round.class {
        return class_details(ui, round, class, is_host);
    }
    html! {
        <>
            if !round.confused.is_empty() {
                <Card title={t!(ui, "most-mixed-up")}>
                    <ul class="pairs">
                        for Confusion { card, players } in &round.confused {
                            <li class="pair">{sides(ui, card)}<small>{t!(ui, "head-count", count = *players)}</small></li>
                        }
                    </ul>
                </Card>
            }
            if !round.lines.is_empty() { <section class="card">{standings(ui, round, &round.lines, "full")}</section> }
        </>
    }
}

fn class_details(ui: &Ui, round: &RoundStandings, class: &ClassView, is_host: bool) -> Html {
    html! {
        <>
            {missed_cards(ui, &class.missed)}
            if !round.lines.is_empty() {
                <Card title={if is_host { t!(ui, "standings") } else { t!(ui, "leaders") }}>
                    {class::teams(ui, &class.teams, is_host)}
                    {standings(ui, round, &round.lines, "full")}
                </Card>
            }
        </>
    }
}

pub fn headline(ui: &Ui, round: &RoundStandings) -> String {
    if let Some(class) = round.class.as_ref().filter(|_| round.is_over) {
        return class_headline(ui, round, class);
    }
    let mut winners = round.lines.iter().filter(|line| line.entrant.place == Some(1));
    match (winners.next(), winners.next()) {
        (Some(winner), None) if round.is_over => {
            t!(ui, "wins-the-round", player = wording::entrant(ui, &winner.entrant), number = round.number)
        }
        _ if round.is_over && round.lines.len() > 1 => t!(ui, "round-drawn", number = round.number),
        _ => t!(ui, "round-number", number = round.number),
    }
}

fn class_headline(ui: &Ui, round: &RoundStandings, class: &ClassView) -> String {
    let winners: Vec<String> = if class.teams.is_empty() {
        round.leaders.iter().filter(|line| line.rank == 1).map(|line| line.entrant.name.clone()).collect()
    } else {
        class
            .teams
            .iter()
            .filter(|team| team.place == Some(1))
            .map(|team| wording::team(ui, team.number))
            .collect()
    };
    match &winners[..] {
        [winner] if !class.is_tied => t!(ui, "wins-the-round", player = winner, number = round.number),
        _ => t!(ui, "round-is-over", number = round.number),
    }
}

/// The standings below say the same to a screen reader.
fn podium(ui: &Ui, lines: &[Standing]) -> Html {
    let scorers: Vec<&Standing> = lines.iter().filter(|line| line.score > 0).take(STEPS).collect();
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
