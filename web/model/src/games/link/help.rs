//! Hints and the solution. The solver runs elsewhere; play never waits for it.

use lianlian::link::{Advice, DealError, Game, Help, Move, Refusal, Status, Study};

use super::state::{LinkDriver, SolverRequest, Wanted};
use crate::common::fault::Fault;
use crate::games::driver::UpdateContext;
use crate::platform::effect::{Effect, Focus};
use crate::platform::notice::{Notice, Sound, Speech};

/// What the player was told.
pub(super) enum HelpGiven {
    Nothing,
    Warning,
    Hint,
    /// The game, played to its end.
    Solution(Box<Game>),
}

pub(super) fn explain(refusal: &Refusal, cx: &mut UpdateContext) {
    match refusal {
        Refusal::Shuffle(DealError::FrozenIn) => cx.out.notify(Notice::FrozenIn),
        Refusal::Shuffle(_) => cx.out.notify(Notice::NoShuffle),
        Refusal::RecordFull => cx.out.notify(Notice::RecordFull),
        _ => {}
    }
}

impl LinkDriver {
    pub(super) fn want(&mut self, wanted: Wanted, cx: &mut UpdateContext) -> HelpGiven {
        match (wanted, self.hint) {
            _ if self.game.status(cx.time) != Status::Playing => {}
            // The hint that is showing is repeated for free.
            (Wanted::Hint, Some(pair)) => {
                if self.game.solution().is_none() {
                    self.advice = Some(self.game.advise(Study::default()));
                }
                self.show_hint(pair, cx)
            }
            (Wanted::Hint, None) if self.game.hints_left() == Some(0) => cx.out.notify(Notice::NoHintsLeft),
            _ => {
                self.wanted = Some(wanted);
                return self.ask_solver(cx);
            }
        }
        HelpGiven::Nothing
    }

    pub(super) fn on_answer(
        &mut self,
        ticket: u64,
        study: Result<Study, Fault>,
        cx: &mut UpdateContext,
    ) -> HelpGiven {
        match (self.request.take_if(|request| request.ticket == ticket), study) {
            (None, _) => HelpGiven::Nothing,
            (Some(SolverRequest { is_stale: true, .. }), _) => self.ask_solver(cx),
            (Some(_), Ok(study)) => self.answer(study, cx),
            (Some(_), Err(_)) => {
                if self.wanted.take().is_some() {
                    cx.out.notify(Notice::SolverFailed);
                }
                HelpGiven::Nothing
            }
        }
    }

    /// Answers at once from a known solution, or else asks the solver as soon as it is free.
    fn ask_solver(&mut self, cx: &mut UpdateContext) -> HelpGiven {
        if self.game.solution().is_some() {
            return self.answer(Study::default(), cx);
        }
        if self.wanted.is_some() && self.request.is_none() {
            let ticket = cx.rng.next_u64();
            self.request = Some(SolverRequest { ticket, is_stale: false });
            cx.out.push_effect(Effect::Study { ticket, code: self.game.save(cx.time) });
        }
        HelpGiven::Nothing
    }

    fn answer(&mut self, study: Study, cx: &mut UpdateContext) -> HelpGiven {
        let Some(wanted) = self.wanted.take() else { return HelpGiven::Nothing };
        let promising = study.promising.filter(|pair| self.game.board().moves().contains(pair));
        let advice = self.game.advise(study);
        let help = match (wanted, advice) {
            (Wanted::Warning, Advice::Play(_) | Advice::Unsure { .. }) => return HelpGiven::Nothing,
            (Wanted::Hint, Advice::Play(_)) => Help::Hint,
            (Wanted::Solution, Advice::Play(_)) => Help::Solution,
            _ => Help::Other,
        };
        if let Err(refusal) = self.game.use_help(help, cx.time) {
            explain(&refusal, cx);
            return HelpGiven::Nothing;
        }
        cx.out.drop_remark();
        match advice {
            Advice::Play(_) if wanted == Wanted::Solution => {
                let mut solved = self.game.clone();
                for &pair in self.game.solution().into_iter().flatten() {
                    let _ = solved.play(pair, cx.time);
                }
                HelpGiven::Solution(Box::new(solved))
            }
            Advice::Play(pair) => {
                self.hint = Some(pair);
                self.show_hint(pair, cx);
                HelpGiven::Hint
            }
            Advice::Unsure { .. } if let Some(pair) = promising => {
                self.advice = Some(advice);
                self.hint = Some(pair);
                self.show_hint(pair, cx);
                HelpGiven::Hint
            }
            _ => {
                self.advice = Some(advice);
                self.told_lost = true;
                if wanted != Wanted::Warning {
                    cx.out.focus(Focus::Panel);
                }
                HelpGiven::Warning
            }
        }
    }

    fn show_hint(&mut self, pair: Move, cx: &mut UpdateContext) {
        let shown = pair.cells().into_iter().find(|&cell| !self.game.is_veiled(cell));
        let picture = shown.and_then(|cell| self.game.tile(cell)).map(|tile| self.picture(tile, cx.card_set));
        cx.out.announce(Speech::Hint(picture, pair.cells()));
        cx.out.sound(Sound::Hint);
        self.bring_into_view(pair);
    }
}
