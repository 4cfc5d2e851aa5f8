//! The round's board on this device. It runs ahead of the room, so a pick never waits.

use std::collections::VecDeque;
use std::rc::Rc;

use lianlian::room::protocol::{Deal, Request};
use lianlian::room::{Dealt, RESHUFFLE_COST, Step, reshuffle_seed};
use lianlian::{Cell, Millis, link};
use lianlian_formats::any_game::Phase;
use lianlian_scene::{BoardView, Pieces};
use serde::{Deserialize, Serialize};

use crate::decks::card_set::CardSet;
use crate::decks::cards::{Card, Deck};
use crate::decks::id::DeckId;
use crate::games::driver::{GameDriver, Reaction, UpdateContext};
use crate::games::fitting::wants_wide_tiles;
use crate::games::link::state::LinkDriver;
use crate::games::memory::state::MemoryDriver;
use crate::platform::context::Context;
use crate::platform::notice::{Notice, Speech};
use crate::settings::Preferences;

/// At a table, how long a miss stays up before another device's next pick is shown.
const SHORTEST_MISS: Millis = 900;
/// Further behind than this many steps, a table is laid afresh.
const MOST_UNSHOWN: usize = 16;

/// All of it that a reload needs.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Record {
    pub deal: Deal,
    /// Which of the entrants the player is.
    pub entrant: Option<usize>,
    pub steps: Vec<Step>,
    pub confused: Vec<u8>,
    /// A racer's finishing time by this device, if they finished within the limit.
    pub time: Option<Millis>,
    pub is_over: bool,
    /// What the player's records hold of it.
    #[serde(default)]
    pub result: Option<RaceResult>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum RaceResult {
    /// A loss from the first move on, so that walking away counts too.
    Unfinished,
    /// In this time, and with no place from the room.
    Finished(Millis),
    Placed {
        place: usize,
        time: Option<Millis>,
        is_win: bool,
    },
}

enum Laid {
    Link(Box<LinkDriver>),
    Memory(Box<MemoryDriver>),
}

pub(super) struct OwnBoard {
    pub record: Record,
    pub card_set: Option<CardSet>,
    laid: Laid,
    /// How many of the steps the room is known to have.
    confirmed: usize,
    /// The steps of others at a table that wait for a miss to be seen.
    unshown: VecDeque<Step>,
    miss_seen_at: Millis,
}

impl OwnBoard {
    /// `None` if its steps cannot be played.
    pub fn lay(record: Record) -> Option<Self> {
        let Deal { setup, seed, players, .. } = &record.deal;
        let laid = match setup.rules.deal(*seed, *players)? {
            Dealt::Link(mut game) => {
                for step in &record.steps {
                    game.play(step.pair()?, 0).ok()?;
                    reshuffle_if_stuck(&mut game, *seed, 0);
                }
                Laid::Link(Box::new(LinkDriver::new(game)))
            }
            Dealt::Memory(mut game) => {
                record.steps.iter().for_each(|step| _ = step.turn(&mut game, 0));
                Laid::Memory(Box::new(MemoryDriver::new(game)))
            }
        };
        Some(Self { record, card_set: None, laid, confirmed: 0, unshown: VecDeque::new(), miss_seen_at: 0 })
    }

    pub fn table(&self) -> &dyn GameDriver {
        match &self.laid {
            Laid::Link(table) => &**table,
            Laid::Memory(table) => &**table,
        }
    }

    pub fn is_table(&self) -> bool {
        self.record.deal.setup.rules.is_table()
    }

    pub fn is_cleared(&self) -> bool {
        self.table().phase(0) == Phase::Won
    }

    pub fn is_cleared_in_time(&self) -> bool {
        self.is_cleared() && (self.is_table() || self.record.time.is_some())
    }

    /// Whether there is still something to play on it, or at a table to watch.
    pub fn is_in_play(&self) -> bool {
        !self.record.is_over && !self.is_cleared() && (self.is_table() || self.record.entrant.is_some())
    }

    /// Whose turn it is, at a table.
    pub fn on_turn(&self) -> Option<usize> {
        let Laid::Memory(table) = &self.laid else { return None };
        self.is_table().then(|| table.game.player().into())
    }

    /// At a table, an entrant's; in a race, the player's own.
    pub fn pairs_of(&self, entrant: usize) -> usize {
        match &self.laid {
            Laid::Link(table) => table.game.moves().count(),
            Laid::Memory(table) => table.game.pairs_of(if self.is_table() { entrant as u8 } else { 0 }),
        }
    }

    pub fn apply_deck(&mut self, theme: DeckId, deck: Rc<Deck>) {
        let (info, cards) = (self.table().info(), &self.record.deal.cards);
        let drawn = if cards.is_empty() {
            CardSet::draw(&theme, &deck, info.faces, info.fingerprint)
        } else {
            cards.clone()
        };
        self.card_set = Some(CardSet::new(theme, deck, &drawn, info.fingerprint));
    }

    /// `time` is from the round's start. Gives what the room has to be told.
    pub fn pick(&mut self, cell: Cell, time: Millis, cx: &mut Context) -> Vec<Request> {
        let is_others_turn = self.on_turn().is_some_and(|player| Some(player) != self.record.entrant);
        if !self.is_in_play() || is_others_turn || !self.unshown.is_empty() {
            return Vec::new();
        }
        let (seed, mut step) = (self.record.deal.seed, None);
        let reaction = self.take_turn(time, cx, |laid, turn| match laid {
            Laid::Link(table) => {
                let (moves, reaction) = (table.game.moves().count(), table.pick(cell, turn));
                step = table.game.moves().nth(moves).map(|(_, pair)| Step::link(pair));
                if reshuffle_if_stuck(&mut table.game, seed, time) {
                    turn.out.notify(Notice::ReshuffledForTime);
                }
                reaction
            }
            Laid::Memory(table) => {
                let picks = table.game.picks().len();
                let reaction = table.pick(cell, turn);
                step = table.game.picks().nth(picks).map(|(_, cell)| Step::Flip(cell.row, cell.col));
                reaction
            }
        });
        if let Some(step) = step {
            self.note_step(step, time);
        }
        if step.is_some() && self.is_cleared() && !self.is_table() {
            self.finish(time);
        }
        let Reaction::MixedUp(faces) = reaction else {
            return step.and(self.unconfirmed()).into_iter().collect();
        };
        let known = &mut self.record.confused;
        known.extend(faces.into_iter().filter(|&face| usize::from(face) <= self.record.deal.cards.len()));
        known.sort();
        known.dedup();
        self.unconfirmed().into_iter().chain(self.confusions()).collect()
    }

    pub fn next_wake(&self, time: Millis) -> Option<Millis> {
        let unshown = (!self.unshown.is_empty()).then(|| self.miss_seen_at.saturating_sub(time));
        self.table().next_wake(time).into_iter().chain(unshown).min()
    }

    pub fn wake(&mut self, time: Millis, cx: &mut Context) {
        while (time >= self.miss_seen_at || self.record.is_over)
            && let Some(step) = self.unshown.pop_front()
        {
            self.take_turn(time, cx, |laid, turn| match laid {
                Laid::Link(_) => Reaction::None,
                Laid::Memory(table) => table.follow(step, turn),
            });
            self.note_step(step, time);
        }
        self.take_turn(time, cx, |laid, turn| match laid {
            Laid::Link(_) => Reaction::None,
            Laid::Memory(table) => table.wake(turn),
        });
    }

    pub fn unconfirmed(&self) -> Option<Request> {
        let steps = self
            .record
            .steps
            .get(self.confirmed..)
            .filter(|steps| !steps.is_empty() && !self.record.is_over)?;
        Some(Request::Play { round: self.record.deal.round, from: self.confirmed, steps: steps.into() })
    }

    pub fn confusions(&self) -> Option<Request> {
        let faces = self.record.confused.clone();
        (!faces.is_empty() && !self.record.is_over)
            .then_some(Request::Confuse { round: self.record.deal.round, faces })
    }

    pub fn confirm(&mut self, count: usize) {
        self.confirmed = self.confirmed.max(count);
    }

    /// Takes the room's steps for this board. The player's own further steps stand if they follow on from them.
    pub fn follow(&mut self, log: &[Step]) {
        self.confirm(log.len());
        match log.strip_prefix(&self.record.steps[..]) {
            _ if self.record.steps.starts_with(log) => {}
            Some(new) if self.is_table() && self.card_set.is_some() && new.len() <= MOST_UNSHOWN => {
                self.unshown = new.iter().copied().collect();
            }
            _ => {
                if let Some(fresh) = Self::lay(Record { steps: log.into(), ..self.record.clone() }) {
                    *self = Self { card_set: self.card_set.take(), confirmed: log.len(), ..fresh };
                }
            }
        }
    }

    pub fn view(&self, is_shown: bool, time: Millis, cx: &Context) -> BoardView {
        let (table, info) = (self.table(), self.table().info());
        let cards = self.card_set.as_ref().map_or(&[][..], |card_set| &card_set.cards);
        BoardView {
            deal: self.record.deal.seed,
            shape: if wants_wide_tiles(cards) { Rc::new(info.shape.widened()) } else { info.shape.clone() },
            pieces: info.pieces,
            cells: table.looks(self.card_set.as_ref().filter(|_| is_shown), time),
            trace: table.trace(),
            spotlight: None,
            guide: Vec::new(),
            shows_corners: cx.store.preferences().corner_numbers,
            enlarges: info.pieces == Pieces::Tiles
                && cards.iter().flat_map(Card::sides).any(|side| side.is_photo()),
            shows_whole: false,
        }
    }

    fn note_step(&mut self, step: Step, time: Millis) {
        self.record.steps.push(step);
        if matches!((step, &self.laid), (Step::Flip(..), Laid::Memory(table)) if table.game.shows_miss()) {
            self.miss_seen_at = time + SHORTEST_MISS;
        }
    }

    fn finish(&mut self, time: Millis) {
        let reshuffles =
            if let Laid::Link(table) = &self.laid { table.game.depth() - self.record.steps.len() } else { 0 };
        let is_in_time = self.record.deal.time_limit().is_none_or(|limit| time < limit);
        self.record.time = is_in_time.then_some(time + RESHUFFLE_COST * reshuffles as Millis);
    }

    fn take_turn(
        &mut self,
        time: Millis,
        cx: &mut Context,
        act: impl FnOnce(&mut Laid, &mut UpdateContext) -> Reaction,
    ) -> Reaction {
        let Some(card_set) = &self.card_set else { return Reaction::None };
        // The solver's warning would be a hint.
        let preferences = &Preferences { lost_notice: false, ..Preferences::clone(cx.store.preferences()) };
        let reaction = act(
            &mut self.laid,
            &mut UpdateContext { time, preferences, card_set, rng: &mut cx.rng, out: &mut cx.out },
        );
        // The table knows seats, and not who is in them. The screen says whose turn it is.
        if let Some((_, Speech::Turned { next, .. })) = &mut cx.out.speech {
            *next = None;
        }
        reaction
    }
}

fn reshuffle_if_stuck(game: &mut link::Game, seed: u64, time: Millis) -> bool {
    game.is_stuck() && game.shuffle(reshuffle_seed(seed, game.board()), time).is_ok()
}
