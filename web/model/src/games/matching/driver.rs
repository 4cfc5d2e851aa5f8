//! A game of Match as the page plays it: the held card, and what is shown and said of each try.

use lianlian::matching::{Game, Side, Status, Try};
use lianlian::{Cell, Face, Millis};
use lianlian_formats::games::{AnyGame, StoredGame};
use lianlian_scene::{Look, Point, Trace};

use super::describe;
use super::engine::Engine;
use crate::decks::card_set::CardSet;
use crate::games::controls::{Command, Controls, Ending, Goal, Summary};
use crate::games::driver::{DealInfo, DescribeGame, GameDriver, Reaction, UpdateContext};
use crate::platform::notice::{Sound, Speech};
use crate::platform::output::Output;
use crate::settings::Preferences;

/// So soon after a board's last pair, a pick in the same place may be a double tap.
const DOUBLE_TAP: Millis = 350;

pub(super) struct MatchDriver {
    engine: Engine,
    info: DealInfo,
    held: Option<Held>,
    /// The pick that cleared the last board, and when.
    last_clearing: Option<(Cell, Millis)>,
    /// Its front and back, until a room has been told.
    last_try: Option<(Face, Face)>,
    trace: Option<Trace>,
    /// Whether the board waits after a miss, as of the latest message.
    is_locked: bool,
}

#[derive(Clone, Copy)]
struct Held {
    face: Face,
    side: Side,
    /// Then a wrong partner is no miss, and only takes its place.
    may_be_accident: bool,
}

impl MatchDriver {
    pub fn new(game: Game) -> Self {
        Self::of(Engine::Game(game))
    }

    pub fn of(engine: Engine) -> Self {
        Self {
            info: describe::deal_info(engine.game()),
            is_locked: engine.game().lock_left(0) > 0,
            engine,
            held: None,
            last_clearing: None,
            last_try: None,
            trace: None,
        }
    }

    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    pub fn take_last_try(&mut self) -> Option<(Face, Face)> {
        self.last_try.take()
    }

    fn hold(&mut self, face: Face, side: Side, cell: Cell, cx: &mut UpdateContext) {
        let may_be_accident =
            self.last_clearing.is_some_and(|(last, at)| last == cell && cx.time < at + DOUBLE_TAP);
        self.held = Some(Held { face, side, may_be_accident });
        let picture = describe::picture(face, side, cx.card_set);
        cx.out.sound(Sound::Pick);
        cx.pronounce(&picture);
        cx.out.announce(Speech::Held(picture));
    }

    /// `picked` is the second of the two.
    fn try_pair(
        &mut self,
        front: Face,
        back: Face,
        picked: Cell,
        cx: &mut UpdateContext,
    ) -> Option<Reaction> {
        let board = self.engine.game().board()?;
        let ends = describe::cells(board, front, back)?;
        let place = board.cell_of(front, Side::Back)?;
        let boards_cleared = self.engine.boards_cleared();
        let Try { is_right, is_answer } = self.engine.try_pair(front, back, cx.time)?;
        self.last_try = Some((front, back));
        self.held = None;
        self.is_locked = !is_right;
        self.draw_line(ends, is_right);
        let sides = [Side::Front, Side::Back].map(|side| describe::picture(front, side, cx.card_set));
        // After a miss, it is the right back that is heard.
        cx.pronounce(&sides[usize::from(!is_right || picked == place)]);
        let sides = sides.map(|side| side.revealed().clone());
        if is_right {
            let is_new_board =
                self.engine.boards_cleared() > boards_cleared && self.engine.game().board().is_some();
            self.last_clearing = is_new_board.then_some((picked, cx.time));
            cx.out.sound(Sound::Match(1));
            cx.out.announce(Speech::Paired {
                sides,
                pairs_left: self.engine.game().pairs_left(),
                is_new_board,
            });
        } else {
            cx.out.sound(Sound::Miss);
            cx.out.announce(Speech::Corrected { sides, place });
        }
        Some(if is_answer { Reaction::Answered { face: front.number(), is_right } } else { Reaction::Played })
    }

    /// After a miss only the wrong back is ringed, since the front is shown with its right one.
    fn draw_line(&mut self, ends @ [_, back]: [Cell; 2], is_right: bool) {
        self.trace = Some(Trace {
            serial: self.engine.try_count() as u64,
            ends: if is_right { ends } else { [back; 2] },
            points: if is_right { describe::line(ends) } else { Vec::new() },
            refused: !is_right,
            gain: None,
            unveiled: None,
        });
    }
}

impl GameDriver for MatchDriver {
    fn start(&mut self, cx: &mut UpdateContext) {
        if let Some(game) = self.engine.game_mut() {
            game.start(cx.time);
        }
    }

    fn pause(&mut self, time: Millis) {
        if let Some(game) = self.engine.game_mut() {
            game.pause(time);
        }
        self.held = None;
    }

    fn pick(&mut self, cell: Cell, cx: &mut UpdateContext) -> Reaction {
        let is_open =
            self.engine.game().status() == Status::Playing && self.engine.game().lock_left(cx.time) == 0;
        let Some((face, side)) =
            self.engine.game().board().filter(|_| is_open).and_then(|board| board.at(cell))
        else {
            return Reaction::None;
        };
        match self.held {
            Some(held) if (held.face, held.side) == (face, side) && !held.may_be_accident => {
                self.held = None;
                cx.out.announce(Speech::Released);
            }
            Some(held) if held.side != side && (held.face == face || !held.may_be_accident) => {
                let [front, back] = if side == Side::Back { [held.face, face] } else { [face, held.face] };
                return self.try_pair(front, back, cell, cx).unwrap_or(Reaction::None);
            }
            _ => self.hold(face, side, cell, cx),
        }
        Reaction::None
    }

    /// A slow tap is a tap.
    fn peek(&mut self, cell: Cell, cx: &mut UpdateContext) -> Reaction {
        self.pick(cell, cx)
    }

    fn command(&mut self, _command: Command, _cx: &mut UpdateContext) -> Reaction {
        Reaction::None
    }

    fn wake(&mut self, cx: &mut UpdateContext) -> Reaction {
        self.is_locked = self.engine.game().lock_left(cx.time) > 0;
        Reaction::None
    }

    fn next_wake(&self, time: Millis) -> Option<Millis> {
        (self.engine.game().status() == Status::Playing).then(|| match self.engine.game().lock_left(time) {
            0 => 1000 - self.engine.game().elapsed(time) % 1000,
            left => left,
        })
    }

    fn again(&self) -> Box<dyn GameDriver> {
        Box::new(Self::new(self.engine.game().again()))
    }

    fn deal_again(&self, _preferences: &Preferences, seed: u64) -> Option<Box<dyn GameDriver>> {
        Some(Box::new(Self::new(self.engine.game().shuffled(seed))))
    }

    fn frame(&self, steps: usize, arriving: Option<&mut Output>) -> Option<Box<dyn GameDriver>> {
        let mut frame = Self::new(self.engine.game().replay(steps)?);
        if let Some(out) = arriving
            && let Some((_, front, back)) = frame.engine.game().tries().last()
            && let Some(ends) = describe::cells(self.engine.game().replay(steps - 1)?.board()?, front, back)
        {
            frame.draw_line(ends, front == back);
            out.announce(Speech::Replayed(ends));
        }
        Some(Box::new(frame))
    }
}

impl DescribeGame for MatchDriver {
    fn info(&self) -> &DealInfo {
        &self.info
    }

    fn game(&self) -> AnyGame {
        self.engine.game().clone().into()
    }

    fn stored(&self) -> &dyn StoredGame {
        self.engine.game()
    }

    fn has_moves(&self) -> bool {
        self.engine.game().tries().next().is_some()
    }

    fn pair_times(&self) -> Vec<Millis> {
        self.engine.game().tries().filter(|(_, front, back)| front == back).map(|(at, ..)| at).collect()
    }

    fn goal(&self) -> Vec<Goal> {
        vec![Goal::Answer]
    }

    fn controls(&self, time: Millis) -> Controls {
        describe::controls(self.engine.game(), time)
    }

    fn ending(&self) -> Ending {
        let asked = self.engine.game().pairs();
        let summary = Summary::Answered { right: asked - self.engine.game().missed().len(), asked };
        Ending { summary, actions: vec![Command::PlayAgain] }
    }

    fn looks(&self, card_set: Option<&CardSet>, _time: Millis) -> Vec<Look> {
        describe::looks(&self.engine, self.held.map(|held| (held.face, held.side)), card_set)
    }

    fn trace(&self) -> Option<Trace> {
        self.trace.clone()
    }

    /// While the board waits, a line leads to the right answer, and the other tiles stand back.
    fn guide(&self) -> Vec<Point> {
        let missed = self.engine.game().last_miss().filter(|_| self.is_locked);
        let ends = missed.and_then(|(front, _)| describe::cells(self.engine.game().board()?, front, front));
        ends.map(describe::line).unwrap_or_default()
    }
}
