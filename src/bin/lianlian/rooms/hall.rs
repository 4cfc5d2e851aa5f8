//! All the rooms of one process, and the limits on them together. `docs/rooms.md` repeats those.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lianlian::Millis;
use lianlian::room::protocol::{Hello, Refusal, Reply, Request};
use lianlian::room::{Code, Pass, Room};
use tokio::sync::Semaphore;
use tokio::time::Instant;

use super::allowance::{Allowance, Rate};
use super::caller::Caller;
use super::open_room::OpenRoom;

const MOST_ROOMS: usize = 1_000;
/// A whole school may share one address.
const MOST_ROOMS_OF_CALLER: usize = 200;
const WRONG_CODES: Rate = Rate { burst: 300, every: 1_000 };
const MOST_CONNECTIONS: usize = 10_000;
const ALL_DECKS: usize = 120_000_000;

pub struct Hall {
    pub doors: Semaphore,
    /// Where other devices find this server, if they can.
    pub address: Option<String>,
    began: Instant,
    /// It is locked before a room is, never after.
    register: Mutex<Register>,
}

#[derive(Default)]
struct Register {
    rooms: HashMap<Code, Arc<OpenRoom>>,
    wrong_codes: HashMap<Caller, Allowance>,
    deck_bytes: HashMap<Code, usize>,
}

impl Hall {
    pub fn new(address: Option<String>) -> Self {
        Self {
            doors: Semaphore::new(MOST_CONNECTIONS),
            address,
            began: Instant::now(),
            register: Mutex::default(),
        }
    }

    pub fn now(&self) -> Millis {
        self.began.elapsed().as_millis() as Millis
    }

    /// A caller who has guessed too often learns nothing of any code, but those with a seat still come back to it.
    pub fn admit(
        self: &Arc<Self>,
        code: Code,
        hello: &Hello,
        caller: Caller,
    ) -> Result<(Arc<OpenRoom>, Pass), Refusal> {
        let (mut register, now) = (self.register(), self.now());
        let found = register.rooms.get(&code).cloned();
        let is_barred = register.wrong_codes.get(&caller).is_some_and(|left| left.is_spent(WRONG_CODES, now));
        let admitted = match found {
            Some(open) if is_barred => {
                let pass = open.change(|room, now| room.come_back(hello, now));
                Ok((open, pass.ok_or(Refusal::TooManyWrongCodes)??))
            }
            None if is_barred => Err(Refusal::TooManyWrongCodes),
            Some(open) => open.change(|room, now| room.enter(hello, now)).map(|pass| (open, pass)),
            None if hello.creates => self.open(&mut register, code, hello, caller),
            None => Err(Refusal::NoRoom),
        };
        if let Err(Refusal::NoRoom | Refusal::CodeTaken) = admitted {
            if !register.wrong_codes.contains_key(&caller) {
                register.wrong_codes.retain(|_, left| !left.is_whole(now));
            }
            register.wrong_codes.entry(caller).or_default().spend(WRONG_CODES, now);
        }
        admitted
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
    ) -> Result<(Arc<OpenRoom>, Pass), Refusal> {
        let of_caller = register.rooms.values().filter(|open| open.opener == caller).count();
        if register.rooms.len() >= MOST_ROOMS || of_caller >= MOST_ROOMS_OF_CALLER {
            return Err(Refusal::TooManyRooms);
        }
        let (room, pass) = Room::open(hello, RandomState::new().hash_one(code), 0)?;
        let (open, hall) = (Arc::new(OpenRoom::new(room, caller)), self.clone());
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
