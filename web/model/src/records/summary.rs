//! What Records shows, kept beside a large archive so that the screen need not wait until that has been read.

use std::collections::HashMap;

use lianlian::Date;
use lianlian_formats::game_kind::GameKind;
use serde::{Deserialize, Serialize};

use super::days::first_attempts;
use super::group::Group;
use super::results::Results;
use super::tally::{Tally, tallies};

/// Fewer are read about as quickly as their summary.
const FEWEST_RESULTS: usize = 500;

/// It is made again from the results, so it has no version: one that cannot be read is passed over.
#[derive(Serialize, Deserialize)]
pub(crate) struct Summary {
    tallies: Vec<Tally>,
    /// Each game, day and whether it was won. A streak depends on the day that it is looked at.
    dailies: Vec<(String, u32, bool)>,
}

impl Summary {
    /// `None` if it would save no time.
    pub fn text_of(results: &Results, today: Date) -> Option<String> {
        if results.count() < FEWEST_RESULTS {
            return None;
        }
        let dailies = GameKind::all().flat_map(|game| {
            let attempts = first_attempts(results, game).into_iter();
            attempts.map(move |(date, attempt)| (game.to_string(), date.days(), attempt.won))
        });
        serde_json::to_string(&Self { tallies: tallies(results, today), dailies: dailies.collect() }).ok()
    }

    pub fn parse(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub fn tallies(&self, today: Date) -> Vec<Tally> {
        let mut tallies = self.tallies.clone();
        for tally in &mut tallies {
            if let Group::Dailies(game) = tally.group {
                let game = game.to_string();
                let attempts = self.dailies.iter().filter(|(of, ..)| *of == game);
                let won: HashMap<u32, bool> = attempts.map(|&(_, day, won)| (day, won)).collect();
                tally.streak = Some(today.streak(|date| won.get(&date.days()).copied()));
            }
        }
        tallies
    }
}
