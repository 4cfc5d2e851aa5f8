//! What a host can choose, and how the board and the deck are kept fit for each other.

use std::mem::discriminant;

use lianlian::link::drawing::Drawing;
use lianlian::link::{Preset, Shift};
use lianlian::matching::Drill;
use lianlian::room::{CLASS_BOARDS, Covers, LinkBoard, Rules};
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::ranking::Size;

use crate::common::rng::Rng;
use crate::decks::cards::{self, Deck};
use crate::decks::id::DeckId;
use crate::games;
use crate::games::memory::SIZES;
use crate::platform::screen::Screen;

pub const GAMES: [Rules; 5] = [
    Rules::CLASSIC,
    Rules::CLASS,
    Rules::BATTLE,
    Rules::Memory { cols: 4, rows: 4 },
    Rules::Table { cols: 5, rows: 4 },
];
pub const MINUTES: [u16; 5] = [1, 2, 3, 5, 10];
const PRESETS: [Preset; 4] = [Preset::Classic, Preset::ShisenSmall, Preset::Shisen, Preset::ShisenLarge];
const CLASSIC: LinkBoard = LinkBoard::Preset(Preset::Classic);
const SMALL: LinkBoard = LinkBoard::Pairs { cols: 4, rows: 6 };
const DECK_SIZES: [Size; 8] =
    [Size(2, 2), Size(2, 3), Size(2, 4), Size(3, 4), Size(4, 4), Size(4, 5), Size(4, 6), Size(6, 6)];
/// Words take room, and some of the players will be on phones.
const USUAL_CARDS: usize = 10;
const SMALL_PHONE: [f64; 2] = [360.0, 740.0];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Game(Rules),
    Board(Rules),
    Minutes(u16),
    NoLimit,
    Deck(DeckId),
    /// Of the chosen deck, adds this unit or takes it out. `None` chooses them all.
    Unit(Option<String>),
}

pub fn game_of(rules: Rules) -> GameKind {
    match rules {
        Rules::Link { .. } | Rules::Battle { .. } => GameKind::Link,
        Rules::Memory { .. } | Rules::Table { .. } => GameKind::Memory,
        Rules::Class { .. } => GameKind::Match,
    }
}

/// The boards of this game. `cards` is how many the deck has, unless it is built in.
pub(super) fn boards(rules: Rules, cards: Option<usize>) -> Vec<Rules> {
    let all: Vec<Rules> = match (rules, cards) {
        (Rules::Link { shift, covers, .. }, None) => {
            let boards = PRESETS.map(LinkBoard::Preset).into_iter().chain([SMALL]);
            boards.map(|board| Rules::Link { board, shift, covers }).collect()
        }
        (Rules::Link { shift, covers, .. }, Some(_)) => DECK_SIZES
            .map(|Size(cols, rows)| Rules::Link { board: LinkBoard::Pairs { cols, rows }, shift, covers })
            .into(),
        (Rules::Battle { computers, .. }, None) => {
            [LinkBoard::Patterns, CLASSIC, SMALL].map(|board| Rules::Battle { board, computers }).into()
        }
        (Rules::Battle { computers, .. }, Some(_)) => DECK_SIZES
            .map(|Size(cols, rows)| Rules::Battle { board: LinkBoard::Pairs { cols, rows }, computers })
            .into(),
        (Rules::Memory { .. }, _) => SIZES.map(|Size(cols, rows)| Rules::Memory { cols, rows }).into(),
        (Rules::Table { .. }, _) => SIZES.map(|Size(cols, rows)| Rules::Table { cols, rows }).into(),
        (Rules::Class { .. }, _) => {
            return CLASS_BOARDS.map(|per_board| Rules::Class { per_board }).collect();
        }
    };
    // The smallest is filled up with numbers if need be.
    let fits = |(place, rules): &(usize, Rules)| {
        *place == 0 || cards.is_none_or(|cards| rules.faces() <= Some(cards))
    };
    all.into_iter().enumerate().filter(fits).map(|(_, rules)| rules).collect()
}

/// These rules, or else the usual board for the deck.
pub(super) fn fitted(rules: Rules, cards: Option<usize>) -> Rules {
    let boards = boards(rules, cards);
    let usual = boards.iter().rfind(|board| cards.is_some() && board.faces() <= Some(USUAL_CARDS));
    let is_drawn = matches!(rules, Rules::Link { board: LinkBoard::Drawn(_), .. });
    if boards.contains(&rules) || is_drawn && cards.is_none() { rules } else { *usual.unwrap_or(&boards[0]) }
}

/// The same game on a board that needs no more than 18 faces.
pub(super) fn with_few_faces(rules: Rules) -> Rules {
    match rules {
        Rules::Battle { computers, .. } => Rules::Battle { board: CLASSIC, computers },
        _ => GAMES.into_iter().find(|game| discriminant(game) == discriminant(&rules)).unwrap_or(rules),
    }
}

/// `None` if it makes no race.
pub(super) fn race_on(drawing: Drawing) -> Option<Rules> {
    let rules = Rules::Link { board: LinkBoard::Drawn(drawing), shift: Shift::None, covers: Covers::NONE };
    rules.faces().map(|_| rules)
}

/// Ice goes with no shift, so each gives way to the other.
pub fn with_shift(rules: Rules, shift: Shift) -> Rules {
    let Rules::Link { board, covers, .. } = rules else { return rules };
    Rules::Link { board, shift, covers: Covers { ice: covers.ice && shift == Shift::None, ..covers } }
}

pub fn with_covers(rules: Rules, covers: Covers) -> Rules {
    let Rules::Link { board, shift, .. } = rules else { return rules };
    Rules::Link { board, shift: if covers.ice { Shift::None } else { shift }, covers }
}

/// A few that were confused come back, and the rest follow on from the last round's, so that rounds cover the deck.
pub(super) fn draw(deck: &Deck, faces: usize, last_round: &[u16], confused: &[u16], seed: u64) -> Vec<u16> {
    let mut order: Vec<u16> = deck.indices().collect();
    Rng::new(seed).shuffle(&mut order);
    let first = order.iter().position(|card| Some(card) == last_round.last()).map_or(0, |last| last + 1);
    order.rotate_left(first);
    deck.distinct(confused.iter().copied().take(faces / 3).chain(order), faces)
}

/// With as many pairs on a board as a pupil's phone shows well.
pub(super) fn class_game_on(deck: &Deck, screen: Screen) -> Rules {
    let cards = deck.at(&draw_for_class(deck, &[], 0));
    Rules::Class { per_board: games::pairs_on_board(&cards, Screen { size: SMALL_PHONE, ..screen }) as u8 }
}

pub(super) fn suits_class_game(deck: &Deck) -> bool {
    deck.distinct(cards::with_backs(deck), Drill::FEWEST_CARDS).len() == Drill::FEWEST_CARDS
}

/// All the cards that can be asked, or as many as a round takes. Those that the last round left out come first.
pub(super) fn draw_for_class(deck: &Deck, last_round: &[u16], seed: u64) -> Vec<u16> {
    let mut order = cards::with_backs(deck);
    Rng::new(seed).shuffle(&mut order);
    let first = order.iter().rposition(|card| last_round.contains(card)).map_or(0, |last| last + 1);
    order.rotate_left(first);
    order.sort_by_key(|card| last_round.contains(card));
    let mut drawn = deck.distinct(order, Drill::MOST_CARDS);
    // The report then lists them as the deck does.
    drawn.sort_unstable();
    drawn
}
