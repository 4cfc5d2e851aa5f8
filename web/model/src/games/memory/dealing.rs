//! Which game of Memory a slot, the preferences or a deck ask for.

use lianlian::memory::{Content, Game, Mode, Players, Preview, Settings};
use lianlian_formats::ranking::Size;
use lianlian_scene::layout::Shape;

use super::deal_info::LARGEST_CARD;
use super::rules::MemoryRules;
use crate::games::fitting::Plan;
use crate::navigation::slot::Slot;
use crate::settings::Preferences;

pub const SIZES: [Size; 14] = [
    Size(3, 2),
    Size(4, 2),
    Size(5, 2),
    Size(4, 3),
    Size(4, 4),
    Size(6, 3),
    Size(5, 4),
    Size(6, 4),
    Size(6, 5),
    Size(6, 6),
    Size(8, 5),
    Size(8, 6),
    Size(9, 6),
    Size(10, 6),
];
/// As in Classic.
const MOST_IN_ROUND: usize = 10;

pub(crate) fn rules(slot: Slot, preferences: &Preferences) -> Option<MemoryRules> {
    let sized = |Size(cols, rows), players| Settings::free(cols, rows, players);
    let settings = match slot {
        Slot::Classic(_) => Settings::CLASSIC,
        Slot::Relaxed(_) => return Some(MemoryRules::Relaxed),
        Slot::Sums => {
            let mut settings = sized(preferences.sums_size, Players::Solo);
            settings.content = Content::Arithmetic(preferences.sums_level);
            settings.preview = preferences.sums_preview;
            settings
        }
        Slot::Together => sized(preferences.together_size, Players::Together(preferences.players)),
        Slot::Computer => sized(preferences.computer_size, Players::Computer(preferences.strength)),
        Slot::Free(_) => {
            let mut settings = sized(preferences.memory_size, Players::Solo);
            settings.rule = preferences.rule;
            settings.preview = preferences.preview;
            settings.content = preferences.content;
            settings
        }
        _ => return None,
    };
    Some(MemoryRules::Set(settings))
}

/// A daily game's preview goes by the preference as it now stands.
pub(super) fn deal_again(game: &Game, preferences: &Preferences, seed: u64) -> Option<Game> {
    let settings = game.settings();
    deal_with(
        if let Mode::Daily(date) = settings.mode { Settings::daily(date) } else { settings },
        preferences,
        seed,
    )
}

pub(crate) fn plans() -> Vec<Plan> {
    let plan = |size @ Size(cols, rows)| Plan {
        enlarges: false,
        cols,
        rows,
        faces: size.pairs(),
        pairs: size.pairs(),
        shape: Shape::even(cols, rows, 0.0, LARGEST_CARD),
    };
    SIZES.into_iter().filter(|size| size.pairs() <= MOST_IN_ROUND).map(plan).collect()
}

pub(crate) fn for_plan(plan: &Plan, seed: u64) -> Option<Game> {
    Game::deal(Settings::free(plan.cols, plan.rows, Players::Solo), seed).ok()
}

/// A timed preview is a time limit too, and can be turned off.
pub(crate) fn deal_with(mut settings: Settings, preferences: &Preferences, seed: u64) -> Option<Game> {
    if preferences.untimed && settings.preview != Preview::None {
        settings.preview = Preview::UntilDismissed;
    }
    Game::deal(settings, seed).ok()
}
