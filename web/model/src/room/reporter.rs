//! The host's report of a round. It is stored as the round goes, so a room that is lost takes only its last seconds along.

use std::rc::Rc;

use lianlian::deck::CardIndex;
use lianlian::room::protocol::{PlayerReport, Request, RoundReport};
use lianlian_formats::report::{Pupil, Report, Source};

use super::board::RoundBoard;
use super::deck::is_built_in;
use super::state::RoomState;
use crate::platform::context::Context;
use crate::platform::effect::Effect;
use crate::reports::{self, Summary};

/// A board of six, and a back that matches nothing.
const FEWEST_REPLAYED: usize = 7;

#[derive(Default)]
pub(super) struct Reporter {
    /// Of the latest that the room has sent.
    serial: u64,
    /// That one, until the round's cards are at hand.
    waiting: Option<RoundReport>,
    /// With its round.
    latest: Option<(u32, Rc<Report>)>,
}

impl Reporter {
    /// `None` unless the room has something new for its host.
    pub fn request(&self, state: &RoomState) -> Option<Request> {
        let round = state.round().filter(|_| state.is_host() && state.news_serial() > self.serial)?;
        Some(Request::Report { round: round.deal.round })
    }

    pub fn on_report(&mut self, report: RoundReport) {
        if report.serial > self.serial {
            self.serial = report.serial;
            self.waiting = Some(report);
        }
    }

    pub fn settle(&mut self, board: &RoundBoard, cx: &mut Context) {
        let Some(card_set) = board.card_set() else { return };
        let deal = board.deal();
        let Some(RoundReport { round, serial, players }) =
            self.waiting.take_if(|told| told.round == deal.round)
        else {
            return;
        };
        let cards = if deal.cards.is_empty() { &[] } else { board.cards() };
        // Its deck is no longer the room's, and numbers stand in. What is stored is the better report.
        if cards.len() != deal.cards.len() {
            return;
        }
        let source =
            if deal.setup.rules.is_class() { Source::Class { serial } } else { Source::Race { serial } };
        let pupil = |PlayerReport { entrant, score, tally }| Pupil {
            name: entrant.name,
            number: entrant.seat.0,
            team: entrant.team,
            score,
            tally,
        };
        let report = Rc::new(Report {
            theme: if deal.setup.deck.is_none() { deal.setup.theme.clone() } else { String::new() },
            pupils: players.into_iter().map(pupil).collect(),
            ..reports::blank(format!("round-{:016x}", deal.seed), cx.now.wall, source, &card_set.deck, cards)
        });
        let has_play =
            |report: &Report| report.pupils.iter().any(|pupil| pupil.score > 0 || pupil.tally.misses > 0);
        let earlier = self.of_round(round);
        let is_news = earlier.is_none_or(|earlier| earlier.pupils != report.pupils);
        if is_news
            && !is_built_in(&deal.setup)
            && (has_play(&report) || earlier.is_some_and(|earlier| has_play(earlier)))
        {
            cx.out.push_effect(Effect::PutReport(report.clone()));
        }
        self.latest = Some((round, report));
    }

    pub fn of_round(&self, round: u32) -> Option<&Rc<Report>> {
        self.latest.as_ref().filter(|(latest, _)| *latest == round).map(|(_, report)| report)
    }

    /// Of a class game that is over, while its deck is still the room's. Others fill up a board, if need be.
    pub fn hardest(&self, state: &RoomState) -> Option<Vec<CardIndex>> {
        let setup = state.setup().filter(|setup| setup.rules.is_class())?;
        let deal = &state.round().filter(|round| round.is_over)?.deal;
        if !deal.setup.rules.is_class() || (&deal.setup.theme, deal.setup.deck) != (&setup.theme, setup.deck)
        {
            return None;
        }
        let summary = Summary::of(self.of_round(deal.round)?);
        let count = Some(summary.hardest().len()).filter(|&count| count > 0)?.max(FEWEST_REPLAYED);
        summary.cards.iter().take(count).map(|card| deal.cards.get(card.place).copied()).collect()
    }
}
