//! Dealing the game of Link that a slot and the preferences ask for.

use lianlian::link::{Clock, DealOptions, Game, MAX_SIDE, Preset, Settings, Shift};

use crate::preferences::{BoardChoice, ClockChoice, Preferences};
use crate::slot::Slot;

const LONGEST_COUNTDOWN: u64 = 1_000_000;
/// Columns, rows and faces, the largest first.
const SMALL_BOARDS: [(usize, usize, u8); 7] =
    [(6, 8, 12), (6, 6, 9), (4, 6, 6), (4, 4, 4), (3, 4, 3), (2, 4, 2), (2, 2, 1)];

/// Why the form for free play makes no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupFault {
    Countdown,
    Size,
    Faces { most: u64 },
}

pub fn setup_fault(preferences: &Preferences) -> Option<SetupFault> {
    let Preferences { columns, rows, faces, seconds, .. } = *preferences;
    let [cols, rows, faces, seconds] = [columns, rows, faces, seconds].map(Option::unwrap_or_default);
    let most = (cols.saturating_mul(rows) / 2).min(255);
    if preferences.clock == ClockChoice::Down && !(1..=LONGEST_COUNTDOWN).contains(&seconds) {
        Some(SetupFault::Countdown)
    } else if preferences.board != BoardChoice::Custom {
        None
    } else if most == 0 || cols.max(rows) > MAX_SIDE.into() {
        Some(SetupFault::Size)
    } else {
        (!(1..=most).contains(&faces)).then_some(SetupFault::Faces { most })
    }
}

pub(crate) fn deal(slot: Slot, preferences: &Preferences, upright: bool, seed: u64) -> Option<Game> {
    let settings = match slot {
        Slot::Classic(_) => Settings::CLASSIC,
        Slot::Journey(level) => Settings::journey(level),
        Slot::Daily(_, date) => Settings::daily(date),
        Slot::Free(_) => return free_game(preferences, upright, seed),
        _ => return None,
    };
    Game::deal(settings, seed).ok()
}

/// A small game with no more than this many faces.
pub(crate) fn for_faces(most: usize, seed: u64) -> Option<Game> {
    let (cols, rows, faces) = SMALL_BOARDS.into_iter().find(|&(.., faces)| usize::from(faces) <= most)?;
    Some(Game::dealt(Settings::free(Clock::CountUp), DealOptions::new(cols, rows, faces).deal(seed).ok()?))
}

pub(super) fn free_settings(preferences: &Preferences) -> Settings {
    let mut settings = Settings::free(match preferences.clock {
        ClockChoice::Down => Clock::Countdown(preferences.seconds.unwrap_or(0).saturating_mul(1000)),
        ClockChoice::Up => Clock::CountUp,
        ClockChoice::None => Clock::None,
    });
    settings.flowers = preferences.board == BoardChoice::Chinese;
    settings.difficulty = preferences.difficulty;
    settings
}

fn free_game(preferences: &Preferences, upright: bool, seed: u64) -> Option<Game> {
    let Preferences { columns, rows, faces, ring, shift, difficulty, .. } = *preferences;
    let options = match preferences.board {
        _ if setup_fault(preferences).is_some() => return None,
        BoardChoice::Custom => DealOptions::new(columns? as usize, rows? as usize, faces? as u8).ring(ring),
        BoardChoice::Preset(preset) => preset.options(),
        BoardChoice::Chinese | BoardChoice::Pasted => Preset::Shisen.options(),
    };
    // Dealt upright for an upright screen, a board needs no turning, and its tiles fall the way that was asked.
    let options = if upright && shift != Shift::None { options.upright() } else { options };
    Some(Game::dealt(
        free_settings(preferences),
        options.shift(shift).difficulty(difficulty).deal(seed).ok()?,
    ))
}
