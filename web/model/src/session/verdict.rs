//! What is said when a game is over, and where it leads.

use lianlian_formats::game_kind::GameKind;
use lianlian_formats::games::Phase;
use lianlian_formats::results::Outcome;

use super::state::Session;
use crate::games::controls::{Command, Summary};
use crate::navigation::slot::Slot;
use crate::platform::context::Context;
use crate::records::chapter::Chapter;
use crate::records::results::Reading;
use crate::records::{self, DailyView, Standing, Stars};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub outcome: Outcome,
    /// A draw with the computer is no win, but it is not shown as a loss.
    pub is_loss: bool,
    /// Whether the result will be gone with the page.
    pub is_unsaved: bool,
    pub summary: Summary,
    pub standing: Option<Standing>,
    /// Recent games against perfect memory, in percent.
    pub recall: Vec<u64>,
    pub actions: Vec<Command>,
    /// The chapter that this win finishes, and the stars of the whole Journey.
    pub finished: Option<(Chapter, Stars)>,
}

impl Session {
    /// `None` too while results are missing.
    pub fn daily(&self, cx: &Context) -> Option<DailyView> {
        let (Slot::Daily(game, date), results) = (self.slot, cx.store.results()) else { return None };
        (results.reading() != Reading::UnderWay).then(|| DailyView::of(results, game, date, cx.now.today))
    }

    pub(super) fn verdict(&self, outcome: &Outcome, cx: &Context) -> Verdict {
        let (ending, results) = (self.driver.ending(), cx.store.results());
        let is_unsaved = results.is_unsaved(&outcome.id);
        let can_be_ranked = self.is_ranked() && results.reading() == Reading::Done && !is_unsaved;
        let standing = match &self.rival {
            Some(rival) => Some(Standing::Rival(rival.entrant.clone())),
            None => can_be_ranked.then(|| records::standing(results, outcome, cx.now.today)).flatten(),
        };
        let has_recall = self.is_ranked() && matches!(ending.summary, Summary::Reviewed(_));
        Verdict {
            outcome: outcome.clone(),
            is_loss: self.phase(cx) == Phase::Lost,
            is_unsaved: is_unsaved && !cx.is_embedded,
            summary: if self.slot.is_relaxed() { Summary::Relaxed } else { ending.summary },
            standing,
            recall: if has_recall { records::recent_recall(results, outcome) } else { Vec::new() },
            actions: self.actions(self.ways_on().unwrap_or(ending.actions), outcome, cx),
            finished: match self.slot {
                Slot::Journey(level) if outcome.won && !cx.is_embedded && !self.is_visit(cx) => {
                    Chapter::ended_by(level).map(|chapter| (chapter, Stars::of(results)))
                }
                _ => None,
            },
        }
    }

    fn actions(&self, mut actions: Vec<Command>, outcome: &Outcome, cx: &Context) -> Vec<Command> {
        if self.rival.is_some() || self.is_visit(cx) {
            actions.retain(|&action| action != Command::NextLevel);
        }
        if self.is_pasted() {
            actions.retain(|&action| action != Command::SameBoardAgain);
        }
        if self.rival.is_some() {
            actions.splice(..0, [Command::Reply, Command::WatchRival, Command::WatchOwn]);
        } else if self.slot.is_daily() {
            let share = self.daily(cx).and_then(|day| day.attempt).map(|_| Command::ShareDay);
            actions.splice(..0, self.onward(cx).into_iter().chain(share));
        } else if outcome.won && self.is_ranked() && !actions.contains(&Command::NextLevel) {
            actions.extend(self.onward(cx));
        }
        actions.extend(self.can_be_shared().then_some(Command::Share));
        actions.retain(|action| !(cx.is_embedded && action.leads_away()));
        actions
    }

    /// Something that waits: today's Dailies, or the Journey's next level.
    fn onward(&self, cx: &Context) -> Option<Command> {
        let results = Some(cx.store.results()).filter(|results| results.reading() == Reading::Done)?;
        let daily = |game| {
            (crate::games::definition(game).has_daily()
                && !records::first_attempts(results, game).contains_key(&cx.now.today))
            .then_some(Command::OpenDaily(game))
        };
        let level = || Stars::of(results).next().map(Command::OpenLevel);
        match self.slot.game() {
            GameKind::Link
                if self.slot.is_daily() || !crate::games::definition(GameKind::Link).has_levels() =>
            {
                daily(GameKind::Link).or_else(|| daily(GameKind::Memory)).or_else(level)
            }
            GameKind::Link => daily(GameKind::Link).or_else(level),
            GameKind::Memory => daily(GameKind::Memory).or_else(|| daily(GameKind::Link)).or_else(level),
        }
    }
}
