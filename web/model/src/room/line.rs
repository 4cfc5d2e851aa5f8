//! The connection to a room, which is made again whenever it drops or falls silent.

use lianlian::Millis;
use lianlian::room::protocol::{self, Hello, Request};
use lianlian::room::{Code, limits};

use crate::context::Context;
use crate::effect::{Effect, Socket};

/// A dead connection may look open for minutes.
const LONGEST_SILENCE: Millis = 5 * limits::BEAT / 2;
const FIRST_RETRY: Millis = 200;
const LONGEST_RETRY: Millis = 3_000;

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// Until this time.
    Down(Millis),
    /// This and the next have the time at which they are given up.
    Calling(Millis),
    Up(Millis),
    Stopped,
}

pub(super) struct Line {
    state: State,
    /// Tells this connection's messages from an earlier one's.
    call: u64,
    retry_after: Millis,
}

impl Line {
    pub fn new() -> Self {
        Self { state: State::Down(0), call: 0, retry_after: FIRST_RETRY }
    }

    pub fn is_up(&self) -> bool {
        matches!(self.state, State::Up(_))
    }

    /// Whether it has been tried again and again, or given up.
    pub fn has_failed(&self) -> bool {
        self.retry_after == LONGEST_RETRY || self.state == State::Stopped
    }

    pub fn is_on(&self, call: u64) -> bool {
        call == self.call && matches!(self.state, State::Calling(_) | State::Up(_))
    }

    pub fn due(&self) -> Option<Millis> {
        match self.state {
            State::Down(at) | State::Calling(at) | State::Up(at) => Some(at),
            State::Stopped => None,
        }
    }

    pub fn is_silent(&self, cx: &Context) -> bool {
        matches!(self.state, State::Calling(at) | State::Up(at) if cx.now.steady >= at)
    }

    /// Says whether it did.
    pub fn call_if_due(&mut self, code: Code, hello: impl FnOnce() -> Hello, cx: &mut Context) -> bool {
        let is_due = matches!(self.state, State::Down(at) if cx.now.steady >= at);
        if is_due {
            (self.call, self.state) = (cx.dice.roll(), State::Calling(cx.now.steady + LONGEST_SILENCE));
            cx.out.ask(Effect::Socket(Socket::Open {
                call: self.call,
                code,
                hello: protocol::write(&hello()),
            }));
        }
        is_due
    }

    pub fn note_life(&mut self, cx: &Context) {
        (self.state, self.retry_after) = (State::Up(cx.now.steady + LONGEST_SILENCE), FIRST_RETRY);
    }

    /// Says whether it went.
    pub fn send(&self, request: &Request, cx: &mut Context) -> bool {
        if self.is_up() {
            cx.out.ask(Effect::Socket(Socket::Send(protocol::write(request))));
        }
        self.is_up()
    }

    /// A class that lost its network together does not call back together.
    pub fn drop_for_now(&mut self, cx: &mut Context) {
        self.stop(cx);
        self.state = State::Down(cx.now.steady + self.retry_after / 2 + cx.dice.roll() % self.retry_after);
        self.retry_after = LONGEST_RETRY.min(2 * self.retry_after);
    }

    pub fn hurry(&mut self) {
        if let State::Down(at) = &mut self.state {
            *at = 0;
        }
    }

    pub fn stop(&mut self, cx: &mut Context) {
        self.state = State::Stopped;
        cx.out.ask(Effect::Socket(Socket::Close));
    }
}
