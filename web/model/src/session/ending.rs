//! The end of a game: it is counted once, and stays on screen across a reload.

use lianlian_formats::games::Phase;
use lianlian_formats::ranking::Ranking;
use lianlian_formats::results::{Outcome, PlayerScore};

use super::state::Session;
use crate::games::controls::Seat;
use crate::navigation::slot::Slot;
use crate::platform::context::Context;
use crate::platform::effect::Focus;
use crate::platform::notice::Sound;
use crate::records;

impl Session {
    /// The finished game that this tab was showing.
    pub fn reopened(cx: &Context) -> Option<Self> {
        let (game, outcome) = cx.tab.ended()?;
        Some(Self { outcome: Some(outcome), ..Self::resumed(game, cx)? })
    }

    /// Records the game if it has just ended, and says whether it has.
    pub fn record_if_ended(&mut self, cx: &mut Context) -> bool {
        let phase = self.phase(cx);
        if self.has_ended() || !phase.is_over() {
            return false;
        }
        self.driver.pause(self.time(cx));
        self.outcome = Some(self.record(cx));
        let last = self.snapshot(cx);
        cx.tab.set_ended(Some(last).zip(self.outcome.clone()));
        if self.is_round() {
            self.lay_next_round(cx);
        }
        cx.out.drop_remark();
        cx.out.focus(Focus::Result);
        cx.out.sound(if phase == Phase::Won { Sound::Win } else { Sound::Lose });
        true
    }

    /// Puts a result in the game's place. One that is not over counts as given up.
    pub(super) fn record(&self, cx: &mut Context) -> Outcome {
        // The id follows from the game's, so even two tabs that end it at once store one result.
        let id = format!("{}-end", self.saved.id);
        let mut outcome = Outcome::of(&self.driver.game(), id, self.time(cx));
        outcome.at = records::ending_time(cx.store.results(), self.ranking(), cx.now.wall);
        let ranking = match self.slot {
            Slot::Journey(level) if self.is_visit(cx) => Ranking::Visit(level.number()),
            _ => self.ranking(),
        };
        outcome.ranking = ranking.to_string();
        outcome.continues = self.saved.continues.clone();
        (outcome.deal, outcome.practice) = (self.saved.deal.clone(), self.saved.practice);
        let score = |seat: &Seat| PlayerScore {
            name: cx.store.preferences().name_of(seat.player),
            pairs: seat.pairs as u8,
        };
        outcome.players = self.driver.controls(self.time(cx)).meters.seats.iter().map(score).collect();
        outcome.helped |= self.was_given_away(cx) || self.was_seen_in_challenge(cx);
        outcome.helped |=
            self.rival.as_ref().is_some_and(|rival| rival.entrant.had_stricter_rules(&self.driver.game()));
        outcome.reply = self.reply(cx).map(|reply| reply.signed(""));
        // The game's room is freed first, so that the result fits where storage is nearly full.
        cx.store.remove_game(&self.saved.id);
        cx.store.put_result(outcome.clone());
        outcome
    }

    /// A lost game that goes on needs an id of its own. The loss counts until this one ends.
    pub(super) fn revive(&mut self, cx: &mut Context) {
        if self.has_ended() && !self.phase(cx).is_over() {
            self.saved.continues = self.outcome.take().map(|loss| loss.id);
            self.saved.id = cx.rng.id();
            cx.tab.set_ended(None);
        }
    }

    /// Throws an unfinished game away. One with something at stake counts as given up.
    pub fn discard(&self, cx: &mut Context) {
        if self.stake(cx).is_some() {
            self.record(cx);
        }
        cx.store.remove_game(&self.saved.id);
    }
}
