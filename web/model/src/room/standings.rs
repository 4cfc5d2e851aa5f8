//! How a round stands.

use std::cmp::Reverse;

use lianlian::Millis;
use lianlian::matching::Drill;
use lianlian::room::Rules;
use lianlian::room::protocol::{Entrant, Progress, Refusal};

use super::board::{RaceResult, RoundBoard};
use super::leaders::{ClassView, Standing, leaders};
use super::snapshot::Snapshot;
use crate::decks::cards::Card;
use crate::games::battle_view::BattleView;
use crate::games::controls::Timer;
use crate::platform::context::Context;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundStandings {
    pub number: u32,
    pub rules: Rules,
    pub pairs: usize,
    /// On the player's own board, or the table.
    pub pairs_left: usize,
    pub is_over: bool,
    pub is_paused: bool,
    /// Seconds to the start, or 0.
    pub starts_in: u64,
    pub timer: Timer,
    /// The best first or, at a table in play, in the order of their turns. Of a class game, only the host has them all.
    pub lines: Vec<Standing>,
    /// Those whom everyone may see.
    pub leaders: Vec<Standing>,
    pub class: Option<ClassView>,
    pub is_entrant: bool,
    /// `None` unless the player has cleared a board of their own.
    pub finish: Option<Finish>,
    /// Whether the player alone came first, or with some but not all of the others.
    pub is_won: bool,
    pub confused: Vec<Confusion>,
    /// Its players are numbered as the entrants are.
    pub battle: Option<BattleView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// In this time, which the room has taken, or which is within the limit of a room that has closed.
    InTime(Millis),
    /// The room has not heard of it, and the round may have ended meanwhile.
    Unconfirmed(Millis),
    TooLate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Confusion {
    pub card: Card,
    pub players: usize,
}

impl Snapshot<'_> {
    pub fn standings(&self, board: &RoundBoard, cx: &Context) -> RoundStandings {
        let record = board.record();
        let deal = board.deal();
        let played = self.time_played(cx);
        let news = self.state.round().filter(|round| round.deal == *deal);
        let limit = record.clock.seconds().map(u64::from);
        let own = news.zip(record.entrant);
        let confusion = |&(face, players): &(u8, usize)| {
            let card = board.cards().get(usize::from(face).checked_sub(1)?)?.clone();
            // Pictures last only as long as their deck is the room's.
            (self.state.setup()?.deck == deal.setup.deck).then_some(Confusion { card, players })
        };
        let mut lines = self.lines(board, news.map_or(&[], |round| &round.entrants));
        let leaders = leaders(&lines);
        let class = board.is_class().then(|| ClassView::of(board, &lines));
        if board.is_class() && !self.state.is_host() {
            lines.retain(|line| leaders.contains(line));
        }
        RoundStandings {
            number: deal.round,
            rules: deal.setup.rules,
            pairs: board.driver().info().pairs,
            pairs_left: board.driver().info().pairs - board.driver().pair_times().len(),
            is_over: record.is_over,
            is_paused: record.clock.is_paused() && !record.is_over,
            starts_in: record.clock.starts_in(self.state.time(cx.now)).div_ceil(1000),
            timer: match limit {
                Some(limit) if played / 1000 <= limit || board.is_class() => {
                    Timer::Countdown { left: limit.saturating_sub(played / 1000), limit }
                }
                _ => Timer::Stopwatch(played / 1000),
            },
            lines,
            leaders,
            class,
            is_entrant: record.entrant.is_some(),
            finish: self.finish(board, own.and_then(|(round, entrant)| round.entrants.get(entrant)?.time)),
            is_won: own.is_some_and(|(round, entrant)| round.is_won_by(entrant)),
            confused: news.iter().flat_map(|round| &round.confused).filter_map(confusion).collect(),
            battle: board.battle(played),
        }
    }

    /// `taken` is the player's time by the room.
    fn finish(&self, board: &RoundBoard, taken: Option<Millis>) -> Option<Finish> {
        if board.is_table() || !board.is_cleared() {
            return None;
        }
        let recorded =
            if let Some(RaceResult::Placed { time, .. }) = board.record().result { time } else { None };
        Some(match (taken.or(recorded), board.record().time.filter(|_| !board.record().is_over)) {
            (Some(time), _) => Finish::InTime(time),
            (None, Some(time)) if matches!(self.refusal, Some(Refusal::NoRoom | Refusal::Stopped)) => {
                Finish::InTime(time)
            }
            (None, Some(time)) => Finish::Unconfirmed(time),
            (None, None) => Finish::TooLate,
        })
    }

    fn lines(&self, board: &RoundBoard, entrants: &[Entrant]) -> Vec<Standing> {
        let is_over = board.record().is_over;
        let players = self.state.roster().map_or(&[][..], |roster| &roster.players);
        let line = |(index, entrant): (usize, &Entrant)| {
            let is_me = Some(index) == board.record().entrant;
            let progress = self.state.progress_of(board.deal().round);
            let told = |counts: fn(&Progress) -> &[usize]| {
                progress.and_then(|progress| counts(progress).get(index).copied())
            };
            let is_known_here = !is_over && (is_me || board.is_table());
            let pairs = if is_known_here {
                board.pairs_of(index)
            } else {
                told(|progress| &progress.pairs).unwrap_or(0)
            };
            let points = if is_known_here {
                board.driver().drill().map(Drill::score)
            } else {
                told(|progress| &progress.scores)
            };
            Standing {
                entrant: entrant.clone(),
                index,
                pairs,
                score: points.unwrap_or(pairs),
                rank: 0,
                is_me,
                is_here: entrant.computer.is_some()
                    || players.iter().any(|player| player.seat == entrant.seat && player.is_here),
                is_on_turn: board.is_in_play() && board.on_turn() == Some(index),
            }
        };
        let mut lines: Vec<Standing> =
            entrants.iter().enumerate().filter(|(_, entrant)| !entrant.is_removed).map(line).collect();
        let merit = |line: &Standing| (line.entrant.time.unwrap_or(Millis::MAX), Reverse(line.score));
        let merits: Vec<_> = lines.iter().map(merit).collect();
        for line in &mut lines {
            let own = merit(line);
            line.rank = line.entrant.place.unwrap_or(1 + merits.iter().filter(|&&other| other < own).count());
        }
        if is_over || !board.is_table() {
            lines.sort_by_key(|line| line.rank);
        }
        lines
    }
}
