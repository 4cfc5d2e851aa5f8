//! What the screen of a game shows, as plain data.

use lianlian::Millis;
use lianlian::link::Level;
use lianlian_formats::games::Phase;
use lianlian_formats::ranking::Ranking;
use lianlian_scene::{BoardView, Pieces};

use super::dressing::{DeckChoice, Misfit};
use super::round::RoundView;
use super::state::{Replay, Session};
use super::tries::Stake;
pub use super::verdict::Verdict;
use crate::decks::cards::Card;
use crate::decks::id::DeckId;
use crate::decks::library::DeckTitle;
use crate::games::controls::{Command, Controls, Goal, Timer, Tool};
use crate::games::recipe::Recipe;
use crate::navigation::route::Route;
use crate::navigation::slot::Slot;
use crate::platform::context::Context;
use crate::records::DailyView;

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
    /// Whether there are words for a voice to read.
    pub has_words: bool,
    pub theme: Option<DeckChoice>,
    /// Whether its tiles have numbers for their corners.
    pub has_corners: bool,
    /// The level that is played, in the Journey or in a challenge.
    pub level: Option<Level>,
    /// Whether it is a level from a link, whose stars are not kept.
    pub is_visit: bool,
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

/// A line about a game that can be resumed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub id: String,
    pub slot: Slot,
    pub ranking: Ranking,
    /// The deck that it is a round of.
    pub deck: Option<DeckTitle>,
    pub done: usize,
    pub pairs: usize,
    pub played_at: Millis,
    pub stake: Option<Stake>,
}

impl Session {
    pub fn view(&self, cx: &Context) -> PlayView {
        let cover = self.replay.is_none().then(|| self.cover(cx)).flatten();
        PlayView {
            slot: self.slot,
            ranking: self.ranking(),
            numbered: self.recipe.as_ref().map(|recipe| {
                let theme = self.theme(cx).filter(|theme| theme.is_built_in() && self.has_choice_of_deck(cx));
                (recipe.clone(), recipe.route(theme.as_ref()))
            }),
            controls: self.controls(cx),
            daily: cover.as_ref().and_then(|_| self.daily(cx)),
            is_of_past_day: matches!(self.slot, Slot::Daily(_, date) if date < cx.now.today),
            can_pause: self.driver.info().can_pause,
            cover,
            race: self.race(cx),
            theme: self.deck_choice(cx),
            has_corners: self.driver.info().pieces == Pieces::Tiles
                && self.theme(cx) == Some(DeckId::Mahjong),
            level: if let Ranking::Journey(number) = self.driver.info().ranking {
                Level::new(number)
            } else {
                None
            },
            round: self.round_view(),
            has_words: self.worn().any(|card| card.words().next().is_some()),
            is_visit: self.is_visit(cx),
            is_loading: self.card_set.is_none(),
            can_take_back: self.replaced(cx).is_some(),
        }
    }

    pub fn board(&self, cx: &Context) -> BoardView {
        let (driver, info) =
            (self.replay.as_ref().map_or(&self.driver, |replay| &replay.frame), self.driver.info());
        // A stopped clock gives no time to think.
        let is_stopped = match self.phase(cx) {
            Phase::Ready | Phase::Paused => true,
            Phase::Preview | Phase::Playing => self.clock.is_frozen(),
            Phase::Won | Phase::Lost => false,
        };
        let card_set = self.card_set.as_ref().filter(|_| self.replay.is_some() || !is_stopped);
        let has_photos = self.worn().flat_map(Card::sides).any(|side| side.is_photo());
        BoardView {
            deal: self.serial,
            shape: self.shape(),
            pieces: info.pieces,
            cells: driver.looks(card_set, self.time(cx)),
            trace: driver.trace(),
            spotlight: driver.spotlight(),
            guide: if card_set.is_some() && !self.has_ended() { driver.guide() } else { Vec::new() },
            shows_corners: cx.store.preferences().corner_numbers,
            enlarges: has_photos && info.pieces == Pieces::Tiles,
            shows_whole: self.phase(cx) == Phase::Playing && driver.has_impasse(),
        }
    }

    pub fn unfinished(&self, cx: &Context) -> Option<Unfinished> {
        self.is_under_way(cx).then(|| Unfinished {
            id: self.saved.id.clone(),
            slot: self.slot,
            ranking: self.ranking(),
            deck: self.deck_id().map(|id| cx.library.named(id)),
            done: self.driver.pair_times().len(),
            pairs: self.driver.info().pairs,
            played_at: self.saved.at,
            stake: self.stake(cx),
        })
    }

    fn worn(&self) -> impl Iterator<Item = &Card> {
        self.card_set.iter().flat_map(|card_set| card_set.cards.iter())
    }

    fn goal(&self, cx: &Context) -> Vec<Goal> {
        let (mut goal, has_backs) = (self.driver.goal(), self.worn().any(|card| card.back.is_some()));
        match goal.first_mut().filter(|_| has_backs) {
            Some(first @ Goal::JoinTiles) => *first = Goal::JoinSides,
            Some(_) => goal.push(Goal::MatchSides),
            None => {}
        }
        goal.retain(|goal| !(cx.store.preferences().untimed && matches!(goal, Goal::Stars { .. })));
        goal
    }

    fn controls(&self, cx: &Context) -> Controls {
        let mut controls = match &self.replay {
            Some(replay) => replay_controls(replay),
            None => self.driver.controls(self.time(cx)),
        };
        // The countdown is turned off at Start or Resume, and is not shown before.
        let will_be_untimed =
            cx.store.preferences().untimed && matches!(self.phase(cx), Phase::Ready | Phase::Paused);
        if will_be_untimed && let Some(Timer::Countdown { .. }) = controls.meters.timer {
            controls.meters.timer = Some(Timer::Stopwatch(self.driver.elapsed(self.time(cx)) / 1000));
            controls.meters.stars = None;
        }
        if self.is_preview_held {
            controls.prompt = None;
        }
        if self.slot.is_relaxed() {
            controls.relax();
        }
        controls
    }

    fn cover(&self, cx: &Context) -> Option<Cover> {
        match (&self.outcome, self.phase(cx)) {
            (Some(outcome), _) => Some(Cover::Ended(Box::new(self.verdict(outcome, cx)))),
            (_, Phase::Ready) => Some(Cover::Ready {
                goal: self.goal(cx),
                misfit: self.misfit(cx),
                is_practice: self.would_be_practice(cx),
            }),
            _ if self.is_paused(cx) => Some(Cover::Paused),
            _ => None,
        }
    }

    fn race(&self, cx: &Context) -> Option<Race> {
        let played = self.driver.elapsed(self.time(cx));
        let theirs = self.rival.as_ref()?.pair_times.iter().filter(|&&at| at <= played && played > 0).count();
        Some(Race {
            name: self.saved.rival_name.clone(),
            mine: self.driver.pair_times().len(),
            theirs,
            pairs: self.driver.info().pairs,
        })
    }
}

fn replay_controls(replay: &Replay) -> Controls {
    let commands = [
        Command::RunReplay(replay.next_at.is_none()),
        Command::StepReplay(-1),
        Command::StepReplay(1),
        Command::CloseReplay,
    ];
    Controls {
        meters: replay.frame.controls(0).meters,
        tools: commands.map(|command| Tool::new(command, true)).into(),
        ..Controls::default()
    }
}
