//! The seats that this device has in rooms, so that a closed tab can have its own back.

use lianlian::room::{Code, protocol};
use serde::{Deserialize, Serialize};

use crate::common::rng::Rng;
use crate::platform::context::Context;
use crate::platform::store::Store;
use crate::settings::Preference;

/// More rooms than one device is in within a room's life.
const MOST_TICKETS: usize = 20;

/// What gets a player their seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ticket {
    pub code: Code,
    pub name: String,
    pub secret: String,
}

impl Ticket {
    pub fn new(code: Code, name: String, rng: &mut Rng) -> Self {
        Self { code, name, secret: rng.id() + &rng.id() }
    }

    /// The same name on the same device is the same player, whose tab was closed.
    pub fn for_name(code: Code, name: String, cx: &mut Context) -> Self {
        let earlier = Self::stored_for(code, &cx.store)
            .find(|ticket| ticket.name.to_lowercase() == name.to_lowercase());
        let ticket = earlier.unwrap_or_else(|| Self::new(code, name, &mut cx.rng));
        ticket.keep(&mut cx.store);
        ticket
    }

    /// Those for one room, the latest first.
    pub fn stored_for(code: Code, store: &Store) -> impl Iterator<Item = Self> {
        stored(store).into_iter().filter(move |ticket| ticket.code == code)
    }

    pub fn keep(&self, store: &mut Store) {
        let mut tickets = stored(store);
        tickets.retain(|other| other != self);
        tickets.insert(0, self.clone());
        tickets.truncate(MOST_TICKETS);
        write(&tickets, store);
    }

    /// So that the name that the room shows is the one that gets the seat back.
    pub fn rename(&mut self, name: &str, store: &mut Store) {
        if self.name != name {
            self.forget(store);
            self.name = name.into();
            self.keep(store);
        }
    }

    pub fn forget(&self, store: &mut Store) {
        let mut tickets = stored(store);
        tickets.retain(|other| other != self);
        write(&tickets, store);
    }
}

/// Release 1.1.0 stored one ticket, and no list.
fn stored(store: &Store) -> Vec<Ticket> {
    let text = &store.preferences().room_tickets;
    let one = || serde_json::from_str(text).map(|ticket| vec![ticket]);
    serde_json::from_str(text).or_else(|_| one()).unwrap_or_default()
}

fn write(tickets: &[Ticket], store: &mut Store) {
    store.note(&Preference::RoomTickets(protocol::write(&tickets)));
}
