//! What a deck's page shows of the player's progress.

use std::cmp::Reverse;

use lianlian::Date;

use crate::common::fault::Fault;
use crate::decks::cards::Card;
use crate::decks::id::DeckId;
use crate::learning::progress::{CardProgress, Stage};
use crate::platform::context::Context;

const MOST_MISSED: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckProgress {
    pub total: StageCounts,
    /// By name. Empty unless there are several.
    pub units: Vec<(String, StageCounts)>,
    /// With how often, the most first.
    pub most_missed: Vec<(Card, usize)>,
    pub next_due: Option<Date>,
    /// Then Review does not ask for its cards.
    pub is_unkept: bool,
    pub can_undo_reset: bool,
    /// Why earlier answers are missing.
    pub fault: Option<Fault>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StageCounts {
    pub new: usize,
    pub learning: usize,
    pub known: usize,
    pub due: usize,
}

impl StageCounts {
    pub fn answered(self) -> usize {
        self.learning + self.known + self.due
    }

    fn add(&mut self, stage: Stage) {
        match stage {
            Stage::New => self.new += 1,
            Stage::Learning => self.learning += 1,
            Stage::Known => self.known += 1,
            Stage::Due => self.due += 1,
        }
    }
}

impl DeckProgress {
    /// Of the units that are chosen. `None` until the player has answered a card of the deck.
    pub(crate) fn of(id: &DeckId, cx: &Context) -> Option<Self> {
        let whole = cx.library.deck(id.whole())?;
        let progress = cx.logs.progress(id.whole(), whole)?;
        let fault = cx.logs.loaded(&cx.logs.name_for(id, whole)?).and_then(|log| log.as_ref().err().copied());
        // Where storage is blocked, there never were any.
        let fault = fault.filter(|&fault| fault != Fault::Storage || progress.has_answers());
        if !progress.has_answers() && !progress.can_undo_reset && fault.is_none() {
            return None;
        }
        let chosen = cx.library.deck(id)?.cards.iter().zip(cx.logs.progress_in(id, whole)?);
        let cards: Vec<(&Card, CardProgress)> = chosen.filter(|(card, _)| card.back.is_some()).collect();

        let mut total = StageCounts::default();
        let mut units: Vec<(String, StageCounts)> = Vec::new();
        for (card, progress) in &cards {
            let place = units.iter().rposition(|(name, _)| *name == card.unit).unwrap_or_else(|| {
                units.push((card.unit.clone(), StageCounts::default()));
                units.len() - 1
            });
            let stage = progress.stage(cx.now.today);
            units[place].1.add(stage);
            total.add(stage);
        }
        let mut missed: Vec<_> =
            cards.iter().filter(|(_, progress)| progress.misses > 0 && !progress.is_repeat).collect();
        missed.sort_by_key(|(_, progress)| Reverse(progress.misses));
        Some(Self {
            total,
            units: if units.len() > 1 { units } else { Vec::new() },
            most_missed: missed
                .iter()
                .take(MOST_MISSED)
                .map(|&&(card, of)| (card.clone(), of.misses))
                .collect(),
            next_due: cards.iter().filter_map(|(_, progress)| Some(progress.schedule?.due)).min(),
            is_unkept: cx.library.can_keep(id),
            can_undo_reset: progress.can_undo_reset,
            fault,
        })
    }
}
