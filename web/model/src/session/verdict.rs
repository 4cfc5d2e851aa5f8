//! What is said when a game is over, and where it leads.

use lianlian_formats::game_kind::GameKind;
use lianlian_formats::games::Phase;
use lianlian_formats::results::Outcome;

use super::solo_game::SoloGame;
use super::{attempt, review, rounds, sharing};
use crate::games;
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

impl Verdict {
    #[inline(never)]
    pub(super) fn of(game: &SoloGame, outcome: &Outcome, cx: &Context) -> Self {
        let ending = game.driver().ending();
        let results = cx.store.results();
        let is_unsaved = results.is_unsaved(&outcome.id);
        let is_ranked = attempt::is_ranked(game);
        let standing = match game.rival() {
            Some(rival) => Some(Standing::Rival(Box::new(rival.entrant.clone()))),
            None if (is_ranked || !outcome.deck.is_empty())
                && results.reading() == Reading::Done
                && !is_unsaved =>
            {
                records::standing(results, outcome, cx.now.today)
            }
            None => None,
        };
        let has_recall = is_ranked && matches!(ending.summary, Summary::Reviewed(_));
        Self {
            outcome: outcome.clone(),
            is_loss: game.phase(cx) == Phase::Lost,
            is_unsaved: is_unsaved && !cx.is_embedded,
            summary: if game.slot().is_relaxed() { Summary::Relaxed } else { ending.summary },
            standing,
            recall: if has_recall { records::recent_recall(results, outcome) } else { Vec::new() },
            actions: actions(
                game,
                rounds::next_steps(game).or(review::next_steps(game)).unwrap_or(ending.actions),
                outcome,
                cx,
            ),
            finished: match game.slot() {
                Slot::Journey(level) if outcome.won && !cx.is_embedded && !game.is_unopened_level(cx) => {
                    Chapter::ended_by(level).map(|chapter| (chapter, Stars::of(results)))
                }
                _ => None,
            },
        }
    }
}

/// `None` unless the game is a Daily, and while results are missing.
pub(super) fn daily(game: &SoloGame, cx: &Context) -> Option<DailyView> {
    let Slot::Daily(kind, date) = game.slot() else { return None };
    let results = cx.store.results();
    (results.reading() != Reading::UnderWay).then(|| DailyView::of(results, kind, date, cx.now.today))
}

fn actions(game: &SoloGame, mut actions: Vec<Command>, outcome: &Outcome, cx: &Context) -> Vec<Command> {
    if game.rival().is_some() || game.is_unopened_level(cx) {
        actions.retain(|&action| action != Command::NextLevel);
    }
    if game.is_pasted() {
        actions.retain(|&action| action != Command::SameBoardAgain);
    }
    if game.rival().is_some() {
        actions.splice(..0, [Command::Reply, Command::WatchRival, Command::WatchOwn]);
    } else if game.slot().is_daily() {
        let share = daily(game, cx).and_then(|day| day.attempt).map(|_| Command::ShareDay);
        actions.splice(..0, suggestion(game.slot(), cx).into_iter().chain(share));
    } else if outcome.won && attempt::is_ranked(game) && !actions.contains(&Command::NextLevel) {
        actions.extend(suggestion(game.slot(), cx));
    }
    if sharing::can_be_challenge(game) {
        actions.push(Command::Share);
    }
    actions.retain(|action| !(cx.is_embedded && action.leads_away()));
    actions
}

/// What to play next: this game's Daily, another's, or the Journey's next level.
fn suggestion(slot: Slot, cx: &Context) -> Option<Command> {
    let results = cx.store.results();
    if results.reading() != Reading::Done {
        return None;
    }
    let own = slot.game();
    // A player who did not come for the Dailies is kept in their game, where it has more to offer.
    let suggests_others = slot.is_daily() || !games::definition(own).has_levels();
    let others = GameKind::all().filter(|&kind| kind != own && suggests_others);
    let is_waiting = |&kind: &GameKind| {
        games::definition(kind).has_daily()
            && !records::first_attempts(results, kind).contains_key(&cx.now.today)
    };
    let daily = std::iter::once(own).chain(others).find(is_waiting);
    daily.map(Command::OpenDaily).or_else(|| Stars::of(results).next().map(Command::OpenLevel))
}
