//! A game that is one round of a deck.

use std::cmp::Reverse;
use std::rc::Rc;

use lianlian_formats::game_kind::GameKind;
use lianlian_formats::round::Round;
use lianlian_formats::save::SavedGame;

use super::state::Session;
use crate::decks::cards::{Card, Deck};
use crate::decks::id::DeckId;
use crate::decks::library::DeckTitle;
use crate::decks::rounds;
use crate::games;
use crate::games::controls::Command;
use crate::games::fitting;
use crate::navigation::slot::Slot;
use crate::platform::context::Context;

/// So many decks keep the player's place.
const MOST_WAITING: usize = 30;

/// Where the player stands in the deck.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundView {
    pub deck: DeckTitle,
    pub number: u32,
    pub is_practice: bool,
    /// Whether the deck takes more than this one board.
    pub is_part: bool,
    pub known: usize,
    pub cards: usize,
    /// Empty until the round is over.
    pub confused: Vec<Card>,
}

impl Session {
    /// The round of this deck that was last played, else its first.
    pub fn open_deck(id: &DeckId, deck: &Deck, game: GameKind, cx: &mut Context) -> Option<Self> {
        let (slot, first, theme) = (Slot::Deck(game), rounds::first(deck), id.to_string());
        let (name, claimed) = (slot.to_string(), cx.tab.claimed(slot));
        let is_of_deck = |saved: &&SavedGame| {
            saved.slot == name
                && saved.theme == theme
                && saved.round.as_ref().is_some_and(|round| round.stamp == first.stamp)
        };
        let latest =
            cx.store.games().filter(is_of_deck).max_by_key(|game| (Some(&*game.id) == claimed, game.at));
        let latest = latest.cloned();
        // Any other was laid for the deck as it was before an edit.
        let is_stale = |saved: &SavedGame| {
            saved.slot == name
                && saved.theme == theme
                && latest.as_ref().is_none_or(|latest| latest.id != saved.id)
        };
        Self::release_waiting_rounds(is_stale, cx);
        match latest.and_then(|saved| Self::resumed(saved, cx)) {
            // An untouched board is dealt again, since the screen may have turned.
            Some(waiting) if !waiting.is_under_way(cx) => {
                waiting.discard(cx);
                let mut session = Self::of_round(id, deck, game, waiting.saved.round.unwrap_or(first), cx)?;
                session.save_as_latest(cx);
                Some(session)
            }
            Some(session) => {
                cx.tab.claim(slot, &session.saved.id);
                Some(session)
            }
            None => Self::of_round(id, deck, game, first, cx),
        }
    }

    /// The deck that this is a round of.
    pub fn deck_id(&self) -> Option<DeckId> {
        self.saved.round.as_ref().and_then(|_| DeckId::parse(&self.saved.theme))
    }

    pub fn is_round(&self) -> bool {
        self.round().is_some()
    }

    /// Goes on from a round that is over: to the next, to practice, or to the deck's beginning.
    pub fn go_on(&mut self, command: Command, cx: &mut Context) {
        let Some(mut next) = self.following(command, cx) else { return };
        let waiting = cx.store.game(&self.id_of_next()).cloned().and_then(|saved| Self::resumed(saved, cx));
        waiting
            .filter(|waiting| !waiting.is_under_way(cx))
            .into_iter()
            .for_each(|waiting| waiting.discard(cx));
        next.wants_to_start = true;
        next.save_as_latest(cx);
        cx.tab.set_ended(None);
        *self = next;
    }

    /// So that a player who leaves at the result does not lose their place in the deck.
    pub(super) fn lay_next_round(&self, cx: &mut Context) {
        let has_more = self.round().is_some_and(|(round, deck)| rounds::has_more(round, deck));
        if let Some(mut next) = has_more.then(|| self.following(Command::NextRound, cx)).flatten() {
            next.saved.id = self.id_of_next();
            next.save_as_latest(cx);
        }
        let oldest_kept = Self::waiting_rounds(cx).get(MOST_WAITING - 1).map_or(0, |saved| saved.at);
        Self::release_waiting_rounds(|saved| saved.at < oldest_kept, cx);
    }

    /// Such a round holds only a place in its deck, and no screen lists it.
    pub fn release_waiting_rounds(is_unwanted: impl Fn(&SavedGame) -> bool, cx: &mut Context) {
        for saved in Self::waiting_rounds(cx).into_iter().filter(is_unwanted) {
            cx.store.remove_game(&saved.id);
        }
    }

    /// Those that were laid and never started, the latest first.
    fn waiting_rounds(cx: &Context) -> Vec<SavedGame> {
        let is_waiting =
            |saved: &SavedGame| Self::resumed(saved.clone(), cx).is_some_and(|game| !game.is_under_way(cx));
        let rounds = cx.store.games().filter(|saved| saved.round.is_some());
        let mut waiting: Vec<SavedGame> = rounds.filter(|saved| is_waiting(saved)).cloned().collect();
        waiting.sort_by_key(|saved| Reverse(saved.at));
        waiting
    }

    /// Faces count from 1.
    pub(super) fn note_mix_up(&mut self, faces: [u8; 2]) {
        let Some(round) = &mut self.saved.round else { return };
        for &card in faces.iter().filter_map(|&face| round.cards.get(usize::from(face) - 1)) {
            if !round.missed.contains(&card) {
                round.missed.push(card);
            }
        }
    }

    pub(super) fn round_view(&self) -> Option<RoundView> {
        let (round, deck) = self.round()?;
        Some(RoundView {
            deck: DeckTitle::of(self.deck_id()?, deck),
            number: round.number,
            is_practice: !round.only.is_empty(),
            is_part: round.cards.len() < deck.cards.len(),
            known: if self.has_ended() { rounds::after(round).known.len() } else { round.known.len() },
            cards: deck.cards.len(),
            confused: if self.has_ended() { deck.at(&rounds::confused(round, deck)) } else { Vec::new() },
        })
    }

    /// The ways on from a round that is over, the obvious one first.
    pub(super) fn ways_on(&self) -> Option<Vec<Command>> {
        let (round, deck) = self.round()?;
        let practise = (!rounds::confused(round, deck).is_empty()).then_some(Command::Practise);
        let ways = if rounds::has_more(round, deck) {
            [Some(Command::NextRound), practise]
        } else {
            [practise, Some(Command::PlayAgain)]
        };
        Some(ways.into_iter().flatten().collect())
    }

    fn of_round(
        id: &DeckId,
        deck: &Deck,
        game: GameKind,
        mut round: Round,
        cx: &mut Context,
    ) -> Option<Self> {
        let plans = games::definition(game).plans(deck);
        let most = plans.iter().map(|plan| plan.faces).max()?;
        round.cards = deck.distinct(rounds::queue(&round, deck, &mut cx.rng), most);
        let plan =
            fitting::choose(plans, &deck.at(&round.cards), rounds::due(&round, deck).len(), cx.screen)?;
        round.cards.truncate(plan.faces);
        let driver = games::definition(game).deal_plan(&plan, cx.rng.next_u64())?;
        let saved = SavedGame { theme: id.to_string(), round: Some(round), ..SavedGame::default() };
        Some(Self::dealt(Slot::Deck(game), driver, saved, cx))
    }

    fn following(&self, command: Command, cx: &mut Context) -> Option<Self> {
        let (round, deck) = self.round().filter(|_| self.has_ended())?;
        let next = match command {
            _ if !self.ways_on()?.contains(&command) => return None,
            Command::NextRound => rounds::after(round),
            Command::Practise => rounds::practice(rounds::after(round), rounds::confused(round, deck)),
            _ => rounds::first(deck),
        };
        Self::of_round(&self.deck_id()?, deck, self.slot.game(), next, cx)
    }

    /// `None` too while the deck is not at hand.
    fn round(&self) -> Option<(&Round, &Rc<Deck>)> {
        self.saved
            .round
            .as_ref()
            .zip(self.card_set.as_ref().map(|card_set| &card_set.deck).filter(|deck| !deck.cards.is_empty()))
    }

    /// It follows from this game's, so two tabs lay one round.
    fn id_of_next(&self) -> String {
        format!("{}-next", self.saved.id)
    }
}
