//! A room on a projector. It shows those who lead and nobody's place besides, and nothing that is for the host alone.

use lianlian::room::protocol::Roster;
use lianlian_locales::t;
use lianlian_model::games::controls::Timer;
use lianlian_model::navigation::route::Route;
use lianlian_model::room::{Confusion, RoomView, RoundStandings, Team};
use yew::prelude::*;

use super::controls::next_step;
use super::invitation::joining_route;
use super::standings::standings;
use super::trouble::trouble;
use super::{class, results};
use crate::components::{QrCode, Ui, back_link, heading, sides, use_lan, use_ui};
use crate::wording;

const MOST_MISSED_SHOWN: usize = 5;
const MOST_IN_LARGE_TYPE: usize = 33;
const URGENT: u64 = 10;

#[derive(PartialEq, Properties)]
pub struct WallProps {
    pub room: RoomView,
}

#[component]
pub fn Wall(WallProps { room }: &WallProps) -> Html {
    let ui = use_ui();
    let roster = room.roster.as_deref().filter(|_| room.refusal.is_none());
    let back = if room.me.is_some() { Route::room(room.code) } else { Route::Friends };
    let is_crowded = roster.is_some_and(|roster| roster.players.len() > MOST_IN_LARGE_TYPE);
    let stage = match &room.round {
        None => "joining",
        Some(round) if round.is_over => "over",
        Some(_) => "playing",
    };
    html! {
        <main class="wall" data-room={room.code.to_string()} data-wall={stage} data-many={is_crowded.then_some("")}>
            <header>
                {back_link(&ui, &back)}
                {heading(&t!(ui, "room-title", code = room.code.spaced()))}
                if room.is_host { {roster.and_then(|roster| next_step(&ui, room, roster)).unwrap_or_default()} }
            </header>
            <div class="stack trouble">{trouble(&ui, room)}</div>
            if roster.is_some() { <Joining room={room.clone()} /> }
            if let Some(round) = &room.round {
                {of_round(&ui, round, roster)}
            } else if let Some(roster) = roster {
                {arrivals(&ui, roster)}
            }
        </main>
    }
}

#[component]
fn Joining(WallProps { room }: &WallProps) -> Html {
    let ui = use_ui();
    let lan = use_lan(&room.preferred_address);
    let (page, reach) = lan.page();
    let address = page.split_once("://").map_or(&*page, |(_, rest)| rest);
    html! {
        <section class="joining" aria-label={t!(ui, "invite")}>
            if room.switches.is_locked {
                <p>{t!(ui, "room-is-locked")}</p>
            } else {
                if reach.includes_others() {
                    <QrCode text={format!("{page}{}", joining_route(room))} too_long={t!(ui, "deck-too-long-for-qr")} />
                    <p class="address">{address}<wbr />{Route::room(room.code).to_string()}</p>
                } else {
                    <p>{t!(ui, "room-only-here")}</p>
                    <div class="card">{lan.switch(&ui)}</div>
                }
                <p class="room-code">{room.code.spaced()}</p>
            }
        </section>
    }
}

fn arrivals(ui: &Ui, roster: &Roster) -> Html {
    let names: Vec<&String> =
        roster.players.iter().filter(|player| !player.watches).map(|player| &player.name).collect();
    let teams = next_teams(roster);
    html! {
        <section class="happening">
            <h2>{t!(ui, "head-count", count = names.len())}</h2>
            if teams.is_empty() {
                <ul class="arrivals">for name in names { <li key={name.clone()}><bdi>{name}</bdi></li> }</ul>
            } else {
                {class::teams(ui, &teams, false)}
            }
        </section>
    }
}

fn of_round(ui: &Ui, round: &RoundStandings, roster: Option<&Roster>) -> Html {
    let played = round.class.as_ref().map_or(&[][..], |class| &class.teams);
    // Once the host has made new teams, the class needs to see those.
    let next = roster.map(next_teams).filter(|next| round.is_over && !has_same_members(next, played));
    html! {
        <>
            <section class="happening" data-alone={played.is_empty().then_some("")}>
                if round.is_over { <h2 aria-live="polite">{results::headline(ui, round)}</h2> } else { {clock(ui, round)} }
                {class::teams(ui, next.as_deref().unwrap_or(played), false)}
                if !round.confused.is_empty() {
                    <h3>{t!(ui, "most-mixed-up")}</h3>
                    <ul class="look-again">
                        for Confusion { card, .. } in round.confused.iter().take(MOST_MISSED_SHOWN) { <li>{sides(ui, card)}</li> }
                    </ul>
                }
            </section>
            if !round.leaders.is_empty() {
                <section class="leaders"><h2>{t!(ui, "leaders")}</h2>{standings(ui, round, &round.leaders, "")}</section>
            }
        </>
    }
}

fn clock(ui: &Ui, round: &RoundStandings) -> Html {
    let (seconds, is_urgent) = match round.timer {
        Timer::Countdown { left, .. } => (left, left <= URGENT),
        Timer::Stopwatch(seconds) | Timer::Count(seconds) | Timer::Preview(seconds) => (seconds, false),
    };
    html! {
        <p class="clock" role="timer" data-urgent={(is_urgent || round.is_paused).then_some("")}>
            if round.starts_in > 0 { {round.starts_in} } else { {wording::clock(seconds)} }
            if round.is_paused { {" "}<small>{t!(ui, "paused")}</small> }
        </p>
    }
}

/// As they stand for the next round.
fn next_teams(roster: &Roster) -> Vec<Team> {
    let team = |number| {
        let members =
            roster.players.iter().filter(|player| class::team_of(player.team, roster) == Some(number));
        Team {
            number,
            members: members.map(|player| player.name.clone()).collect(),
            tenths: 0,
            place: None,
            is_mine: false,
        }
    };
    (0..roster.teams).map(team).filter(|team| !team.members.is_empty()).collect()
}

/// Those who have come or gone since make no difference.
fn has_same_members(next: &[Team], played: &[Team]) -> bool {
    let team_of =
        |name: &String| played.iter().find(|team| team.members.contains(name)).map(|team| team.number);
    let stays = |team: &Team| {
        team.members.iter().all(|name| team_of(name).is_none_or(|before| before == team.number))
    };
    next.is_empty() || !played.is_empty() && next.iter().all(stays)
}
