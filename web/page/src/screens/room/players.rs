//! Who is in the room, and the tally over its rounds.

use std::cmp::Reverse;

use lianlian::room::protocol::{Player, Roster};
use lianlian_locales::t;
use lianlian_model::room::RoomView;
use lianlian_model::{Dialog, Message};
use yew::prelude::*;

use super::class;
use crate::components::{Card, Icon, Ui, note, round};
use crate::wording;

pub fn players(ui: &Ui, room: &RoomView, roster: &Roster) -> Html {
    let mut players: Vec<&Player> = roster.players.iter().collect();
    let is_class = roster.setup.rules.is_class();
    let has_tally = !is_class && players.iter().any(|player| player.points > 0);
    players.sort_by_key(|player| {
        (class::team_of(player.team, roster), Reverse(has_tally.then_some((player.points, player.wins))))
    });
    let is_between = room.round.as_ref().is_none_or(|round| round.is_over);
    let count = players.iter().filter(|player| !player.watches).count();
    let line = |player: &Player| {
        let team = class::team_of(player.team, roster);
        let tags = [
            team.map(|team| wording::team(ui, team)),
            (Some(player.seat) == room.seat).then(|| t!(ui, "you")),
            (player.seat == roster.host).then(|| t!(ui, "host")),
            player.watches.then(|| t!(ui, "watching")),
            (!player.is_here).then(|| t!(ui, "away")),
        ];
        // Until there has been a round, these are the standings.
        let stands = roster.round.is_none() && !player.watches;
        html! {
            <li
                key={player.seat.0}
                data-player={stands.then(|| player.name.clone())}
                data-pairs={stands.then_some("0")}
                data-away={(!player.is_here).then_some("")}
            >
                <span class="initial" aria-hidden="true" data-seat={(player.seat.0 % 4).to_string()} data-team={team.map(|team| team.to_string())}>{player.name.chars().next().map(String::from)}</span>
                <span class="who"><bdi class="name">{&player.name}</bdi>{" "}<small>{tags.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</small></span>
                if has_tally && !player.watches {
                    <span class="tally"><b>{t!(ui, "point-count", count = player.points)}</b>{" "}if player.wins > 0 { <small>{t!(ui, "win-count", count = player.wins)}</small> }</span>
                }
                if room.is_host && player.seat != roster.host {
                    {round(ui, Icon::PENCIL, t!(ui, "manage-player", player = &player.name), Message::Open(Dialog::ManagePlayer(player.clone())))}
                    {round(ui, Icon::CLOSE, t!(ui, "remove-player", player = &player.name), Message::Open(Dialog::RemovePlayer(player.clone())))}
                }
            </li>
        }
    };
    html! {
        <Card title={if has_tally { t!(ui, "tally") } else { t!(ui, "head-count", count = count) }}>
            if room.is_host && is_class && is_between { {class::team_maker(ui, roster)} }
            <ul class="roster">{for players.into_iter().map(line)}</ul>
            if has_tally { {note(t!(ui, "about-tally"))} }
        </Card>
    }
}
