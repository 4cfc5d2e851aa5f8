//! Every result that is known. The archive is read a page at a time, after the first screen is up.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use lianlian_formats::game_kind::GameKind;
use lianlian_formats::ranking::Ranking;
use lianlian_formats::results::Outcome;

use crate::common::fault::Fault;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reading {
    #[default]
    UnderWay,
    Done,
    Failed(Fault),
}

#[derive(Default)]
pub struct Results {
    by_id: BTreeMap<String, Outcome>,
    /// The ids of losses that were played on to an end. That end counts in their place.
    continued: HashSet<String>,
    played: BTreeSet<GameKind>,
    pub(crate) reading: Reading,
    /// Whether any has been deleted, or has come from elsewhere than the archive, since the page opened.
    pub(crate) has_changed: bool,
    /// For each new result, how many of its two writes have failed.
    failures: HashMap<String, u8>,
}

impl Results {
    /// Until it is `Done`, some may be missing.
    pub fn reading(&self) -> Reading {
        self.reading
    }

    pub fn iter(&self) -> impl Iterator<Item = &Outcome> + Clone {
        self.by_id.values().filter(|outcome| !self.continued.contains(&outcome.id))
    }

    pub fn count(&self) -> usize {
        self.by_id.len() - self.continued.iter().filter(|id| self.by_id.contains_key(*id)).count()
    }

    /// Whether there has been a result of this game, even one that has since been deleted.
    pub(crate) fn has_played(&self, game: GameKind) -> bool {
        self.played.contains(&game)
    }

    pub(crate) fn get(&self, id: &str) -> Option<&Outcome> {
        self.by_id.get(id)
    }

    /// A result's id is its game's, a hyphen, and one more word.
    pub(crate) fn of_game(&self, game_id: &str) -> Option<&Outcome> {
        let lead = format!("{game_id}-");
        let mut led = self
            .by_id
            .range(lead.clone()..)
            .map_while(|(id, outcome)| Some((id.strip_prefix(&lead)?, outcome)));
        led.find(|(rest, _)| !rest.contains('-')).map(|(_, outcome)| outcome)
    }

    pub(crate) fn insert(&mut self, outcome: Outcome) {
        self.continued.extend(outcome.continues.clone());
        self.played.extend(Ranking::parse(&outcome.ranking).map(|ranking| ranking.game()));
        self.by_id.insert(outcome.id.clone(), outcome);
    }

    pub(crate) fn remove(&mut self, id: &str) {
        self.by_id.remove(id);
        self.has_changed = true;
    }

    pub(crate) fn note_failure(&mut self, id: &str) {
        *self.failures.entry(id.into()).or_default() += 1;
    }

    /// Whether it reached neither the shared storage nor the archive.
    pub(crate) fn is_unsaved(&self, id: &str) -> bool {
        self.failures.get(id).is_some_and(|&failures| failures > 1)
    }
}
