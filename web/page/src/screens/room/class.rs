//! What a class game adds to a room's screens: teams, and a pupil's own name and points.

use lianlian::room::limits;
use lianlian::room::protocol::Roster;
use lianlian_locales::t;
use lianlian_model::room::{ClassView, HostAction, RoomView, Team};
use yew::prelude::*;

use crate::components::{Ui, note};
use crate::wording;

const TEAMS_IN_TWO_ROWS: usize = 6;

/// Between rounds, so that a pupil knows the name that they were given, and their team.
pub fn own_card(ui: &Ui, room: &RoomView, roster: &Roster) -> Html {
    let is_wanted = !room.is_host && (roster.setup.rules.is_class() || roster.gives_names);
    let Some(me) = room.me.as_ref().filter(|_| is_wanted) else { return Html::default() };
    html! {
        <p class="card own-name" data-team={team_of(me.team, roster).map(|team| team.to_string())}>
            <b>{t!(ui, "you-are", player = &me.name)}</b>
            {" "}
            if let Some(team) = team_of(me.team, roster) { <span>{wording::team(ui, team)}</span> }
        </p>
    }
}

/// Teams count only in a class game.
pub fn team_of(team: Option<u8>, roster: &Roster) -> Option<u8> {
    team.filter(|_| roster.setup.rules.is_class())
}

pub fn team_maker(ui: &Ui, roster: &Roster) -> Html {
    let chip = |count: u8, face: String, label: Option<String>| {
        let onclick = ui.on(HostAction::MakeTeams(count));
        html! { <button class="chip" aria-pressed={(count == roster.teams).to_string()} aria-label={label} {onclick}>{face}</button> }
    };
    html! {
        <fieldset class="choices team-maker">
            <legend>{t!(ui, "teams")}</legend>
            <div class="chips">
                {chip(0, t!(ui, "no-teams"), None)}
                {for (2..=limits::TEAMS).map(|count| chip(count, count.to_string(), Some(t!(ui, "team-count", count = count))))}
            </div>
            if roster.teams > 0 { {note(t!(ui, "about-teams"))} }
        </fieldset>
    }
}

/// In their own order, and with a score only for those that lead, unless it is for the host's eyes.
pub fn teams(ui: &Ui, teams: &[Team], shows_all: bool) -> Html {
    html! {
        if !teams.is_empty() {
            <ul class="teams" aria-label={t!(ui, "teams")} data-many={(teams.len() > TEAMS_IN_TWO_ROWS).then_some("")}>
                for team in teams {
                    <li key={team.number} data-team={team.number.to_string()} data-team-place={team.place.map(|place| place.to_string())}>
                        <b>
                            if let Some(place) = team.place { <span class="place">{place}</span> }
                            <span>{wording::team(ui, team.number)}</span>
                        </b>
                        <span class="members">for name in &team.members { <bdi>{name}</bdi>{" "} }</span>
                        if shows_all || team.place.is_some() { <span class="mean">{wording::tenths(ui, team.tenths)}</span> }
                    </li>
                }
            </ul>
        }
    }
}

/// A pupil always sees their own team's score.
pub fn own_team(ui: &Ui, class: &ClassView) -> Option<String> {
    let team = class.teams.iter().find(|team| team.is_mine)?;
    Some(format!("{} · {}", wording::team(ui, team.number), wording::tenths(ui, team.tenths)))
}
