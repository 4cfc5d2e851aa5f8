//! Watching a game go by: a friend's, one's own, or the solution.

use lianlian::Millis;

use crate::games::controls::{Command, Controls, Tool};
use crate::games::driver::GameDriver;
use crate::platform::output::Output;

const PACE: Millis = 800;

pub(super) struct Replay {
    whole: Box<dyn GameDriver>,
    frame: Box<dyn GameDriver>,
    first: usize,
    step: usize,
    /// `None` while it is paused.
    next_at: Option<Millis>,
}

impl Replay {
    /// It runs from the step `first`.
    pub fn new(whole: Box<dyn GameDriver>, first: usize, time: Millis) -> Option<Self> {
        let frame = whole.frame(first, None)?;
        Some(Self { whole, frame, first, step: first, next_at: Some(time + PACE) })
    }

    pub fn frame(&self) -> &dyn GameDriver {
        &*self.frame
    }

    pub fn is_running(&self) -> bool {
        self.next_at.is_some()
    }

    pub fn set_running(&mut self, is_running: bool, time: Millis) {
        self.next_at = is_running.then_some(time + PACE);
    }

    /// Pauses, and says whether there was such a step.
    pub fn step(&mut self, by: isize, out: &mut Output) -> bool {
        self.next_at = None;
        let Some(step) = self.step.checked_add_signed(by).filter(|&step| step >= self.first) else {
            return false;
        };
        let Some(frame) = self.whole.frame(step, (by > 0).then_some(out)) else { return false };
        self.step = step;
        self.frame = frame;
        true
    }

    pub fn wake(&mut self, time: Millis, out: &mut Output) {
        if self.next_at.is_some_and(|at| time >= at) && self.step(1, out) {
            self.set_running(true, time);
        }
    }

    pub fn next_wake(&self, time: Millis) -> Option<Millis> {
        self.next_at.map(|at| at.saturating_sub(time))
    }

    pub fn controls(&self) -> Controls {
        let commands = [
            Command::RunReplay(!self.is_running()),
            Command::StepReplay(-1),
            Command::StepReplay(1),
            Command::CloseReplay,
        ];
        Controls {
            meters: self.frame.controls(0).meters,
            tools: commands.map(|command| Tool::new(command, true)).into(),
            ..Controls::default()
        }
    }
}
