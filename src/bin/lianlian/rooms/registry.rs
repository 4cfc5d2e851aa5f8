//! All the rooms of one process, and the limits on them together. `docs/rooms.md` repeats those.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lianlian::Millis;
use lianlian::room::protocol::{Hello, Intent, Refusal, Reply, Request};
use lianlian::room::{Code, Pass, Room};
use tokio::sync::Semaphore;
use tokio::time::Instant;

use super::caller::Caller;
use super::guesses::{Guesses, WRONG_TURN};
use super::open_room::OpenRoom;

const MOST_ROOMS: usize = 1_000;
/// A whole school may share one address.
const MOST_ROOMS_OF_CALLER: usize = 200;
const MOST_CONNECTIONS: usize = 10_000;
const ALL_DECKS: usize = 120_000_000;

pub type Admission = Result<(Arc<OpenRoom>, Pass), Refusal>;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Load {
    pub rooms: usize,
    pub connections: usize,
    /// Since the server started.
    pub refused: u64,
}

pub struct Registry {
    pub connections: Semaphore,
    refused: AtomicU64,
    began: Instant,
    /// It is locked before a room is, never after.
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    rooms: HashMap<Code, Arc<OpenRoom>>,
    guesses: Guesses,
    deck_bytes: HashMap<Code, usize>,
}

impl Registry {
    pub fn new() -> Self {
        Self {
            connections: Semaphore::new(MOST_CONNECTIONS),
            refused: AtomicU64::new(0),
            began: Instant::now(),
            state: Mutex::default(),
        }
    }

    pub fn load(&self) -> Load {
        Load {
            rooms: self.state().rooms.len(),
            connections: MOST_CONNECTIONS - self.connections.available_permits(),
            refused: self.refused.load(Ordering::Relaxed),
        }
    }

    pub fn count_refusal(&self) {
        self.refused.fetch_add(1, Ordering::Relaxed);
    }

    pub fn now(&self) -> Millis {
        self.began.elapsed().as_millis() as Millis
    }

    /// From an address that has guessed too often, a right code waits as a wrong one does, or the wait would tell
    /// them apart. Those with a seat never wait.
    pub async fn admit(self: &Arc<Self>, code: Code, hello: &Hello, caller: Caller) -> Admission {
        let turns = self.state().guesses.turns(caller, self.now());
        let Some(turns) = turns else { return self.try_code(code, hello, caller) };
        if let Some(admission) = self.come_back(code, hello) {
            return admission;
        }
        let Ok(turn) = turns.acquire_owned().await else { return Err(Refusal::Busy) };
        let admission = self.try_code(code, hello, caller);
        if is_wrong_code(&admission) {
            // Hanging up does not end the turn.
            tokio::spawn(async move {
                tokio::time::sleep(WRONG_TURN).await;
                drop(turn);
            });
        }
        admission
    }

    fn come_back(&self, code: Code, hello: &Hello) -> Option<Admission> {
        let open = self.state().rooms.get(&code).cloned()?;
        let pass = open.change(|room, now| room.come_back(hello, now))?;
        Some(pass.map(|pass| (open, pass)))
    }

    fn try_code(self: &Arc<Self>, code: Code, hello: &Hello, caller: Caller) -> Admission {
        let mut state = self.state();
        let admission = match state.rooms.get(&code).cloned() {
            Some(open) => open.change(|room, now| room.enter(hello, now)).map(|pass| (open, pass)),
            None if hello.intent == Intent::Create => self.open(&mut state, code, hello, caller),
            None => Err(Refusal::NoRoom),
        };
        if is_wrong_code(&admission) {
            state.guesses.count_wrong(caller, self.now());
        }
        admission
    }

    pub fn handle(
        &self,
        code: Code,
        open: &OpenRoom,
        pass: Pass,
        request: Request,
    ) -> Result<Vec<Reply>, Refusal> {
        if !matches!(request, Request::Choose(_)) {
            return open.change(|room, now| room.handle(pass, request, 0, now));
        }
        let mut state = self.state();
        if !state.rooms.get(&code).is_some_and(|listed| std::ptr::eq(&**listed, open)) {
            return Err(Refusal::NoRoom);
        }
        state.deck_bytes.remove(&code);
        let space = ALL_DECKS - state.deck_bytes.values().sum::<usize>();
        open.change(|room, now| {
            let replies = room.handle(pass, request, space, now);
            state.deck_bytes.insert(code, room.deck_bytes());
            replies
        })
    }

    fn open(self: &Arc<Self>, state: &mut State, code: Code, hello: &Hello, caller: Caller) -> Admission {
        let of_caller = state.rooms.values().filter(|open| open.opener == caller).count();
        if state.rooms.len() >= MOST_ROOMS || of_caller >= MOST_ROOMS_OF_CALLER {
            return Err(Refusal::TooManyRooms);
        }
        let (room, pass) = Room::open(hello, RandomState::new().hash_one(code), 0)?;
        let open = Arc::new(OpenRoom::new(room, caller));
        let registry = self.clone();
        state.rooms.insert(code, open.clone());
        tracing::debug!(rooms = state.rooms.len(), "a room opened");
        let running = open.clone();
        tokio::spawn(async move {
            running.run().await;
            let mut state = registry.state();
            state.rooms.remove(&code);
            state.deck_bytes.remove(&code);
            tracing::debug!(rooms = state.rooms.len(), "a room closed");
        });
        Ok((open, pass))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn is_wrong_code(admission: &Admission) -> bool {
    matches!(admission, Err(Refusal::NoRoom | Refusal::CodeTaken | Refusal::WrongSeatCode))
}
