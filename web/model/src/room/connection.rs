//! The connection to a room, which is made again whenever it drops or falls silent.

use lianlian::Millis;
use lianlian::room::protocol::{self, Hello, Request};
use lianlian::room::{Code, limits};

use crate::platform::context::Context;
use crate::platform::effect::{Effect, Socket};
use crate::platform::notice::Notice;

/// A dead connection may look open for minutes.
const LONGEST_SILENCE: Millis = 5 * limits::BEAT / 2;
/// Safari may leave a page's first socket hanging, and open a second at once.
const FIRST_TIMEOUT: Millis = 5_000;
/// Firefox holds a socket back for longer after each one that fails, up to a minute.
const LONGEST_TIMEOUT: Millis = 65_000;
const FIRST_RETRY: Millis = 200;
const LONGEST_RETRY: Millis = 3_000;
/// After this many failures in a row, a plain request must find the server before another socket is tried.
const SOCKET_TRIES: u32 = 3;

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// Until this time.
    Down(Millis),
    /// This and the next two have the time at which they are given up.
    Probing(Millis),
    Connecting(Millis),
    Up(Millis),
    Stopped,
}

pub(super) struct Connection {
    state: State,
    /// Tells this connection's messages from an earlier one's. It is 0 before the first.
    attempt: u64,
    /// In a row.
    failures: u32,
}

impl Connection {
    pub fn new() -> Self {
        Self { state: State::Down(0), attempt: 0, failures: 0 }
    }

    pub fn is_up(&self) -> bool {
        matches!(self.state, State::Up(_))
    }

    /// Whether it has been tried again and again, or given up.
    pub fn has_failed(&self) -> bool {
        self.failures >= SOCKET_TRIES || self.state == State::Stopped
    }

    pub fn is_current(&self, attempt: u64) -> bool {
        attempt == self.attempt && self.deadline().is_some()
    }

    pub fn next_wake(&self) -> Option<Millis> {
        if let State::Down(at) = self.state { Some(at) } else { self.deadline() }
    }

    pub fn is_silent(&self, cx: &Context) -> bool {
        self.deadline().is_some_and(|at| cx.now.steady >= at)
    }

    /// Says whether it did.
    pub fn connect_if_due(&mut self, code: Code, hello: &Hello, cx: &mut Context) -> bool {
        if !matches!(self.state, State::Down(at) if cx.now.steady >= at) {
            return false;
        }
        let timeout = if self.attempt == 0 { FIRST_TIMEOUT } else { LONGEST_SILENCE };
        self.attempt = cx.rng.next_u64();
        if self.failures < SOCKET_TRIES {
            self.open(code, hello, timeout, cx);
        } else {
            self.state = State::Probing(cx.now.steady + timeout);
            cx.out.push_effect(Effect::Socket(Socket::Probe { attempt: self.attempt, code }));
        }
        true
    }

    /// The server has answered a probe.
    pub fn on_reached(&mut self, attempt: u64, code: Code, hello: &Hello, cx: &mut Context) {
        if attempt == self.attempt && matches!(self.state, State::Probing(_)) {
            self.open(code, hello, LONGEST_TIMEOUT, cx);
        }
    }

    pub fn on_message(&mut self, cx: &Context) {
        self.state = State::Up(cx.now.steady + LONGEST_SILENCE);
        self.failures = 0;
    }

    /// Says whether it went.
    pub fn send(&self, request: &Request, cx: &mut Context) -> bool {
        if self.is_up() {
            cx.out.push_effect(Effect::Socket(Socket::Send(protocol::write(request))));
        }
        self.is_up()
    }

    /// What the player asks for is not kept for later, when it might surprise them.
    pub fn send_or_notify(&self, request: &Request, cx: &mut Context) {
        if !self.send(request, cx) {
            cx.out.notify(Notice::RoomOutOfReach);
        }
    }

    /// A class that lost its network together does not reconnect together.
    pub fn retry_later(&mut self, cx: &mut Context) {
        self.stop(cx);
        let wait = LONGEST_RETRY.min(FIRST_RETRY.saturating_mul(2u64.saturating_pow(self.failures)));
        self.state = State::Down(cx.now.steady + wait / 2 + cx.rng.next_u64() % wait);
        self.failures += 1;
    }

    pub fn retry_now(&mut self) {
        if let State::Down(at) = &mut self.state {
            *at = 0;
        }
    }

    pub fn stop(&mut self, cx: &mut Context) {
        self.state = State::Stopped;
        cx.out.push_effect(Effect::Socket(Socket::Close));
    }

    fn open(&mut self, code: Code, hello: &Hello, timeout: Millis, cx: &mut Context) {
        self.state = State::Connecting(cx.now.steady + timeout);
        cx.out.push_effect(Effect::Socket(Socket::Open {
            attempt: self.attempt,
            code,
            hello: protocol::write(hello),
        }));
    }

    fn deadline(&self) -> Option<Millis> {
        match self.state {
            State::Probing(at) | State::Connecting(at) | State::Up(at) => Some(at),
            State::Down(_) | State::Stopped => None,
        }
    }
}
