//! A game of Memory as the page plays it: picks by people and by the computer, and what is timed around them.

use lianlian::memory::{Game, Pick, Preview, Status};
use lianlian::{Cell, Millis};
use lianlian_formats::games::{AnyGame, StoredGame};
use lianlian_formats::save::Extras;
use lianlian_scene::Look;

use super::deal_info::deal_info;
use super::dealing;
use super::describe::{self, Waiting};
use crate::common::player::Player;
use crate::decks::card_set::CardSet;
use crate::games::controls::{Command, Controls, Ending, Goal};
use crate::games::driver::{DealInfo, DescribeGame, GameDriver, Reaction, UpdateContext};
use crate::platform::effect::Focus;
use crate::platform::notice::{Sound, Speech};
use crate::platform::output::Output;
use crate::settings::Preferences;

/// Long enough for a person to take in each card that the computer turns.
const COMPUTER_PACE: Millis = 900;
/// So soon after a miss, a pick of the same card is the last player's double tap.
const HANDOVER: Millis = 600;
/// A game that cannot be paused, and has had no pick for this long, was left running.
const LONGEST_THOUGHT: Millis = 600_000;

pub(super) struct MemoryDriver {
    game: Game,
    info: DealInfo,
    /// When the computer picks, or a miss turns back.
    due: Option<Millis>,
    /// The card that ended the last turn, and when.
    last_miss: Option<(Cell, Millis)>,
    /// When the player chose to go on with a game that was left running, in time played.
    played_on_at: Millis,
}

impl MemoryDriver {
    pub fn new(game: Game) -> Self {
        Self { info: deal_info(&game), game, due: None, last_miss: None, played_on_at: 0 }
    }

    pub fn resumed(mut game: Game, extras: Extras) -> Self {
        if extras.miss_hidden {
            game.hide_miss();
        }
        Self::new(game)
    }

    pub fn engine(&self) -> &Game {
        &self.game
    }

    /// Shows a pick that was made on another device.
    pub fn pick_elsewhere(&mut self, play: impl FnOnce(&mut Game) -> Pick, cx: &mut UpdateContext) {
        let pick = play(&mut self.game);
        self.picked(pick, cx);
        // No finger on this device made the miss, so none can tap twice.
        self.last_miss = None;
    }

    /// Whether the player's own miss stays up, and so the computer waits, until the player says.
    fn waits_for_player(&self) -> bool {
        self.game.is_computers_turn() && self.game.shows_miss() && self.due.is_none()
    }

    fn was_left_running(&self, time: Millis) -> bool {
        let Some((last_pick, _)) = self.game.picks().last() else { return false };
        !self.info.can_pause
            && self.game.status(time) == Status::Playing
            && self.elapsed(time) > last_pick.max(self.played_on_at) + LONGEST_THOUGHT
    }

    fn picked(&mut self, pick: Pick, cx: &mut UpdateContext) -> Reaction {
        let (sound, matched) = match pick {
            Pick::Held => (Sound::Pick, None),
            Pick::Matched => (Sound::Match(1), Some(true)),
            Pick::Missed => (Sound::Flip, Some(false)),
            _ => return Reaction::None,
        };
        cx.out.sound(sound);
        let turn_passes = pick == Pick::Missed && !self.info.is_solo;
        if let Some((_, cell)) = self.game.picks().last() {
            let picture = describe::picture(&self.game, cell, cx.card_set);
            cx.pronounce(&picture);
            let next = turn_passes.then(|| describe::player(&self.game, self.game.player()));
            cx.out.announce(Speech::Turned { picture, cell, matched, next });
            // The computer never taps twice.
            let by_hand = next != Some(Player::You);
            self.last_miss = (turn_passes && by_hand).then_some((cell, cx.time));
        }
        self.schedule(cx);
        match self.mixed_up_face(cx.card_set).filter(|_| pick == Pick::Missed) {
            Some(face) => Reaction::Answered { face, is_right: false },
            None => Reaction::Played,
        }
    }

    /// The front of a miss whose second card was in sight just a turn ago. Any other miss may be a guess, or a place
    /// that was forgotten, and says nothing of the word.
    fn mixed_up_face(&self, card_set: &CardSet) -> Option<u8> {
        let picks: Vec<Cell> = self.game.picks().map(|(_, cell)| cell).collect();
        let (earlier, &[first, second]) = picks.split_last_chunk()?;
        let was_just_seen = earlier.last_chunk::<2>()?.contains(&second);
        let is_back = |cell| describe::picture(&self.game, cell, card_set).is_back();
        let front = if is_back(first) { second } else { first };
        (was_just_seen && is_back(first) != is_back(second))
            .then(|| describe::card(&self.game, front).face.number())
    }

    fn schedule(&mut self, cx: &UpdateContext) {
        let miss_time = cx.preferences.miss_time();
        let wait = match (self.game.is_computers_turn(), self.game.shows_miss()) {
            (true, true) => miss_time.map(|time| time.max(COMPUTER_PACE)),
            (true, false) => Some(COMPUTER_PACE),
            (false, true) => miss_time,
            (false, false) => None,
        };
        self.due = wait.map(|wait| cx.time.saturating_add(wait));
    }
}

impl GameDriver for MemoryDriver {
    fn start(&mut self, cx: &mut UpdateContext) {
        self.game.start(cx.time);
        self.schedule(cx);
    }

    fn pause(&mut self, time: Millis) {
        self.game.pause(time);
    }

    fn pick(&mut self, cell: Cell, cx: &mut UpdateContext) -> Reaction {
        if self.last_miss.is_some_and(|(missed, at)| missed == cell && cx.time < at + HANDOVER) {
            return Reaction::None;
        }
        if self.waits_for_player() {
            return self.command(Command::PassTurn, cx);
        }
        if self.game.held() == Some(cell) {
            // It changes nothing, so it serves to hear the card again.
            cx.pronounce(&describe::picture(&self.game, cell, cx.card_set));
        }
        let pick = self.game.pick(cell, cx.time);
        self.picked(pick, cx)
    }

    fn command(&mut self, command: Command, cx: &mut UpdateContext) -> Reaction {
        match (command, self.game.status(cx.time)) {
            (Command::EndPreview, Status::Preview) => self.game.dismiss_preview(),
            (Command::PlayOn, Status::Playing) => self.played_on_at = self.game.elapsed(cx.time),
            (Command::PassTurn, Status::Playing) if self.waits_for_player() => {
                self.game.hide_miss();
                self.schedule(cx);
            }
            _ => return Reaction::None,
        }
        cx.out.focus(Focus::Board);
        Reaction::Played
    }

    fn wake(&mut self, cx: &mut UpdateContext) -> Reaction {
        if self.game.status(cx.time) != Status::Playing || self.due.take_if(|due| cx.time >= *due).is_none() {
            return Reaction::None;
        }
        if self.game.is_computers_turn() {
            let pick = self.game.computer_pick(cx.rng.next_u64(), cx.time);
            return self.picked(pick, cx);
        }
        self.game.hide_miss();
        Reaction::Changed
    }

    fn next_wake(&self, time: Millis) -> Option<Millis> {
        match self.game.status(time) {
            Status::Preview => self.game.preview_left(time).map(|left| (left - 1) % 1000 + 1),
            Status::Playing => {
                let is_timed = self.info.is_solo && !self.game.is_idle();
                let second = is_timed.then(|| 1000 - self.game.elapsed(time) % 1000);
                self.due.map(|due| due.saturating_sub(time)).into_iter().chain(second).min()
            }
            _ => None,
        }
    }

    fn drop_preview_limit(&mut self, time: Millis) -> bool {
        let is_ahead = matches!(self.game.status(time), Status::Ready | Status::Preview);
        if !is_ahead || !matches!(self.game.settings().preview, Preview::Timed(_)) {
            return false;
        }
        self.game.drop_preview_limit();
        // It is now ranked with other games.
        *self = Self::new(self.game.clone());
        true
    }

    fn again(&self) -> Box<dyn GameDriver> {
        Box::new(Self::new(self.game.again()))
    }

    fn deal_again(&self, preferences: &Preferences, seed: u64) -> Option<Box<dyn GameDriver>> {
        Some(Box::new(Self::new(dealing::deal_again(&self.game, preferences, seed)?)))
    }

    fn frame(&self, steps: usize, _: Option<&mut Output>) -> Option<Box<dyn GameDriver>> {
        Some(Box::new(Self::new(self.game.replay(steps)?)))
    }
}

impl DescribeGame for MemoryDriver {
    fn info(&self) -> &DealInfo {
        &self.info
    }

    fn game(&self) -> AnyGame {
        self.game.clone().into()
    }

    fn stored(&self) -> &dyn StoredGame {
        &self.game
    }

    fn extras(&self) -> Extras {
        Extras { miss_hidden: self.has_moves() && !self.game.shows_miss(), ..Extras::default() }
    }

    fn has_moves(&self) -> bool {
        describe::has_moves(&self.game)
    }

    fn pair_times(&self) -> Vec<Millis> {
        describe::pair_times(&self.game)
    }

    fn goal(&self) -> Vec<Goal> {
        describe::goal(&self.game)
    }

    fn controls(&self, time: Millis) -> Controls {
        let waiting = Waiting { for_player: self.waits_for_player(), too_long: self.was_left_running(time) };
        describe::controls(&self.game, &self.info, waiting, time)
    }

    fn ending(&self) -> Ending {
        describe::ending(&self.game)
    }

    fn looks(&self, card_set: Option<&CardSet>, time: Millis) -> Vec<Look> {
        describe::looks(&self.game, card_set, time)
    }
}
