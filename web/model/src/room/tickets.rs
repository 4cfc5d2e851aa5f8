//! The seats that this device has in rooms, so that a closed tab can have its own back.

use lianlian::room::{Code, protocol};
use serde::{Deserialize, Serialize};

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
