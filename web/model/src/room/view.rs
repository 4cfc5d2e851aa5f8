//! What the screens of a room show, as plain data.

use std::rc::Rc;

use lianlian::room::protocol::{Player, Refusal, Roster, SeatId, Setup};
use lianlian::room::{Code, Rules};
use lianlian_formats::report::Report;
use lianlian_scene::{BoardView, Pieces};

use super::board::RoundBoard;
use super::deck::named_deck;
use super::proposals::Switches;
use super::snapshot::Snapshot;
use super::stage::Stage;
use super::standings::RoundStandings;
use super::{choices, host, keeping};
use crate::decks::id::DeckId;
use crate::decks::library::{DeckTitle, Loaded};
use crate::decks::starters::Starter;
use crate::decks::units::{self, UnitChoice};
use crate::platform::context::Context;
use crate::playfield::Teaching;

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
    /// `None` on a wall that has no seat.
    pub me: Option<Player>,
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
    /// For the host, of the round that is over.
    pub report: Option<Rc<Report>>,
    pub can_replay_hardest: bool,
    /// The deck of the round that is over, if the player has yet to keep it.
    pub deck_to_keep: Option<DeckTitle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playing {
    Countdown(u64),
    Loading,
    Open,
    Paused,
    /// At a table, which cannot go on until the server is back.
    CutOff,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hosting {
    pub boards: Vec<Rules>,
    pub decks: Vec<DeckTitle>,
    /// With all its units.
    pub deck: Option<DeckId>,
    pub units: Vec<UnitChoice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// It is for someone else to do.
    NotMine,
    NeedsPlayers,
    NeedsDeck,
    /// The deck has too few cards with backs for a class game.
    NeedsCards,
    Ready,
}

impl Snapshot<'_> {
    pub fn view(&self, cx: &Context) -> RoomView {
        let playing = match self.stage {
            Stage::Lobby { .. } => None,
            Stage::Paused => Some(Playing::Paused),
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
        let start = self.readiness(cx);
        let finished = self.board.filter(|board| board.record().is_over);
        let keepable =
            finished.filter(|board| board.record().entrant.is_some() && keeping::is_worth_keeping(board, cx));
        RoomView {
            code: self.code,
            preferred_address: preferences.room_address.clone(),
            is_connected: self.connection.is_up(),
            has_failed: self.connection.has_failed(),
            refusal: self.refusal,
            seat: self.state.seat(),
            me: self.state.me().cloned(),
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
            start,
            report: finished.and_then(|board| self.reporter.of_round(board.deal().round)).cloned(),
            can_replay_hardest: start == Start::Ready
                && self.refusal.is_none()
                && self.reporter.hardest(self.state).is_some(),
            deck_to_keep: keepable
                .and_then(RoundBoard::card_set)
                .map(|set| DeckTitle::of(set.id.clone(), &set.deck)),
        }
    }

    pub fn board(&self, cx: &Context) -> Option<BoardView> {
        let board = self.board.filter(|_| self.stage.shows_board())?;
        Some(board.view(self.stage.shows_faces(), self.time_played(cx), cx))
    }

    /// A table says whose turn it is where tips would be, and a battle has its news there.
    pub fn teaching(&self, cx: &Context) -> Option<Teaching> {
        let time = self.time_played(cx);
        let has_room = |board: &&RoundBoard| !board.is_table() && board.battle(time).is_none();
        self.board.filter(|_| self.stage == Stage::Playing).filter(has_room)?.teaching(time, cx)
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
        let mut decks: Vec<DeckTitle> = cx.library.all().into_iter().chain(starters).collect();
        decks.retain(|title| !(setup.rules.is_class() && title.id.is_built_in()));
        let deck = self.pending_deck.cloned().or_else(|| DeckId::parse(&setup.theme));
        Hosting {
            boards,
            decks,
            units: deck.as_ref().map(|id| units::choices(id, &cx.library)).unwrap_or_default(),
            deck: deck.map(|id| id.whole().clone()),
        }
    }

    fn readiness(&self, cx: &Context) -> Start {
        let Some((roster, setup)) = self.state.roster().zip(self.state.setup()) else {
            return Start::NotMine;
        };
        let is_deck_at_hand =
            roster.is_deck_whole && roster.setup.deck == setup.deck && self.deck.loaded(setup, cx).is_some();
        let is_unfit = |deck: Loaded| !deck.is_ok_and(|deck| choices::suits_class_game(&deck));
        if Some(roster.starter) != self.state.seat() {
            Start::NotMine
        } else if setup.rules.is_class()
            && self.pending_deck.is_none()
            && self.deck.loaded(setup, cx).is_some_and(is_unfit)
        {
            Start::NeedsCards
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
}
