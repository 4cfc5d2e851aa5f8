//! An Endless run as the page plays it. Link's own driver shows the board in play.

use lianlian::link::endless::{MOST_FACES, Run};
use lianlian::link::{self, Status};
use lianlian::{Cell, Millis};
use lianlian_formats::games::{AnyGame, StoredGame};
use lianlian_scene::{Gain, Look, Point, Spotlight, Trace};

use super::countdown::{TimeWarning, next_tick};
use super::deal_info::deal_info;
use super::driver::LinkDriver;
use crate::common::digest::digest;
use crate::decks::card_set::CardSet;
use crate::games::controls::{Command, Controls, Ending, Goal, Meters, RunStage, Summary, Timer, Tool};
use crate::games::definition::Rules;
use crate::games::driver::{DealInfo, DescribeGame, GameDriver, Reaction, UpdateContext};
use crate::games::options::Options;
use crate::navigation::slot::Slot;
use crate::platform::notice::{Notice, Sound};
use crate::platform::output::Output;
use crate::settings::Preferences;

pub(super) struct EndlessRules;

impl Rules for EndlessRules {
    fn slot(&self) -> Slot {
        Slot::Endless
    }

    fn write(&self, options: &mut Options) {
        options.put("mode", Some("endless"));
    }

    fn deal(&self, number: u64, _preferences: &Preferences) -> Option<Box<dyn GameDriver>> {
        Some(Box::new(EndlessDriver::new(Run::deal(number).ok()?)))
    }
}

pub(super) struct EndlessDriver {
    run: Run,
    link: LinkDriver,
    warning: TimeWarning,
}

impl EndlessDriver {
    pub fn new(run: Run) -> Self {
        Self { link: board_of(&run), run, warning: TimeWarning::default() }
    }

    fn is_playing(&self, time: Millis) -> bool {
        self.run.status(time) == Status::Playing
    }

    /// Any move will do, since a stuck board is reshuffled. One that needs no reshuffle is better.
    fn hint(&mut self, cx: &mut UpdateContext) -> Reaction {
        let game = self.run.game();
        let pair = game.solution().and_then(<[_]>::first).copied().or_else(|| game.board().moves().pop());
        match pair {
            Some(pair) if self.run.use_help(cx.time).is_ok() => {
                self.link.point_at(pair, cx);
                Reaction::Hinted
            }
            _ => Reaction::None,
        }
    }

    fn stage(&self, time: Millis) -> RunStage {
        let game = self.run.game();
        RunStage {
            number: (self.run.boards_cleared() + 1).min(Run::MOST_BOARDS),
            shift: game.board().shift(),
            has_walls: game.board().slots().any(|(_, slot)| slot == link::Slot::Wall),
            has_ice: game.first_board().ice().next().is_some(),
            has_veils: game.first_veils().next().is_some(),
            bonus: self.run.time_left(time).map(|_| self.run.bonus()),
        }
    }
}

/// The cards are drawn once for the whole run, and its pairs are counted up to the end of this board.
fn board_of(run: &Run) -> LinkDriver {
    let fingerprint = digest(&run.deal_code());
    let info = DealInfo {
        ranking: run.ranking(),
        pairs: run.pair_times().count() + run.game().board().tiles().count() / 2,
        faces: MOST_FACES.into(),
        fingerprint,
        arrangement: fingerprint,
        ..deal_info(run.game())
    };
    LinkDriver::part(run.game().clone(), info)
}

impl GameDriver for EndlessDriver {
    fn start(&mut self, cx: &mut UpdateContext) {
        self.run.start(cx.time);
        if cx.preferences.untimed {
            self.command(Command::DropClock, cx);
        }
    }

    fn pause(&mut self, time: Millis) {
        self.run.pause(time);
        self.link.let_go();
    }

    fn pick(&mut self, cell: Cell, cx: &mut UpdateContext) -> Reaction {
        if !self.is_playing(cx.time) {
            return Reaction::None;
        }
        let (points, combo) = self.run.next_score(cx.time);
        self.link.set_next_gain(Gain { points, combo });
        let (reaction, Some(pair)) = self.link.pick_pair(cell, cx) else { return Reaction::None };
        let cleared = self.run.boards_cleared();
        let played = self.run.play(pair, cx.time);
        debug_assert_eq!(played, Ok(()));
        if self.run.boards_cleared() > cleared {
            self.link = board_of(&self.run);
            cx.out.sound(Sound::Start);
        } else if self.link.engine().is_stuck() {
            *self.link.engine_mut() = self.run.game().clone();
            cx.out.notify(Notice::ReshuffledForFree);
        }
        reaction
    }

    fn peek(&mut self, cell: Cell, cx: &mut UpdateContext) -> Reaction {
        self.pick(cell, cx)
    }

    fn command(&mut self, command: Command, cx: &mut UpdateContext) -> Reaction {
        let done = match command {
            Command::Hint => return self.hint(cx),
            Command::DropClock => self.run.drop_clock(cx.time),
            Command::EndRun => self.run.finish(cx.time),
            _ => return Reaction::None,
        };
        done.map_or(Reaction::None, |()| Reaction::Played)
    }

    fn wake(&mut self, cx: &mut UpdateContext) -> Reaction {
        let is_playing = self.is_playing(cx.time);
        self.warning.check(self.run.time_left(cx.time), is_playing, cx.out);
        Reaction::None
    }

    fn next_wake(&self, time: Millis) -> Option<Millis> {
        let tick =
            self.is_playing(time).then(|| next_tick(self.run.time_left(time), self.run.elapsed(time)))?;
        Some(self.link.next_wake(time).map_or(tick, |wait| wait.min(tick)))
    }

    fn mark_helped(&mut self, time: Millis) -> bool {
        !self.run.is_assisted() && self.run.use_help(time).is_ok()
    }

    fn again(&self) -> Box<dyn GameDriver> {
        Box::new(Self::new(Run::deal(self.run.seed()).expect("it was dealt before")))
    }

    fn deal_again(&self, preferences: &Preferences, seed: u64) -> Option<Box<dyn GameDriver>> {
        EndlessRules.deal(seed, preferences)
    }

    fn frame(&self, steps: usize, arriving: Option<&mut Output>) -> Option<Box<dyn GameDriver>> {
        let run = self.run.replay(steps)?;
        let link = board_of(&run).at_step(run.game().depth(), arriving)?;
        Some(Box::new(Self { run, link, warning: TimeWarning::default() }))
    }
}

impl DescribeGame for EndlessDriver {
    fn info(&self) -> &DealInfo {
        self.link.info()
    }

    fn game(&self) -> AnyGame {
        self.run.clone().into()
    }

    fn stored(&self) -> &dyn StoredGame {
        &self.run
    }

    fn has_moves(&self) -> bool {
        self.run.pair_times().next().is_some()
    }

    fn pair_times(&self) -> Vec<Millis> {
        self.run.pair_times().collect()
    }

    fn goal(&self) -> Vec<Goal> {
        vec![Goal::JoinTiles, Goal::Endless]
    }

    fn controls(&self, time: Millis) -> Controls {
        let playing = self.is_playing(time);
        let left = self.run.time_left(time).map(|left| left.div_ceil(1000));
        let timer = left.map_or(Timer::Stopwatch(self.run.elapsed(time) / 1000), |left| Timer::Countdown {
            left,
            limit: Run::TIME / 1000,
        });
        let mut tools = vec![
            Tool::new(Command::Pause, playing),
            Tool::new(Command::Restart, true),
            Tool::new(Command::Hint, playing),
        ];
        let mut menu = vec![Tool::new(Command::EndRun, playing)];
        match left {
            Some(_) => menu.push(Tool::new(Command::DropClock, playing)),
            None => tools.append(&mut menu),
        }
        let meters = Meters {
            timer: Some(timer),
            score: Some(self.run.score()),
            combo: self.run.combo(time).filter(|&combo| combo > 1 && playing),
            run: Some(self.stage(time)),
            helped: self.run.is_assisted(),
            ..Meters::default()
        };
        Controls { meters, tools, menu, counts_open_pairs: true, ..Controls::default() }
    }

    fn ending(&self) -> Ending {
        Ending {
            summary: Summary::Run { boards: self.run.boards_cleared(), score: self.run.score() },
            actions: vec![Command::PlayAgain],
        }
    }

    fn looks(&self, card_set: Option<&CardSet>, time: Millis) -> Vec<Look> {
        self.link.looks(card_set, time)
    }

    fn trace(&self) -> Option<Trace> {
        self.link.trace()
    }

    fn open_pairs(&self, time: Millis) -> Option<usize> {
        self.is_playing(time).then(|| self.run.game().board().moves().len())
    }

    fn guide(&self) -> Vec<Point> {
        self.link.guide()
    }

    fn spotlight(&self) -> Option<Spotlight> {
        self.link.spotlight()
    }
}
