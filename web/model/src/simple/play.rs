//! One game of simple mode, in which no tap can do harm.

use std::rc::Rc;

use lianlian::{Cell, Millis};
use lianlian_formats::ranking::Size;
use lianlian_formats::save::Extras;
use lianlian_scene::layout::Shape;
use lianlian_scene::{BoardView, Look, Mark, Picture};

use super::names;
use crate::common::digest::digest;
use crate::decks::card_set::{CardSet, spoken};
use crate::decks::cards::Deck;
use crate::games;
use crate::games::driver::{GameDriver, UpdateContext};
use crate::navigation::simple_setup::{SIZES, SimpleSetup};
use crate::platform::context::Context;
use crate::platform::effect::Effect;
use crate::platform::notice::Sound;
use crate::playfield::{Playfield, ViewOptions};
use crate::settings::Preferences;

/// In CSS pixels.
const LARGEST_TILE: f64 = 360.0;
const MISS_TIME: Millis = 2_000;
/// An unsteady finger's second tap may come this long after its first.
const SLOW_DOUBLE_TAP: Millis = 1_000;

pub(super) struct Play {
    playfield: Playfield,
    /// Tells its board from the last one.
    id: u64,
    last_pick: Option<(Cell, Millis)>,
    /// The names of the latest pair.
    found: Vec<Picture>,
}

/// Those that the deck has enough different cards for.
pub fn sizes_for(deck: &Deck) -> Vec<Size> {
    let most = SIZES.iter().map(|size| size.pairs()).max().unwrap_or_default();
    let cards = deck.distinct(deck.indices(), most).len();
    SIZES.into_iter().filter(|size| size.pairs() <= cards).collect()
}

impl Play {
    /// A deck that has lost cards since it was set up gets a smaller board.
    pub fn deal(setup: &SimpleSetup, deck: &Rc<Deck>, cx: &mut Context) -> Option<Self> {
        let size = sizes_for(deck).into_iter().rfind(|size| size.pairs() <= setup.size.pairs())?;
        let driver = games::definition(setup.game).deal_simple(size, cx.rng.next_u64())?;
        let play = Self::start(driver, setup, deck, cx);
        play.remember(setup, cx);
        Some(play)
    }

    /// The game that this tab had before a reload.
    pub fn resume(setup: &SimpleSetup, deck: &Rc<Deck>, cx: &mut Context) -> Option<Self> {
        let code = cx.tab.simple_game()?.strip_prefix(&prefix_of(setup))?;
        let driver = games::load(code, Extras::default())?;
        let most = sizes_for(deck).last()?.pairs();
        (driver.info().faces <= most).then(|| Self::start(driver, setup, deck, cx))
    }

    fn start(driver: Box<dyn GameDriver>, setup: &SimpleSetup, deck: &Rc<Deck>, cx: &mut Context) -> Self {
        let fingerprint = driver.info().fingerprint;
        let drawn = CardSet::draw(&setup.deck, deck, driver.info().faces, fingerprint);
        let mut playfield = Playfield::new(driver);
        playfield.set_card_set(Some(CardSet::new(setup.deck.clone(), deck.clone(), &drawn, fingerprint)));
        let mut play = Self { playfield, id: cx.rng.next_u64(), last_pick: None, found: Vec::new() };
        play.drive(cx, |driver, cx| driver.start(cx));
        play
    }

    pub fn remember(&self, setup: &SimpleSetup, cx: &mut Context) {
        let code = (!self.is_over(cx)).then(|| self.playfield.driver().code(cx.now.steady));
        cx.tab.set_simple_game(code.map(|code| prefix_of(setup) + &code));
    }

    pub fn is_over(&self, cx: &Context) -> bool {
        self.playfield.driver().phase(cx.now.steady).is_over()
    }

    pub fn found(&self) -> &[Picture] {
        &self.found
    }

    pub fn pick(&mut self, cell: Cell, cx: &mut Context) {
        let now = cx.now.steady;
        let is_repeat = self.last_pick.is_some_and(|(last, at)| last == cell && now < at + SLOW_DOUBLE_TAP);
        let Some(before) = self.look_at(cell, cx).filter(|look| !is_repeat && look.mark != Mark::Held) else {
            return;
        };
        self.last_pick = Some((cell, now));
        let pairs_before = self.playfield.driver().pair_times().len();
        self.drive(cx, |driver, cx| {
            let trace_before = driver.trace();
            driver.pick(cell, cx);
            // The player cannot read why two equal tiles stay, so they are shown two that would go.
            if driver.trace().is_some_and(|trace| trace.refused) && driver.trace() != trace_before {
                driver.show_any_move(cx);
            }
        });
        if self.playfield.driver().pair_times().len() == pairs_before {
            return;
        }
        // A tile showed its face before the pick, and a card shows it after.
        let shown = if before.piece().is_some() { Some(before) } else { self.look_at(cell, cx) };
        if let Some(piece) = shown.as_ref().and_then(Look::piece) {
            self.name(piece.face, cx);
        }
        if self.is_over(cx) {
            cx.out.sound(Sound::Win);
        }
    }

    pub fn wake(&mut self, cx: &mut Context) {
        self.drive(cx, |driver, cx| {
            driver.wake(cx);
        });
    }

    pub fn next_wake(&self, cx: &Context) -> Option<Millis> {
        self.playfield.driver().next_wake(cx.now.steady)
    }

    pub fn board(&self, cx: &Context) -> BoardView {
        let options = ViewOptions { id: self.id, time: cx.now.steady, shows_faces: true, may_widen: true };
        let board = self.playfield.view(options, cx);
        let shape = Rc::new(Shape { largest: LARGEST_TILE, ..Shape::clone(&board.shape) });
        BoardView { shape, enlarges: false, is_lenient: true, ..board }
    }

    fn look_at(&self, cell: Cell, cx: &Context) -> Option<Look> {
        let board = self.board(cx);
        board.cells.get(board.index(cell)).cloned()
    }

    fn name(&mut self, face: u8, cx: &mut Context) {
        let Some(card_set) = self.playfield.card_set() else { return };
        let Some(card) = card_set.cards.get(usize::from(face) - 1) else { return };
        self.found = names::of_card(card);
        // A recording was played when its side was picked.
        let is_recorded = card.sounds.front.is_some() || card.sounds.back.is_some();
        if cx.store.preferences().sound
            && !is_recorded
            && let Some(name) = self.found.first()
            && let Some(words) = spoken(name)
        {
            let language = card_set.language_of(name).into();
            cx.out.push_effect(Effect::Pronounce { words: words.into(), language });
        }
    }

    /// The game goes the same way whatever else has been chosen on this device.
    fn drive(&mut self, cx: &mut Context, handle: impl FnOnce(&mut dyn GameDriver, &mut UpdateContext)) {
        let preferences = Preferences {
            sound: cx.store.preferences().sound,
            keep_second: true,
            miss_delay: MISS_TIME,
            ..Preferences::default()
        };
        self.playfield.update(cx.now.steady, &preferences, cx, |driver, cx| handle(driver, cx));
    }
}

fn prefix_of(setup: &SimpleSetup) -> String {
    format!("{:08x} ", digest(&setup.to_string()))
}
