//! A room. It does no I/O: requests and the time go in, and its news can be read at any moment.

use super::deck::DeckUpload;
use super::limits;
use super::protocol::{
    Deal, Entrant, Hello, Progress, Refusal, Reply, Request, Roster, SeatId, Serials, Setup, Welcome,
};
use super::round::Round;
use super::seats::{Pass, Seat, Seats};
use crate::Millis;
use crate::link::battle::Computers;
use crate::random::Random;

const LONGEST_THEME_NAME: usize = 64;

#[derive(Clone, Debug)]
pub struct Room {
    seats: Seats,
    host: SeatId,
    starter: SeatId,
    is_locked: bool,
    setup: Setup,
    deck: Option<DeckUpload>,
    round: Option<Round>,
    seed: u64,
    roster_serial: u64,
    progress_serial: u64,
    /// When it was last played in, or changed by its host.
    used_at: Millis,
    empty_since: Option<Millis>,
}

impl Room {
    /// A room with its host in it. `seed` decides its deals.
    pub fn open(hello: &Hello, seed: u64, now: Millis) -> Result<(Self, Pass), Refusal> {
        check_secret(hello)?;
        let mut seats = Seats::default();
        let pass = seats.add(&hello.name, &hello.secret, |_| false)?;
        let room = Self {
            seats,
            host: pass.seat,
            starter: pass.seat,
            is_locked: false,
            setup: Setup::default(),
            deck: None,
            round: None,
            seed,
            roster_serial: 1,
            progress_serial: 1,
            used_at: now,
            empty_since: None,
        };
        Ok((room, pass))
    }

    /// Only for a secret that has a seat here.
    pub fn come_back(&mut self, hello: &Hello, now: Millis) -> Option<Result<Pass, Refusal>> {
        self.advance(now);
        Some(self.seats.take_back(&hello.secret)?.inspect(|_| self.change(now)))
    }

    pub fn enter(&mut self, hello: &Hello, now: Millis) -> Result<Pass, Refusal> {
        check_secret(hello)?;
        if let Some(back) = self.come_back(hello, now) {
            return back;
        }
        if hello.creates {
            return Err(Refusal::CodeTaken);
        }
        if self.is_locked {
            return Err(Refusal::Locked);
        }
        let playing = self.round.as_ref().filter(|round| !round.is_over);
        let is_needed = |id| id == self.host || playing.is_some_and(|round| round.index_of(id).is_some());
        let may_go = |seat: &Seat| seat.is_gone(now) && !is_needed(seat.player.seat);
        let pass = self.seats.add(&hello.name, &hello.secret, may_go)?;
        self.change(now);
        Ok(pass)
    }

    /// Whether a pass is still good.
    pub fn check(&self, pass: Pass) -> Result<(), Refusal> {
        self.seats.check(pass)
    }

    /// The connection has ended. Its seat is kept.
    pub fn lose(&mut self, pass: Pass, now: Millis) {
        if self.check(pass).is_ok()
            && let Some(seat) = self.seats.get_mut(pass.seat)
        {
            seat.away_since = Some(now);
            seat.player.is_here = false;
            self.change(now);
        }
    }

    /// Gives the replies that are for this player alone. A request that is refused changes nothing. `deck_space` is how
    /// many bytes this room's deck may take.
    pub fn handle(
        &mut self,
        pass: Pass,
        request: Request,
        deck_space: usize,
        now: Millis,
    ) -> Result<Vec<Reply>, Refusal> {
        self.check(pass)?;
        self.advance(now);
        let seat = pass.seat;
        match request {
            Request::Play { round, from, steps } => {
                let round = self.numbered(round)?;
                if !round.play(seat, from, &steps, now)? {
                    return Ok(Vec::new());
                }
                let has_finished =
                    round.entrants.iter().any(|racer| racer.seat == seat && racer.time.is_some());
                self.roster_serial += u64::from(has_finished);
                self.progress_serial += 1;
                self.used_at = now;
                self.advance(now);
                return Ok(Vec::new());
            }
            Request::Confuse { round, faces } => {
                let round = self.numbered(round)?;
                round.confuse(seat, &faces)?;
                if !round.is_over {
                    return Ok(Vec::new());
                }
            }
            Request::Fetch { deck, piece } => {
                let text = self.upload(deck)?.pieces.get(piece).ok_or(Refusal::Illegal)?.clone();
                return Ok(vec![Reply::Piece { deck, piece, text }]);
            }
            Request::Repeat => {
                return Ok(vec![Reply::Welcome(self.welcome(pass, now)), self.roster(), self.progress()]);
            }
            Request::Leave => self.free_seat(seat),
            Request::Start { round, cards } if seat == self.starter => self.start(round, cards, now)?,
            _ if seat != self.host => return Err(Refusal::NotHost),
            Request::Upload { deck, piece, text } => {
                let upload = self.upload(deck)?;
                upload.add(piece, text)?;
                if !upload.is_whole() {
                    return Ok(vec![Reply::Wanted { deck, piece: upload.pieces.len() }]);
                }
            }
            Request::Choose(setup) => self.choose(setup, deck_space)?,
            Request::End { round } => {
                self.numbered(round)?;
                self.end_round(now);
            }
            Request::Remove(other) if other != seat => self.remove(other, now),
            Request::Lock(is_locked) => self.is_locked = is_locked,
            Request::Watch(watches) => {
                if let Some(seat) = self.seats.get_mut(seat) {
                    seat.player.watches = watches;
                }
            }
            Request::Start { .. } | Request::Remove(_) => return Err(Refusal::Illegal),
        }
        self.used_at = now;
        self.change(now);
        Ok(Vec::new())
    }

    /// Does whatever has come due.
    pub fn advance(&mut self, now: Millis) {
        let is_host_gone = self.is_gone(self.host, now);
        let starter = self.seats.eldest().filter(|_| is_host_gone).unwrap_or(self.host);
        self.roster_serial += u64::from(std::mem::replace(&mut self.starter, starter) != starter);
        let Some(round) = self.round.as_mut().filter(|round| !round.is_over) else { return };
        self.progress_serial += u64::from(round.let_computers_play(now));
        if round.is_played_out(&self.seats, now) {
            return self.end_round(now);
        }
        self.roster_serial += u64::from(round.place(now));
        while self.is_waiting_in_vain(now) {
            if let Some(round) = &mut self.round {
                round.skip();
            }
            self.progress_serial += 1;
        }
    }

    /// When `advance` next has something to do, or the room expires.
    pub fn next_due(&self, now: Millis) -> Millis {
        let round = self.round.as_ref().filter(|round| !round.is_over);
        let dues = |round: &Round| [round.deal.ends_at(), round.next_placing(), round.next_computer_move()];
        let of_round = round.into_iter().flat_map(dues).flatten();
        let goings = self.seats.all.iter().filter_map(Seat::gone_at).filter(|&at| at > now);
        of_round.chain(goings).fold(self.expires_at(), Millis::min)
    }

    pub fn expires_at(&self) -> Millis {
        let kept_empty = if self.seats.all.is_empty() { 0 } else { limits::LONGEST_EMPTY };
        (self.used_at + limits::LONGEST_IDLE)
            .min(self.empty_since.map_or(Millis::MAX, |since| since + kept_empty))
    }

    pub fn deck_bytes(&self) -> usize {
        self.setup.deck.map_or(0, |label| label.bytes)
    }

    /// Of the roster and of the progress. Each rises when that changes.
    pub fn serials(&self) -> Serials {
        Serials { roster: self.roster_serial, progress: self.progress_serial }
    }

    pub fn welcome(&self, pass: Pass, now: Millis) -> Welcome {
        let steps = self.round.as_ref().map(|round| round.own_steps(pass.seat)).unwrap_or_default();
        Welcome { seat: pass.seat, now, round: self.rounds(), steps }
    }

    pub fn roster(&self) -> Reply {
        Reply::Roster(Box::new(Roster {
            serial: self.roster_serial,
            host: self.host,
            starter: self.starter,
            is_locked: self.is_locked,
            setup: self.setup.clone(),
            is_deck_whole: self.deck.as_ref().is_none_or(DeckUpload::is_whole),
            players: self.seats.all.iter().map(|seat| seat.player.clone()).collect(),
            round: self.round.as_ref().map(Round::news),
        }))
    }

    pub fn progress(&self) -> Reply {
        let serial = self.progress_serial;
        Reply::Progress(
            self.round
                .as_ref()
                .map_or(Progress { serial, ..Progress::default() }, |round| round.progress(serial)),
        )
    }

    fn change(&mut self, now: Millis) {
        self.roster_serial += 1;
        let is_empty = self.seats.all.iter().all(|seat| !seat.player.is_here);
        self.empty_since = is_empty.then(|| self.empty_since.unwrap_or(now));
        self.advance(now);
    }

    fn rounds(&self) -> u32 {
        self.round.as_ref().map_or(0, |round| round.deal.round)
    }

    fn is_playing(&self) -> bool {
        self.round.as_ref().is_some_and(|round| !round.is_over)
    }

    fn is_gone(&self, seat: SeatId, now: Millis) -> bool {
        self.seats.get(seat).is_none_or(|seat| seat.is_gone(now))
    }

    /// Whether a table waits for someone who has gone, while another could play.
    fn is_waiting_in_vain(&self, now: Millis) -> bool {
        self.round.as_ref().is_some_and(|round| {
            round.on_turn().is_some_and(|seat| self.is_gone(seat, now))
                && round.entrants.iter().any(|entrant| !self.is_gone(entrant.seat, now))
        })
    }

    fn numbered(&mut self, round: u32) -> Result<&mut Round, Refusal> {
        self.round.as_mut().filter(|latest| latest.deal.round == round).ok_or(Refusal::Illegal)
    }

    fn upload(&mut self, id: u32) -> Result<&mut DeckUpload, Refusal> {
        self.deck.as_mut().filter(|upload| upload.label.id == id).ok_or(Refusal::Illegal)
    }

    /// A host who leaves for good hands the room on.
    fn free_seat(&mut self, seat: SeatId) {
        self.seats.free(seat);
        if seat == self.host {
            self.host = self.seats.eldest().unwrap_or(seat);
        }
    }

    /// From the latest round too, even if it is over.
    fn remove(&mut self, seat: SeatId, now: Millis) {
        self.seats.remove(seat);
        if let Some(round) = &mut self.round {
            self.seats.debit(&round.earnings());
            round.remove(seat, now);
            self.progress_serial += 1;
            self.seats.credit(&round.earnings());
        }
    }

    fn choose(&mut self, setup: Setup, deck_space: usize) -> Result<(), Refusal> {
        let is_sound = setup.rules.faces().is_some()
            && setup.seconds.is_none_or(|seconds| limits::ROUND_SECONDS.contains(&seconds))
            && setup.theme.len() <= LONGEST_THEME_NAME;
        match setup.deck.map_or(0, |label| label.bytes) {
            _ if self.is_playing() || !is_sound => return Err(Refusal::Illegal),
            bytes if bytes > limits::DECK => return Err(Refusal::DeckTooLarge),
            bytes if bytes > deck_space => return Err(Refusal::NoSpaceForDeck),
            _ => {}
        }
        if setup.deck != self.setup.deck {
            self.deck = setup.deck.map(DeckUpload::expect);
        }
        self.setup = setup;
        Ok(())
    }

    fn start(&mut self, number: u32, cards: Vec<u16>, now: Millis) -> Result<(), Refusal> {
        let is_deck_whole = self.deck.as_ref().is_none_or(DeckUpload::is_whole);
        if self.is_playing() || number != self.rounds() + 1 || !is_deck_whole || cards.len() > u8::MAX.into()
        {
            return Err(Refusal::Illegal);
        }
        let mut ready: Vec<&mut Seat> =
            self.seats.all.iter_mut().filter(|seat| !seat.player.watches && !seat.is_gone(now)).collect();
        if ready.len() < self.setup.rules.fewest_people() {
            return Err(Refusal::TooFewPlayers);
        }
        ready.sort_by_key(|seat| seat.last_round);
        ready.truncate(self.setup.rules.most_players());
        // Each round another has the first turn.
        let first = (number as usize - 1) % ready.len();
        ready.rotate_left(if self.setup.rules.is_table() { first } else { 0 });
        let people = ready.iter().map(|seat| Entrant::new(seat.player.seat, seat.player.name.clone()));
        let Computers { count, strength } = self.setup.rules.computers();
        let computers = (0..count).map(|index| Entrant::computer(index, strength));
        // Computers make way for people.
        let entrants: Vec<Entrant> = people.chain(computers).take(self.setup.rules.most_players()).collect();
        let deal = Deal {
            round: number,
            setup: self.setup.clone(),
            seed: seed_of_round(self.seed, number),
            cards,
            players: entrants.len(),
            starts_at: now + limits::COUNTDOWN,
        };
        self.round = Some(Round::new(deal, entrants).ok_or(Refusal::Illegal)?);
        for seat in ready {
            seat.last_round = number;
        }
        self.progress_serial += 1;
        Ok(())
    }

    fn end_round(&mut self, now: Millis) {
        let Some(round) = self.round.as_mut().filter(|round| !round.is_over) else { return };
        round.is_over = true;
        round.place(now);
        self.seats.credit(&round.earnings());
        self.roster_serial += 1;
    }
}

fn check_secret(hello: &Hello) -> Result<(), Refusal> {
    if limits::SECRET.contains(&hello.secret.len()) { Ok(()) } else { Err(Refusal::Malformed) }
}

/// One round's tells nothing of the next one's.
fn seed_of_round(seed: u64, number: u32) -> u64 {
    Random::new(seed.wrapping_add(number.into())).seed()
}
