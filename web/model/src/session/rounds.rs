//! A game that is one round of a deck.

use std::cmp::Reverse;

use lianlian::Millis;
use lianlian::deck::CardIndex;
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::games::Phase;
use lianlian_formats::round::Round;
use lianlian_formats::save::SavedGame;

use super::solo_game::SoloGame;
use super::{best_time, ending};
use crate::decks::cards::{Card, Deck};
use crate::decks::id::DeckId;
use crate::decks::library::DeckTitle;
use crate::decks::rounds;
use crate::games;
use crate::games::controls::Command;
use crate::games::round::{DealtRound, RoundRequest};
use crate::navigation::slot::Slot;
use crate::platform::context::Context;
use crate::records;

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
    /// The deck's best time, before Start.
    pub best: Option<Millis>,
    /// Once it is over: whether Review would ask for its cards, if only the deck were kept.
    pub suggests_keeping: bool,
}

impl RoundView {
    pub(super) fn of(game: &SoloGame, cx: &Context) -> Option<Self> {
        round_of(game).and_then(|(round, deck)| Self::new(round, deck, game, cx))
    }

    #[inline(never)]
    fn new(round: &Round, deck: &Deck, game: &SoloGame, cx: &Context) -> Option<Self> {
        let cards = rounds::playable(round, deck).len();
        let id = deck_id(game)?;
        let timed_as = if game.phase(cx) == Phase::Ready { best_time::name(game, cx) } else { None };
        let has_answers = round.needs_backs || !round.missed.is_empty();
        Some(Self {
            best: timed_as.and_then(|name| records::best_in_deck(cx.store.results(), &name)),
            suggests_keeping: game.has_ended() && has_answers && !cx.is_embedded && cx.library.can_keep(&id),
            deck: DeckTitle::of(id, deck),
            number: round.number,
            is_practice: !round.only.is_empty(),
            is_part: round.asked().len() < cards,
            known: if game.has_ended() { rounds::after(round).known.len() } else { round.known.len() },
            cards,
            confused: if game.has_ended() { deck.at(&rounds::confused(round, deck)) } else { Vec::new() },
        })
    }
}

/// The round of this deck that was last played, else its first.
pub(super) fn open(id: &DeckId, deck: &Deck, kind: GameKind, cx: &mut Context) -> Option<SoloGame> {
    let slot = Slot::Deck(kind);
    let first = first_round(deck, kind);
    let is_of_deck = |saved: &SavedGame| saved.slot == slot.to_string() && saved.theme == id.to_string();
    let is_current = |saved: &SavedGame| saved.round.as_ref().is_some_and(|round| round.stamp == first.stamp);
    let latest = SoloGame::latest_in(slot, |saved| is_of_deck(saved) && is_current(saved), cx);
    // Any other was dealt for the deck as it was before an edit.
    let latest_id = latest.as_ref().map(|latest| &latest.saved().id);
    remove_waiting(|saved| is_of_deck(saved) && Some(&saved.id) != latest_id, cx);
    match latest {
        // An untouched board is dealt again, since the screen may have turned.
        Some(waiting) if !waiting.is_under_way(cx) => {
            ending::discard(&waiting, cx);
            let mut game =
                deal_or_end_practice(id, deck, kind, waiting.saved().round.clone().unwrap_or(first), cx)?;
            game.save_as_latest(cx);
            Some(game)
        }
        Some(game) => {
            game.claim(cx);
            Some(game)
        }
        None => deal(id, deck, kind, first, cx),
    }
}

/// The deck that a game is a round of.
pub(super) fn deck_id(game: &SoloGame) -> Option<DeckId> {
    game.saved().round.as_ref().and_then(|_| DeckId::parse(&game.saved().theme))
}

pub(super) fn is_round(game: &SoloGame) -> bool {
    round_of(game).is_some()
}

/// What may follow a round that is over, the obvious step first.
pub(super) fn next_steps(game: &SoloGame) -> Option<Vec<Command>> {
    let (round, deck) = round_of(game)?;
    let practise = (!rounds::confused(round, deck).is_empty()).then_some(Command::Practise);
    let steps = if rounds::has_more(round, deck) {
        [Some(Command::NextRound), practise]
    } else {
        [practise, Some(Command::PlayAgain)]
    };
    Some(steps.into_iter().flatten().collect())
}

/// The round that one of `next_steps` leads to.
#[inline(never)]
pub(super) fn go_on(game: &SoloGame, command: Command, cx: &mut Context) -> Option<SoloGame> {
    let Some(next) = deal_next(game, command, cx) else {
        return if command == Command::Practise { practise_in_quiz(game, cx) } else { None };
    };
    ending::discard_if_untouched(&id_of_next(game), cx);
    Some(next)
}

/// For fewer cards than the game's smallest board takes. Its own next round goes on waiting.
fn practise_in_quiz(game: &SoloGame, cx: &mut Context) -> Option<SoloGame> {
    let (round, deck) = round_of(game).filter(|_| game.has_ended())?;
    let confused = Some(rounds::confused(round, deck)).filter(|cards| !cards.is_empty())?;
    let practice = rounds::practice(first_round(deck, games::QUIZ), confused);
    deal(&deck_id(game)?, deck, games::QUIZ, practice, cx)
}

/// So that a player who leaves at the result does not lose their place in the deck.
pub(super) fn save_next(game: &SoloGame, cx: &mut Context) {
    if !is_round(game) {
        return;
    }
    if let Some(mut next) = deal_next(game, Command::NextRound, cx) {
        next.set_id(id_of_next(game));
        next.save_as_latest(cx);
    }
    let oldest_kept = waiting(cx).get(MOST_WAITING - 1).map_or(0, |saved| saved.at);
    remove_waiting(|saved| saved.at < oldest_kept, cx);
}

/// For a deck that was deleted.
pub(crate) fn forget_place_in(deck: &DeckId, cx: &mut Context) {
    remove_waiting(|saved| DeckId::parse(&saved.theme).is_some_and(|id| id.whole() == deck), cx);
}

/// Faces count from 1.
pub(super) fn record_miss(game: &mut SoloGame, face: u8) {
    if let Some(round) = game.round_mut()
        && let Some(&card) = round.cards.get(usize::from(face) - 1)
        && !round.missed.contains(&card)
    {
        round.missed.push(card);
    }
}

fn remove_waiting(is_unwanted: impl Fn(&SavedGame) -> bool, cx: &mut Context) {
    for saved in waiting(cx).into_iter().filter(is_unwanted) {
        cx.store.remove_game(&saved.id);
    }
}

/// The rounds that were dealt and never started, the latest first. They only hold a place in their decks, and no
/// screen lists them.
fn waiting(cx: &Context) -> Vec<SavedGame> {
    let is_waiting = |saved: &&SavedGame| {
        saved.round.is_some() && SoloGame::load(&saved.id, cx).is_some_and(|game| !game.is_under_way(cx))
    };
    let mut waiting: Vec<SavedGame> = cx.store.games().filter(is_waiting).cloned().collect();
    waiting.sort_unstable_by_key(|saved| Reverse(saved.at));
    waiting
}

fn first_round(deck: &Deck, kind: GameKind) -> Round {
    rounds::first(deck, games::definition(kind).needs_backs())
}

fn deal(id: &DeckId, deck: &Deck, kind: GameKind, round: Round, cx: &mut Context) -> Option<SoloGame> {
    let progress = cx.library.deck(id.whole()).and_then(|whole| cx.logs.progress_in(id, whole));
    let today = cx.now.today;
    let stage = |card: CardIndex| Some(progress.as_ref()?.get(usize::from(card))?.stage(today));
    let request = RoundRequest {
        deck,
        queue: rounds::queue(&round, deck, stage, &mut cx.rng),
        remaining: rounds::remaining(&round, deck).len(),
        is_practice: !round.only.is_empty(),
        screen: cx.screen,
        seed: cx.rng.next_u64(),
    };
    let DealtRound { driver, cards, spares } = games::definition(kind).deal_round(&request)?;
    let round = Round { cards, spares, ..round };
    let saved = SavedGame { theme: id.to_string(), round: Some(round), ..SavedGame::default() };
    Some(SoloGame::dealt(Slot::Deck(kind), driver.into(), saved, cx))
}

/// A save of release 1.1.0 may be practising fewer cards than the game has a board for.
fn deal_or_end_practice(
    id: &DeckId,
    deck: &Deck,
    kind: GameKind,
    round: Round,
    cx: &mut Context,
) -> Option<SoloGame> {
    deal(id, deck, kind, round.clone(), cx)
        .or_else(|| deal(id, deck, kind, Round { only: Vec::new(), ..round }, cx))
}

fn deal_next(game: &SoloGame, command: Command, cx: &mut Context) -> Option<SoloGame> {
    let (round, deck) = round_of(game).filter(|_| game.has_ended())?;
    if !next_steps(game)?.contains(&command) {
        return None;
    }
    let id = deck_id(game)?;
    let kind = game.slot().game();
    match command {
        Command::NextRound => deal_or_end_practice(&id, deck, kind, rounds::after(round), cx),
        Command::Practise => {
            deal(&id, deck, kind, rounds::practice(rounds::after(round), rounds::confused(round, deck)), cx)
        }
        _ => deal(&id, deck, kind, first_round(deck, kind), cx),
    }
}

/// `None` too while the deck has not loaded.
fn round_of(game: &SoloGame) -> Option<(&Round, &Deck)> {
    let round = game.saved().round.as_ref()?;
    let deck = &game.playfield().card_set()?.deck;
    (!deck.cards.is_empty()).then_some((round, deck))
}

/// It follows from this game's, so two tabs deal one round.
fn id_of_next(game: &SoloGame) -> String {
    format!("{}-next", game.saved().id)
}
