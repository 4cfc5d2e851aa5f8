//! Battles among computers, played out at once.

use lianlian::link::battle::{Battle, Strength, deal_options};

pub fn between(strengths: &[Strength], seed: u64) -> Battle {
    let board = deal_options().deal(seed).unwrap().board;
    Battle::new(&board, strengths.iter().copied().map(Some).collect(), seed).unwrap()
}

/// Gives the winner, their time, and whether they were ever three pairs behind.
pub fn play_out(mut battle: Battle) -> (usize, u64, bool) {
    let mut was_behind = vec![false; battle.standings().fighters().len()];
    while let Some(event) = battle.planned() {
        battle.act(event).unwrap();
        let fighters = battle.standings().fighters();
        let most = fighters.iter().map(|fighter| fighter.pairs()).max().unwrap();
        for (was_behind, fighter) in was_behind.iter_mut().zip(fighters) {
            *was_behind |= fighter.pairs() + 3 <= most;
        }
    }
    let (winner, time) = battle.winner().unwrap();
    (winner, time, was_behind[winner])
}
