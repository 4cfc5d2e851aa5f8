//! Which game an address shows, and how a game that the player set up begins.

use lianlian_formats::save::SavedGame;

use super::solo_game::SoloGame;
use super::state::Session;
use super::{ending, rounds};
use crate::decks::id::DeckId;
use crate::games::options::OptionFault;
use crate::games::recipe::{Recipe, Request};
use crate::games::{self, Dealt};
use crate::navigation::route::Route;
use crate::navigation::slot::Slot;
use crate::platform::context::Context;
use crate::platform::notice::Notice;

/// A game that the player set up.
pub(crate) struct NewGame {
    pub slot: Slot,
    pub dealt: Dealt,
    /// What goes with it: a rival, a deck, labels.
    pub saved: SavedGame,
}

impl NewGame {
    /// As the player's settings for the slot have it.
    pub fn deal(slot: Slot, cx: &mut Context) -> Option<Self> {
        let dealt = games::deal(slot, cx)?;
        let slot = dealt.recipe.as_ref().map_or(slot, Recipe::slot);
        Some(Self { slot, dealt, saved: SavedGame::default() })
    }

    /// The slot's games that are under way stay as they are.
    pub fn begin(self, cx: &mut Context) -> Session {
        if let Some(earlier) = cx.tab.claimed(self.slot).map(String::from) {
            ending::discard_if_untouched(&earlier, cx);
        }
        let mut game = SoloGame::dealt(self.slot, self.dealt, self.saved, cx);
        game.save_as_latest(cx);
        Session::new(game)
    }
}

/// `None` if the address has no game.
pub(crate) fn open(route: &Route, cx: &mut Context) -> Result<Option<Session>, OptionFault> {
    let game = match *route {
        Route::Numbered(kind, ref query) => Some(open_numbered(&Request::read(kind, query)?, cx)?),
        Route::Play(slot) => SoloGame::open(slot, cx),
        Route::Today(kind) => SoloGame::open(Slot::Daily(kind, cx.now.today), cx),
        _ => None,
    };
    Ok(game.map(Session::new))
}

/// The round that an address names. `None` too until its deck has loaded.
pub(crate) fn open_round(route: &Route, cx: &mut Context) -> Option<Session> {
    let Route::Deck(id, Some(kind)) = route else { return None };
    let deck = cx.library.deck(id)?.clone();
    rounds::open(id, &deck, *kind, cx).map(Session::new)
}

/// What a reload shows in place of what `open` would: a result, or the Daily of a day that has since ended.
pub(crate) fn reopen(route: &Route, cx: &mut Context) -> Option<Session> {
    let slot = cx.tab.shown().filter(|&slot| is_slot_of(route, slot))?;
    let ended = ended_game(cx).filter(|game| game.slot() == slot && is_game_of(route, game));
    ended.or_else(|| earlier_daily(slot, cx)).map(Session::new)
}

/// The unfinished game with this very deal, else a new one. The slot's other games stay as they are.
fn open_numbered(request: &Request, cx: &mut Context) -> Result<SoloGame, OptionFault> {
    let recipe = request.recipe(&mut cx.rng);
    let slot = recipe.slot();
    let deal = recipe.query(None);
    if let Some(game) = SoloGame::latest_in(slot, |saved| saved.deal == deal, cx) {
        game.claim(cx);
        return Ok(game);
    }
    let dealt = games::numbered(recipe, cx.store.preferences()).ok_or(OptionFault::NoDeal)?;
    let theme = request.deck.as_ref().map(DeckId::to_string).unwrap_or_default();
    Ok(SoloGame::dealt(slot, dealt, SavedGame { theme, ..SavedGame::default() }, cx))
}

/// The finished game that this tab was showing.
fn ended_game(cx: &Context) -> Option<SoloGame> {
    let (saved, outcome) = cx.tab.ended()?;
    let mut game = SoloGame::resumed(saved, cx)?;
    game.set_outcome(outcome);
    Some(game)
}

fn earlier_daily(slot: Slot, cx: &mut Context) -> Option<SoloGame> {
    let Slot::Daily(_, date) = slot else { return None };
    if date == cx.now.today {
        return None;
    }
    let game = SoloGame::open(slot, cx).filter(|game| game.is_under_way(cx))?;
    cx.out.notify(Notice::EarlierDaily(date));
    Some(game)
}

fn is_slot_of(route: &Route, slot: Slot) -> bool {
    match (route, slot) {
        (Route::Today(kind), Slot::Daily(daily, _)) => *kind == daily,
        (Route::Deck(_, kind), Slot::Deck(played)) => *kind == Some(played),
        (Route::Numbered(kind, query), _) => {
            Recipe::stored(*kind, query).is_some_and(|recipe| recipe.slot() == slot)
        }
        _ => *route == Route::Play(slot),
    }
}

fn is_game_of(route: &Route, game: &SoloGame) -> bool {
    match route {
        Route::Deck(id, _) => rounds::deck_id(game).as_ref() == Some(id),
        Route::Numbered(kind, query) => game.recipe() == Recipe::stored(*kind, query).as_ref(),
        _ => true,
    }
}
