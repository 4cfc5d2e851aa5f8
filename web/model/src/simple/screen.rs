//! The screen of simple mode: its lock, and one game after another.

use lianlian::{Cell, Millis};
use lianlian_scene::{BoardView, Picture};

use super::gate::Gate;
use super::play::Play;
use crate::common::fault::Fault;
use crate::decks::id::DeckId;
use crate::navigation::route::Route;
use crate::navigation::simple_setup::SimpleSetup;
use crate::platform::context::Context;
use crate::platform::effect::Focus;
use crate::platform::notice::{Notice, Sound};

/// The last pair's name is heard out, and a late tap meant for it does not start the next game.
const PAUSE_AT_END: Millis = 1_500;

#[derive(Clone, Debug)]
pub enum SimpleMessage {
    PlayAgain,
    ToggleGate,
    /// With the answer to the gate's sum.
    Leave(String),
}

pub(crate) enum SimpleEvent {
    Left(Route),
}

/// Why there is no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SimpleFault {
    Unopened(DeckId, Fault),
    TooFewCards,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SimpleView {
    /// The names of the latest pair.
    pub found: Vec<Picture>,
    pub offers_again: bool,
    pub gate: Option<Gate>,
    pub fault: Option<SimpleFault>,
}

pub(crate) struct SimpleScreen {
    setup: SimpleSetup,
    /// `None` until the deck has loaded.
    play: Option<Result<Play, SimpleFault>>,
    ending: Ending,
    gate: Option<Gate>,
}

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    NotYet,
    PausedUntil(Millis),
    OffersAgain,
}

impl SimpleScreen {
    pub fn new(setup: SimpleSetup) -> Self {
        Self { setup, play: None, ending: Ending::NotYet, gate: None }
    }

    #[inline(never)]
    pub fn update(&mut self, message: SimpleMessage, cx: &mut Context) -> Option<SimpleEvent> {
        match message {
            SimpleMessage::PlayAgain if self.ending == Ending::OffersAgain => {
                *self = Self::new(self.setup.clone());
                cx.out.sound(Sound::Start);
            }
            SimpleMessage::PlayAgain => {}
            SimpleMessage::ToggleGate => self.gate = self.gate.is_none().then(|| Gate::new(&mut cx.rng)),
            SimpleMessage::Leave(answer) if self.gate.is_some_and(|gate| gate.accepts(&answer)) => {
                cx.store.set_lock(None);
                cx.tab.set_simple_game(None);
                return Some(self.left());
            }
            // A second tap on the button finds the field empty.
            SimpleMessage::Leave(answer) if answer.trim().is_empty() => {}
            SimpleMessage::Leave(_) => {
                self.gate = self.gate.map(|_| Gate { was_missed: true, ..Gate::new(&mut cx.rng) });
            }
        }
        None
    }

    #[inline(never)]
    pub fn pick(&mut self, cell: Cell, cx: &mut Context) {
        self.gate = None;
        let Some(Ok(play)) = self.play.as_mut().filter(|_| self.ending == Ending::NotYet) else { return };
        play.pick(cell, cx);
        play.remember(&self.setup, cx);
        if play.is_over(cx) {
            self.ending = Ending::PausedUntil(cx.now.steady + PAUSE_AT_END);
        }
    }

    /// After any message.
    #[inline(never)]
    pub fn settle(&mut self, cx: &mut Context) -> Option<SimpleEvent> {
        match &mut self.play {
            None => self.begin(cx),
            // Another tab has left simple mode.
            Some(Ok(_)) if cx.store.lock().is_none() => return Some(self.left()),
            Some(Ok(play)) => play.wake(cx),
            Some(Err(_)) => {}
        }
        if matches!(self.ending, Ending::PausedUntil(until) if cx.now.steady >= until) {
            self.ending = Ending::OffersAgain;
            if self.gate.is_none() {
                cx.out.focus(Focus::Panel);
            }
        }
        cx.out.notice.take_if(|(notice, _)| notice.is_remark() || *notice == Notice::NoVoice);
        None
    }

    pub fn next_wake(&self, cx: &Context) -> Option<Millis> {
        match self.ending {
            Ending::PausedUntil(until) => Some(until.saturating_sub(cx.now.steady)),
            _ => self.play()?.next_wake(cx),
        }
    }

    #[inline(never)]
    pub fn board(&self, cx: &Context) -> Option<BoardView> {
        Some(self.play()?.board(cx))
    }

    pub fn view(&self) -> SimpleView {
        SimpleView {
            found: self.play().map(Play::found).unwrap_or_default().to_vec(),
            offers_again: self.ending == Ending::OffersAgain,
            gate: self.gate,
            fault: self.play.as_ref().and_then(|play| play.as_ref().err()).cloned(),
        }
    }

    fn play(&self) -> Option<&Play> {
        self.play.as_ref()?.as_ref().ok()
    }

    /// The page is locked only to a game that has been dealt, so a damaged link locks nothing.
    fn begin(&mut self, cx: &mut Context) {
        let setup = &self.setup;
        cx.need_deck(&setup.deck);
        let Some(loaded) = cx.library.loaded(&setup.deck).cloned() else { return };
        let play =
            loaded.map_err(|fault| SimpleFault::Unopened(setup.deck.clone(), fault)).and_then(|deck| {
                (Play::resume(setup, &deck, cx).or_else(|| Play::deal(setup, &deck, cx)))
                    .ok_or(SimpleFault::TooFewCards)
            });
        if play.is_ok() {
            if cx.store.lock().as_ref() != Some(setup) {
                cx.store.set_lock(Some(setup));
            }
            cx.out.focus(Focus::Board);
        }
        self.play = Some(play);
    }

    fn left(&self) -> SimpleEvent {
        let has_deck = !matches!(self.play, Some(Err(SimpleFault::Unopened(..))));
        SimpleEvent::Left(if has_deck { Route::Deck(self.setup.deck.clone(), None) } else { Route::Home })
    }
}
