//! Watching a game go by. The one being played waits, paused.

use lianlian::Millis;
use lianlian_formats::games::AnyGame;
use lianlian_formats::results::Outcome;
use lianlian_formats::save::SavedGame;

use super::state::{Replay, Session};
use crate::games;
use crate::games::driver::GameDriver;
use crate::navigation::slot::Slot;
use crate::platform::context::Context;
use crate::platform::effect::Focus;

const PACE: Millis = 800;

impl Session {
    /// Someone's finished game, to be watched and no more.
    pub fn on_show(game: AnyGame, theme: String, cx: &mut Context) -> Option<Self> {
        let (slot, outcome) = (Slot::Challenge(game.ranking().game()), Outcome::of(&game, String::new(), 0));
        let saved = SavedGame { theme, ..SavedGame::default() };
        let mut session =
            Self { outcome: Some(outcome), ..Self::dealt(slot, games::driver(game.clone())?, saved, cx) };
        session.watch(games::driver(game)?, 0, cx);
        Some(session)
    }

    pub(super) fn watch(&mut self, whole: Box<dyn GameDriver>, first: usize, cx: &mut Context) {
        if let Some(frame) = whole.frame(first, None) {
            self.note_given_away(cx);
            self.replay =
                Some(Replay { whole, frame, first, step: first, next_at: Some(self.time(cx) + PACE) });
            cx.out.focus(Focus::Tools);
        }
    }

    pub(super) fn run_replay(&mut self, running: bool, cx: &Context) {
        let next_at = running.then_some(self.time(cx) + PACE);
        if let Some(replay) = &mut self.replay {
            replay.next_at = next_at;
        }
    }

    /// Holds the replay, and says whether there was such a step.
    pub(super) fn step_replay(&mut self, by: isize, cx: &mut Context) -> bool {
        let Some(replay) = &mut self.replay else { return false };
        replay.next_at = None;
        let Some(step) = replay.step.checked_add_signed(by).filter(|&step| step >= replay.first) else {
            return false;
        };
        let Some(frame) = replay.whole.frame(step, (by > 0).then_some(&mut cx.out)) else { return false };
        (replay.step, replay.frame) = (step, frame);
        true
    }

    pub(super) fn wake_replay(&mut self, cx: &mut Context) {
        let is_due =
            self.replay.as_ref().and_then(|replay| replay.next_at).is_some_and(|at| self.time(cx) >= at);
        if is_due && self.step_replay(1, cx) {
            self.run_replay(true, cx);
        }
    }
}
