//! Putting a room's players in teams, which count from 0.

use super::seats::Seat;
use crate::random::Random;

/// Evenly, and at random. With a count of 0, everyone plays alone.
pub(super) fn make(seats: &mut [Seat], count: u8, seed: u64) {
    let mut players: Vec<_> =
        seats.iter_mut().map(|seat| &mut seat.player).filter(|player| !player.watches).collect();
    Random::new(seed).shuffle(&mut players);
    // So that the teams are even without those who are away, too.
    players.sort_by_key(|player| !player.is_here);
    let mut teams = (0..count).cycle();
    for player in players {
        player.team = teams.next();
    }
}

/// Each player who has no team joins the smallest, and whoever only watches leaves theirs.
pub(super) fn fill(seats: &mut [Seat], count: u8) {
    for place in 0..seats.len() {
        let size = |&team: &u8| seats.iter().filter(|seat| seat.player.team == Some(team)).count();
        let player = &seats[place].player;
        seats[place].player.team = match player.team {
            _ if player.watches => None,
            None => (0..count).min_by_key(size),
            team => team,
        };
    }
}
