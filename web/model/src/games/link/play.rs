//! Picks and commands in Link.

use lianlian::link::{Clock, Game, Hand, Help, MoveError, Pick, Refusal, Status, Study};
use lianlian::{Cell, Millis};
use lianlian_scene::Gain;

use super::help::{Told, explain};
use super::state::{Glimpse, LinkTable, Wanted};
use crate::common::fault::Fault;
use crate::games::controls::Command;
use crate::games::driver::{Reaction, Table, Turn};
use crate::platform::effect::Focus;
use crate::platform::notice::{Notice, Sound, Speech};
use crate::platform::output::Output;
use crate::settings::Preferences;

const URGENT: Millis = 10_000;

impl Table for LinkTable {
    fn start(&mut self, turn: &mut Turn) {
        self.game.start(turn.time);
        if turn.preferences.untimed {
            self.game.drop_clock(turn.time);
        }
        self.is_urgent = self.is_nearly_out_of_time(turn.time);
    }

    fn pause(&mut self, time: Millis) {
        self.game.pause(time);
        self.hand.release();
        (self.trace, self.wanted, self.glimpse) = (None, None, None);
    }

    fn pick(&mut self, cell: Cell, turn: &mut Turn) -> Reaction {
        let Some(tile) = self.game.tile(cell) else { return Reaction::None };
        let (held, depth, picture) = (self.hand.held(), self.game.depth(), self.picture(tile, turn.card_set));
        if held.is_none() {
            self.hand = Hand::new(turn.preferences.keep_second);
        }
        let other = held
            .and_then(|held| self.game.tile(held))
            .map(|tile| (tile.face, self.picture(tile, turn.card_set)));
        let is_other_side = other.as_ref().is_some_and(|(_, other)| other.is_back() != picture.is_back());
        let (was_veiled, frozen) = (self.game.is_veiled(cell), self.game.board().ice().count());
        let (score, pick) = (self.score(), self.hand.pick(&mut self.game, cell, turn.time));
        self.peeked = None;
        self.glimpse = (was_veiled && matches!(pick, Pick::Missed(..))).then(|| Glimpse {
            cell,
            until: turn.preferences.miss_time().map_or(Millis::MAX, |time| turn.time + time),
        });
        if !matches!(pick, Pick::Ignored | Pick::Released | Pick::Frozen) {
            turn.pronounce(&picture);
        }
        match pick {
            Pick::Held => {
                turn.out.sound(Sound::Pick);
                turn.out.say(Speech::Held(picture));
                if self.twins && self.mark_helped(turn.time) {
                    return Reaction::Played;
                }
            }
            Pick::Released => turn.out.say(Speech::Released),
            Pick::Frozen => {
                turn.out.sound(Sound::Clink);
                turn.out.tell(Notice::Frozen);
            }
            Pick::Linked(path) => {
                let (board, unveiled) = (self.game.board(), was_veiled.then(|| picture.clone()));
                let (pairs_left, thawed) = (board.tiles().count() / 2, frozen - board.ice().count());
                turn.out.sound(Sound::Match(self.game.combo().unwrap_or(1)));
                if thawed > 0 {
                    turn.out.sound(Sound::Crack);
                }
                turn.out.say(Speech::Linked { picture, pairs_left, thawed });
                self.moved(turn);
                self.draw_line([held.unwrap_or(cell), cell], Some(&path), false);
                if let Some(trace) = &mut self.trace {
                    trace.unveiled = unveiled;
                    trace.gain = score.map(|before| Gain {
                        points: self.game.score() - before,
                        combo: self.game.combo().unwrap_or(1),
                    });
                }
                if self.game.depth() > depth + 1 {
                    turn.out.tell(Notice::Reshuffled);
                }
                return Reaction::Played;
            }
            Pick::Missed(held, MoveError::NoPath) => {
                let detour = self.game.board().detour(held, cell);
                let blocked = Notice::NoPath(detour.as_ref().map(|path| path.turns()));
                turn.out.sound(if is_other_side { Sound::Pick } else { Sound::Miss });
                turn.out.tell(if is_other_side { Notice::RightButBlocked } else { blocked });
                self.draw_line([held, cell], detour.as_ref(), true);
            }
            Pick::Missed(..) => {
                turn.out.sound(Sound::Miss);
                turn.out.say(match was_veiled {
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
    fn peek(&mut self, cell: Cell, turn: &mut Turn) -> Reaction {
        let (board, held) = (self.game.board(), self.hand.held());
        if board.face(cell).is_none() || self.game.status(turn.time) != Status::Playing {
            return Reaction::None;
        }
        // Who holds down a veil wants its face, and no help.
        let is_covered = board.is_frozen(cell) || self.game.is_veiled(cell);
        if is_covered || held.is_some_and(|held| board.path(held, cell).is_ok()) {
            return self.pick(cell, turn);
        }
        self.hand.release();
        self.pick(cell, turn);
        self.peeked = self.game.use_help(Help::Other, turn.time).ok().map(|()| cell);
        Reaction::Played
    }

    fn command(&mut self, command: Command, turn: &mut Turn) -> Reaction {
        let time = turn.time;
        let (done, speech): (Result<(), Refusal>, _) = match command {
            Command::Undo => (self.step(Game::undo, time), Speech::Undone),
            Command::Rewind(steps) if steps <= self.game.depth() => {
                ((0..steps).try_for_each(|_| self.game.undo(time)), Speech::Undone)
            }
            Command::Redo => (self.step(Game::redo, time), Speech::Redone),
            Command::Shuffle => (self.game.shuffle(turn.dice.roll(), time), Speech::Shuffled),
            _ => return self.assist(command, turn),
        };
        if let Err(refusal) = done {
            explain(&refusal, turn);
            return Reaction::None;
        }
        turn.out.sound(Sound::Slide);
        turn.out.say(speech);
        self.moved(turn);
        Reaction::Played
    }

    fn wake(&mut self, turn: &mut Turn) -> Reaction {
        let is_urgent = self.is_nearly_out_of_time(turn.time);
        if is_urgent && !self.is_urgent && self.game.status(turn.time) == Status::Playing {
            turn.out.say(Speech::TenSecondsLeft);
            turn.out.sound(Sound::Warn);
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
        let glimpse = self.glimpse.filter(|glimpse| (time + 1..Millis::MAX).contains(&glimpse.until));
        tick.into_iter().chain(glimpse.map(|glimpse| glimpse.until - time)).min()
    }

    fn studied(&mut self, ticket: u64, study: Result<Study, Fault>, turn: &mut Turn) -> Reaction {
        let told = self.hear(ticket, study, turn);
        self.react_to(told)
    }

    fn mark_helped(&mut self, time: Millis) -> bool {
        !self.game.is_assisted() && self.game.use_help(Help::Other, time).is_ok()
    }

    fn again(&self) -> Box<dyn Table> {
        Box::new(self.showing(self.game.again()))
    }

    fn deal_again(&self, _: &Preferences, seed: u64) -> Option<Box<dyn Table>> {
        Some(Box::new(Self::new(self.game.deal_again(seed).ok()?)))
    }

    fn frame(&self, steps: usize, arriving: Option<&mut Output>) -> Option<Box<dyn Table>> {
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
            out.say(Speech::Replayed([from, to]));
        }
        Some(Box::new(frame))
    }
}

impl LinkTable {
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
    fn assist(&mut self, command: Command, turn: &mut Turn) -> Reaction {
        let told = match command {
            Command::Hint => self.want(Wanted::Hint, turn),
            Command::ShowSolution => self.want(Wanted::Solution, turn),
            Command::PlayOn => {
                self.advice = None;
                Told::Nothing
            }
            Command::ToggleTwins if self.game.status(turn.time) == Status::Playing => {
                self.twins = !self.twins && self.game.use_help(Help::Other, turn.time).is_ok();
                turn.out.tell(Notice::Twins(self.twins));
                return Reaction::Played;
            }
            Command::DropClock
                if self.game.time_left(turn.time).is_some() && !self.game.board().is_cleared() =>
            {
                self.game.drop_clock(turn.time);
                turn.out.focus(if self.game.status(turn.time) == Status::Playing {
                    Focus::Board
                } else {
                    Focus::Panel
                });
                return Reaction::Played;
            }
            _ => Told::Nothing,
        };
        self.react_to(told)
    }

    fn react_to(&self, told: Told) -> Reaction {
        match told {
            Told::Nothing => Reaction::None,
            Told::Warning => Reaction::Changed,
            Told::Hint => Reaction::Hinted,
            Told::Solution(solved) => Reaction::Solved(Box::new(self.showing(*solved)), self.game.depth()),
        }
    }

    fn moved(&mut self, turn: &mut Turn) {
        self.forget_position();
        turn.out.drop_remark();
        if self.game.is_stuck() {
            turn.out.focus(Focus::Panel);
        } else if turn.preferences.lost_notice && !self.told_lost {
            // A known solution leaves nothing to warn of, so no answer comes at once.
            self.want(Wanted::Warning, turn);
        }
    }

    /// A bare table for another state of this deal.
    fn showing(&self, game: Game) -> Self {
        Self::with_traits(game, self.traits.clone())
    }

    fn is_nearly_out_of_time(&self, time: Millis) -> bool {
        self.game.time_left(time).is_some_and(|left| left <= URGENT)
    }
}
