//! Starting, pausing, and handing the player's input to the table.

use lianlian::{Cell, Millis};
use lianlian_formats::games::Phase;
use lianlian_formats::save::Extras;

use super::state::Session;
use crate::common::fault::Fault;
use crate::common::time::Now;
use crate::decks::card_set::CardSet;
use crate::games;
use crate::games::controls::Command;
use crate::games::driver::{GameDriver, Reaction, UpdateContext};
use crate::games::findings::Findings;
use crate::platform::context::Context;
use crate::platform::effect::Focus;
use crate::platform::notice::{Notice, Sound};

impl Session {
    pub fn pick(&mut self, cell: Cell, cx: &mut Context) {
        if self.replay.is_none() {
            self.take_turn(cx, |driver, turn| driver.pick(cell, turn));
        }
    }

    /// A slow press or a right click may be an accident, so it shows twins only where that costs no ranking.
    pub fn peek(&mut self, cell: Cell, cx: &mut Context) {
        if self.is_ranked() && !self.driver.controls(self.time(cx)).meters.helped {
            self.pick(cell, cx);
        } else if self.replay.is_none() {
            self.take_turn(cx, |driver, turn| driver.peek(cell, turn));
        }
    }

    pub fn command(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Start => {
                self.wants_to_start = self.phase(cx) == Phase::Ready || self.is_paused(cx);
                self.replay.take_if(|_| self.wants_to_start);
            }
            Command::Pause if self.driver.info().can_pause && self.phase(cx) == Phase::Playing => {
                self.is_driven = true;
                self.step_away(cx);
                cx.out.focus(Focus::Panel);
            }
            Command::WatchRival if self.has_ended() => {
                if let Some(rival) = games::load(&self.saved.rival, Extras::default()) {
                    self.watch(rival, 0, cx);
                }
            }
            Command::WatchOwn if self.has_ended() => {
                if let Some(own) = games::driver(self.driver.game()) {
                    self.watch(own, 0, cx);
                }
            }
            Command::RunReplay(running) => self.run_replay(running, cx),
            Command::StepReplay(by) => drop(self.step_replay(by, cx)),
            Command::CloseReplay => {
                self.replay = None;
                cx.out.focus(Focus::Panel);
            }
            _ if self.replay.is_none() => self.take_turn(cx, |driver, turn| driver.command(command, turn)),
            _ => {}
        }
    }

    pub fn toggle_pause(&mut self, cx: &mut Context) {
        match &self.replay {
            Some(replay) => self.run_replay(replay.next_at.is_none(), cx),
            None if self.is_paused(cx) => self.command(Command::Start, cx),
            None => self.command(Command::Pause, cx),
        }
    }

    pub fn studied(&mut self, ticket: u64, study: Result<Findings, Fault>, cx: &mut Context) {
        // The answer may come while other pictures load, and must not be missed.
        let card_set = self.card_set.clone().unwrap_or_else(|| CardSet::of_labels(&[]));
        let reaction = self.with_driver(&card_set, cx, |driver, turn| driver.studied(ticket, study, turn));
        self.react(reaction, cx);
    }

    /// The player has stopped looking: pause, where the game allows it.
    pub fn step_away(&mut self, cx: &mut Context) {
        self.wants_to_start = false;
        self.run_replay(false, cx);
        let is_driven = std::mem::take(&mut self.is_driven);
        if self.phase(cx) == Phase::Playing && self.driver.info().can_pause {
            self.driver.pause(self.time(cx));
        }
        self.hold_timed_preview(cx);
        // Writing a game that is only on show here would disturb the tab that plays it.
        if is_driven && cx.store.game(&self.saved.id).is_some() {
            self.save(cx);
        }
    }

    pub fn come_back(&mut self, hidden_at: Now, cx: &Context) {
        self.clock.catch_up(hidden_at, cx.now);
    }

    /// Brings the session up to date, after any message. While the board is covered its clock stands still.
    pub fn settle(&mut self, is_covered: bool, cx: &mut Context) {
        if cx.store.preferences().untimed && self.driver.drop_preview_limit(self.time(cx)) {
            // The cards that a game wears go by its rules too.
            self.card_set = None;
        }
        self.apply_deck(cx);
        if self.wants_to_start && self.card_set.is_some() {
            self.is_preview_held = false;
        }
        let is_frozen =
            (is_covered || self.is_preview_held || self.card_set.is_none()) && self.driver.info().can_pause;
        self.clock.set_frozen(is_frozen, cx.now);
        let starts_itself = self.starts_at_once() && self.phase(cx) == Phase::Ready;
        if self.card_set.is_some() && (std::mem::take(&mut self.wants_to_start) || starts_itself) {
            self.start(cx);
        }
        self.wake_replay(cx);
        self.take_turn(cx, |driver, turn| driver.wake(turn));
    }

    /// How long until something changes by itself.
    pub fn next_wake(&self, cx: &Context) -> Option<Millis> {
        let time = self.time(cx);
        let replay = self.replay.as_ref().and_then(|replay| replay.next_at).map(|at| at.saturating_sub(time));
        let played = Some(self.driver.elapsed(time)).filter(|_| self.phase(cx) == Phase::Playing);
        let ghost = self.rival.as_ref().zip(played).and_then(|(rival, played)| {
            rival.pair_times.iter().find(|&&at| at > played).map(|at| at - played)
        });
        [self.driver.next_wake(time), replay, ghost]
            .into_iter()
            .flatten()
            .min()
            .filter(|_| !self.clock.is_frozen())
    }

    fn start(&mut self, cx: &mut Context) {
        let Some(card_set) = self.card_set.clone() else { return };
        if self.phase(cx) == Phase::Ready {
            self.note_try(cx);
            if !self.saved.practice && self.was_seen_in_challenge(cx) {
                cx.out.notify(Notice::SeenInChallenge);
            }
        }
        self.with_driver(&card_set, cx, |driver, turn| driver.start(turn));
        if !self.slot.is_relaxed() && self.was_given_away(cx) && self.driver.mark_helped(self.time(cx)) {
            cx.out.notify(Notice::GivenAway);
        }
        cx.out.focus(if self.phase(cx) == Phase::Preview { Focus::Tools } else { Focus::Board });
        cx.out.sound(Sound::Start);
        self.is_driven = true;
        self.save_if_worth_it(cx);
    }

    /// A table without its pictures shows nothing, and so takes no input.
    fn take_turn(
        &mut self,
        cx: &mut Context,
        act: impl FnOnce(&mut dyn GameDriver, &mut UpdateContext) -> Reaction,
    ) {
        if let Some(card_set) = self.card_set.clone() {
            let reaction = self.with_driver(&card_set, cx, act);
            self.react(reaction, cx);
        }
    }

    fn with_driver<T>(
        &mut self,
        card_set: &CardSet,
        cx: &mut Context,
        act: impl FnOnce(&mut dyn GameDriver, &mut UpdateContext) -> T,
    ) -> T {
        let time = self.time(cx);
        let mut turn = UpdateContext {
            time,
            preferences: cx.store.preferences(),
            card_set,
            rng: &mut cx.rng,
            out: &mut cx.out,
        };
        act(&mut *self.driver, &mut turn)
    }

    fn react(&mut self, reaction: Reaction, cx: &mut Context) {
        match reaction {
            Reaction::None => return,
            Reaction::Changed => return self.save(cx),
            Reaction::Played => {}
            Reaction::MixedUp(faces) => self.note_mix_up(faces),
            Reaction::Hinted => self.note_given_away(cx),
            Reaction::Solved(whole, first) => {
                self.driver.pause(self.time(cx));
                self.watch(whole, first, cx);
            }
        }
        self.is_driven = true;
        self.revive(cx);
        self.discard_replaced(cx);
        self.save_as_latest(cx);
    }
}
