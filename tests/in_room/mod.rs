//! A room with players in it.

use lianlian::Millis;
use lianlian::room::protocol::{self, Hello, Intent, Progress, Refusal, Reply, Request, Roster};
use lianlian::room::{Pass, Room, Step, limits};

pub const GO: Millis = limits::COUNTDOWN;

pub fn hello(name: &str) -> Hello {
    Hello {
        version: protocol::VERSION,
        name: name.into(),
        secret: format!("{name:*<16}"),
        intent: Intent::Join,
    }
}

pub fn room_of(players: usize) -> (Room, Vec<Pass>) {
    let (mut room, host) = Room::open(&hello("0"), 7, 0).unwrap();
    let guests: Vec<Pass> =
        (1..players).map(|number| room.enter(&hello(&number.to_string()), 0).unwrap()).collect();
    (room, [vec![host], guests].concat())
}

pub fn ask(room: &mut Room, pass: Pass, request: Request, now: Millis) -> Result<Vec<Reply>, Refusal> {
    room.handle(pass, request, usize::MAX, now)
}

pub fn news(room: &Room) -> (Roster, Progress) {
    let (Reply::Roster(roster), Reply::Progress(progress)) = (room.roster(), room.progress()) else {
        panic!()
    };
    (*roster, progress)
}

pub fn places(room: &Room) -> Vec<Option<usize>> {
    news(room).0.round.unwrap().entrants.iter().map(|entrant| entrant.place).collect()
}

pub fn play(from: usize, steps: &[Step]) -> Request {
    Request::Play { round: 1, from, steps: steps.into() }
}
