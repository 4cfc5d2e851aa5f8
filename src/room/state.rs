//! A room. It does no I/O: requests and the time go in, and its news can be read at any moment.

use super::deck::DeckUpload;
use super::protocol::{
    Deal, Hello, Intent, Player, Progress, Refusal, Reply, Request, Roster, SeatId, Serials, Setup, Welcome,
};
use super::round::Round;
use super::seats::{Pass, Seat, Seats};
use super::walls::Walls;
use super::{limits, lineup, teams};
use crate::Millis;
use crate::random::Random;

#[derive(Clone, Debug)]
pub struct Room {
    seats: Seats,
    walls: Walls,
    host: SeatId,
    starter: SeatId,
    is_locked: bool,
    is_closed: bool,
    /// How many there are.
    teams: u8,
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
            walls: Walls::default(),
            host: pass.seat,
            starter: pass.seat,
            is_locked: false,
            is_closed: false,
            teams: 0,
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

    /// Only for a secret that the room knows.
    pub fn come_back(&mut self, hello: &Hello, now: Millis) -> Option<Result<Pass, Refusal>> {
        self.advance(now);
        if self.is_closed {
            return Some(Err(Refusal::NoRoom));
        }
        if self.walls.has(&hello.secret) {
            return Some(Ok(self.walls.add(&hello.secret)));
        }
        Some(self.seats.take_back(&hello.secret)?.inspect(|_| self.change(now)))
    }

    pub fn enter(&mut self, hello: &Hello, now: Millis) -> Result<Pass, Refusal> {
        check_secret(hello)?;
        if let Some(back) = self.come_back(hello, now) {
            return back;
        }
        let pass = match hello.intent {
            Intent::Create => return Err(Refusal::CodeTaken),
            Intent::TakeSeat(code) => self.seats.hand_over(code, &hello.secret, now)?,
            _ if self.is_locked => return Err(Refusal::Locked),
            Intent::ShowWall => self.walls.add(&hello.secret),
            Intent::Join => {
                let playing = self.round.as_ref().filter(|round| !round.is_over);
                let is_needed =
                    |id| id == self.host || playing.is_some_and(|round| round.index_of(id).is_some());
                let may_go = |seat: &Seat| seat.is_gone(now) && !is_needed(seat.player.seat);
                self.seats.add(&hello.name, &hello.secret, may_go)?
            }
        };
        self.change(now);
        Ok(pass)
    }

    /// Whether a pass is still good.
    pub fn check(&self, pass: Pass) -> Result<(), Refusal> {
        if self.is_closed {
            return Err(Refusal::NoRoom);
        }
        self.walls.check(pass).unwrap_or_else(|| self.seats.check(pass))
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
            Request::Report { round } => {
                let serial = self.roster_serial + self.progress_serial;
                return Ok(vec![Reply::Report(self.numbered(round)?.report(serial))]);
            }
            Request::Choose(setup) => self.choose(setup, deck_space)?,
            request => self.manage(request, now)?,
        }
        self.used_at = now;
        self.change(now);
        Ok(Vec::new())
    }

    /// What the host does with the round and the players.
    fn manage(&mut self, request: Request, now: Millis) -> Result<(), Refusal> {
        match request {
            Request::End { round } => {
                self.numbered(round)?;
                self.end_round(now);
            }
            Request::Pause { round, is_paused } => self.running(round)?.clock.set_paused(is_paused, now),
            Request::Extend { round, seconds } if limits::ROUND_SECONDS.contains(&seconds) => {
                self.running(round)?.clock.extend_to(seconds);
            }
            Request::Remove(seat) if seat != self.host => self.remove(seat, now),
            Request::Rename(seat, name) => {
                let name = self.seats.rename(seat, &name)?;
                if let Some(round) = &mut self.round {
                    round.rename(seat, name);
                }
            }
            Request::GiveNames(words) => self.seats.give_names(&words, self.host)?,
            Request::MakeTeams { count, seed } if count <= limits::TEAMS && !self.is_playing() => {
                self.teams = count;
                teams::make(&mut self.seats.all, count, seed);
            }
            Request::SetTeam(seat, team) if team < self.teams => self.player(seat)?.team = Some(team),
            Request::OfferSeat(seat, code) if seat != self.host => self.seats.offer(seat, code, now)?,
            Request::Lock(is_locked) => self.is_locked = is_locked,
            Request::Watch(watches) => self.player(self.host)?.watches = watches,
            _ => return Err(Refusal::Illegal),
        }
        Ok(())
    }

    /// Does whatever has come due.
    pub fn advance(&mut self, now: Millis) {
        // A class waits for its teacher.
        let is_host_gone = self.is_gone(self.host, now) && !self.setup.rules.is_class();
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
        let dues = |round: &Round| [round.ends_at(), round.next_placing(), round.next_computer_move()];
        let of_round = round.into_iter().flat_map(dues).flatten();
        let goings = self.seats.all.iter().filter_map(Seat::gone_at).filter(|&at| at > now);
        of_round.chain(goings).fold(self.expires_at(), Millis::min)
    }

    pub fn expires_at(&self) -> Millis {
        if self.is_closed {
            return 0;
        }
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
            gives_names: self.seats.gives_names(),
            teams: self.teams,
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
        teams::fill(&mut self.seats.all, self.teams);
        if let Some(round) = self.round.as_mut().filter(|round| !round.is_over) {
            self.progress_serial += u64::from(round.follow_seats(&self.seats));
        }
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

    fn player(&mut self, seat: SeatId) -> Result<&mut Player, Refusal> {
        Ok(&mut self.seats.get_mut(seat).ok_or(Refusal::Illegal)?.player)
    }

    fn running(&mut self, round: u32) -> Result<&mut Round, Refusal> {
        Some(self.numbered(round)?).filter(|round| !round.is_over).ok_or(Refusal::Illegal)
    }

    fn upload(&mut self, id: u32) -> Result<&mut DeckUpload, Refusal> {
        self.deck.as_mut().filter(|upload| upload.label.id == id).ok_or(Refusal::Illegal)
    }

    /// A host who leaves for good hands the room on. A class closes, since a pupil must not get the teacher's view.
    fn free_seat(&mut self, seat: SeatId) {
        self.seats.free(seat);
        if seat == self.host {
            self.is_closed = self.setup.rules.is_class();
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
            && setup.theme.len() <= limits::THEME;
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
        let entrants = lineup::choose(&self.seats.all, self.setup.rules, number, now)?;
        let deal = Deal {
            round: number,
            setup: self.setup.clone(),
            seed: seed_of_round(self.seed, number),
            cards,
            players: entrants.len(),
        };
        let round = Round::new(deal, entrants, now).ok_or(Refusal::Illegal)?;
        for seat in self.seats.all.iter_mut().filter(|seat| round.index_of(seat.player.seat).is_some()) {
            seat.last_round = number;
        }
        self.round = Some(round);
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
