//! Who plays Together, and on what.

use lianlian::memory::{Game, Players};
use lianlian_formats::games::AnyGame;
use lianlian_formats::ranking::Size;

use crate::settings::{Preference, Preferences};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    pub players: u8,
    pub size: Size,
    pub names: [String; 4],
}

impl Seating {
    /// `None` unless the game is played Together.
    pub(crate) fn of(game: AnyGame, preferences: &Preferences) -> Option<Self> {
        let settings = game.downcast::<Game>()?.settings();
        let Players::Together(players) = settings.players else { return None };
        let names = preferences.names().map(String::from);
        Some(Self { players, size: Size(settings.cols, settings.rows), names })
    }

    /// Whether a game could go on under the other.
    pub fn is_same_table(&self, other: &Self) -> bool {
        (self.players, self.size) == (other.players, other.size)
    }

    pub(crate) fn preferences(self) -> impl Iterator<Item = Preference> {
        let names = Preference::NAMES.into_iter().zip(self.names).map(|(preference, name)| preference(name));
        names.chain([Preference::Players(self.players), Preference::TogetherSize(self.size)])
    }
}
