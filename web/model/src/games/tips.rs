//! What a newcomer is told during the first moves of a game. It follows from what the board shows, so it suits any game.

use lianlian::Millis;
use lianlian_formats::games::Phase;
use lianlian_scene::{Mark, Pieces};

use super::controls::Goal;
use super::driver::DescribeGame;
use crate::common::player::Player;
use crate::decks::card_set::CardSet;

/// Whoever has found so many needs no more tips.
const PAIRS_TO_LEARN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    Memorise,
    TurnCard,
    PickEqual,
    PickLight,
    /// One is held.
    PickPartner,
    /// The same, where a line must join the two.
    Line,
    /// A miss has shown the right pair.
    TakeAnswer,
    GoOn,
}

pub(crate) fn is_learnt(game: &(impl DescribeGame + ?Sized)) -> bool {
    game.pair_times().len() >= PAIRS_TO_LEARN
}

/// `None` while it is not the player's move.
pub(crate) fn tip(game: &(impl DescribeGame + ?Sized), card_set: &CardSet, time: Millis) -> Option<Tip> {
    match game.phase(time) {
        Phase::Preview => return Some(Tip::Memorise),
        Phase::Playing => {}
        _ => return None,
    }
    let controls = game.controls(time);
    // A battle's news has the tips' place on the screen.
    if controls.meters.foremost() == Some(Player::Computer) || controls.battle.is_some() {
        return None;
    }
    let looks = game.looks(Some(card_set), time);
    let shows = |mark| looks.iter().any(|look| look.mark == mark);
    Some(if shows(Mark::RightAnswer) {
        Tip::TakeAnswer
    } else if shows(Mark::Held) {
        if game.goal().contains(&Goal::JoinTiles) { Tip::Line } else { Tip::PickPartner }
    } else if !game.pair_times().is_empty() {
        Tip::GoOn
    } else if game.info().pieces == Pieces::Cards {
        Tip::TurnCard
    } else if card_set.cards.iter().any(|card| card.back.is_some()) {
        Tip::PickLight
    } else {
        Tip::PickEqual
    })
}
