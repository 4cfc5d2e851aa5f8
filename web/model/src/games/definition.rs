//! What kind of game something is: how it is dealt, loaded, and named in an address.

use std::rc::Rc;

use lianlian::Date;
use lianlian::room::{self, Step};
use lianlian_formats::games::AnyGame;
use lianlian_formats::ranking::Size;
use lianlian_formats::save::Extras;

use super::driver::{GameDriver, RoomDriver};
use super::options::{OptionFault, Options};
use super::round::{DealtRound, RoundRequest};
use crate::decks::cards::Deck;
use crate::navigation::route::Route;
use crate::navigation::slot::Slot;
use crate::platform::screen::Screen;
use crate::settings::Preferences;

/// Each game's folder implements this once. What has a default is for the game to take up or leave.
pub(crate) trait GameDefinition {
    /// `None` if it is another game.
    fn driver(&self, game: AnyGame, extras: Extras) -> Option<Box<dyn GameDriver>>;

    /// `None` if there are too few cards for any board of its own.
    fn deal_round(&self, request: &RoundRequest) -> Option<DealtRound>;

    /// Whether it can be played with no reading and no way to lose.
    fn has_simple_mode(&self) -> bool {
        false
    }

    /// A full board of one pair for each face.
    fn deal_simple(&self, _size: Size, _seed: u64) -> Option<Box<dyn GameDriver>> {
        None
    }

    /// Whether it leaves out the cards that have no back.
    fn needs_backs(&self) -> bool {
        false
    }

    /// How many cards each round of this deck asks for, if that is always the same, so that their times compare.
    fn timed_round(&self, _deck: &Deck) -> Option<usize> {
        None
    }

    /// The options that its address may have, besides `seed` and `theme`.
    fn option_names(&self) -> &'static [&'static str] {
        &[]
    }

    /// The rules that an address asks for. `has_deck` says whether it names a deck.
    fn read_rules(&self, _options: Options, _has_deck: bool) -> Result<Rc<dyn Rules>, OptionFault> {
        Err(OptionFault::NoDeal)
    }

    /// The rules of a new game in a slot, as the player has set them up.
    fn rules_for(&self, _slot: Slot, _preferences: &Preferences, _screen: Screen) -> Option<Rc<dyn Rules>> {
        None
    }

    fn has_daily(&self) -> bool {
        false
    }

    fn deal_daily(&self, _date: Date, _preferences: &Preferences) -> Option<Box<dyn GameDriver>> {
        None
    }

    /// Whether the Journey is played with it.
    fn has_levels(&self) -> bool {
        false
    }

    /// A new deck of at least so many plain pictures is first played in Classic, and not in rounds.
    fn pictures_for_classic(&self) -> Option<usize> {
        None
    }

    /// A room's board after these steps. `None` if it is another game's, or they cannot be played.
    fn replay_room(&self, _dealt: &room::Dealt, _seed: u64, _steps: &[Step]) -> Option<Box<dyn RoomDriver>> {
        None
    }
}

/// All that settles a game but its number.
pub(crate) trait Rules {
    fn slot(&self) -> Slot;
    /// So that `GameDefinition::read_rules` gives the same rules again.
    fn write(&self, options: &mut Options);
    fn deal(&self, number: u64, preferences: &Preferences) -> Option<Box<dyn GameDriver>>;

    /// Where a board of the player's own making can be changed and kept.
    fn editor(&self) -> Option<Route> {
        None
    }
}
