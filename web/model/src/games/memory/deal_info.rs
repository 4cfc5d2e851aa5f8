//! What is settled when a game of Memory is dealt.

use std::rc::Rc;

use lianlian::memory::{Card, Content, Game, Mode, Players};
use lianlian_formats::games::StoredGame;
use lianlian_formats::ranking::Size;
use lianlian_scene::Pieces;
use lianlian_scene::layout::Shape;

use crate::common::digest::digest;
use crate::decks::id::DeckId;
use crate::games::driver::DealInfo;

pub(super) const LARGEST_CARD: f64 = 168.0;

pub(super) fn deal_info(game: &Game) -> DealInfo {
    let settings = game.settings();
    let pairs = Size(settings.cols, settings.rows).pairs();
    let is_classic = settings.mode == Mode::Classic;
    let shape = Shape::even(settings.cols, settings.rows, 0.0, LARGEST_CARD);
    let first_of = |card: &Card| game.cards().iter().position(|other| other.face == card.face);
    DealInfo {
        ranking: game.ranking(),
        pairs,
        faces: pairs,
        fingerprint: digest(&game.again().save(0)),
        arrangement: digest(&format!("{:?}", game.cards().iter().map(first_of).collect::<Vec<_>>())),
        // Classic is five columns by four rows on any screen.
        shape: Rc::new(Shape { prefers_upright: is_classic, ..shape }),
        pieces: Pieces::Cards,
        fixed_deck: (settings.content != Content::Pictures).then_some(DeckId::Numbers),
        is_open_in_edition: is_classic,
        suggested_deck: None,
        is_solo: settings.players == Players::Solo,
        can_pause: !is_classic,
        starts_at_once: matches!(settings.players, Players::Together(_)),
    }
}
