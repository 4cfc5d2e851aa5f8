//! Whether a game is a fair first try, and what ending it early would cost.

use lianlian_formats::ranking::Ranking;

use super::state::Session;
use crate::common::digest::digest;
use crate::navigation::slot::Slot;
use crate::platform::context::Context;
use crate::records;
use crate::settings::Preference;

/// How many deals are remembered as given away, and as seen. Results remember the finished ones for good.
const GIVEN_AWAY: usize = 200;
const SEEN: usize = 500;

/// What giving up costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// The Daily's one attempt, and a streak of this many days.
    Streak(u32),
    /// It counts as a game played, and lost.
    Loss,
}

impl Session {
    pub fn stake(&self, cx: &Context) -> Option<Stake> {
        let results = cx.store.results();
        match self.slot {
            _ if !self.is_under_way(cx) => None,
            Slot::Daily(game, date)
                if !self.saved.practice && !records::first_attempts(results, game).contains_key(&date) =>
            {
                Some(Stake::Streak(records::streak(results, game, date)))
            }
            _ if !self.driver.has_moves() || self.saved.practice || self.slot.is_daily() => None,
            slot => (slot == Slot::Computer || self.is_ranked()).then_some(Stake::Loss),
        }
    }

    /// What dealing again costs at once. Any other game waits behind the new one, and can be taken back.
    pub fn stake_in_restart(&self, cx: &Context) -> Option<Stake> {
        self.stake(cx).filter(|_| self.is_restart_final())
    }

    pub(super) fn is_restart_final(&self) -> bool {
        matches!(self.slot, Slot::Daily(..) | Slot::Computer)
    }

    /// Whether the game would be practice, if it were started now.
    pub(super) fn would_be_practice(&self, cx: &Context) -> bool {
        let results = cx.store.results();
        let is_spent = match self.slot {
            Slot::Daily(game, date) => {
                date != cx.now.today || records::first_attempts(results, game).contains_key(&date)
            }
            _ => {
                self.recipe.is_some()
                    && results.iter().any(|outcome| {
                        outcome.deal == self.saved.deal && outcome.ranking == self.ranking().to_string()
                    })
            }
        };
        let seen = &cx.store.preferences().seen;
        self.is_ranked()
            && (is_spent || seen.contains(&self.deal_print()) || seen.contains(&self.try_print()))
    }

    /// Whether this is the player's own Daily, whose board they have played in a challenge.
    pub(super) fn was_seen_in_challenge(&self, cx: &Context) -> bool {
        self.slot.is_daily() && cx.store.preferences().seen.contains(&self.challenge_print())
    }

    /// At Start, which is when faces are first shown.
    pub(super) fn note_try(&mut self, cx: &mut Context) {
        self.saved.practice = self.would_be_practice(cx);
        let seen = with_latest(&cx.store.preferences().seen, self.try_print(), SEEN);
        if let Some(seen) = seen.filter(|_| self.is_ranked()) {
            cx.store.note(&Preference::Seen(seen));
        }
    }

    /// Whether one person plays, for a time that compares with others.
    pub(super) fn is_ranked(&self) -> bool {
        self.driver.info().is_solo
            && !matches!(self.ranking(), Ranking::Relaxed(_) | Ranking::Deck(_) | Ranking::Pasted)
    }

    /// Whether moves of this deal were shown to the player, in this game or an earlier one.
    pub(super) fn was_given_away(&self, cx: &Context) -> bool {
        cx.store.preferences().given_away.contains(&self.driver.info().fingerprint)
    }

    pub(super) fn note_given_away(&self, cx: &mut Context) {
        if let Some(deals) =
            with_latest(&cx.store.preferences().given_away, self.driver.info().fingerprint, GIVEN_AWAY)
        {
            cx.store.set(&Preference::GivenAway(deals));
        }
    }

    /// A challenge on a Daily's board is remembered apart, so that it does not spend the player's own try.
    fn try_print(&self) -> u32 {
        if self.rival.is_some() && matches!(self.driver.info().ranking, Ranking::Daily(..)) {
            self.challenge_print()
        } else {
            self.deal_print()
        }
    }

    fn challenge_print(&self) -> u32 {
        digest(&format!("challenge {}", self.driver.info().arrangement))
    }

    /// The number is part of it, since a small board comes again by chance.
    fn deal_print(&self) -> u32 {
        let info = self.driver.info();
        self.recipe
            .as_ref()
            .map_or(info.fingerprint, |recipe| digest(&format!("{} {}", recipe.number, info.arrangement)))
    }
}

/// `None` if it is known already.
fn with_latest(known: &[u32], latest: u32, most: usize) -> Option<Vec<u32>> {
    (!known.contains(&latest)).then(|| [&known[known.len().saturating_sub(most - 1)..], &[latest]].concat())
}
