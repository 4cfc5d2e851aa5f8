//! Which cards a game of Match asks for, which lend a wrong back, and how many share a board.

use lianlian::deck::CardIndex;
use lianlian::matching::{Game, Group};
use lianlian_scene::layout::Layout;

use super::describe;
use super::driver::MatchDriver;
use crate::common::rng::Rng;
use crate::decks::cards::{self, Card, Deck};
use crate::games::fitting::count_illegible;
use crate::games::round::{DealtReview, DealtRound, RoundRequest, even_size};
use crate::learning::due::DeckCard;
use crate::platform::screen::Screen;

/// Five boards, or about a minute.
const MOST_IN_ROUND: usize = 30;
const MOST_ON_BOARD: usize = 6;
/// A smaller board would have as many rows, since it has four backs.
const FEWEST_ON_BOARD: usize = 3;
const SMALLEST_PHOTO: f64 = 64.0;

pub(super) fn round_size(deck: &Deck) -> usize {
    even_size(cards::with_backs(deck).len(), MOST_IN_ROUND)
}

pub(super) fn deal_round(request: &RoundRequest) -> Option<DealtRound> {
    let &RoundRequest { deck, screen, seed, .. } = request;
    let size = if request.is_practice { MOST_IN_ROUND } else { round_size(deck) };
    let asked = deck.distinct(request.queue.iter().copied(), size);
    let (group, cards) = with_spares(deck, asked, screen, seed);
    let game = Game::deal(&[group], seed).ok()?;
    Some(DealtRound { driver: Box::new(MatchDriver::new(game)), cards, spares: group.spare })
}

/// Each deck has boards of its own, so that no back is told by its language.
pub(crate) fn deal_review(cards: &[DeckCard], screen: Screen, seed: u64) -> Option<DealtReview> {
    let mut waiting = cards.to_vec();
    let mut groups = Vec::new();
    let mut dealt = Vec::new();
    while let Some(first) = waiting.first().cloned() {
        let of_deck = waiting.iter().filter(|card| card.id == first.id).map(|card| card.index);
        // Cards with a side in common go in different groups.
        let asked = Some(first.deck.distinct(of_deck, usize::MAX)).filter(|asked| !asked.is_empty())?;
        waiting.retain(|card| card.id != first.id || !asked.contains(&card.index));
        let (mut group, indices) = with_spares(&first.deck, asked, screen, seed);
        if group.spare == 0 {
            // Two boards lend each other a back. On one, the last pair would be no answer, and stay due.
            group.per_board = group.per_board.min(group.asked.div_ceil(2));
        }
        groups.push(group);
        dealt.push(indices.into_iter().map(|index| DeckCard { index, ..first.clone() }).collect());
    }
    let game = Game::deal(&groups, seed).ok()?;
    Some(DealtReview { driver: Box::new(MatchDriver::new(game)), groups: dealt })
}

/// The cards that are asked for, and then the spare ones.
fn with_spares(deck: &Deck, asked: Vec<CardIndex>, screen: Screen, seed: u64) -> (Group, Vec<CardIndex>) {
    let group = Group { asked: asked.len(), spare: 0, per_board: pairs_on_board(&deck.at(&asked), screen) };
    let mut others = cards::with_backs(deck);
    Rng::new(seed).shuffle(&mut others);
    let cards = deck.distinct(asked.into_iter().chain(others), group.asked + group.spares_wanted());
    (Group { spare: cards.len() - group.asked, ..group }, cards)
}

/// Long texts and photos get fewer and larger tiles, where that makes them legible.
pub(crate) fn pairs_on_board(cards: &[Card], screen: Screen) -> usize {
    let has_photos = cards::has_photos(cards);
    let lay_out = if has_photos { Layout::with_loupe } else { Layout::new };
    let illegible = |&fronts: &usize| {
        let cell = lay_out(&describe::shape(fronts as u8 + 1), screen.stage(), None).cell;
        let is_cramped = has_photos && cell[0].min(cell[1]) < SMALLEST_PHOTO;
        count_illegible(cards, cell, screen.ruler) + usize::from(is_cramped)
    };
    (FEWEST_ON_BOARD..=MOST_ON_BOARD).rev().min_by_key(illegible).unwrap_or(MOST_ON_BOARD)
}
