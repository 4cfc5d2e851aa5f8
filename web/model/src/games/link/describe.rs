//! What surrounds a board of Link: its goal, meters, buttons and result.

use lianlian::Millis;
use lianlian::link::{Advice, Clock, Game, Level, Mode, Shift, Status};

use super::help::Hints;
use crate::games::controls::{
    Command, Controls, Ending, Goal, Impasse, MenuSetting, Meters, StarClock, StarLoss, Summary, Timer, Tool,
    Trouble,
};

pub(super) fn goal(game: &Game) -> Vec<Goal> {
    let settings = game.settings();
    let shift = game.board().shift();
    let sentences = [
        Some(Goal::JoinTiles),
        (shift != Shift::None).then_some(Goal::Shift(shift)),
        game.first_board().ice().next().map(|_| Goal::Ice),
        game.first_veils().next().map(|_| Goal::Veils),
        level(game).map(|_| Goal::Stars { bonus: Level::BONUS, needed: whole_bonus(game) }),
        settings.flowers.then_some(Goal::Flowers),
    ];
    sentences.into_iter().flatten().collect()
}

pub(super) fn controls(game: &Game, hints: &Hints, shows_twins: bool, time: Millis) -> Controls {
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
        Some(Tool { pressed: Some(shows_twins), ..Tool::new(Command::ToggleTwins, playing) }),
        level(game).is_none().then_some(Tool::new(Command::ShowSolution, playing)),
        is_timed.then_some(Tool::new(Command::DropClock, true)),
    ];
    Controls {
        meters: Meters {
            timer: timer(game, time),
            stars: star_clock(game, time),
            score: score(game),
            pairs_left: score(game).is_none().then(|| game.board().tiles().count() / 2),
            combo: game.combo().filter(|&combo| combo > 1 && playing && is_combo_open(game, time)),
            helped: game.is_assisted(),
            ..Meters::default()
        },
        tools,
        prompt: None,
        menu: menu.into_iter().flatten().collect(),
        menu_setting: Some(MenuSetting::LostNotice),
        counts_open_pairs: true,
        impasse: playing.then(|| impasse(game, hints)).flatten(),
        thinking: hints.is_thinking(),
        battle: None,
    }
}

pub(super) fn ending(game: &Game) -> Ending {
    let pairs_left = game.board().tiles().count() / 2;
    if pairs_left > 0 {
        let actions = vec![Command::PlayAgain, Command::SameBoardAgain, Command::DropClock];
        return Ending { summary: Summary::TimeUp { pairs_left, score: score(game) }, actions };
    }
    let next = level(game).and_then(|level| Level::new(level.number() + 1)).map(|_| Command::NextLevel);
    Ending {
        summary: level_summary(game).unwrap_or(Summary::Cleared { score: score(game) }),
        actions: next.into_iter().chain([Command::PlayAgain]).collect(),
    }
}

pub(super) fn impasse(game: &Game, hints: &Hints) -> Option<Impasse> {
    let stuck = game.is_stuck();
    let shuffles = game.shuffles_left();
    let (trouble, rewind) = match hints.advice() {
        Some(Advice::Lost { rewind }) => (Trouble::Lost, rewind),
        Some(Advice::Unsure { rewind }) if hints.hint().is_some() => (Trouble::Unproved, rewind),
        Some(Advice::Unsure { rewind }) => (Trouble::Unsure, rewind),
        _ if stuck => (Trouble::Stuck, None),
        _ => return None,
    };
    let ways = [
        rewind.map(|steps| Tool::new(Command::Rewind(steps), true)),
        (stuck || shuffles != Some(0))
            .then_some(Tool { stock: shuffles, ..Tool::new(Command::Shuffle, true) }),
        (stuck && game.depth() > 0 && rewind.is_none()).then_some(Tool::new(Command::Undo, true)),
        (!stuck).then_some(Tool::new(Command::PlayOn, true)),
    ];
    Some(Impasse { trouble, ways: ways.into_iter().flatten().collect() })
}

/// Classic keeps the original's point a pair.
pub(super) fn score(game: &Game) -> Option<u32> {
    matches!(game.settings().mode, Mode::Classic | Mode::Journey(_)).then(|| game.score())
}

fn level(game: &Game) -> Option<Level> {
    if let Mode::Journey(level) = game.settings().mode { Some(level) } else { None }
}

fn is_combo_open(game: &Game, time: Millis) -> bool {
    game.moves().last().is_some_and(|(at, _)| game.elapsed(time) <= at + Level::COMBO_WINDOW)
}

fn star_clock(game: &Game, time: Millis) -> Option<StarClock> {
    let limit = level(game)?.time();
    let left = game.time_left(time)?;
    let bonus = (left + game.elapsed(time)).saturating_sub(limit);
    let by_clock = 2 + u32::from(left >= bonus);
    let stars = if left == 0 { 0 } else { by_clock.saturating_sub(game.stars_forfeited()).max(1) as u8 };
    let needed = whole_bonus(game) / 1000;
    Some(StarClock { stars, left: left.div_ceil(1000), bonus: bonus / 1000, limit: limit / 1000, needed })
}

/// To finish within the level's starting time is to finish with all of this left.
fn whole_bonus(game: &Game) -> Millis {
    Level::BONUS * (game.first_board().tiles().count() / 2) as Millis
}

fn level_summary(game: &Game) -> Option<Summary> {
    let mark = level(game)?.time();
    let stars = game.stars()?;
    let time = game.elapsed(0);
    let (by_clock, loss) = match game.time_left(0) {
        None => (1, Some(StarLoss::NoClock)),
        Some(_) if time > mark => (2, Some(StarLoss::Late { by: time - mark, needed: whole_bonus(game) })),
        Some(_) => (3, None),
    };
    let losses = loss.into_iter().chain((stars < by_clock).then_some(StarLoss::Reshuffled)).collect();
    Some(Summary::Level { score: game.score(), stars, losses })
}

fn timer(game: &Game, time: Millis) -> Option<Timer> {
    match (game.time_left(time), game.settings().clock) {
        (Some(left), Clock::Countdown(limit)) => {
            Some(Timer::Countdown { left: left.div_ceil(1000), limit: limit.div_ceil(1000) })
        }
        (_, Clock::None) => None,
        _ => Some(Timer::Stopwatch(game.elapsed(time) / 1000)),
    }
}
