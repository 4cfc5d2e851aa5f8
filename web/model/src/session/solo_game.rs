//! A game in its slot, with its clock and what is saved of it.

use lianlian::Millis;
use lianlian_formats::games::Phase;
use lianlian_formats::ranking::Ranking;
use lianlian_formats::results::Outcome;
use lianlian_formats::round::Round;
use lianlian_formats::save::{Extras, Readings, SavedGame};

use crate::common::time::{GameClock, Now};
use crate::games::controls::Timer;
use crate::games::driver::{DealInfo, GameDriver};
use crate::games::recipe::Recipe;
use crate::games::{self, Dealt};
use crate::learning::due::Review;
use crate::navigation::slot::Slot;
use crate::platform::context::Context;
use crate::playfield::Playfield;
use crate::records::results::Reading;
use crate::records::{Entrant, Stars};

pub(super) struct SoloGame {
    slot: Slot,
    /// As last saved or loaded.
    saved: SavedGame,
    playfield: Playfield,
    recipe: Option<Recipe>,
    clock: GameClock,
    /// Whether a timed preview waits, covered, for the player to come back.
    is_preview_held: bool,
    rival: Option<Rival>,
    review: Option<Review>,
    /// Set once the end has been recorded.
    outcome: Option<Outcome>,
}

/// The game that a friend sent.
pub(super) struct Rival {
    pub pair_times: Vec<Millis>,
    pub entrant: Entrant,
}

impl SoloGame {
    /// A game that has just been dealt. `saved` brings what goes with it: a rival, a deck, labels.
    pub fn dealt(slot: Slot, dealt: Dealt, saved: SavedGame, cx: &mut Context) -> Self {
        let saved = SavedGame {
            id: cx.rng.id(),
            slot: slot.to_string(),
            at: 0,
            code: String::new(),
            deal: dealt.recipe.map(|recipe| recipe.query(None)).unwrap_or_default(),
            practice: false,
            continues: None,
            ..saved
        };
        Self::new(slot, dealt.driver, saved, GameClock::new(cx.now))
    }

    /// It comes back paused, if it can be: nothing moves in a game that is only being looked at.
    pub fn resumed(saved: SavedGame, cx: &Context) -> Option<Self> {
        let readings = saved.clock.unwrap_or(Readings { game: saved.at, device: saved.at });
        let slot = Slot::parse(&saved.slot)?;
        let mut driver = games::load(&saved.code, saved.extras)?;
        if driver.phase(readings.game) == Phase::Playing && driver.has_moves() {
            driver.pause(readings.game);
        }
        let mut game = Self::new(slot, driver, saved, GameClock::stopped_at(readings.game, cx.now));
        game.hold_timed_preview(cx);
        if !game.is_preview_held {
            game.clock = GameClock::resumed(readings, cx.now);
        }
        Some(game)
    }

    /// The unfinished game with this id.
    pub fn load(id: &str, cx: &Context) -> Option<Self> {
        Self::resumed(cx.store.game(id)?.clone(), cx)
    }

    /// Of the wanted games in a slot, the one that this tab last had, else the latest.
    pub fn latest_in(slot: Slot, is_wanted: impl Fn(&SavedGame) -> bool, cx: &Context) -> Option<Self> {
        let name = slot.to_string();
        let claimed = cx.tab.claimed(slot);
        let wanted = cx.store.games().filter(|saved| saved.slot == name && is_wanted(saved));
        Self::resumed(wanted.max_by_key(|saved| (Some(&*saved.id) == claimed, saved.at))?.clone(), cx)
    }

    /// The slot's latest game, else a new deal.
    pub fn open(slot: Slot, cx: &mut Context) -> Option<Self> {
        let Some(game) = Self::latest_in(slot, |_| true, cx) else {
            return Some(Self::dealt(slot, games::deal(slot, cx)?, SavedGame::default(), cx));
        };
        game.claim(cx);
        Some(game)
    }

    fn new(slot: Slot, driver: Box<dyn GameDriver>, saved: SavedGame, clock: GameClock) -> Self {
        let rival = games::load(&saved.rival, Extras::default()).map(|driver| Rival {
            pair_times: driver.pair_times(),
            entrant: Entrant::of(&saved.rival_signature(), &driver.game()),
        });
        Self {
            recipe: Recipe::stored(slot.game(), &saved.deal),
            slot,
            saved,
            playfield: Playfield::new(driver),
            clock,
            is_preview_held: false,
            rival,
            review: None,
            outcome: None,
        }
    }

    pub fn slot(&self) -> Slot {
        self.slot
    }

    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    pub fn playfield(&self) -> &Playfield {
        &self.playfield
    }

    pub fn playfield_mut(&mut self) -> &mut Playfield {
        &mut self.playfield
    }

    pub fn driver(&self) -> &dyn GameDriver {
        self.playfield.driver()
    }

    pub fn info(&self) -> &DealInfo {
        self.driver().info()
    }

    pub fn recipe(&self) -> Option<&Recipe> {
        self.recipe.as_ref()
    }

    pub fn rival(&self) -> Option<&Rival> {
        self.rival.as_ref()
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn review_mut(&mut self) -> Option<&mut Review> {
        self.review.as_mut()
    }

    pub fn set_review(&mut self, review: Review) {
        self.review = Some(review);
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub fn has_ended(&self) -> bool {
        self.outcome.is_some()
    }

    pub fn ranking(&self) -> Ranking {
        match self.slot {
            Slot::Relaxed(game) => Ranking::Relaxed(game),
            Slot::Deck(game) => Ranking::Deck(game),
            Slot::Review => Ranking::Review,
            // A friend's run is no easier than one's own.
            _ if self.info().ranking == Ranking::Endless => Ranking::Endless,
            Slot::Drawn => Ranking::Pasted,
            _ if self.rival.is_some() => Ranking::Challenge(self.slot.game(), Some(self.info().pairs)),
            _ if self.is_pasted() => Ranking::Pasted,
            _ => self.info().ranking,
        }
    }

    /// Earlier releases kept a pasted board among the free games.
    pub fn is_pasted(&self) -> bool {
        self.slot == Slot::Pasted || !self.saved.labels.is_empty()
    }

    /// Whether this is a level from a link, which the player's own Journey has not opened yet. While results are
    /// missing, it is taken to be open.
    pub fn is_unopened_level(&self, cx: &Context) -> bool {
        let Slot::Journey(level) = self.slot else { return false };
        let results = cx.store.results();
        results.reading() == Reading::Done && !Stars::of(results).is_open(level)
    }

    /// Whether play begins without Start.
    pub fn starts_at_once(&self) -> bool {
        self.info().starts_at_once || self.slot.is_relaxed()
    }

    /// Whether there is play to lose. A game that starts at once has none until its first move.
    pub fn is_under_way(&self, cx: &Context) -> bool {
        let is_begun = !self.starts_at_once() && self.phase(cx) != Phase::Ready;
        !self.has_ended() && (is_begun || self.driver().has_moves())
    }

    pub fn time(&self, cx: &Context) -> Millis {
        self.clock.read(cx.now)
    }

    pub fn phase(&self, cx: &Context) -> Phase {
        self.driver().phase(self.time(cx))
    }

    pub fn is_paused(&self, cx: &Context) -> bool {
        self.is_preview_held || self.phase(cx) == Phase::Paused
    }

    pub fn is_preview_held(&self) -> bool {
        self.is_preview_held
    }

    pub fn is_clock_frozen(&self) -> bool {
        self.clock.is_frozen()
    }

    pub fn pause(&mut self, cx: &Context) {
        let time = self.time(cx);
        self.playfield.driver_mut().pause(time);
    }

    /// The rules have no pause in a preview, so the clock that they are told stands still.
    pub fn hold_timed_preview(&mut self, cx: &Context) {
        if self.phase(cx) == Phase::Preview
            && matches!(self.driver().controls(self.time(cx)).meters.timer, Some(Timer::Preview(_)))
        {
            self.is_preview_held = true;
            self.clock.set_frozen(true, cx.now);
        }
    }

    pub fn release_preview(&mut self) {
        self.is_preview_held = false;
    }

    /// The clock stands still while the board cannot be seen, in a game that can be paused.
    pub fn update_clock(&mut self, is_covered: bool, now: Now) {
        let is_unseen = is_covered || self.is_preview_held || self.playfield.card_set().is_none();
        self.clock.set_frozen(is_unseen && self.info().can_pause, now);
    }

    pub fn catch_up(&mut self, hidden_at: Now, now: Now) {
        self.clock.catch_up(hidden_at, now);
    }

    pub fn set_outcome(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
    }

    pub fn set_practice(&mut self, is_practice: bool) {
        self.saved.practice = is_practice;
    }

    pub fn set_id(&mut self, id: String) {
        self.saved.id = id;
    }

    /// Goes on under a new id, in place of the loss with this one. The loss counts until this game ends.
    pub fn continue_from(&mut self, loss: String, cx: &mut Context) {
        self.outcome = None;
        self.saved.continues = Some(loss);
        self.saved.id = cx.rng.id();
    }

    pub fn round_mut(&mut self) -> Option<&mut Round> {
        self.saved.round.as_mut()
    }

    pub fn clear_saved_deck(&mut self) {
        self.saved.theme.clear();
    }

    pub fn clear_replaced(&mut self) {
        self.saved.replaces = None;
    }

    pub fn was_saved(&self) -> bool {
        !self.saved.code.is_empty()
    }

    pub fn mark_unsaved(&mut self) {
        self.saved.code.clear();
    }

    /// Makes this the game that the tab comes back to in its slot.
    pub fn claim(&self, cx: &mut Context) {
        cx.tab.claim(self.slot, &self.saved.id);
    }

    pub fn save(&mut self, cx: &mut Context) {
        if !self.phase(cx).is_over() && self.review.is_none() {
            self.saved = self.snapshot(cx);
            self.claim(cx);
            cx.store.put_game(self.saved.clone());
        }
    }

    /// Saves what the player did, which makes this the latest game, whatever the device's clock says.
    pub fn save_as_latest(&mut self, cx: &mut Context) {
        let latest = cx.store.games().map(|game| game.at).fold(self.saved.at, u64::max);
        self.saved.at = latest.saturating_add(1).max(cx.now.wall);
        self.save(cx);
    }

    pub fn snapshot(&self, cx: &Context) -> SavedGame {
        let readings = self.clock.readings(cx.now);
        SavedGame {
            code: self.driver().code(readings.game),
            extras: self.driver().extras(),
            clock: Some(readings),
            ..self.saved.clone()
        }
    }
}
