//! Devices around one room, on a network that can drop, repeat and delay any message.

use lianlian::Millis;
use lianlian::room::protocol::{self, Hello, Intent, Refusal, Reply, Request, Serials};
use lianlian::room::{Code, Pass, Room, limits};
use lianlian_model::platform::effect::Socket;
use lianlian_model::room::{RoomMessage, RoomView};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::device::Device;

pub const TICK: Millis = 100;

struct Connection {
    attempt: u64,
    pass: Pass,
    told: Serials,
}

#[derive(Clone)]
enum Packet {
    Up(String),
    Down(String),
}

pub struct Network {
    pub devices: Vec<Device>,
    /// `None` before it is opened, and when the server has been restarted.
    pub room: Option<Room>,
    code: Option<Code>,
    /// In percent of messages, for each kind of fault.
    pub faults: u64,
    pub is_cut_off: Vec<bool>,
    connections: Vec<Option<Connection>>,
    /// With when it arrives, the device, and the call.
    in_flight: Vec<(Millis, usize, u64, Packet)>,
    now: Millis,
    rng: ChaCha8Rng,
}

impl Network {
    /// The first is the host.
    pub fn of(players: usize, seed: u64) -> Self {
        let (devices, is_cut_off, connections, in_flight) = Default::default();
        let rng = ChaCha8Rng::seed_from_u64(seed);
        let mut network = Self {
            devices,
            room: None,
            code: None,
            faults: 0,
            is_cut_off,
            connections,
            in_flight,
            now: 0,
            rng,
        };
        for player in 0..players {
            network.join(&format!("P{player}"));
        }
        network
    }

    pub fn join(&mut self, name: &str) {
        self.join_with(name, |_| {});
    }

    pub fn join_with(&mut self, name: &str, prepare: impl FnOnce(&mut Device)) {
        let path = self.devices.first().map_or("room".into(), |host| host.model().route.to_string());
        let mut device = Device::seeded(&path, self.rng.next_u32().into());
        prepare(&mut device);
        device.send(RoomMessage::Join(name.into()));
        self.add(device);
    }

    /// A new device opens the room's address with this after it.
    pub fn open(&mut self, ending: &str) {
        let device =
            Device::seeded(&format!("r/{}/{ending}", self.code.unwrap()), self.rng.next_u32().into());
        self.add(device);
    }

    fn add(&mut self, device: Device) {
        self.devices.push(device);
        self.connections.push(None);
        self.is_cut_off.push(false);
        self.wait(3 * TICK);
    }

    pub fn view(&self, device: usize) -> RoomView {
        self.devices[device].model().room().unwrap()
    }

    pub fn roll(&mut self, below: u64) -> u64 {
        self.rng.next_u64() % below
    }

    pub fn host(&mut self, message: RoomMessage) {
        self.devices[0].send(message);
        self.wait(5 * TICK);
    }

    pub fn start(&mut self) {
        self.host(RoomMessage::Start);
        self.wait(limits::COUNTDOWN);
    }

    pub fn reload(&mut self, device: usize) {
        self.disconnect(device);
        self.devices[device].reload();
    }

    pub fn disconnect(&mut self, device: usize) {
        if let Some(Connection { attempt, pass, .. }) = self.connections[device].take() {
            if let Some(room) = &mut self.room {
                room.lose(pass, self.now);
            }
            self.devices[device].send(RoomMessage::Closed(attempt));
        }
    }

    /// The server says that it is stopping, and goes.
    pub fn stop_server(&mut self) {
        self.room = None;
        for (device, connection) in self.devices.iter_mut().zip(&mut self.connections) {
            if let Some(Connection { attempt, .. }) = connection.take() {
                device
                    .send(RoomMessage::Received(attempt, protocol::write(&Reply::Refused(Refusal::Stopped))));
                device.send(RoomMessage::Closed(attempt));
            }
        }
    }

    pub fn wait(&mut self, time: Millis) {
        for _ in 0..time / TICK {
            for device in 0..self.devices.len() {
                for order in std::mem::take(&mut self.devices[device].socket) {
                    self.obey(device, order);
                }
            }
            self.now += TICK;
            for device in &mut self.devices {
                device.wait(TICK);
            }
            self.deliver();
            if let Some(room) = &mut self.room {
                room.advance(self.now);
            }
            for device in 0..self.devices.len() {
                self.tell_news(device);
            }
            self.deliver();
        }
    }

    fn obey(&mut self, device: usize, order: Socket) {
        match order {
            Socket::Open { attempt, .. } | Socket::Probe { attempt, .. } if self.is_cut_off[device] => {
                self.devices[device].send(RoomMessage::Closed(attempt))
            }
            Socket::Open { attempt, code, hello } => {
                let hello = Hello::read(&hello).unwrap();
                let entered = match &mut self.room {
                    Some(room) if self.code == Some(code) => room.enter(&hello, self.now),
                    None if hello.intent == Intent::Create => {
                        Room::open(&hello, self.rng.next_u64(), self.now).map(|(room, pass)| {
                            self.room = Some(room);
                            self.code = Some(code);
                            pass
                        })
                    }
                    _ => Err(Refusal::NoRoom),
                };
                match entered {
                    Ok(pass) => {
                        self.connections[device] =
                            Some(Connection { attempt, pass, told: Serials::default() });
                        self.post(device, attempt, Packet::Up(protocol::write(&Request::Repeat)));
                    }
                    Err(refusal) => self.reply(device, attempt, &Reply::Refused(refusal)),
                }
            }
            Socket::Probe { attempt, .. } => self.devices[device].send(RoomMessage::Reached(attempt)),
            Socket::Send(text) => {
                assert!(text.len() <= limits::MESSAGE);
                if let Some(Connection { attempt, .. }) = self.connections[device] {
                    self.post(device, attempt, Packet::Up(text));
                }
            }
            Socket::Close => {
                self.deliver();
                self.disconnect(device);
            }
        }
    }

    fn reply(&mut self, device: usize, attempt: u64, reply: &Reply) {
        self.post(device, attempt, Packet::Down(protocol::write(reply)));
    }

    fn post(&mut self, device: usize, attempt: u64, packet: Packet) {
        let [is_dropped, is_repeated] = [0; 2].map(|_| self.roll(100) < self.faults);
        for _ in 0..usize::from(!is_dropped) + usize::from(is_repeated) {
            let delay = if self.roll(100) < self.faults { self.roll(3_000) } else { 0 };
            self.in_flight.push((self.now + delay, device, attempt, packet.clone()));
        }
    }

    fn deliver(&mut self) {
        let now = self.now;
        for (_, device, attempt, packet) in
            self.in_flight.extract_if(.., |packet| packet.0 <= now).collect::<Vec<_>>()
        {
            let pass = self.connections[device]
                .as_ref()
                .filter(|open| open.attempt == attempt)
                .map(|open| open.pass);
            match (packet, pass.zip(self.room.as_mut())) {
                _ if self.is_cut_off[device] => {}
                (Packet::Down(text), _) => self.devices[device].send(RoomMessage::Received(attempt, text)),
                (Packet::Up(text), Some((pass, room))) => {
                    let replies = room.handle(pass, protocol::read(&text).unwrap(), usize::MAX, now);
                    for reply in replies.unwrap_or_else(|refusal| vec![Reply::Declined(refusal)]) {
                        self.reply(device, attempt, &reply);
                    }
                }
                (Packet::Up(_), None) => {}
            }
        }
    }

    fn tell_news(&mut self, device: usize) {
        let (Some(open), Some(room)) = (&mut self.connections[device], &self.room) else { return };
        let attempt = open.attempt;
        let serials = room.serials();
        let told = std::mem::replace(&mut open.told, serials);
        let replies = [
            room.check(open.pass).err().map(Reply::Refused),
            (serials.roster > told.roster).then(|| room.roster()),
            (serials.progress > told.progress).then(|| room.progress()),
            self.now.is_multiple_of(limits::BEAT).then_some(Reply::Beat { now: self.now, serials }),
        ];
        for reply in replies.iter().flatten() {
            self.reply(device, attempt, reply);
        }
    }
}
