//! A game of Link as the page plays it: its picks and its commands.

use std::rc::Rc;

use lianlian::link::{Clock, Game, Help, Move, MoveError, Pick, Refusal, Status, Study};
use lianlian::{Cell, Millis};
use lianlian_formats::games::{AnyGame, StoredGame};
use lianlian_formats::save::Extras;
use lianlian_scene::{Gain, Look, Point, Spotlight, Trace};

use super::countdown::{TimeWarning, next_tick};
use super::deal_info::deal_info;
use super::describe;
use super::help::{HelpGiven, Hints, Wanted, explain};
use super::overlay::{Overlay, points_of};
use super::selection::{self, Selection};
use super::study::{cells_of, move_of};
use crate::common::fault::Fault;
use crate::decks::card_set::CardSet;
use crate::games::controls::{Command, Controls, Ending, Goal};
use crate::games::driver::{DealInfo, DescribeGame, GameDriver, Reaction, UpdateContext};
use crate::games::findings::Findings;
use crate::platform::effect::Focus;
use crate::platform::notice::{Notice, Sound, Speech};
use crate::platform::output::Output;
use crate::settings::Preferences;

pub(super) struct LinkDriver {
    game: Game,
    info: DealInfo,
    selection: Selection,
    hints: Hints,
    overlay: Overlay,
    warning: TimeWarning,
    /// Whether it is one board of a battle or a run, which has its own score and needs no solver.
    is_part: bool,
    /// There, what the next pair is worth.
    next_gain: Option<Gain>,
}

impl LinkDriver {
    pub fn new(game: Game) -> Self {
        let info = deal_info(&game);
        Self::with_info(game, info)
    }

    pub fn resumed(game: Game, extras: Extras) -> Self {
        let hint = extras.hint.map(move_of).filter(|pair| game.board().moves().contains(pair));
        let mut driver = Self { hints: Hints::showing(hint), ..Self::new(game) };
        driver.selection.set_shows_twins(extras.twins);
        if let Some(pair) = hint {
            driver.overlay.bring_into_view(pair);
        }
        driver
    }

    /// One board of a battle or a run.
    pub fn part(game: Game, info: DealInfo) -> Self {
        Self { is_part: true, ..Self::with_info(game, info) }
    }

    fn with_info(game: Game, info: DealInfo) -> Self {
        Self {
            game,
            info,
            selection: Selection::default(),
            hints: Hints::default(),
            overlay: Overlay::default(),
            warning: TimeWarning::default(),
            is_part: false,
            next_gain: None,
        }
    }

    pub fn engine(&self) -> &Game {
        &self.game
    }

    pub fn engine_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    /// A pick, and the pair that it took.
    pub fn pick_pair(&mut self, cell: Cell, cx: &mut UpdateContext) -> (Reaction, Option<Move>) {
        let moves_before = self.game.moves().count();
        let reaction = self.pick(cell, cx);
        (reaction, self.game.moves().nth(moves_before).map(|(_, pair)| pair))
    }

    /// Takes a pair that the player did not pick.
    pub fn take(&mut self, pair: Move, cx: &mut UpdateContext) {
        self.selection.clear();
        for cell in pair.cells() {
            self.pick(cell, cx);
        }
    }

    /// Of the held tile, the last line, and any question to the solver.
    pub fn let_go(&mut self) {
        self.selection.clear();
        self.overlay.erase_line();
        self.hints.cancel();
    }

    pub fn point_at(&mut self, pair: Move, cx: &mut UpdateContext) {
        self.hints = Hints::showing(Some(pair));
        self.show_hint(pair, cx);
    }

    pub fn set_next_gain(&mut self, gain: Gain) {
        self.next_gain = Some(gain);
    }

    pub fn set_mirrored(&mut self, is_mirrored: bool) {
        if self.info.shape.is_mirrored != is_mirrored {
            Rc::make_mut(&mut self.info.shape).is_mirrored = is_mirrored;
        }
    }

    /// A frame of a replay: see `GameDriver::frame`.
    pub fn at_step(&self, steps: usize, arriving: Option<&mut Output>) -> Option<Self> {
        let frame = self.game.replay(steps)?;
        let overlay = Overlay::at_step(&self.game, &frame, steps, arriving);
        Some(Self { overlay, ..self.showing(frame) })
    }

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
            Command::Hint => self.hints.want(Wanted::Hint, &mut self.game, cx),
            Command::ShowSolution => self.hints.want(Wanted::Solution, &mut self.game, cx),
            Command::PlayOn => {
                self.hints.dismiss_advice();
                HelpGiven::Nothing
            }
            Command::ToggleTwins if self.game.status(cx.time) == Status::Playing => {
                let shows_twins =
                    !self.selection.shows_twins() && self.game.use_help(Help::Other, cx.time).is_ok();
                self.selection.set_shows_twins(shows_twins);
                cx.out.notify(Notice::Twins(shows_twins));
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
        self.react_to(help, cx)
    }

    fn react_to(&mut self, help: HelpGiven, cx: &mut UpdateContext) -> Reaction {
        match help {
            HelpGiven::Nothing => Reaction::None,
            HelpGiven::Warning => Reaction::Changed,
            HelpGiven::Hint(pair) => {
                self.show_hint(pair, cx);
                Reaction::Hinted
            }
            HelpGiven::SameHint(pair) => {
                self.show_hint(pair, cx);
                Reaction::None
            }
            HelpGiven::Solution(solved) => {
                Reaction::Solved(Box::new(self.showing(*solved)), self.game.depth())
            }
        }
    }

    fn moved(&mut self, cx: &mut UpdateContext) {
        self.hints.on_moved(&self.game);
        self.selection.clear();
        self.overlay.clear();
        cx.out.drop_remark();
        if self.game.is_stuck() {
            cx.out.focus(Focus::Panel);
        } else if cx.preferences.lost_notice && !self.is_part {
            // A known solution leaves nothing to warn of, so no answer comes at once.
            self.hints.want(Wanted::Warning, &mut self.game, cx);
        }
    }

    fn show_hint(&mut self, pair: Move, cx: &mut UpdateContext) {
        let shown = pair.cells().into_iter().find(|&cell| !self.game.is_veiled(cell));
        let picture = shown
            .and_then(|cell| self.game.tile(cell))
            .map(|tile| selection::picture(&self.game, tile, cx.card_set));
        cx.out.announce(Speech::Hint(picture, pair.cells()));
        cx.out.sound(Sound::Hint);
        self.overlay.bring_into_view(pair);
    }

    /// A fresh driver for another state of this deal.
    fn showing(&self, game: Game) -> Self {
        Self::with_info(game, self.info.clone())
    }
}

impl GameDriver for LinkDriver {
    fn start(&mut self, cx: &mut UpdateContext) {
        self.game.start(cx.time);
        if cx.preferences.untimed {
            self.game.drop_clock(cx.time);
        }
        self.warning = TimeWarning::at(self.game.time_left(cx.time));
    }

    fn pause(&mut self, time: Millis) {
        self.game.pause(time);
        self.let_go();
    }

    fn pick(&mut self, cell: Cell, cx: &mut UpdateContext) -> Reaction {
        let Some(tile) = self.game.tile(cell) else { return Reaction::None };
        let held = self.selection.held();
        let depth = self.game.depth();
        let picture = selection::picture(&self.game, tile, cx.card_set);

        let other = held
            .and_then(|held| self.game.tile(held))
            .map(|tile| (tile.face, selection::picture(&self.game, tile, cx.card_set)));
        let is_other_side = other.as_ref().is_some_and(|(_, other)| other.is_back() != picture.is_back());
        let was_veiled = self.game.is_veiled(cell);
        let frozen = self.game.board().ice().count();
        let score = describe::score(&self.game);
        let pick = self.selection.pick(cell, &mut self.game, cx);
        if !matches!(pick, Pick::Ignored | Pick::Released | Pick::Frozen) {
            cx.pronounce(&picture);
        }
        match pick {
            Pick::Held => {
                cx.out.sound(Sound::Pick);
                cx.out.announce(Speech::Held(picture));
                if self.selection.shows_twins() && self.mark_helped(cx.time) {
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
                let combo = self.game.combo().unwrap_or(1);
                let gain =
                    score.map(|before| Gain { points: self.game.score() - before, combo }).or(self.next_gain);
                cx.out.sound(Sound::Match(gain.map_or(1, |gain| gain.combo)));
                if thawed > 0 {
                    cx.out.sound(Sound::Crack);
                }
                cx.out.announce(Speech::Linked { picture, pairs_left, thawed });
                self.moved(cx);
                let trace = self.overlay.draw_line([held.unwrap_or(cell), cell], Some(&path), false);
                trace.unveiled = unveiled;
                trace.gain = gain;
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
                self.overlay.draw_line([held, cell], detour.as_ref(), true);
            }
            Pick::Missed(..) => {
                cx.out.sound(Sound::Miss);
                cx.out.announce(match was_veiled {
                    true => Speech::Turned { picture, cell, matched: Some(false), next: None },
                    false => Speech::NotTheSame,
                });
                // Two fronts, or two backs, are only a change of mind, and a veiled tile is a guess.
                if let Some((held_face, held)) = other.filter(|_| is_other_side && !was_veiled) {
                    let front = if held.is_back() { tile.face } else { held_face };
                    return Reaction::Answered { face: front.number(), is_right: false };
                }
            }
            _ => {}
        }
        Reaction::None
    }

    /// It holds the tile too, or takes the pair that it completes: a slow tap loses nothing.
    fn peek(&mut self, cell: Cell, cx: &mut UpdateContext) -> Reaction {
        let board = self.game.board();
        let held = self.selection.held();
        if board.face(cell).is_none() || self.game.status(cx.time) != Status::Playing {
            return Reaction::None;
        }
        // Who holds down a veil wants its face, and no help.
        let is_covered = board.is_frozen(cell) || self.game.is_veiled(cell);
        if is_covered || held.is_some_and(|held| board.path(held, cell).is_ok()) {
            return self.pick(cell, cx);
        }
        self.selection.clear();
        self.pick(cell, cx);
        if self.game.use_help(Help::Other, cx.time).is_ok() {
            self.selection.peek(cell);
        }
        Reaction::Played
    }

    fn show_any_move(&mut self, cx: &mut UpdateContext) {
        if let Some(&pair) = self.game.board().moves().first() {
            self.selection.clear();
            self.point_at(pair, cx);
        }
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
        let is_playing = self.game.status(cx.time) == Status::Playing;
        self.warning.check(self.game.time_left(cx.time), is_playing, cx.out);
        Reaction::None
    }

    fn next_wake(&self, time: Millis) -> Option<Millis> {
        let ticks = self.game.status(time) == Status::Playing && self.game.settings().clock != Clock::None;
        let tick = ticks.then(|| next_tick(self.game.time_left(time), self.game.elapsed(time)));
        tick.into_iter().chain(self.selection.next_wake(time)).min()
    }

    fn studied(
        &mut self,
        ticket: u64,
        findings: Result<Findings, Fault>,
        cx: &mut UpdateContext,
    ) -> Reaction {
        let help = self.hints.on_answer(ticket, findings.map(Study::from), &mut self.game, cx);
        self.react_to(help, cx)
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
        Some(Box::new(self.at_step(steps, arriving)?))
    }
}

impl DescribeGame for LinkDriver {
    fn info(&self) -> &DealInfo {
        &self.info
    }

    fn game(&self) -> AnyGame {
        self.game.clone().into()
    }

    fn stored(&self) -> &dyn StoredGame {
        &self.game
    }

    fn extras(&self) -> Extras {
        // One that is unproved would come back without its warning.
        let hint = self.hints.hint().filter(|_| self.game.solution().is_some()).map(cells_of);
        Extras { hint, twins: self.selection.shows_twins(), ..Extras::default() }
    }

    fn has_moves(&self) -> bool {
        self.game.moves().next().is_some()
    }

    fn pair_times(&self) -> Vec<Millis> {
        self.game.moves().map(|(at, _)| at).collect()
    }

    fn goal(&self) -> Vec<Goal> {
        describe::goal(&self.game)
    }

    fn controls(&self, time: Millis) -> Controls {
        describe::controls(&self.game, &self.hints, self.selection.shows_twins(), time)
    }

    fn ending(&self) -> Ending {
        describe::ending(&self.game)
    }

    fn looks(&self, card_set: Option<&CardSet>, time: Millis) -> Vec<Look> {
        self.selection.looks(&self.game, self.hints.hint(), card_set, time)
    }

    fn trace(&self) -> Option<Trace> {
        self.overlay.trace().cloned()
    }

    fn has_impasse(&self) -> bool {
        describe::impasse(&self.game, &self.hints).is_some()
    }

    fn open_pairs(&self, time: Millis) -> Option<usize> {
        (self.game.status(time) == Status::Playing).then(|| self.game.board().moves().len())
    }

    fn guide(&self) -> Vec<Point> {
        // One who holds another tile has their own idea.
        let hint = self
            .hints
            .hint()
            .map(Move::cells)
            .filter(|cells| self.selection.held().is_none_or(|held| cells.contains(&held)));
        let path = hint.and_then(|[from, to]| self.game.board().path(from, to).ok());
        path.as_ref().map(points_of).unwrap_or_default()
    }

    fn spotlight(&self) -> Option<Spotlight> {
        self.overlay.spotlight()
    }
}
