//! The Journey's stars.

use std::collections::HashMap;

use lianlian::link::Level;
use lianlian_formats::ranking::Ranking;

use super::chapter::Chapter;
use super::results::Results;

/// The most stars earned on each level of the Journey, by its number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stars(HashMap<u32, u8>);

impl Stars {
    pub fn of(results: &Results) -> Self {
        let mut most: HashMap<u32, u8> = HashMap::new();
        for outcome in results.iter().filter(|outcome| outcome.ranking.starts_with("link/journey/")) {
            if let Some(Ranking::Journey(level)) = Ranking::parse(&outcome.ranking) {
                let stars = most.entry(level).or_default();
                *stars = (outcome.mark.min(3) as u8).max(*stars);
            }
        }
        Self(most)
    }

    /// 0 if it was never won.
    pub fn on(&self, level: Level) -> u8 {
        self.0.get(&level.number()).copied().unwrap_or(0)
    }

    pub fn is_open(&self, level: Level) -> bool {
        level.is_open(|before| self.on(before) > 0)
    }

    pub fn has_finished(&self, chapter: Chapter) -> bool {
        chapter.levels().last().is_some_and(|level| self.on(level) > 0)
    }

    /// The first level that is still to be won.
    pub fn next(&self) -> Option<Level> {
        Level::all().find(|&level| self.on(level) == 0)
    }

    pub fn total(&self) -> u32 {
        Level::all().map(|level| u32::from(self.on(level))).sum()
    }
}
