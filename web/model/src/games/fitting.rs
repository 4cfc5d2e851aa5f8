//! Choosing the board for a round: as many cards as this screen shows well.

use lianlian_scene::layout::{Layout, Shape};
use lianlian_scene::typeset::{Measured, NoteSetting, Ruler, is_one_character};

use super::driver::GameDriver;
use super::round::{DealtRound, RoundRequest, even_size};
use crate::decks::cards::{self, Card};
use crate::platform::screen::Screen;

/// A board is not made smaller than this for the sake of long texts; those are read when held.
const FEWEST: usize = 5;
/// A last round is filled up to this many cards.
const FEWEST_IN_LAST: usize = 4;
const SMALLEST_CELL: f64 = 48.0;
/// In square pixels. Words take longer to scan than pictures, so fewer are shown at once.
const SMALLEST_WIDE_CELL: f64 = 6600.0;

/// A board that a game can deal.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub cols: u8,
    pub rows: u8,
    pub faces: usize,
    pub pairs: usize,
    pub shape: Shape,
    /// Whether a held photo takes room beside the board.
    pub enlarges: bool,
}

/// The words on a tile, and any note below them.
struct Text<'a> {
    words: Measured<'a>,
    note: &'a str,
    ruler: Ruler,
}

impl<'a> Text<'a> {
    /// A front is there without its note too, so that it stays legible where the note cannot be.
    fn all_of(card: &'a Card, ruler: Ruler) -> impl Iterator<Item = Self> {
        let noted = (!card.note.is_empty()).then(|| (card.front.words().unwrap_or_default(), &*card.note));
        let all = card.words().map(|words| (words, "")).chain(noted);
        all.map(move |(words, note)| Self { words: Measured::new(words, ruler), note, ruler })
    }

    fn is_legible_in(&self, cell: [f64; 2]) -> bool {
        if self.note.is_empty() {
            return self.words.is_legible_in(cell);
        }
        NoteSetting::new(self.note, cell, self.ruler).is_some_and(|note| {
            note.setting.is_legible && self.words.clone().above(Some(&note)).is_legible_in(cell)
        })
    }
}

pub(crate) fn wants_wide_tiles(cards: &[Card]) -> bool {
    cards.iter().any(|card| !card.note.is_empty() || card.words().any(|words| !is_one_character(words)))
}

/// A round on one board, the best of these plans.
pub(crate) fn deal_round(
    request: &RoundRequest,
    plans: Vec<Plan>,
    deal: impl FnOnce(&Plan, u64) -> Option<Box<dyn GameDriver>>,
) -> Option<DealtRound> {
    let most = plans.iter().map(|plan| plan.faces).max()?;
    let mut cards = request.deck.distinct(request.queue.iter().copied(), most);
    let plan = choose(plans, &request.deck.at(&cards), request.remaining, request.screen)?;
    if request.is_practice && cards.len() < plan.faces {
        return None;
    }
    cards.truncate(plan.faces);
    Some(DealtRound { driver: deal(&plan, request.seed)?, cards, spares: 0 })
}

/// How many of these cards' texts a cell of this size cannot show well.
pub(crate) fn count_illegible(cards: &[Card], cell: [f64; 2], ruler: Ruler) -> usize {
    cards.iter().flat_map(|card| Text::all_of(card, ruler)).filter(|text| !text.is_legible_in(cell)).count()
}

/// The round takes the first `faces` of the cards. With `remaining` cards to get through, rounds come out about even.
fn choose(plans: Vec<Plan>, cards: &[Card], remaining: usize, screen: Screen) -> Option<Plan> {
    let stage = screen.stage();
    let fewest = plans.iter().map(|plan| plan.faces).min()?;
    let has_photos = cards::has_photos(cards);
    let with_cell = |mut plan: Plan| {
        if wants_wide_tiles(&cards[..plan.faces.min(cards.len())]) {
            plan.shape = plan.shape.widened();
        }
        let has_loupe = plan.enlarges && has_photos;
        let cell = if has_loupe { Layout::with_loupe } else { Layout::new }(&plan.shape, stage, None).cell;
        (plan, cell)
    };
    let plans: Vec<_> =
        plans.into_iter().filter(|plan| plan.faces <= cards.len().max(fewest)).map(with_cell).collect();

    // Each text that is legible on some board of a fair size must be so on the one chosen.
    let fair =
        plans.iter().map(|(plan, _)| plan.faces).filter(|&faces| faces <= FEWEST).max().unwrap_or(fewest);
    let can_be_read =
        |text: &Text| plans.iter().any(|(plan, cell)| plan.faces == fair && text.is_legible_in(*cell));
    let texts: Vec<Vec<Text>> =
        cards.iter().map(|card| Text::all_of(card, screen.ruler).filter(can_be_read).collect()).collect();
    let flaws = |(plan, cell): &(Plan, [f64; 2])| {
        let cramped = texts.iter().take(plan.faces).flatten().filter(|text| !text.is_legible_in(*cell));
        let is_crowded = plan.shape.is_wide && cell[0] * cell[1] < SMALLEST_WIDE_CELL;
        cramped.count() + usize::from(is_crowded || cell[0].min(cell[1]) < SMALLEST_CELL)
    };

    let mut counts: Vec<usize> =
        plans.iter().filter(|plan| flaws(plan) == 0).map(|(plan, _)| plan.faces).collect();
    counts.push(fair);
    let most = counts.iter().copied().max()?;
    let even = even_size(remaining, most).max(FEWEST_IN_LAST);
    let faces = counts.into_iter().filter(|&faces| faces >= even).min().unwrap_or(most);
    let roominess = |[width, height]: [f64; 2]| (width.min(1.7 * height) * height.min(width)) as u64;
    let best = plans.iter().filter(|(plan, _)| plan.faces == faces);
    best.max_by_key(|fitted| (std::cmp::Reverse(flaws(fitted)), roominess(fitted.1)))
        .map(|(plan, _)| plan.clone())
}
