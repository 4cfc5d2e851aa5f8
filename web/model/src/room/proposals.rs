//! What the host has asked for and the room has yet to confirm. The screen shows it meanwhile, so no control springs back.

use std::mem::discriminant;

use lianlian::room::protocol::{Request, Roster, Setup};

#[derive(Default)]
pub(super) struct Proposals {
    /// The latest of each kind.
    waiting: Vec<Proposal>,
}

struct Proposal {
    request: Request,
    /// The first beat may have left the server before the request came, so only a second shows that it was lost.
    has_seen_beat: bool,
}

/// The host's switches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Switches {
    pub is_locked: bool,
    pub watches: bool,
    pub gives_names: bool,
}

impl Proposals {
    pub fn add(&mut self, request: Request) {
        self.waiting.retain(|proposal| discriminant(&proposal.request) != discriminant(&request));
        self.waiting.push(Proposal { request, has_seen_beat: false });
    }

    pub fn setup(&self) -> Option<&Setup> {
        self.waiting.iter().find_map(|proposal| match &proposal.request {
            Request::Choose(setup) => Some(setup),
            _ => None,
        })
    }

    pub fn switches(&self, roster: &Roster) -> Switches {
        self.waiting.iter().fold(Switches::of(roster), |switches, proposal| switches.after(&proposal.request))
    }

    pub fn drop_setup(&mut self) {
        self.waiting.retain(|proposal| !matches!(proposal.request, Request::Choose(_)));
    }

    pub fn on_roster(&mut self, roster: &Roster) {
        let switches = Switches::of(roster);
        self.waiting.retain(|proposal| match &proposal.request {
            Request::Choose(setup) => *setup != roster.setup,
            request => switches.after(request) != switches,
        });
    }

    pub fn on_beat(&mut self) {
        self.waiting.retain(|proposal| !proposal.has_seen_beat);
        for proposal in &mut self.waiting {
            proposal.has_seen_beat = true;
        }
    }
}

impl Switches {
    fn of(roster: &Roster) -> Self {
        let watches = roster.players.iter().any(|player| player.seat == roster.host && player.watches);
        Self { is_locked: roster.is_locked, watches, gives_names: roster.gives_names }
    }

    fn after(self, request: &Request) -> Self {
        match *request {
            Request::Lock(is_locked) => Self { is_locked, ..self },
            Request::Watch(watches) => Self { watches, ..self },
            Request::GiveNames(ref words) => Self { gives_names: !words.is_empty(), ..self },
            _ => self,
        }
    }
}
