//! A game that is opened by its number, and the address that names it.

use lianlian_formats::save::SavedGame;

use super::state::Session;
use crate::decks::id::DeckId;
use crate::games;
use crate::games::options::OptionFault;
use crate::games::recipe::{Recipe, Request};
use crate::navigation::route::Route;
use crate::platform::context::Context;

impl Session {
    /// The unfinished game with this very deal, else a new one. The slot's other games stay as they are.
    pub fn open_numbered(request: &Request, cx: &mut Context) -> Result<Self, OptionFault> {
        let recipe = request.recipe(&mut cx.rng);
        let (slot, deal) = (recipe.slot(), recipe.query(None));
        let (name, claimed) = (slot.to_string(), cx.tab.claimed(slot));
        let same = cx.store.games().filter(|game| game.slot == name && game.deal == deal);
        let latest = same.max_by_key(|game| (Some(&*game.id) == claimed, game.at)).cloned();
        if let Some(session) = latest.and_then(|saved| Self::resumed(saved, cx)) {
            cx.tab.claim(slot, &session.saved.id);
            return Ok(session);
        }
        let dealt = games::numbered(recipe, cx.store.preferences()).ok_or(OptionFault::NoDeal)?;
        let theme = request.deck.as_ref().map(DeckId::to_string).unwrap_or_default();
        Ok(Self::dealt(slot, dealt, SavedGame { theme, ..SavedGame::default() }, cx))
    }

    pub fn recipe(&self) -> Option<Recipe> {
        self.recipe.clone()
    }

    /// Where a reload finds this game.
    pub fn address(&self) -> Route {
        self.recipe
            .as_ref()
            .map_or(Route::Play(self.slot), |recipe| recipe.route(DeckId::parse(&self.saved.theme).as_ref()))
    }

    /// The same kind of game, with this number.
    pub fn renumber(&mut self, number: u64, cx: &mut Context) {
        let dealt = self
            .recipe
            .as_ref()
            .and_then(|recipe| games::numbered(recipe.with_number(number), cx.store.preferences()));
        dealt.into_iter().for_each(|dealt| self.replace(dealt, cx));
    }
}
