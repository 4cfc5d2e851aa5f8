//! Which game of Link a slot, the preferences or a deck ask for.

use lianlian::Face;
use lianlian::link::{self, Board, Clock, DealOptions, Game, MAX_SIDE, Preset, Settings, Shift};
use lianlian_formats::ranking::Size;
use lianlian_scene::layout::Shape;

use super::deal_info::{LANE, LARGEST_TILE};
use super::rules::{BoardSize, FreeLink, LONGEST_COUNTDOWN, LinkRules};
use crate::decks::cards::Deck;
use crate::games::fitting::Plan;
use crate::navigation::slot::Slot;
use crate::settings::{Amount, BoardChoice, ClockChoice, Preferences};

const MOST_IN_ROUND: u8 = 18;
/// A deck of so few pictures has four tiles of each.
const FEW_PICTURES: usize = 8;

/// Why the form for free play makes no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupFault {
    Countdown,
    IceWithShift,
    Size,
    Faces { most: u64 },
}

pub fn setup_fault(preferences: &Preferences) -> Option<SetupFault> {
    let Preferences { columns, rows, faces, seconds, .. } = *preferences;
    let [cols, rows, faces, seconds] = [columns, rows, faces, seconds].map(Option::unwrap_or_default);
    let most = (cols.saturating_mul(rows) / 2).min(255);
    let is_icy = preferences.ice != Amount::None && preferences.board != BoardChoice::Pasted;
    if preferences.clock == ClockChoice::Down && !(1..=LONGEST_COUNTDOWN).contains(&seconds) {
        Some(SetupFault::Countdown)
    } else if is_icy && preferences.shift != Shift::None {
        Some(SetupFault::IceWithShift)
    } else if preferences.board != BoardChoice::Custom {
        None
    } else if most == 0 || cols.max(rows) > MAX_SIDE.into() {
        Some(SetupFault::Size)
    } else {
        (!(1..=most).contains(&faces)).then_some(SetupFault::Faces { most })
    }
}

pub(crate) fn rules(slot: Slot, preferences: &Preferences, upright: bool) -> Option<LinkRules> {
    match slot {
        Slot::Classic(_) => Some(LinkRules::Classic),
        Slot::Relaxed(_) => Some(LinkRules::Relaxed),
        Slot::Journey(level) => Some(LinkRules::Level(level)),
        Slot::Free(_) => free_rules(preferences, upright).map(LinkRules::Free),
        _ => None,
    }
}

/// Rectangles that are full, or nearly so.
pub(crate) fn plans(deck: &Deck) -> Vec<Plan> {
    let each = if deck.cards.len() <= FEW_PICTURES && !deck.has_backs() { 2 } else { 1 };
    let sizes = (1..=MOST_IN_ROUND).flat_map(|faces| (2..=9).map(move |cols| (faces, cols)));
    let plan = |(faces, cols): (u8, u8)| {
        let tiles = 2 * each * faces;
        let rows = (2 * each * faces).div_ceil(cols);
        let shape = Shape::even(cols, rows, LANE, LARGEST_TILE);
        let pairs = usize::from(each * faces);
        (cols * rows - tiles <= 2.min(cols - 1) && cols <= tiles).then_some(Plan {
            enlarges: true,
            cols,
            rows,
            faces: faces.into(),
            pairs,
            shape,
        })
    };
    sizes.filter_map(plan).collect()
}

/// Spare cells are the last row's corners.
pub(crate) fn for_plan(&Plan { cols, rows, faces, pairs, .. }: &Plan, seed: u64) -> Option<Game> {
    let cols = usize::from(cols);
    let rows = usize::from(rows);
    let mut slots = vec![vec![link::Slot::Tile(Face::new(1)?); cols]; rows];
    for corner in [cols - 1, 0].into_iter().take(cols * rows - 2 * pairs) {
        slots[rows - 1][corner] = link::Slot::Empty;
    }
    let options = DealOptions::shaped(Board::new(&slots, true, Shift::None).ok()?, faces as u8);
    Some(Game::dealt(Settings::free(Clock::CountUp), options.deal(seed).ok()?))
}

/// With two tiles of each face, a move only ever opens paths, so no order of play gets stuck.
pub(super) fn simple(size @ Size(cols, rows): Size, seed: u64) -> Option<Game> {
    let shape = Shape::even(cols, rows, LANE, LARGEST_TILE);
    for_plan(&Plan { cols, rows, faces: size.pairs(), pairs: size.pairs(), shape, enlarges: false }, seed)
}

pub(super) fn free_settings(preferences: &Preferences) -> Settings {
    let mut settings = Settings::free(match preferences.clock {
        ClockChoice::Down => Clock::Countdown(preferences.seconds.unwrap_or(0).saturating_mul(1000)),
        ClockChoice::Up => Clock::CountUp,
        ClockChoice::None => Clock::None,
    });
    settings.flowers = preferences.board == BoardChoice::Chinese;
    settings.difficulty = preferences.difficulty;
    settings
}

fn free_rules(preferences: &Preferences, upright: bool) -> Option<FreeLink> {
    let Preferences { columns, rows, faces, ring, shift, board, .. } = *preferences;
    let board_size = match board {
        _ if setup_fault(preferences).is_some() => return None,
        BoardChoice::Custom => BoardSize::Sized(Size(columns? as u8, rows? as u8), faces? as u8),
        BoardChoice::Preset(preset) => BoardSize::Preset(preset),
        BoardChoice::Chinese | BoardChoice::Pasted => BoardSize::Preset(Preset::Shisen),
    };
    // Dealt upright for an upright screen, a board needs no turning, and its tiles fall the way that was asked.
    let board_size = if upright && shift != Shift::None { board_size.upright() } else { board_size };
    let ring = (board == BoardChoice::Custom && !ring).then_some(false);
    let [ice, veils] = [preferences.ice, preferences.veils].map(|amount| amount.of(board_size.tiles()));
    Some(FreeLink { board_size, ring, shift, ice, veils, settings: free_settings(preferences) })
}
