//! Who plays a round.

use super::protocol::{Entrant, Refusal};
use super::rules::Rules;
use super::seats::Seat;
use crate::Millis;
use crate::link::battle::Computers;

/// Those who have waited longest, and then any computers. `round` counts from 1.
pub(super) fn choose(seats: &[Seat], rules: Rules, round: u32, now: Millis) -> Result<Vec<Entrant>, Refusal> {
    let mut ready: Vec<&Seat> =
        seats.iter().filter(|seat| !seat.player.watches && !seat.is_gone(now)).collect();
    if ready.len() < rules.fewest_people() {
        return Err(Refusal::TooFewPlayers);
    }
    ready.sort_by_key(|seat| seat.last_round);
    ready.truncate(rules.most_players());
    if rules.is_table() {
        // Each round another has the first turn.
        let first = (round as usize - 1) % ready.len();
        ready.rotate_left(first);
    }
    let people = ready.iter().map(|seat| Entrant::of(&seat.player, rules));
    let Computers { count, strength } = rules.computers();
    let computers = (0..count).map(|index| Entrant::computer(index, strength));
    // Computers make way for people.
    Ok(people.chain(computers).take(rules.most_players()).collect())
}
