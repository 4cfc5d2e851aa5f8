//! A solo game, held against perfect memory.

use super::{Game, Pick, Players, Preview, Rule};
use crate::Millis;

/// How a finished solo game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The cards turned.
    pub picks: usize,
    /// The time taken.
    pub time: Millis,
    /// The cards that perfect memory turns on this deal with this preview, trying new cards in the order
    /// that the player did.
    pub perfect_picks: usize,
    /// What those would take at the player's pace.
    pub perfect_time: Millis,
    /// Misses that cards already seen could have prevented.
    pub forgotten: usize,
    /// The other misses.
    pub unlucky: usize,
}

impl Game {
    /// The review; `None` unless this is a finished solo game.
    pub fn review(&self) -> Option<Review> {
        let &(time, _) =
            self.picks.last().filter(|_| self.is_finished() && self.settings.players == Players::Solo)?;
        let picks = self.picks.len();
        let perfect_picks = self.perfect_picks();
        let [forgotten, unlucky] = self.misses();
        // The clock starts at the first pick, so it times one gap fewer than there are picks.
        let perfect_time = time * (perfect_picks as Millis - 1) / (picks as Millis - 1);
        Some(Review { picks, time, perfect_picks, perfect_time, forgotten, unlucky })
    }

    fn seen_at_start(&self) -> Vec<bool> {
        vec![self.settings.preview != Preview::None; self.cards.len()]
    }

    fn twin(&self, index: usize) -> usize {
        let is_twin = |&other: &usize| other != index && self.cards[other].face == self.cards[index].face;
        (0..self.cards.len()).find(is_twin).unwrap_or(index)
    }

    fn misses(&self) -> [usize; 2] {
        let mut replay = self.again();
        let mut seen = self.seen_at_start();
        let mut misses = [0, 0];
        for &(at, index) in &self.picks {
            let held = replay.held;
            if let (Pick::Missed, Some(held)) = (replay.turn(index, at), held) {
                // Under the rolling rule, leaving a card of unknown twin for a known pair is good play.
                let begins_known_pair = self.settings.rule == Rule::Rolling && seen[self.twin(index)];
                let forgot = seen[self.twin(held)] || seen[index] && !begins_known_pair;
                misses[usize::from(!forgot)] += 1;
            }
            seen[index] = true;
        }
        misses
    }

    fn perfect_picks(&self) -> usize {
        let mut perfect = self.again();
        let mut seen = self.seen_at_start();
        loop {
            let open = || self.picks.iter().map(|&(_, index)| index).filter(|&index| perfect.can_turn(index));
            let sure = match perfect.held {
                Some(held) => Some(self.twin(held)).filter(|&twin| seen[twin]),
                None => open().find(|&index| seen[index] && seen[self.twin(index)]),
            };
            let Some(index) = sure.or_else(|| open().find(|&index| !seen[index])) else {
                return perfect.picks.len();
            };
            seen[index] = true;
            perfect.turn(index, 0);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::Face;
    use crate::memory::{Card, Game, Players, Settings};
    use crate::random::Random;

    fn perfect_turns(faces: &[u8]) -> f64 {
        let cards = faces.iter().map(|&face| Card { face: Face::new(face).unwrap(), sum: None }).collect();
        let mut game = Game::with_cards(Settings::free(3, 2, Players::Solo), cards);
        game.picks = (0..faces.len()).map(|index| (0, index)).collect();
        game.perfect_picks() as f64 / 2.0
    }

    #[test]
    fn over_every_deal_perfect_memory_takes_the_known_number_of_turns() {
        for (pairs, expected) in [(2u32, 8.0 / 3.0), (3, 13.0 / 3.0), (4, 622.0 / 105.0)] {
            let digits =
                |n: u32| (0..2 * pairs).map(|at| (n / pairs.pow(at) % pairs) as u8 + 1).collect::<Vec<_>>();
            let is_deal =
                |faces: &Vec<u8>| faces.iter().all(|a| faces.iter().filter(|&b| a == b).count() == 2);
            let turns: Vec<f64> =
                (0..pairs.pow(2 * pairs)).map(digits).filter(is_deal).map(|f| perfect_turns(&f)).collect();
            assert!((turns.iter().sum::<f64>() / turns.len() as f64 - expected).abs() < 1e-9);
        }
    }

    #[test]
    fn on_larger_boards_a_sample_takes_the_known_number_of_turns() {
        let mut random = Random::new(1);
        for (pairs, expected) in [(8, 12.392985), (18, 28.533182)] {
            let mut faces: Vec<u8> = (1..=pairs).chain(1..=pairs).collect();
            let mut shuffled_turns = |_| {
                random.shuffle(&mut faces);
                perfect_turns(&faces)
            };
            assert!(((0..4000).map(&mut shuffled_turns).sum::<f64>() / 4000.0 - expected).abs() < 0.05);
        }
    }
}
