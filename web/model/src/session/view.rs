//! What the screen of a game shows, as plain data.

use lianlian::link::Level;
use lianlian_formats::games::Phase;
use lianlian_formats::ranking::Ranking;
use lianlian_scene::{BoardView, Pieces};

use super::deck_choice::{self, DeckChoice, Misfit};
use super::replay::Replay;
use super::review::ReviewView;
use super::rounds::RoundView;
use super::solo_game::SoloGame;
use super::verdict::{self, Verdict};
use super::{attempt, restart};
use crate::decks::card_set::Listen;
use crate::decks::cards::Card;
use crate::decks::id::DeckId;
use crate::games::controls::{Command, Controls, Goal, Timer};
use crate::games::recipe::Recipe;
use crate::navigation::route::Route;
use crate::navigation::slot::Slot;
use crate::platform::context::Context;
use crate::playfield::ViewOptions;
use crate::records::DailyView;

/// Larger boards have no room for wide tiles.
const MOST_WIDE_PAIRS: usize = 18;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayView {
    pub slot: Slot,
    pub ranking: Ranking,
    /// With the address that a friend can open.
    pub numbered: Option<(Recipe, Route)>,
    pub controls: Controls,
    /// While a Daily is covered.
    pub daily: Option<DailyView>,
    pub is_of_past_day: bool,
    pub can_pause: bool,
    pub cover: Option<Cover>,
    pub race: Option<Race>,
    pub round: Option<RoundView>,
    pub review: Option<ReviewView>,
    /// Whether there are words for a voice to read.
    pub has_words: bool,
    pub has_notes: bool,
    /// Whether a side could be heard instead of shown.
    pub can_listen: bool,
    pub deck: Option<DeckChoice>,
    /// Whether its tiles have numbers for their corners.
    pub has_corners: bool,
    /// The level that is played, in the Journey or in a challenge.
    pub level: Option<Level>,
    /// Whether it is a level from a link, whose stars are not kept.
    pub is_unopened_level: bool,
    /// Whether Start is waiting for the pictures.
    pub is_loading: bool,
    pub can_take_back: bool,
}

/// What lies over the board while it takes no picks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cover {
    Ready { goal: Vec<Goal>, misfit: Option<(DeckId, Misfit)>, is_practice: bool },
    Paused,
    Ended(Box<Verdict>),
}

/// Only how far the friend had got by now: never which tiles they took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    /// The friend's, or empty.
    pub name: String,
    pub mine: usize,
    pub theirs: usize,
    pub pairs: usize,
}

pub(super) fn screen(game: &SoloGame, replay: Option<&Replay>, cx: &Context) -> PlayView {
    let info = game.info();
    let cover = if replay.is_none() { cover(game, cx) } else { None };
    let deck = deck_choice::current_deck(game, cx);
    let deck_in_link = deck.as_ref().filter(|deck| deck.is_built_in() && deck_choice::has_choice(game, cx));
    PlayView {
        slot: game.slot(),
        ranking: game.ranking(),
        numbered: game.recipe().map(|recipe| (recipe.clone(), recipe.route(deck_in_link))),
        controls: controls(game, replay, cx),
        daily: cover.as_ref().and_then(|_| verdict::daily(game, cx)),
        is_of_past_day: matches!(game.slot(), Slot::Daily(_, date) if date < cx.now.today),
        can_pause: info.can_pause,
        cover,
        race: race(game, cx),
        deck: DeckChoice::of(game, cx),
        has_corners: info.pieces == Pieces::Tiles && deck == Some(DeckId::Mahjong),
        level: if let Ranking::Journey(number) = info.ranking { Level::new(number) } else { None },
        round: RoundView::of(game, cx),
        review: game.review().map(|review| ReviewView::of(review, game)),
        has_words: game.playfield().cards().iter().any(|card| card.words().next().is_some()),
        has_notes: game.playfield().cards().iter().any(|card| !card.note.is_empty()),
        can_listen: can_listen(game),
        is_unopened_level: game.is_unopened_level(cx),
        is_loading: game.playfield().card_set().is_none(),
        can_take_back: restart::replaced(game, cx).is_some(),
    }
}

/// `id` tells this board from the last one.
pub(super) fn board(id: u64, game: &SoloGame, replay: Option<&Replay>, cx: &Context) -> BoardView {
    // A stopped clock gives no time to think.
    let is_stopped = match game.phase(cx) {
        Phase::Ready | Phase::Paused => true,
        Phase::Preview | Phase::Playing => game.is_clock_frozen(),
        Phase::Won | Phase::Lost => false,
    };
    let options = ViewOptions {
        id,
        time: game.time(cx),
        shows_faces: replay.is_some() || !is_stopped,
        may_widen: game.info().pairs <= MOST_WIDE_PAIRS && game.saved().labels.is_empty(),
    };
    game.playfield().view_of(replay.map_or(game.driver(), Replay::frame), options, cx)
}

fn can_listen(game: &SoloGame) -> bool {
    let can_be_heard = |card: &Card| card.words().next().is_some() || !card.sounds.is_empty();
    game.playfield().card_set().is_some_and(|set| {
        set.allows_listening && set.deck.cards.iter().chain(set.cards.iter()).any(can_be_heard)
    })
}

fn goal(game: &SoloGame, cx: &Context) -> Vec<Goal> {
    let mut goal = game.driver().goal();
    if game.playfield().cards().iter().any(|card| card.back.is_some()) {
        match goal.first_mut() {
            Some(first @ Goal::JoinTiles) => *first = Goal::JoinSides,
            Some(_) => goal.push(Goal::MatchSides),
            None => {}
        }
    }
    if cx.store.preferences().listen != Listen::Off && can_listen(game) {
        goal.push(Goal::Listen);
    }
    if cx.store.preferences().untimed {
        goal.retain(|goal| !matches!(goal, Goal::Stars { .. }));
    }
    goal
}

fn controls(game: &SoloGame, replay: Option<&Replay>, cx: &Context) -> Controls {
    let mut controls = match replay {
        Some(replay) => replay.controls(),
        None => game.driver().controls(game.time(cx)),
    };
    // The countdown is turned off at Start or Resume, and is not shown before.
    let will_be_untimed =
        cx.store.preferences().untimed && matches!(game.phase(cx), Phase::Ready | Phase::Paused);
    if will_be_untimed && let Some(Timer::Countdown { .. }) = controls.meters.timer {
        controls.meters.timer = Some(Timer::Stopwatch(game.driver().elapsed(game.time(cx)) / 1000));
        controls.meters.stars = None;
        if let Some(stage) = &mut controls.meters.run {
            stage.bonus = None;
        }
    }
    if cx.store.preferences().open_pairs {
        controls.meters.open_pairs = match replay {
            Some(replay) => replay.frame().open_pairs(0),
            None => game.driver().open_pairs(game.time(cx)),
        };
    }
    if game.is_preview_held() {
        controls.prompt = None;
    }
    if game.review().is_some() {
        controls.tools.retain(|tool| tool.command != Command::Restart);
    }
    if game.slot().is_relaxed() {
        controls.relax();
    }
    controls
}

fn cover(game: &SoloGame, cx: &Context) -> Option<Cover> {
    if let Some(outcome) = game.outcome() {
        Some(Cover::Ended(Box::new(Verdict::of(game, outcome, cx))))
    } else if game.phase(cx) == Phase::Ready {
        Some(Cover::Ready {
            goal: goal(game, cx),
            misfit: deck_choice::misfit(game, cx),
            is_practice: attempt::would_be_practice(game, cx),
        })
    } else {
        game.is_paused(cx).then_some(Cover::Paused)
    }
}

fn race(game: &SoloGame, cx: &Context) -> Option<Race> {
    let played = game.driver().elapsed(game.time(cx));
    let pair_times = &game.rival()?.pair_times;
    let theirs = pair_times.iter().filter(|&&at| at <= played && played > 0).count();
    Some(Race {
        name: game.saved().rival_name.clone(),
        mine: game.driver().pair_times().len(),
        theirs,
        pairs: game.info().pairs.max(pair_times.len()),
    })
}
