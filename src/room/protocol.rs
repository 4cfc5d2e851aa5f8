//! What a page and a room say to each other, as JSON. Any message may be lost, repeated or late: a request can be made
//! twice with the effect of once, and news is the whole of a state, with a serial number.

use serde::{Deserialize, Serialize};

use super::clock::RoundClock;
use super::code::Code;
use super::rules::Rules;
use super::steps::Step;
use super::tally::Tally;
use crate::Millis;
use crate::cause::OrLog;
use crate::link::battle::{Standings, Strength};
use crate::matching::{Drill, DrillOptions};

/// It changes with any message, and with the deal or the reshuffle that a seed gives.
pub const VERSION: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatId(pub u32);

/// A connection's first message. In every version it has `version`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    pub name: String,
    /// The page makes it up, so a second hello finds the seat of the first.
    pub secret: String,
    /// It matters only for a secret that the room does not know.
    pub intent: Intent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Intent {
    /// To open a room with this code.
    Create,
    Join,
    /// To go on in another device's seat, with the code that the host gave.
    TakeSeat(Code),
    /// To show the room on a wall, with no seat.
    ShowWall,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    /// The steps from this place in the board's log. Those that it holds already are passed over.
    Play {
        round: u32,
        from: usize,
        steps: Vec<Step>,
    },
    /// All the faces that the player has mixed up.
    Confuse {
        round: u32,
        faces: Vec<u8>,
    },
    Fetch {
        deck: u32,
        piece: usize,
    },
    /// Asks for everything again.
    Repeat,
    Leave,

    Choose(Setup),
    Upload {
        deck: u32,
        piece: usize,
        text: String,
    },
    /// With the deck's card for each face, where pages are not to draw their own.
    Start {
        round: u32,
        cards: Vec<u16>,
    },
    End {
        round: u32,
    },
    Pause {
        round: u32,
        is_paused: bool,
    },
    /// With the whole of the new time limit.
    Extend {
        round: u32,
        seconds: u16,
    },
    Report {
        round: u32,
    },
    Remove(SeatId),
    Rename(SeatId, String),
    /// The words to name players from, or none to let them type their own.
    GiveNames(Vec<String>),
    /// With a count of 0, everyone plays alone.
    MakeTeams {
        count: u8,
        seed: u64,
    },
    SetTeam(SeatId, u8),
    /// The first device that brings this code gets the seat.
    OfferSeat(SeatId, Code),
    Lock(bool),
    /// Whether the host only watches.
    Watch(bool),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reply {
    Welcome(Welcome),
    Roster(Box<Roster>),
    Progress(Progress),
    Report(RoundReport),
    Beat {
        now: Millis,
        serials: Serials,
    },
    Piece {
        deck: u32,
        piece: usize,
        text: String,
    },
    /// The piece that the room needs next.
    Wanted {
        deck: u32,
        piece: usize,
    },
    /// The request changed nothing.
    Declined(Refusal),
    /// The connection is about to be closed. Every version writes this one alike.
    Refused(Refusal),
}

/// The serial numbers of the latest roster and progress.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Serials {
    pub roster: u64,
    pub progress: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    OtherVersion,
    Malformed,
    NoRoom,
    CodeTaken,
    BadName,
    NameTaken,
    Full,
    Locked,
    Removed,
    /// The seat is now used by another connection.
    Elsewhere,
    /// The host has given the seat to another device.
    SeatGiven,
    WrongSeatCode,
    NotHost,
    Illegal,
    TooFewPlayers,
    DeckTooLarge,
    NoSpaceForDeck,
    TooManyRooms,
    TooFast,
    Busy,
    /// The server is stopping, and its rooms end with it.
    Stopped,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Welcome {
    pub seat: SeatId,
    pub now: Millis,
    /// The latest round, or 0, and what the player has done in it on a board of their own.
    pub round: u32,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub rules: Rules,
    /// `None` for a round with no time limit.
    pub seconds: Option<u16>,
    /// In the page's own terms.
    pub theme: String,
    /// Where the theme is one that other pages lack.
    pub deck: Option<DeckLabel>,
}

/// A deck is a text that the room passes on unread.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeckLabel {
    pub id: u32,
    pub bytes: usize,
}

/// All that changes seldom.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    pub serial: u64,
    pub host: SeatId,
    /// Who may start a round: the host or, while the host is away from any but a class game, whoever has been here longest.
    pub starter: SeatId,
    pub is_locked: bool,
    pub gives_names: bool,
    /// How many there are. They count only in a class game.
    pub teams: u8,
    pub setup: Setup,
    pub is_deck_whole: bool,
    pub players: Vec<Player>,
    pub round: Option<RoundNews>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub seat: SeatId,
    pub name: String,
    pub is_here: bool,
    pub watches: bool,
    /// One for each player beaten in a round.
    pub points: u32,
    pub wins: u32,
    pub team: Option<u8>,
    /// How often the seat has gone to another device.
    pub handovers: u32,
}

/// All that a page needs to lay the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub round: u32,
    pub setup: Setup,
    pub seed: u64,
    pub cards: Vec<u16>,
    /// At its start.
    pub players: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundNews {
    pub deal: Deal,
    pub clock: RoundClock,
    pub is_over: bool,
    /// At a table, in the order of their turns.
    pub entrants: Vec<Entrant>,
    /// Once it is over: faces, each with how many players mixed it up, the worst first.
    pub confused: Vec<(u8, usize)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub seat: SeatId,
    pub name: String,
    pub team: Option<u8>,
    /// A racer's finishing time, with what reshuffles cost.
    pub time: Option<Millis>,
    /// From 1, once nobody can take it away. Whoever has no pair, or no point, is last.
    pub place: Option<usize>,
    /// Then they have no name, time or place, and stay only to keep the others' order.
    pub is_removed: bool,
    /// A computer has no name, and a seat that no player has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub computer: Option<Strength>,
}

/// All that changes with each step. Its lists are in the order of the entrants.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub serial: u64,
    pub round: u32,
    pub pairs: Vec<usize>,
    /// In a class game, their points.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scores: Vec<usize>,
    /// In a race, how many of each one's steps the room has.
    pub steps: Vec<usize>,
    /// At a table, every step.
    pub log: Vec<Step>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub battle: Option<Standings>,
}

/// What everyone has got right and wrong so far. Only the host is told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundReport {
    pub round: u32,
    /// A later report has a larger one.
    pub serial: u64,
    pub players: Vec<PlayerReport>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerReport {
    pub entrant: Entrant,
    /// Points in a class game, and else pairs.
    pub score: usize,
    pub tally: Tally,
}

impl Hello {
    pub fn read(text: &str) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let Versioned { version } = read(text)?;
        if version == VERSION { read(text) } else { Err(Refusal::OtherVersion) }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self { rules: Rules::CLASSIC, seconds: Some(180), theme: "stickers".into(), deck: None }
    }
}

impl Deal {
    /// An entrant's own boards, in a class game.
    pub fn drill(&self, entrant: usize) -> Option<Drill> {
        let Rules::Class { per_board } = self.setup.rules else { return None };
        let options = DrillOptions { cards: self.cards.len(), per_board: per_board.into(), goal: None };
        Drill::deal(options, self.seed.wrapping_add(entrant as u64)).ok()
    }
}

impl Entrant {
    pub(super) fn of(player: &Player, rules: Rules) -> Self {
        Self { team: player.team.filter(|_| rules.is_class()), ..Self::new(player.seat, player.name.clone()) }
    }

    pub(super) fn new(seat: SeatId, name: String) -> Self {
        Self { seat, name, team: None, time: None, place: None, is_removed: false, computer: None }
    }

    /// `index` counts from 0. Their seats are the last numbers, which no player reaches.
    pub(super) fn computer(index: u8, strength: Strength) -> Self {
        Self { computer: Some(strength), ..Self::new(SeatId(u32::MAX - u32::from(index)), String::new()) }
    }

    /// From 1, for a computer.
    pub fn computer_number(&self) -> Option<usize> {
        self.computer.map(|_| ((u32::MAX - self.seat.0) as usize).saturating_add(1))
    }
}

impl RoundNews {
    /// Whether this entrant came first, and not in a draw of everyone.
    pub fn is_won_by(&self, entrant: usize) -> bool {
        let is_first = |entrant: &Entrant| entrant.place == Some(1);
        let rivals: Vec<&Entrant> = self.entrants.iter().filter(|other| !other.is_removed).collect();
        let is_draw = rivals.len() > 1 && rivals.into_iter().all(is_first);
        self.entrants.get(entrant).is_some_and(is_first) && !is_draw
    }
}

pub fn read<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    serde_json::from_str(text).or_log(Refusal::Malformed)
}

pub fn write(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("messages have no maps, and nothing else can fail")
}
