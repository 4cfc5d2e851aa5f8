//! The round's board on this device. It runs ahead of the room, so a pick never waits.

use std::collections::VecDeque;
use std::rc::Rc;

use lianlian::room::protocol::{Deal, Progress, Request, RoundNews};
use lianlian::room::{RESHUFFLE_COST, RoundClock, Step, limits};
use lianlian::{Cell, Millis};
use lianlian_formats::games::Phase;
use lianlian_scene::BoardView;
use serde::{Deserialize, Serialize};

use super::battle::RoomBattle;
use crate::decks::card_set::CardSet;
use crate::decks::cards::{Card, Deck};
use crate::decks::id::DeckId;
use crate::games;
use crate::games::battle_view::BattleView;
use crate::games::driver::{Reaction, RoomDriver, UpdateContext};
use crate::platform::context::Context;
use crate::platform::notice::Speech;
use crate::playfield::{Playfield, Teaching, ViewOptions};
use crate::settings::Preferences;

/// At a table, how long a miss stays up before another device's next pick is shown.
const SHORTEST_MISS: Millis = 900;
/// Further behind than this many steps, a table is dealt afresh.
const MOST_UNSHOWN: usize = 16;

/// All of it that a reload needs.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Record {
    pub deal: Deal,
    pub clock: RoundClock,
    /// Which of the entrants the player is.
    pub entrant: Option<usize>,
    pub steps: Vec<Step>,
    pub confused: Vec<u8>,
    /// A racer's finishing time by this device, if they finished within the limit.
    pub time: Option<Millis>,
    pub is_over: bool,
    /// What the player's records hold of it.
    #[serde(default)]
    pub result: Option<RaceResult>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum RaceResult {
    /// A loss from the first move on, so that walking away counts too.
    Unfinished,
    /// In this time, and with no place from the room.
    Finished(Millis),
    Placed {
        place: usize,
        time: Option<Millis>,
        is_win: bool,
    },
}

pub(super) struct RoundBoard {
    record: Record,
    playfield: Playfield<dyn RoomDriver>,
    /// How many of the steps the room is known to have.
    confirmed: usize,
    /// The steps of others at a table that wait for a miss to be seen.
    unshown: VecDeque<Step>,
    miss_seen_at: Millis,
    battle: Option<RoomBattle>,
}

impl Record {
    pub fn new(round: &RoundNews, entrant: Option<usize>) -> Self {
        Self {
            deal: round.deal.clone(),
            clock: round.clock,
            entrant,
            steps: Vec::new(),
            confused: Vec::new(),
            time: None,
            is_over: false,
            result: None,
        }
    }
}

impl RoundBoard {
    /// `None` if its steps cannot be played.
    pub fn new(record: Record) -> Option<Self> {
        let playfield =
            Playfield::new(games::for_room(&record.deal, record.entrant.unwrap_or(0), &record.steps)?);
        let battle = RoomBattle::of(&record.deal, record.entrant);
        Some(Self { record, playfield, confirmed: 0, unshown: VecDeque::new(), miss_seen_at: 0, battle })
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn deal(&self) -> &Deal {
        &self.record.deal
    }

    pub fn driver(&self) -> &dyn RoomDriver {
        self.playfield.driver()
    }

    pub fn cards(&self) -> &[Card] {
        self.playfield.cards()
    }

    pub fn clock(&self) -> RoundClock {
        self.record.clock
    }

    pub fn card_set(&self) -> Option<&CardSet> {
        self.playfield.card_set()
    }

    pub fn has_cards(&self) -> bool {
        self.card_set().is_some()
    }

    pub fn is_class(&self) -> bool {
        self.deal().setup.rules.is_class()
    }

    pub fn is_table(&self) -> bool {
        self.deal().setup.rules.is_table()
    }

    pub fn is_cleared(&self) -> bool {
        self.driver().phase(0) == Phase::Won
    }

    pub fn is_cleared_in_time(&self) -> bool {
        self.is_cleared() && (self.is_table() || self.record.time.is_some())
    }

    /// Whether there is still something to play on it, or at a table to watch.
    pub fn is_in_play(&self) -> bool {
        let is_done = self.is_cleared() || self.is_class() && self.record.steps.len() >= limits::STEPS;
        !self.record.is_over && !is_done && (self.is_table() || self.record.entrant.is_some())
    }

    /// Whose turn it is, at a table.
    pub fn on_turn(&self) -> Option<usize> {
        self.is_table().then(|| self.driver().player())
    }

    /// At a table, an entrant's; in a race, the player's own.
    pub fn pairs_of(&self, entrant: usize) -> usize {
        self.driver().pairs_of(if self.is_table() { entrant } else { 0 })
    }

    pub fn follow_round(&mut self, round: &RoundNews) {
        self.record.is_over = round.is_over;
        self.record.clock = round.clock;
    }

    /// The room has gone. A racer can finish alone, even out of a pause, but a class game has no finish.
    pub fn go_on_alone(&mut self, now: Millis) {
        self.record.is_over |= self.is_class();
        self.record.clock.set_paused(false, now);
    }

    pub fn set_result(&mut self, result: RaceResult) {
        self.record.result = Some(result);
    }

    pub fn apply_deck(&mut self, id: DeckId, deck: Rc<Deck>) {
        let info = self.driver().info();
        let drawn = match &self.deal().cards[..] {
            [] => CardSet::draw(&id, &deck, info.faces, info.fingerprint),
            chosen => chosen.into(),
        };
        let card_set = CardSet::new(id, deck, &drawn, info.fingerprint);
        self.playfield.set_card_set(Some(card_set));
    }

    /// `time` is from the round's start. Gives what the room has to be told.
    pub fn pick(&mut self, cell: Cell, time: Millis, cx: &mut Context) -> Vec<Request> {
        let is_others_turn = self.on_turn().is_some_and(|player| Some(player) != self.record.entrant);
        if !self.is_in_play() || is_others_turn || !self.unshown.is_empty() {
            return Vec::new();
        }
        let seed = self.deal().seed;
        let Some((reaction, step)) = self.update(time, cx, |driver, cx| driver.pick_step(cell, seed, cx))
        else {
            return Vec::new();
        };
        if let Some(step) = step {
            self.note_own_step(step, time);
        }
        if let Reaction::Answered { face, is_right } = reaction {
            self.playfield.log_answer(face, is_right, cx);
        }
        // In Match the step itself tells the room what was missed.
        let (Reaction::Answered { face, is_right: false }, false) = (reaction, self.is_class()) else {
            return step.and(self.unconfirmed()).into_iter().collect();
        };
        let known = &mut self.record.confused;
        if usize::from(face) <= self.record.deal.cards.len() {
            known.push(face);
        }
        known.sort_unstable();
        known.dedup();
        self.unconfirmed().into_iter().chain(self.confusions()).collect()
    }

    /// Gives what the room has to be told.
    pub fn use_item(&mut self, slot: usize, time: Millis, cx: &mut Context) -> Option<Request> {
        let held = self
            .battle(time)?
            .items
            .get(slot)
            .copied()?
            .filter(|held| held.is_usable && self.is_in_play())?;
        self.update(time, cx, |driver, cx| driver.use_item(held.item, cx))?;
        self.note_own_step(Step::Use(slot as u8, held.item), time);
        self.unconfirmed()
    }

    pub fn battle(&self, time: Millis) -> Option<BattleView> {
        Some(self.battle.as_ref()?.view(&self.record.steps, self.pairs_of(0), time))
    }

    pub fn next_wake(&self, time: Millis) -> Option<Millis> {
        let battle = self.battle.as_ref().and_then(|battle| battle.next_change(time));
        let unshown = (!self.unshown.is_empty()).then(|| self.miss_seen_at.saturating_sub(time));
        self.driver()
            .next_wake(time)
            .into_iter()
            .chain(unshown)
            .chain(battle)
            .min()
            .filter(|_| self.has_cards())
    }

    pub fn wake(&mut self, time: Millis, cx: &mut Context) {
        while (time >= self.miss_seen_at || self.record.is_over)
            && let Some(step) = self.unshown.pop_front()
        {
            self.update(time, cx, |driver, cx| driver.follow(step, cx));
            self.note_step(step, time);
        }
        let is_in_play = self.is_in_play();
        if let Some(battle) = &mut self.battle {
            self.playfield.driver_mut().show_attack(battle.attack(time).filter(|_| is_in_play));
            if is_in_play {
                battle.sound_news(time, &mut cx.out);
            }
        }
        self.update(time, cx, |driver, cx| driver.wake(cx));
    }

    pub fn unconfirmed(&self) -> Option<Request> {
        let steps = self.record.steps.get(self.confirmed..)?;
        (!steps.is_empty() && !self.record.is_over).then(|| Request::Play {
            round: self.deal().round,
            from: self.confirmed,
            steps: steps.into(),
        })
    }

    pub fn confusions(&self) -> Option<Request> {
        let faces = self.record.confused.clone();
        (!faces.is_empty() && !self.record.is_over)
            .then_some(Request::Confuse { round: self.deal().round, faces })
    }

    pub fn follow_progress(&mut self, progress: &Progress) {
        if self.is_table() {
            self.follow(&progress.log);
        } else if let Some(&count) = self.record.entrant.and_then(|entrant| progress.steps.get(entrant)) {
            self.confirm(count);
        }
        if let Some(battle) = &mut self.battle {
            battle.follow(progress);
        }
    }

    fn confirm(&mut self, count: usize) {
        self.confirmed = self.confirmed.max(count);
    }

    /// Takes the room's steps for this board. The player's own further steps stand if they follow on from them.
    pub fn follow(&mut self, log: &[Step]) {
        self.confirm(log.len());
        match log.strip_prefix(&self.record.steps[..]) {
            _ if self.record.steps.starts_with(log) => {}
            Some(new) if self.is_table() && self.has_cards() && new.len() <= MOST_UNSHOWN => {
                self.unshown = new.iter().copied().collect();
            }
            _ => {
                if let Some(mut fresh) = Self::new(Record { steps: log.into(), ..self.record.clone() }) {
                    fresh.playfield.set_card_set(self.playfield.card_set().cloned());
                    fresh.confirmed = log.len();
                    *self = fresh;
                }
            }
        }
    }

    pub fn view(&self, shows_faces: bool, time: Millis, cx: &Context) -> BoardView {
        self.playfield.view(ViewOptions { id: self.deal().seed, time, shows_faces, may_widen: true }, cx)
    }

    pub fn teaching(&self, time: Millis, cx: &Context) -> Option<Teaching> {
        self.playfield.teaching(time, cx)
    }

    fn note_step(&mut self, step: Step, time: Millis) {
        self.record.steps.push(step);
        if step != Step::Skip && self.driver().shows_miss() {
            self.miss_seen_at = time + SHORTEST_MISS;
        }
    }

    fn note_own_step(&mut self, step: Step, time: Millis) {
        self.note_step(step, time);
        if self.is_cleared() && !self.is_table() {
            self.finish(time);
        }
    }

    fn finish(&mut self, time: Millis) {
        let is_in_time = self.clock().limit().is_none_or(|limit| time < limit);
        self.record.time = is_in_time.then_some(time + RESHUFFLE_COST * self.driver().reshuffles() as Millis);
    }

    fn update<T>(
        &mut self,
        time: Millis,
        cx: &mut Context,
        handle: impl FnOnce(&mut (dyn RoomDriver + 'static), &mut UpdateContext) -> T,
    ) -> Option<T> {
        // The solver's warning would be a hint.
        let preferences = Preferences { lost_notice: false, ..Preferences::clone(cx.store.preferences()) };
        let result = self.playfield.update(time, &preferences, cx, handle);
        // The driver knows seats, and not who is in them. The screen says whose turn it is.
        if let Some((_, Speech::Turned { next, .. })) = &mut cx.out.speech {
            *next = None;
        }
        result
    }
}
