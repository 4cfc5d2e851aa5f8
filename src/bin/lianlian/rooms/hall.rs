//! All the rooms of one process, and the limits on them together. `docs/rooms.md` repeats those.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lianlian::Millis;
use lianlian::room::protocol::{Address, Hello, Refusal, Reply, Request};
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

pub struct Hall {
    pub doors: Semaphore,
    /// Where other devices may find this server.
    pub addresses: Vec<Address>,
    began: Instant,
    /// It is locked before a room is, never after.
    register: Mutex<Register>,
}

#[derive(Default)]
struct Register {
    rooms: HashMap<Code, Arc<OpenRoom>>,
    guesses: Guesses,
    deck_bytes: HashMap<Code, usize>,
}

impl Hall {
    pub fn new(addresses: Vec<Address>) -> Self {
        Self {
            doors: Semaphore::new(MOST_CONNECTIONS),
            addresses,
            began: Instant::now(),
            register: Mutex::default(),
        }
    }

    pub fn now(&self) -> Millis {
        self.began.elapsed().as_millis() as Millis
    }

    /// From an address that has guessed too often, a right code waits as a wrong one does, or the wait would tell
    /// them apart. Those with a seat never wait.
    pub async fn admit(self: &Arc<Self>, code: Code, hello: &Hello, caller: Caller) -> Admission {
        let turns = self.register().guesses.turns(caller, self.now());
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
        let open = self.register().rooms.get(&code).cloned()?;
        let pass = open.change(|room, now| room.come_back(hello, now))?;
        Some(pass.map(|pass| (open, pass)))
    }

    fn try_code(self: &Arc<Self>, code: Code, hello: &Hello, caller: Caller) -> Admission {
        let mut register = self.register();
        let admission = match register.rooms.get(&code).cloned() {
            Some(open) => open.change(|room, now| room.enter(hello, now)).map(|pass| (open, pass)),
            None if hello.creates => self.open(&mut register, code, hello, caller),
            None => Err(Refusal::NoRoom),
        };
        if is_wrong_code(&admission) {
            register.guesses.count_wrong(caller, self.now());
        }
        admission
    }

    pub fn hear(
        &self,
        code: Code,
        open: &OpenRoom,
        pass: Pass,
        request: Request,
    ) -> Result<Vec<Reply>, Refusal> {
        if !matches!(request, Request::Choose(_)) {
            return open.change(|room, now| room.hear(pass, request, 0, now));
        }
        let mut register = self.register();
        if !register.rooms.get(&code).is_some_and(|listed| std::ptr::eq(&**listed, open)) {
            return Err(Refusal::NoRoom);
        }
        register.deck_bytes.remove(&code);
        let space = ALL_DECKS - register.deck_bytes.values().sum::<usize>();
        open.change(|room, now| {
            let heard = room.hear(pass, request, space, now);
            register.deck_bytes.insert(code, room.deck_bytes());
            heard
        })
    }

    fn open(
        self: &Arc<Self>,
        register: &mut Register,
        code: Code,
        hello: &Hello,
        caller: Caller,
    ) -> Admission {
        let of_caller = register.rooms.values().filter(|open| open.opener == caller).count();
        if register.rooms.len() >= MOST_ROOMS || of_caller >= MOST_ROOMS_OF_CALLER {
            return Err(Refusal::TooManyRooms);
        }
        let (room, pass) = Room::open(hello, RandomState::new().hash_one(code), 0)?;
        let open = Arc::new(OpenRoom::new(room, caller));
        let hall = self.clone();
        register.rooms.insert(code, open.clone());
        let running = open.clone();
        tokio::spawn(async move {
            running.run().await;
            let mut register = hall.register();
            register.rooms.remove(&code);
            register.deck_bytes.remove(&code);
        });
        Ok((open, pass))
    }

    fn register(&self) -> MutexGuard<'_, Register> {
        self.register.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn is_wrong_code(admission: &Admission) -> bool {
    matches!(admission, Err(Refusal::NoRoom | Refusal::CodeTaken))
}
