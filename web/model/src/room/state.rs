//! The room as the server has described it. Any message may come twice, late, or not at all.

use std::rc::Rc;

use lianlian::Millis;
use lianlian::room::Step;
use lianlian::room::protocol::{Player, Progress, Roster, RoundNews, SeatId, Serials, Setup, Welcome};
use lianlian_formats::save::Readings;

use super::proposals::Proposals;
use crate::common::time::{GameClock, Now};

pub(super) struct RoomState {
    /// The room's clock and the device's, as read when the room last said the time.
    readings: Readings,
    clock: GameClock,
    /// `None` until this connection has been welcomed.
    serials: Option<Serials>,
    seat: Option<SeatId>,
    roster: Option<Rc<Roster>>,
    progress: Progress,
    /// From the welcome, until the roster that follows it has come.
    own_steps: Option<OwnSteps>,
    pub proposals: Proposals,
}

/// The player's steps in a round, as the room has them.
pub(super) struct OwnSteps {
    pub round: u32,
    pub steps: Vec<Step>,
}

impl RoomState {
    pub fn new(readings: Readings, now: Now) -> Self {
        Self {
            readings,
            clock: GameClock::resumed(readings, now),
            serials: None,
            seat: None,
            roster: None,
            progress: Progress::default(),
            own_steps: None,
            proposals: Proposals::default(),
        }
    }

    pub fn time(&self, now: Now) -> Millis {
        self.clock.read(now)
    }

    pub fn readings(&self) -> Readings {
        self.readings
    }

    pub fn seat(&self) -> Option<SeatId> {
        self.seat
    }

    pub fn roster(&self) -> Option<&Rc<Roster>> {
        self.roster.as_ref()
    }

    pub fn round(&self) -> Option<&RoundNews> {
        self.roster()?.round.as_ref()
    }

    /// `None` if the latest is of another round.
    pub fn progress_of(&self, round: u32) -> Option<&Progress> {
        Some(&self.progress).filter(|progress| progress.round == round)
    }

    /// `None` on a wall.
    pub fn me(&self) -> Option<&Player> {
        self.player(self.seat?)
    }

    pub fn player(&self, seat: SeatId) -> Option<&Player> {
        self.roster()?.players.iter().find(|player| player.seat == seat)
    }

    /// It rises with the roster and with the progress, as a report's serial does.
    pub fn news_serial(&self) -> u64 {
        self.serials.map_or(0, |known| known.roster + known.progress)
    }

    pub fn is_welcomed(&self) -> bool {
        self.serials.is_some()
    }

    pub fn is_host(&self) -> bool {
        self.roster().is_some_and(|roster| Some(roster.host) == self.seat)
    }

    /// Whether the room is still waiting for some of its deck.
    pub fn lacks_deck(&self) -> bool {
        self.roster().is_some_and(|roster| !roster.is_deck_whole)
    }

    /// The next round's.
    pub fn setup(&self) -> Option<&Setup> {
        self.proposals.setup().or(self.roster().map(|roster| &roster.setup))
    }

    pub fn catch_up(&mut self, hidden_at: Now, now: Now) {
        self.clock.catch_up(hidden_at, now);
    }

    pub fn on_new_connection(&mut self) {
        self.serials = None;
    }

    pub fn on_welcome(&mut self, welcome: Welcome, now: Now) {
        if self.is_welcomed() {
            return;
        }
        self.set_time(welcome.now, now);
        self.serials = Some(Serials::default());
        self.seat = Some(welcome.seat);
        self.own_steps = Some(OwnSteps { round: welcome.round, steps: welcome.steps });
        self.progress = Progress::default();
    }

    /// Says whether something was missed, and must be asked for again.
    pub fn on_beat(&mut self, time: Millis, latest: Serials, now: Now) -> bool {
        let Some(known) = self.serials else { return true };
        // A message is always a little old, so the latest time that any has told is the truest.
        if time > self.time(now) {
            self.set_time(time, now);
        }
        self.proposals.on_beat();
        latest.roster > known.roster || latest.progress > known.progress
    }

    /// Says whether it was new.
    pub fn on_roster(&mut self, roster: Roster) -> bool {
        let Some(known) = self.serials.as_mut().filter(|known| roster.serial > known.roster) else {
            return false;
        };
        known.roster = roster.serial;
        self.proposals.on_roster(&roster);
        self.roster = Some(Rc::new(roster));
        true
    }

    /// Says whether it was new.
    pub fn on_progress(&mut self, progress: Progress) -> bool {
        let Some(known) = self.serials.as_mut().filter(|known| progress.serial > known.progress) else {
            return false;
        };
        known.progress = progress.serial;
        self.progress = progress;
        true
    }

    /// Once for each connection.
    pub fn take_own_steps(&mut self) -> Option<OwnSteps> {
        self.own_steps.take()
    }

    fn set_time(&mut self, time: Millis, now: Now) {
        self.readings = Readings { game: time, device: now.wall };
        self.clock = GameClock::resumed(self.readings, now);
    }
}
