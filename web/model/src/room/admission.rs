//! What gets this tab into its room, and whether it has been let in.

use lianlian::room::Code;
use lianlian::room::protocol::{self, Hello, Intent};
use serde::{Deserialize, Serialize};

use super::tickets::Ticket;
use crate::navigation::route::Entrance;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Admission {
    pub ticket: Ticket,
    intent: Intent,
    /// Whether this tab has ever been let in.
    pub is_granted: bool,
}

impl Admission {
    pub fn new(ticket: Ticket, intent: Intent) -> Self {
        Self { ticket, intent, is_granted: false }
    }

    pub fn code(&self) -> Code {
        self.ticket.code
    }

    pub fn is_wall(&self) -> bool {
        self.intent == Intent::ShowWall
    }

    /// Whether it will do for this address of the room. A player's tab can show the wall, but a wall has no seat to go
    /// back to.
    pub fn suits(&self, entrance: Entrance) -> bool {
        match entrance {
            Entrance::Form | Entrance::Unnamed => !self.is_wall(),
            Entrance::Seat(code) => self.intent == Intent::TakeSeat(code),
            Entrance::Wall => true,
        }
    }

    pub fn hello(&self) -> Hello {
        let Ticket { name, secret, .. } = self.ticket.clone();
        // A room that has gone must not be opened again, nor a seat code be tried twice.
        let intent = if self.is_granted && !self.is_wall() { Intent::Join } else { self.intent };
        Hello { version: protocol::VERSION, name, secret, intent }
    }
}
