//! What the screens of a room show, as plain data.

use std::cmp::Reverse;
use std::rc::Rc;

use lianlian::Millis;
use lianlian::room::protocol::{Entrant, Refusal, Roster, SeatId, Setup};
use lianlian::room::{Code, Rules};
use lianlian_scene::{BoardView, Pieces};

use super::board::{RaceResult, RoundBoard};
use super::connection::Connection;
use super::deck::{RoomDeck, named_deck};
use super::proposals::Switches;
use super::stage::Stage;
use super::state::RoomState;
use super::{choices, host};
use crate::decks::cards::Card;
use crate::decks::id::DeckId;
use crate::decks::library::DeckTitle;
use crate::decks::starters::Starter;
use crate::games::battle_view::BattleView;
use crate::games::controls::Timer;
use crate::platform::context::Context;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomView {
    pub code: Code,
    /// Which of this computer's addresses the invitation should give; empty for the likeliest.
    pub preferred_address: String,
    pub is_connected: bool,
    /// Whether connecting has failed again and again.
    pub has_failed: bool,
    /// Why the page is no longer in the room.
    pub refusal: Option<Refusal>,
    pub seat: Option<SeatId>,
    pub is_host: bool,
    /// `None` until the room has answered.
    pub roster: Option<Rc<Roster>>,
    pub switches: Switches,
    /// The next round's game, and its deck once that has a name.
    pub setup: Option<(Setup, Option<DeckTitle>)>,
    /// Whether it has a time limit, though the player has asked for none.
    pub has_unwanted_limit: bool,
    /// How far a deck has come, in percent.
    pub deck_progress: Option<usize>,
    pub round: Option<RoundStandings>,
    /// While the board is on screen.
    pub playing: Option<Playing>,
    /// Between rounds.
    pub hosting: Option<Hosting>,
    pub start: Start,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundStandings {
    pub number: u32,
    pub rules: Rules,
    pub pairs: usize,
    /// On the player's own board, or the table.
    pub pairs_left: usize,
    pub is_over: bool,
    /// Seconds to the start, or 0.
    pub starts_in: u64,
    pub timer: Timer,
    /// The best first or, at a table in play, in the order of their turns.
    pub lines: Vec<Standing>,
    pub is_entrant: bool,
    /// `None` unless the player has cleared a board of their own.
    pub finish: Option<Finish>,
    /// Whether the player alone came first, or with some but not all of the others.
    pub is_won: bool,
    pub confused: Vec<Confusion>,
    /// Its players are numbered as the entrants are.
    pub battle: Option<BattleView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// In this time, which the room has taken, or which is within the limit of a room that has closed.
    InTime(Millis),
    /// The room has not heard of it, and the round may have ended meanwhile.
    Unconfirmed(Millis),
    TooLate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub entrant: Entrant,
    /// Which of the entrants it is.
    pub index: usize,
    pub pairs: usize,
    /// Where they stand just now, from 1.
    pub rank: usize,
    pub is_me: bool,
    pub is_here: bool,
    pub is_on_turn: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Confusion {
    pub card: Card,
    pub players: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playing {
    Countdown(u64),
    Loading,
    Open,
    /// At a table, which cannot go on until the server is back.
    CutOff,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hosting {
    pub boards: Vec<Rules>,
    pub decks: Vec<DeckTitle>,
    pub deck: Option<DeckId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// It is for someone else to do.
    NotMine,
    NeedsPlayers,
    NeedsDeck,
    Ready,
}

/// The parts of a client that its screens are made from.
pub(super) struct Snapshot<'a> {
    pub code: Code,
    pub refusal: Option<Refusal>,
    pub connection: &'a Connection,
    pub state: &'a RoomState,
    pub deck: &'a RoomDeck,
    pub pending_deck: Option<&'a DeckId>,
    pub board: Option<&'a RoundBoard>,
    pub stage: Stage,
}

impl Snapshot<'_> {
    pub fn time_played(&self, cx: &Context) -> Millis {
        self.board.map_or(0, |board| self.state.time(cx.now).saturating_sub(board.deal().starts_at))
    }

    pub fn is_between_rounds(&self) -> bool {
        self.board.is_none_or(|board| board.record().is_over)
    }

    pub fn view(&self, cx: &Context) -> RoomView {
        let playing = match self.stage {
            Stage::Lobby { .. } => None,
            Stage::Countdown(0) => Some(Playing::Loading),
            Stage::Countdown(seconds) => Some(Playing::Countdown(seconds)),
            Stage::Playing
                if self.connection.has_failed() && self.board.is_some_and(RoundBoard::is_table) =>
            {
                Some(Playing::CutOff)
            }
            Stage::Playing | Stage::Ending(_) => Some(Playing::Open),
        };
        let is_between = playing.is_none() && self.is_between_rounds();
        let is_moving = |setup: &Setup| {
            setup.deck.is_some() && (self.deck.loaded(setup, cx).is_none() || self.state.lacks_deck())
        };
        let preferences = cx.store.preferences();
        RoomView {
            code: self.code,
            preferred_address: preferences.room_address.clone(),
            is_connected: self.connection.is_up(),
            has_failed: self.connection.has_failed(),
            refusal: self.refusal,
            seat: self.state.seat(),
            is_host: self.state.is_host(),
            roster: self.state.roster().cloned(),
            switches: self
                .state
                .roster()
                .map(|roster| self.state.proposals.switches(roster))
                .unwrap_or_default(),
            setup: self.state.setup().map(|setup| (setup.clone(), self.deck_title(setup, cx))),
            has_unwanted_limit: preferences.untimed
                && self.state.setup().is_some_and(|setup| setup.seconds.is_some()),
            deck_progress: self.state.setup().filter(|setup| is_moving(setup)).and(self.deck.percent_done()),
            round: self.board.map(|board| self.standings(board, cx)),
            playing,
            hosting: self
                .state
                .setup()
                .filter(|_| is_between && self.state.is_host())
                .map(|setup| self.hosting(setup, cx)),
            start: self.readiness(cx),
        }
    }

    pub fn board(&self, cx: &Context) -> Option<BoardView> {
        let board = self.board.filter(|_| self.stage.shows_board())?;
        Some(board.view(!matches!(self.stage, Stage::Countdown(_)), self.time_played(cx), cx))
    }

    pub fn is_playing_tiles(&self) -> bool {
        self.stage == Stage::Playing
            && self.board.is_some_and(|board| board.driver().info().pieces == Pieces::Tiles)
    }

    fn deck_title(&self, setup: &Setup, cx: &Context) -> Option<DeckTitle> {
        match setup.deck {
            Some(_) => {
                self.deck.loaded(setup, cx)?.ok().map(|deck| DeckTitle::of(DeckId::Own(String::new()), &deck))
            }
            None => Some(cx.library.named(named_deck(setup))),
        }
    }

    fn hosting(&self, setup: &Setup, cx: &Context) -> Hosting {
        let starters = Starter::ALL.map(|starter| DeckTitle { id: DeckId::Starter(starter), name: None });
        let cards = host::card_count(setup, self.deck, cx);
        let mut boards = choices::boards(setup.rules, cards);
        if matches!(setup.rules, Rules::Link { .. }) && cards.is_none() {
            boards.extend(cx.store.drawings().into_iter().filter_map(choices::race_on));
        }
        if !boards.contains(&setup.rules) {
            boards.insert(0, setup.rules);
        }
        Hosting {
            boards,
            decks: cx.library.all().into_iter().chain(starters).collect(),
            deck: self.pending_deck.cloned().or_else(|| DeckId::parse(&setup.theme)),
        }
    }

    fn readiness(&self, cx: &Context) -> Start {
        let Some((roster, setup)) = self.state.roster().zip(self.state.setup()) else {
            return Start::NotMine;
        };
        let is_deck_at_hand =
            roster.is_deck_whole && roster.setup.deck == setup.deck && self.deck.loaded(setup, cx).is_some();
        if Some(roster.starter) != self.state.seat() {
            Start::NotMine
        } else if roster.players.iter().filter(|player| player.is_here && !player.watches).count()
            < setup.rules.fewest_people()
        {
            Start::NeedsPlayers
        } else if !is_deck_at_hand || self.pending_deck.is_some() {
            Start::NeedsDeck
        } else {
            Start::Ready
        }
    }

    fn standings(&self, board: &RoundBoard, cx: &Context) -> RoundStandings {
        let record = board.record();
        let deal = board.deal();
        let played = self.time_played(cx);
        let news = self.state.round().filter(|round| round.deal == *deal);
        let limit = deal.setup.seconds.map(u64::from);
        let own = news.zip(record.entrant);
        let confusion = |&(face, players): &(u8, usize)| {
            let card = board.cards().get(usize::from(face).checked_sub(1)?)?.clone();
            // Pictures last only as long as their deck is the room's.
            (self.state.setup()?.deck == deal.setup.deck).then_some(Confusion { card, players })
        };
        RoundStandings {
            number: deal.round,
            rules: deal.setup.rules,
            pairs: board.driver().info().pairs,
            pairs_left: board.driver().info().pairs - board.driver().pair_times().len(),
            is_over: record.is_over,
            starts_in: deal.starts_at.saturating_sub(self.state.time(cx.now)).div_ceil(1000),
            timer: match limit {
                Some(limit) if played / 1000 <= limit => {
                    Timer::Countdown { left: limit - played / 1000, limit }
                }
                _ => Timer::Stopwatch(played / 1000),
            },
            lines: self.lines(board, news.map_or(&[], |round| &round.entrants)),
            is_entrant: record.entrant.is_some(),
            finish: self.finish(board, own.and_then(|(round, entrant)| round.entrants.get(entrant)?.time)),
            is_won: own.is_some_and(|(round, entrant)| round.is_won_by(entrant)),
            confused: news.iter().flat_map(|round| &round.confused).filter_map(confusion).collect(),
            battle: board.battle(played),
        }
    }

    /// `taken` is the player's time by the room.
    fn finish(&self, board: &RoundBoard, taken: Option<Millis>) -> Option<Finish> {
        if board.is_table() || !board.is_cleared() {
            return None;
        }
        let recorded =
            if let Some(RaceResult::Placed { time, .. }) = board.record().result { time } else { None };
        Some(match (taken.or(recorded), board.record().time.filter(|_| !board.record().is_over)) {
            (Some(time), _) => Finish::InTime(time),
            (None, Some(time)) if matches!(self.refusal, Some(Refusal::NoRoom | Refusal::Stopped)) => {
                Finish::InTime(time)
            }
            (None, Some(time)) => Finish::Unconfirmed(time),
            (None, None) => Finish::TooLate,
        })
    }

    fn lines(&self, board: &RoundBoard, entrants: &[Entrant]) -> Vec<Standing> {
        let is_over = board.record().is_over;
        let players = self.state.roster().map_or(&[][..], |roster| &roster.players);
        let line = |(index, entrant): (usize, &Entrant)| {
            let is_me = Some(index) == board.record().entrant;
            let told =
                self.state.progress_of(board.deal().round).and_then(|progress| progress.pairs.get(index));
            Standing {
                entrant: entrant.clone(),
                index,
                pairs: if !is_over && (is_me || board.is_table()) {
                    board.pairs_of(index)
                } else {
                    told.copied().unwrap_or(0)
                },
                rank: 0,
                is_me,
                is_here: entrant.computer.is_some()
                    || players.iter().any(|player| player.seat == entrant.seat && player.is_here),
                is_on_turn: board.is_in_play() && board.on_turn() == Some(index),
            }
        };
        let mut lines: Vec<Standing> =
            entrants.iter().enumerate().filter(|(_, entrant)| !entrant.is_removed).map(line).collect();
        let merit = |line: &Standing| (line.entrant.time.unwrap_or(Millis::MAX), Reverse(line.pairs));
        let merits: Vec<_> = lines.iter().map(merit).collect();
        for line in &mut lines {
            let own = merit(line);
            line.rank = line.entrant.place.unwrap_or(1 + merits.iter().filter(|&&other| other < own).count());
        }
        if is_over || !board.is_table() {
            lines.sort_by_key(|line| line.rank);
        }
        lines
    }
}
