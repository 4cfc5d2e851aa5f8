//! What everyone may see of the standings: those who lead, and never who is last.

use std::collections::BTreeMap;

use lianlian::matching::Drill;
use lianlian::room::Tally;
use lianlian::room::protocol::Entrant;

use super::board::RoundBoard;
use crate::decks::cards::Card;

const MOST_LEADERS: usize = 5;
const MOST_LEADING_TEAMS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub entrant: Entrant,
    /// Which of the entrants it is.
    pub index: usize,
    pub pairs: usize,
    /// Points in a class game, and else pairs.
    pub score: usize,
    /// Where they stand just now, from 1.
    pub rank: usize,
    pub is_me: bool,
    pub is_here: bool,
    pub is_on_turn: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassView {
    /// The player's own points. `None` for whoever only watches.
    pub score: Option<usize>,
    /// The cards that the player got wrong, once the round is over.
    pub missed: Vec<Card>,
    /// In the order of their numbers, which tells nothing. Those with no player are left out.
    pub teams: Vec<Team>,
    /// Whether players with no teams share the first place, be they among the leaders or not.
    pub is_tied: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Team {
    pub number: u8,
    /// In the order in which they came.
    pub members: Vec<String>,
    /// The mean of their points, in tenths.
    pub tenths: usize,
    /// From 1, for a team that leads. Only then is its score for everyone to see.
    pub place: Option<usize>,
    pub is_mine: bool,
}

impl ClassView {
    pub(super) fn of(board: &RoundBoard, lines: &[Standing]) -> Self {
        let drill = board.driver().drill().filter(|_| board.record().entrant.is_some());
        let missed = drill.filter(|_| board.record().is_over).map(|drill| Tally::of(drill).missed_faces());
        let card = |face: u8| board.cards().get(usize::from(face) - 1).cloned();
        let teams = teams(lines);
        Self {
            score: lines.iter().find(|line| line.is_me).map(|me| me.score).or(drill.map(Drill::score)),
            missed: missed.into_iter().flatten().filter_map(card).collect(),
            is_tied: teams.is_empty() && lines.iter().filter(|line| line.rank == 1).count() > 1,
            teams,
        }
    }
}

/// The best first. They are never more than half of the players, so that nobody can be told by being left out.
pub(super) fn leaders(lines: &[Standing]) -> Vec<Standing> {
    let mut scorers: Vec<Standing> = lines.iter().filter(|line| line.score > 0).cloned().collect();
    scorers.sort_by_key(|line| line.rank);
    scorers.truncate(most_shown(lines.len(), MOST_LEADERS));
    scorers
}

fn teams(lines: &[Standing]) -> Vec<Team> {
    let mut by_team = BTreeMap::<u8, Vec<&Standing>>::new();
    for line in lines {
        if let Some(team) = line.entrant.team {
            by_team.entry(team).or_default().push(line);
        }
    }
    let team = |(number, mut members): (u8, Vec<&Standing>)| {
        members.sort_by_key(|line| line.index);
        let points: usize = members.iter().map(|line| line.score).sum();
        Team {
            number,
            members: members.iter().map(|line| line.entrant.name.clone()).collect(),
            tenths: (10 * points + members.len() / 2) / members.len(),
            place: None,
            is_mine: members.iter().any(|line| line.is_me),
        }
    };
    let mut teams: Vec<Team> = by_team.into_iter().map(team).collect();
    let scores: Vec<usize> = teams.iter().map(|team| team.tenths).collect();
    for team in &mut teams {
        let place = 1 + scores.iter().filter(|&&other| other > team.tenths).count();
        // A team that shares the last place has no other.
        let is_above_last = scores.iter().any(|&other| other < team.tenths);
        let leads = place == 1 || place <= most_shown(scores.len(), MOST_LEADING_TEAMS) && is_above_last;
        team.place = (leads && team.tenths > 0).then_some(place);
    }
    teams
}

fn most_shown(count: usize, most: usize) -> usize {
    (count / 2).clamp(1, most)
}
