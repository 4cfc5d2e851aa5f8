//! A game, its cards and its view: what solo play and a room both put on screen.

use std::rc::Rc;

use lianlian::Millis;
use lianlian_formats::answers::{Answer, NewAnswer};
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::games::Phase;
use lianlian_scene::{BoardView, Contents, Look, Mark, Pieces};

use crate::common::fault::Fault;
use crate::decks::card_set::{CardSet, Presentation};
use crate::decks::cards::{self, Card};
use crate::games::driver::{DescribeGame, GameDriver, Reaction, UpdateContext};
use crate::games::findings::Findings;
use crate::games::fitting::wants_wide_tiles;
use crate::games::tips::{self, Tip};
use crate::learning::wordings;
use crate::platform::context::Context;
use crate::records::results::Reading;
use crate::settings::Preferences;

pub(crate) struct Playfield<D: ?Sized = dyn GameDriver> {
    driver: Box<D>,
    /// `None` until the deck has loaded.
    card_set: Option<CardSet>,
}

pub(crate) struct ViewOptions {
    /// Tells this game's board from the last one's.
    pub id: u64,
    /// On the game's own clock.
    pub time: Millis,
    pub shows_faces: bool,
    /// Whether tiles may be wider than they are high, for words.
    pub may_widen: bool,
}

/// How far a newcomer has come with a game.
pub(crate) enum Teaching {
    Tip(GameKind, Tip),
    Learnt(GameKind),
}

impl<D: GameDriver + ?Sized> Playfield<D> {
    pub fn new(driver: Box<D>) -> Self {
        Self { driver, card_set: None }
    }

    pub fn driver(&self) -> &D {
        &self.driver
    }

    pub fn driver_mut(&mut self) -> &mut D {
        &mut self.driver
    }

    pub fn card_set(&self) -> Option<&CardSet> {
        self.card_set.as_ref()
    }

    pub fn set_card_set(&mut self, card_set: Option<CardSet>) {
        self.card_set = card_set;
    }

    /// By face from 1. Empty until the deck has loaded.
    pub fn cards(&self) -> &[Card] {
        self.card_set.as_ref().map_or(&[], |card_set| &card_set.cards)
    }

    /// Lets the driver handle input. Without its cards a game shows nothing, and so takes none.
    pub fn update<T>(
        &mut self,
        time: Millis,
        preferences: &Preferences,
        cx: &mut Context,
        handle: impl FnOnce(&mut D, &mut UpdateContext) -> T,
    ) -> Option<T> {
        let card_set = &self.presented(cx)?;
        let mut cx = UpdateContext { time, preferences, card_set, rng: &mut cx.rng, out: &mut cx.out };
        Some(handle(&mut self.driver, &mut cx))
    }

    /// The solver's answer may come while another deck loads, and must not be missed.
    pub fn on_findings(
        &mut self,
        ticket: u64,
        findings: Result<Findings, Fault>,
        time: Millis,
        cx: &mut Context,
    ) -> Reaction {
        let card_set = &self.card_set.clone().unwrap_or_else(|| CardSet::of_labels(&[]));
        let preferences = cx.store.preferences();
        let mut cx = UpdateContext { time, preferences, card_set, rng: &mut cx.rng, out: &mut cx.out };
        self.driver.studied(ticket, findings, &mut cx)
    }

    /// Counts it toward the review of its card, if that has anything to learn. Faces count from 1.
    pub fn log_answer(&self, face: u8, is_right: bool, cx: &mut Context) {
        if let Some(answer) = self.card_set().and_then(|card_set| new_answer(card_set, face, is_right, cx)) {
            cx.store.put_answer(answer);
        }
    }

    /// `None` for a game that the player has learnt, or has skipped the tips of.
    pub fn teaching(&self, time: Millis, cx: &Context) -> Option<Teaching> {
        let game = self.driver.info().ranking.game();
        let results = cx.store.results();
        if cx.store.preferences().learnt.contains(&game) || results.reading() == Reading::UnderWay {
            return None;
        }
        if tips::is_learnt(self.driver()) || results.has_played(game) {
            return Some(Teaching::Learnt(game));
        }
        tips::tip(self.driver(), self.card_set()?, time).map(|tip| Teaching::Tip(game, tip))
    }

    pub fn view(&self, options: ViewOptions, cx: &Context) -> BoardView {
        self.view_of(self.driver(), options, cx)
    }

    /// Shows another state of the same deal, such as a frame of a replay.
    pub fn view_of(
        &self,
        shown: &(impl DescribeGame + ?Sized),
        options: ViewOptions,
        cx: &Context,
    ) -> BoardView {
        let ViewOptions { id, time, shows_faces, may_widen } = options;
        let info = shown.info();
        let phase = self.driver.phase(time);
        let card_set = self.presented(cx).filter(|_| shows_faces);
        let is_wide = may_widen && wants_wide_tiles(self.cards());
        let has_photos = cards::has_photos(self.cards());
        BoardView {
            deal: id,
            shape: if is_wide { Rc::new(info.shape.widened()) } else { info.shape.clone() },
            pieces: info.pieces,
            cells: shown.looks(card_set.as_ref(), time).into_iter().map(revealed_if_matched).collect(),
            trace: shown.trace(),
            spotlight: shown.spotlight(),
            guide: if card_set.is_some() && !phase.is_over() { shown.guide() } else { Vec::new() },
            shows_corners: cx.store.preferences().corner_numbers,
            enlarges: has_photos && info.pieces == Pieces::Tiles,
            shows_whole: phase == Phase::Playing && shown.has_impasse(),
            is_lenient: false,
        }
    }

    fn presented(&self, cx: &Context) -> Option<CardSet> {
        let mut card_set = self.card_set.clone()?;
        let preferences = cx.store.preferences();
        card_set.presentation = Presentation {
            shows_notes: preferences.notes,
            listen: preferences.listen,
            has_voice: !cx.lacks_voice,
        };
        Some(card_set)
    }
}

fn new_answer(card_set: &CardSet, face: u8, is_right: bool, cx: &mut Context) -> Option<NewAnswer> {
    let (source, card) = card_set.source_of(usize::from(face) - 1)?;
    let at = cx.now.wall;
    let waiting = cx.store.answers.new_answers().count();
    Some(NewAnswer {
        id: format!("{at:015}-{waiting:05}-{}", cx.rng.id()),
        deck: cx.logs.name_for(&source.id, &source.deck)?,
        card: wordings::of_card(card)?,
        answer: Answer { day: cx.now.today, at, is_right },
    })
}

/// A pair that was found by ear shows how it is written.
fn revealed_if_matched(mut look: Look) -> Look {
    if let (Contents::FaceUp(piece), Mark::Matched(_)) = (&mut look.contents, look.mark) {
        piece.picture = piece.picture.revealed().clone();
    }
    look
}
