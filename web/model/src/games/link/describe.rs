//! What a game of Link shows.

use lianlian::link::{Advice, Clock, Level, Mode, Move, Shift, Slot, Status};
use lianlian::{Cell, Millis};
use lianlian_formats::games::{AnyGame, Phase, StoredGame};
use lianlian_formats::save::Extras;
use lianlian_scene::{Contents, Identity, Look, Mark, Piece, Point, Spotlight, Trace};

use super::state::{LinkDriver, Wanted, points_of};
use super::study::cells_of;
use crate::decks::card_set::CardSet;
use crate::games::controls::{
    Command, Controls, Ending, Goal, Impasse, MenuSetting, Meters, StarClock, StarLoss, Summary, Timer, Tool,
    Trouble,
};
use crate::games::driver::{DealInfo, DescribeGame};

impl DescribeGame for LinkDriver {
    fn info(&self) -> &DealInfo {
        &self.info
    }

    fn game(&self) -> AnyGame {
        self.game.clone().into()
    }

    fn code(&self, time: Millis) -> String {
        self.game.save(time)
    }

    fn extras(&self) -> Extras {
        // One that is unproved would come back without its warning.
        let hint = self.hint.filter(|_| self.game.solution().is_some()).map(cells_of);
        Extras { hint, twins: self.twins, ..Extras::default() }
    }

    fn phase(&self, time: Millis) -> Phase {
        self.game.phase(time)
    }

    fn elapsed(&self, time: Millis) -> Millis {
        self.game.elapsed(time)
    }

    fn has_moves(&self) -> bool {
        self.game.moves().next().is_some()
    }

    fn pair_times(&self) -> Vec<Millis> {
        self.game.moves().map(|(at, _)| at).collect()
    }

    fn goal(&self) -> Vec<Goal> {
        let settings = self.game.settings();
        let shift = self.game.board().shift();
        let sentences = [
            Some(Goal::JoinTiles),
            (shift != Shift::None).then_some(Goal::Shift(shift)),
            self.game.first_board().ice().next().map(|_| Goal::Ice),
            self.game.first_veils().next().map(|_| Goal::Veils),
            self.level().map(|level| Goal::Stars { bonus: Level::BONUS, within: level.time() }),
            settings.flowers.then_some(Goal::Flowers),
        ];
        sentences.into_iter().flatten().collect()
    }

    fn controls(&self, time: Millis) -> Controls {
        let game = &self.game;
        let playing = game.status(time) == Status::Playing;
        let tools = vec![
            Tool::new(Command::Pause, playing),
            Tool::new(Command::Restart, true),
            Tool::stocked(Command::Hint, playing, game.hints_left()),
            Tool::new(Command::Undo, playing && game.depth() > 0),
            Tool::stocked(Command::Shuffle, playing, game.shuffles_left()),
        ];
        let is_timed = game.time_left(time).is_some() && game.status(time) != Status::Won;
        let menu = [
            Some(Tool::new(Command::Redo, playing && game.can_redo())),
            Some(Tool { pressed: Some(self.twins), ..Tool::new(Command::ToggleTwins, playing) }),
            self.level().is_none().then_some(Tool::new(Command::ShowSolution, playing)),
            is_timed.then_some(Tool::new(Command::DropClock, true)),
        ];
        Controls {
            meters: Meters {
                timer: self.timer(time),
                stars: self.star_clock(time),
                score: self.score(),
                pairs_left: self.score().is_none().then(|| game.board().tiles().count() / 2),
                combo: game.combo().filter(|&combo| combo > 1 && playing && self.is_combo_open(time)),
                helped: game.is_assisted(),
                seats: Vec::new(),
            },
            tools,
            prompt: None,
            menu: menu.into_iter().flatten().collect(),
            menu_setting: Some(MenuSetting::LostNotice),
            impasse: playing.then(|| self.impasse()).flatten(),
            thinking: matches!(self.wanted, Some(Wanted::Hint | Wanted::Solution)),
        }
    }

    fn ending(&self) -> Ending {
        let pairs_left = self.game.board().tiles().count() / 2;
        if pairs_left > 0 {
            let actions = vec![Command::PlayAgain, Command::SameBoardAgain, Command::DropClock];
            return Ending { summary: Summary::TimeUp { pairs_left, score: self.score() }, actions };
        }
        let next = self.level().and_then(|level| Level::new(level.number() + 1)).map(|_| Command::NextLevel);
        Ending {
            summary: self.level_summary().unwrap_or(Summary::Cleared { score: self.score() }),
            actions: next.into_iter().chain([Command::PlayAgain]).collect(),
        }
    }

    fn looks(&self, card_set: Option<&CardSet>, time: Millis) -> Vec<Look> {
        let board = self.game.board();
        let look = |(cell, slot)| {
            let contents = match (self.game.tile(cell), card_set) {
                (Some(tile), Some(_)) if !self.shows_face(cell, time) => {
                    Contents::Veiled(Identity::new(tile.face.number(), tile.copy))
                }
                (Some(tile), Some(card_set)) => {
                    let picture = self.picture(tile, card_set);
                    Contents::FaceUp(Piece { face: tile.face.number(), copy: tile.copy, picture })
                }
                (Some(_), None) => Contents::FaceDown,
                (None, _) => {
                    return Look::of(if slot == Slot::Wall { Contents::Wall } else { Contents::Empty });
                }
            };
            Look {
                contents,
                mark: card_set.map_or(Mark::None, |_| self.mark(cell)),
                is_frozen: board.is_frozen(cell),
            }
        };
        board.slots().map(look).collect()
    }

    fn trace(&self) -> Option<Trace> {
        self.trace.clone()
    }

    fn has_impasse(&self) -> bool {
        self.impasse().is_some()
    }

    fn guide(&self) -> Vec<Point> {
        // One who holds another tile has their own idea.
        let hint = self
            .hint
            .map(Move::cells)
            .filter(|cells| self.hand.held().is_none_or(|held| cells.contains(&held)));
        let path = hint.and_then(|[from, to]| self.game.board().path(from, to).ok());
        path.as_ref().map(points_of).unwrap_or_default()
    }

    fn spotlight(&self) -> Option<Spotlight> {
        self.spotlight
    }
}

impl LinkDriver {
    fn level(&self) -> Option<Level> {
        if let Mode::Journey(level) = self.game.settings().mode { Some(level) } else { None }
    }

    /// Classic keeps the original's point a pair.
    pub(super) fn score(&self) -> Option<u32> {
        matches!(self.game.settings().mode, Mode::Classic | Mode::Journey(_)).then(|| self.game.score())
    }

    fn is_combo_open(&self, time: Millis) -> bool {
        self.game.moves().last().is_some_and(|(at, _)| self.game.elapsed(time) <= at + Level::COMBO_WINDOW)
    }

    fn star_clock(&self, time: Millis) -> Option<StarClock> {
        let limit = self.level()?.time();
        let left = self.game.time_left(time)?;
        let bonus = (left + self.game.elapsed(time)).saturating_sub(limit);
        let by_clock = 2 + u32::from(left >= bonus);
        let stars =
            if left == 0 { 0 } else { by_clock.saturating_sub(self.game.stars_forfeited()).max(1) as u8 };
        Some(StarClock { stars, left: left.div_ceil(1000), bonus: bonus / 1000, limit: limit / 1000 })
    }

    fn level_summary(&self) -> Option<Summary> {
        let mark = self.level()?.time();
        let stars = self.game.stars()?;
        let time = self.game.elapsed(0);
        let (by_clock, loss) = match self.game.time_left(0) {
            None => (1, Some(StarLoss::NoClock)),
            Some(_) if time > mark => (2, Some(StarLoss::Late { by: time - mark, mark })),
            Some(_) => (3, None),
        };
        let losses = loss.into_iter().chain((stars < by_clock).then_some(StarLoss::Reshuffled)).collect();
        Some(Summary::Level { score: self.game.score(), stars, losses })
    }

    fn timer(&self, time: Millis) -> Option<Timer> {
        match (self.game.time_left(time), self.game.settings().clock) {
            (Some(left), Clock::Countdown(limit)) => {
                Some(Timer::Countdown { left: left.div_ceil(1000), limit: limit.div_ceil(1000) })
            }
            (_, Clock::None) => None,
            _ => Some(Timer::Stopwatch(self.game.elapsed(time) / 1000)),
        }
    }

    fn shows_face(&self, cell: Cell, time: Millis) -> bool {
        !self.game.is_veiled(cell)
            || self.hand.held() == Some(cell)
            || self
                .lifted_veil
                .is_some_and(|lifted_veil| lifted_veil.cell == cell && time < lifted_veil.until)
    }

    fn mark(&self, cell: Cell) -> Mark {
        let board = self.game.board();
        match self.hand.held() {
            Some(held) if held == cell => Mark::Held,
            _ if self.hint.is_some_and(|pair| pair.cells().contains(&cell)) => Mark::Hinted,
            _ if self.game.is_veiled(cell) => Mark::None,
            Some(held)
                if (self.twins || self.peeked == Some(held)) && board.face(held) == board.face(cell) =>
            {
                Mark::Twin
            }
            _ => Mark::None,
        }
    }

    fn impasse(&self) -> Option<Impasse> {
        let stuck = self.game.is_stuck();
        let shuffles = self.game.shuffles_left();
        let (trouble, rewind) = match self.advice {
            Some(Advice::Lost { rewind }) => (Trouble::Lost, rewind),
            Some(Advice::Unsure { rewind }) if self.hint.is_some() => (Trouble::Unproved, rewind),
            Some(Advice::Unsure { rewind }) => (Trouble::Unsure, rewind),
            _ if stuck => (Trouble::Stuck, None),
            _ => return None,
        };
        let ways = [
            rewind.map(|steps| Tool::new(Command::Rewind(steps), true)),
            (stuck || shuffles != Some(0))
                .then_some(Tool { stock: shuffles, ..Tool::new(Command::Shuffle, true) }),
            (stuck && self.game.depth() > 0 && rewind.is_none()).then_some(Tool::new(Command::Undo, true)),
            (!stuck).then_some(Tool::new(Command::PlayOn, true)),
        ];
        Some(Impasse { trouble, ways: ways.into_iter().flatten().collect() })
    }
}
