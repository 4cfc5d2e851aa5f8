//! What a session holds, and how one comes to be.

use lianlian::Millis;
use lianlian_formats::games::{AnyGame, Phase};
use lianlian_formats::ranking::Ranking;
use lianlian_formats::results::Outcome;
use lianlian_formats::save::{Extras, Readings, SavedGame};
use lianlian_scene::Pieces;

use crate::common::digest::digest;
use crate::common::time::GameClock;
use crate::decks::card_set::CardSet;
use crate::games::controls::Timer;
use crate::games::driver::GameDriver;
use crate::games::recipe::Recipe;
use crate::games::{self, Dealt};
use crate::navigation::slot::Slot;
use crate::platform::context::Context;
use crate::records::results::Reading;
use crate::records::{Entrant, Stars};

pub(crate) struct Session {
    pub(super) slot: Slot,
    /// As last saved or loaded.
    pub(super) saved: SavedGame,
    pub(super) driver: Box<dyn GameDriver>,
    pub(super) recipe: Option<Recipe>,
    pub(super) clock: GameClock,
    /// Tells this session's board from the last one's.
    pub(super) serial: u64,
    /// `None` until the pictures are at hand. From then on only the player changes them.
    pub(super) card_set: Option<CardSet>,
    /// Whether Start was pressed before that.
    pub(super) wants_to_start: bool,
    /// Whether a timed preview waits, covered, for the player to come back.
    pub(super) is_preview_held: bool,
    /// Whether the game is being played in this tab, not merely shown.
    pub(super) is_driven: bool,
    pub(super) rival: Option<Rival>,
    pub(super) replay: Option<Replay>,
    /// Set once the end has been recorded.
    pub(super) outcome: Option<Outcome>,
}

/// The game that a friend sent.
pub(super) struct Rival {
    pub pair_times: Vec<Millis>,
    pub entrant: Entrant,
}

/// A game going by: a friend's, or the solution.
pub(super) struct Replay {
    pub whole: Box<dyn GameDriver>,
    pub frame: Box<dyn GameDriver>,
    pub first: usize,
    pub step: usize,
    /// `None` while it is held.
    pub next_at: Option<Millis>,
}

impl Session {
    /// A game that has just been dealt. `saved` brings what goes with it: a rival, a theme, labels.
    pub fn dealt(slot: Slot, dealt: impl Into<Dealt>, saved: SavedGame, cx: &mut Context) -> Self {
        let Dealt { driver, recipe } = dealt.into();
        let (id, deal) = (cx.rng.id(), recipe.map(|recipe| recipe.query(None)).unwrap_or_default());
        let saved = SavedGame {
            id,
            slot: slot.to_string(),
            at: 0,
            code: String::new(),
            deal,
            practice: false,
            continues: None,
            ..saved
        };
        Self::assembled(slot, driver, saved, GameClock::new(cx.now))
    }

    /// It comes back paused, if it can be: nothing moves in a game that is only being looked at.
    pub fn resumed(saved: SavedGame, cx: &Context) -> Option<Self> {
        let readings = saved.clock.unwrap_or(Readings { game: saved.at, device: saved.at });
        let (slot, mut driver) = (Slot::parse(&saved.slot)?, games::load(&saved.code, saved.extras)?);
        if driver.phase(readings.game) == Phase::Playing && driver.has_moves() {
            driver.pause(readings.game);
        }
        let mut session = Self::assembled(slot, driver, saved, GameClock::stopped_at(readings.game, cx.now));
        session.hold_timed_preview(cx);
        if !session.is_preview_held {
            session.clock = GameClock::resumed(readings, cx.now);
        }
        Some(session)
    }

    /// The rules have no pause in a preview, so the clock that they are told stands still.
    pub(super) fn hold_timed_preview(&mut self, cx: &Context) {
        let is_timed = || matches!(self.driver.controls(self.time(cx)).meters.timer, Some(Timer::Preview(_)));
        if self.phase(cx) == Phase::Preview && is_timed() {
            self.is_preview_held = true;
            self.clock.set_frozen(true, cx.now);
        }
    }

    pub(super) fn is_paused(&self, cx: &Context) -> bool {
        self.is_preview_held || self.phase(cx) == Phase::Paused
    }

    /// The game that this tab last had in the slot, else the slot's latest, else a new deal.
    pub fn open(slot: Slot, cx: &mut Context) -> Option<Self> {
        let (name, claimed) = (slot.to_string(), cx.tab.claimed(slot));
        let in_slot = cx.store.games().filter(|game| game.slot == name);
        let Some(saved) = in_slot.max_by_key(|game| (Some(&*game.id) == claimed, game.at)).cloned() else {
            return Some(Self::dealt(slot, games::deal(slot, cx)?, SavedGame::default(), cx));
        };
        cx.tab.claim(slot, &saved.id);
        Self::resumed(saved, cx)
    }

    fn assembled(slot: Slot, driver: Box<dyn GameDriver>, saved: SavedGame, clock: GameClock) -> Self {
        let rival = games::load(&saved.rival, Extras::default()).map(|driver| Rival {
            pair_times: driver.pair_times(),
            entrant: Entrant::of(&saved.rival_signature(), &driver.game()),
        });
        Self {
            serial: digest(&saved.id).into(),
            recipe: Recipe::stored(slot.game(), &saved.deal),
            slot,
            saved,
            driver,
            clock,
            card_set: None,
            wants_to_start: false,
            is_preview_held: false,
            is_driven: false,
            rival,
            replay: None,
            outcome: None,
        }
    }

    pub fn slot(&self) -> Slot {
        self.slot
    }

    pub fn game(&self) -> AnyGame {
        self.driver.game()
    }

    pub fn has_tiles(&self) -> bool {
        self.driver.info().pieces == Pieces::Tiles
    }

    pub fn has_ended(&self) -> bool {
        self.outcome.is_some()
    }

    /// Whether there is play to lose. A table that is laid at once has none until a card is turned.
    pub fn is_under_way(&self, cx: &Context) -> bool {
        let is_begun = !self.starts_at_once() && self.phase(cx) != Phase::Ready;
        !self.has_ended() && (is_begun || self.driver.has_moves())
    }

    pub fn is_begun(&self, cx: &Context) -> bool {
        self.phase(cx) != Phase::Ready
    }

    pub(super) fn time(&self, cx: &Context) -> Millis {
        self.clock.read(cx.now)
    }

    pub(super) fn phase(&self, cx: &Context) -> Phase {
        self.driver.phase(self.time(cx))
    }

    pub(super) fn ranking(&self) -> Ranking {
        match self.slot {
            Slot::Relaxed(game) => Ranking::Relaxed(game),
            Slot::Deck(game) => Ranking::Deck(game),
            _ if self.rival.is_some() => Ranking::Challenge(self.slot.game(), Some(self.driver.info().pairs)),
            _ if self.is_pasted() => Ranking::Pasted,
            _ => self.driver.info().ranking,
        }
    }

    /// Earlier releases kept a pasted board among the free games.
    pub(super) fn is_pasted(&self) -> bool {
        self.slot == Slot::Pasted || !self.saved.labels.is_empty()
    }

    /// Whether this is a level from a link, which the player's own Journey has not opened yet.
    pub(super) fn is_visit(&self, cx: &Context) -> bool {
        let results = cx.store.results();
        matches!(self.slot, Slot::Journey(level) if results.reading() == Reading::Done && !Stars::of(results).is_open(level))
    }

    /// Whether play begins without Start.
    pub(super) fn starts_at_once(&self) -> bool {
        self.driver.info().starts_at_once || self.slot.is_relaxed()
    }
}
