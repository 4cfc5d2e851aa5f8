//! Picks in Memory, by people and by the computer.

use lianlian::memory::{Pick, Preview, Status};
use lianlian::{Cell, Millis};

use super::dealing;
use super::state::MemoryDriver;
use crate::common::player::Player;
use crate::decks::card_set::CardSet;
use crate::games::controls::Command;
use crate::games::driver::{GameDriver, Reaction, UpdateContext};
use crate::platform::effect::Focus;
use crate::platform::notice::{Sound, Speech};
use crate::platform::output::Output;
use crate::settings::Preferences;

/// Long enough for a person to take in each card that the computer turns.
const COMPUTER_PACE: Millis = 900;
/// So soon after a miss, a pick of the same card is still the last player's hand.
const HANDOVER: Millis = 600;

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

impl MemoryDriver {
    pub(super) fn picked(&mut self, pick: Pick, cx: &mut UpdateContext) -> Reaction {
        let (sound, matched) = match pick {
            Pick::Held => (Sound::Pick, None),
            Pick::Matched => (Sound::Match(1), Some(true)),
            Pick::Missed => (Sound::Flip, Some(false)),
            _ => return Reaction::None,
        };
        cx.out.sound(sound);
        let turn_passes = pick == Pick::Missed && !self.info.is_solo;
        if let Some((_, cell)) = self.game.picks().last() {
            let picture = self.picture(cell, cx.card_set);
            cx.pronounce(&picture);
            let next = turn_passes.then(|| self.player(self.game.player()));
            cx.out.announce(Speech::Turned { picture, cell, matched, next });
            // The computer has no hand to bounce.
            let by_hand = next != Some(Player::You);
            self.last_miss = (turn_passes && by_hand).then_some((cell, cx.time));
        }
        self.schedule(cx);
        self.mix_up(cx.card_set).filter(|_| pick == Pick::Missed).map_or(Reaction::Played, Reaction::MixedUp)
    }

    /// A miss on a card that had been seen, and is the other kind of side. Any other is a guess.
    fn mix_up(&self, card_set: &CardSet) -> Option<[u8; 2]> {
        let picks: Vec<Cell> = self.game.picks().map(|(_, cell)| cell).collect();
        let (earlier, &pair @ [first, second]) = picks.split_last_chunk()?;
        let is_other_side =
            self.picture(first, card_set).is_back() != self.picture(second, card_set).is_back();
        (is_other_side && earlier.contains(&second)).then(|| pair.map(|cell| self.card(cell).face.number()))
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
