//! Picks and commands in Link.

use lianlian::link::{Clock, Game, Hand, Help, MoveError, Pick, Refusal, Status, Study};
use lianlian::{Cell, Millis};
use lianlian_scene::Gain;

use super::help::{HelpGiven, explain};
use super::state::{LiftedVeil, LinkDriver, Wanted};
use crate::common::fault::Fault;
use crate::games::controls::Command;
use crate::games::driver::{GameDriver, Reaction, UpdateContext};
use crate::games::findings::Findings;
use crate::platform::effect::Focus;
use crate::platform::notice::{Notice, Sound, Speech};
use crate::platform::output::Output;
use crate::settings::Preferences;

const URGENT: Millis = 10_000;

impl GameDriver for LinkDriver {
    fn start(&mut self, cx: &mut UpdateContext) {
        self.game.start(cx.time);
        if cx.preferences.untimed {
            self.game.drop_clock(cx.time);
        }
        self.is_urgent = self.is_nearly_out_of_time(cx.time);
    }

    fn pause(&mut self, time: Millis) {
        self.game.pause(time);
        self.hand.release();
        self.trace = None;
        self.wanted = None;
        self.lifted_veil = None;
    }

    fn pick(&mut self, cell: Cell, cx: &mut UpdateContext) -> Reaction {
        let Some(tile) = self.game.tile(cell) else { return Reaction::None };
        let held = self.hand.held();
        let depth = self.game.depth();
        let picture = self.picture(tile, cx.card_set);
        if held.is_none() {
            self.hand = Hand::new(cx.preferences.keep_second);
        }
        let other = held
            .and_then(|held| self.game.tile(held))
            .map(|tile| (tile.face, self.picture(tile, cx.card_set)));
        let is_other_side = other.as_ref().is_some_and(|(_, other)| other.is_back() != picture.is_back());
        let was_veiled = self.game.is_veiled(cell);
        let frozen = self.game.board().ice().count();
        let score = self.score();
        let pick = self.hand.pick(&mut self.game, cell, cx.time);
        self.peeked = None;
        self.lifted_veil = (was_veiled && matches!(pick, Pick::Missed(..))).then(|| LiftedVeil {
            cell,
            until: cx.preferences.miss_time().map_or(Millis::MAX, |time| cx.time + time),
        });
        if !matches!(pick, Pick::Ignored | Pick::Released | Pick::Frozen) {
            cx.pronounce(&picture);
        }
        match pick {
            Pick::Held => {
                cx.out.sound(Sound::Pick);
                cx.out.announce(Speech::Held(picture));
                if self.twins && self.mark_helped(cx.time) {
                    return Reaction::Played;
                }
            }
            Pick::Released => cx.out.announce(Speech::Released),
            Pick::Frozen => {
                cx.out.sound(Sound::Clink);
                cx.out.notify(Notice::Frozen);
            }
            Pick::Linked(path) => {
                let board = self.game.board();
                let unveiled = was_veiled.then(|| picture.clone());
                let pairs_left = board.tiles().count() / 2;
                let thawed = frozen - board.ice().count();
                cx.out.sound(Sound::Match(self.game.combo().unwrap_or(1)));
                if thawed > 0 {
                    cx.out.sound(Sound::Crack);
                }
                cx.out.announce(Speech::Linked { picture, pairs_left, thawed });
                self.moved(cx);
                self.draw_line([held.unwrap_or(cell), cell], Some(&path), false);
                if let Some(trace) = &mut self.trace {
                    trace.unveiled = unveiled;
                    trace.gain = score.map(|before| Gain {
                        points: self.game.score() - before,
                        combo: self.game.combo().unwrap_or(1),
                    });
                }
                if self.game.depth() > depth + 1 {
                    cx.out.notify(Notice::Reshuffled);
                }
                return Reaction::Played;
            }
            Pick::Missed(held, MoveError::NoPath) => {
                let detour = self.game.board().detour(held, cell);
                let blocked = Notice::NoPath(detour.as_ref().map(|path| path.turns()));
                cx.out.sound(if is_other_side { Sound::Pick } else { Sound::Miss });
                cx.out.notify(if is_other_side { Notice::RightButBlocked } else { blocked });
                self.draw_line([held, cell], detour.as_ref(), true);
            }
            Pick::Missed(..) => {
                cx.out.sound(Sound::Miss);
                cx.out.announce(match was_veiled {
                    true => Speech::Turned { picture, cell, matched: Some(false), next: None },
                    false => Speech::NotTheSame,
                });
                // Two fronts, or two backs, are only a change of mind.
                if let Some((face, _)) = other.filter(|_| is_other_side) {
                    return Reaction::MixedUp([face.number(), tile.face.number()]);
                }
            }
            _ => {}
        }
        Reaction::None
    }

    /// It holds the tile too, or takes the pair that it completes: a slow tap loses nothing.
    fn peek(&mut self, cell: Cell, cx: &mut UpdateContext) -> Reaction {
        let board = self.game.board();
        let held = self.hand.held();
        if board.face(cell).is_none() || self.game.status(cx.time) != Status::Playing {
            return Reaction::None;
        }
        // Who holds down a veil wants its face, and no help.
        let is_covered = board.is_frozen(cell) || self.game.is_veiled(cell);
        if is_covered || held.is_some_and(|held| board.path(held, cell).is_ok()) {
            return self.pick(cell, cx);
        }
        self.hand.release();
        self.pick(cell, cx);
        self.peeked = self.game.use_help(Help::Other, cx.time).ok().map(|()| cell);
        Reaction::Played
    }

    fn command(&mut self, command: Command, cx: &mut UpdateContext) -> Reaction {
        let time = cx.time;
        let (done, speech): (Result<(), Refusal>, _) = match command {
            Command::Undo => (self.step(Game::undo, time), Speech::Undone),
            Command::Rewind(steps) if steps <= self.game.depth() => {
                ((0..steps).try_for_each(|_| self.game.undo(time)), Speech::Undone)
            }
            Command::Redo => (self.step(Game::redo, time), Speech::Redone),
            Command::Shuffle => (self.game.shuffle(cx.rng.next_u64(), time), Speech::Shuffled),
            _ => return self.assist(command, cx),
        };
        if let Err(refusal) = done {
            explain(&refusal, cx);
            return Reaction::None;
        }
        cx.out.sound(Sound::Slide);
        cx.out.announce(speech);
        self.moved(cx);
        Reaction::Played
    }

    fn wake(&mut self, cx: &mut UpdateContext) -> Reaction {
        let is_urgent = self.is_nearly_out_of_time(cx.time);
        if is_urgent && !self.is_urgent && self.game.status(cx.time) == Status::Playing {
            cx.out.announce(Speech::TenSecondsLeft);
            cx.out.sound(Sound::Warn);
        }
        self.is_urgent = is_urgent;
        Reaction::None
    }

    fn next_wake(&self, time: Millis) -> Option<Millis> {
        let tick = match self.game.time_left(time) {
            _ if self.game.status(time) != Status::Playing || self.game.settings().clock == Clock::None => {
                None
            }
            Some(left) => Some((left - 1) % 1000 + 1),
            None => Some(1000 - self.game.elapsed(time) % 1000),
        };
        let lifted_veil =
            self.lifted_veil.filter(|lifted_veil| (time + 1..Millis::MAX).contains(&lifted_veil.until));
        tick.into_iter().chain(lifted_veil.map(|lifted_veil| lifted_veil.until - time)).min()
    }

    fn studied(
        &mut self,
        ticket: u64,
        findings: Result<Findings, Fault>,
        cx: &mut UpdateContext,
    ) -> Reaction {
        let help = self.on_answer(ticket, findings.map(Study::from), cx);
        self.react_to(help)
    }

    fn mark_helped(&mut self, time: Millis) -> bool {
        !self.game.is_assisted() && self.game.use_help(Help::Other, time).is_ok()
    }

    fn again(&self) -> Box<dyn GameDriver> {
        Box::new(self.showing(self.game.again()))
    }

    fn deal_again(&self, _: &Preferences, seed: u64) -> Option<Box<dyn GameDriver>> {
        Some(Box::new(Self::new(self.game.deal_again(seed).ok()?)))
    }

    fn frame(&self, steps: usize, arriving: Option<&mut Output>) -> Option<Box<dyn GameDriver>> {
        let mut frame = self.showing(self.game.replay(steps)?);
        frame.serial = 2 * steps as u64;
        if let Some(out) = arriving
            && let Some(before) = self.game.replay(steps.checked_sub(1)?)
            && let Some((_, pair)) = self.game.moves().nth(before.moves().count())
            && frame.game.board().tiles().count() < before.board().tiles().count()
        {
            let [from, to] = pair.cells();
            frame.draw_line([from, to], before.board().path(from, to).ok().as_ref(), false);
            frame.bring_into_view(pair);
            out.announce(Speech::Replayed([from, to]));
        }
        Some(Box::new(frame))
    }
}

impl LinkDriver {
    /// Undo or redo. A move and the reshuffle that it forced go together.
    fn step(
        &mut self,
        step: fn(&mut Game, Millis) -> Result<(), Refusal>,
        time: Millis,
    ) -> Result<(), Refusal> {
        step(&mut self.game, time)?;
        if self.game.is_stuck() && self.game.shuffles_left() == Some(0) && self.game.can_redo() {
            // The first step stands even if the record takes no second.
            let _ = step(&mut self.game, time);
        }
        Ok(())
    }

    /// Help that leaves the board as it is.
    fn assist(&mut self, command: Command, cx: &mut UpdateContext) -> Reaction {
        let help = match command {
            Command::Hint => self.want(Wanted::Hint, cx),
            Command::ShowSolution => self.want(Wanted::Solution, cx),
            Command::PlayOn => {
                self.advice = None;
                HelpGiven::Nothing
            }
            Command::ToggleTwins if self.game.status(cx.time) == Status::Playing => {
                self.twins = !self.twins && self.game.use_help(Help::Other, cx.time).is_ok();
                cx.out.notify(Notice::Twins(self.twins));
                return Reaction::Played;
            }
            Command::DropClock
                if self.game.time_left(cx.time).is_some() && !self.game.board().is_cleared() =>
            {
                self.game.drop_clock(cx.time);
                cx.out.focus(if self.game.status(cx.time) == Status::Playing {
                    Focus::Board
                } else {
                    Focus::Panel
                });
                return Reaction::Played;
            }
            _ => HelpGiven::Nothing,
        };
        self.react_to(help)
    }

    fn react_to(&self, help: HelpGiven) -> Reaction {
        match help {
            HelpGiven::Nothing => Reaction::None,
            HelpGiven::Warning => Reaction::Changed,
            HelpGiven::Hint => Reaction::Hinted,
            HelpGiven::Solution(solved) => {
                Reaction::Solved(Box::new(self.showing(*solved)), self.game.depth())
            }
        }
    }

    fn moved(&mut self, cx: &mut UpdateContext) {
        self.forget_position();
        cx.out.drop_remark();
        if self.game.is_stuck() {
            cx.out.focus(Focus::Panel);
        } else if cx.preferences.lost_notice && !self.told_lost {
            // A known solution leaves nothing to warn of, so no answer comes at once.
            self.want(Wanted::Warning, cx);
        }
    }

    /// A fresh driver for another state of this deal.
    fn showing(&self, game: Game) -> Self {
        Self::with_info(game, self.info.clone())
    }

    fn is_nearly_out_of_time(&self, time: Millis) -> bool {
        self.game.time_left(time).is_some_and(|left| left <= URGENT)
    }
}
