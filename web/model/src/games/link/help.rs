//! Hints and the solution. The solver runs elsewhere; play never waits for it.

use lianlian::link::{Advice, DealError, Game, Help, Move, Refusal, Status, Study};

use crate::common::fault::Fault;
use crate::games::driver::UpdateContext;
use crate::platform::effect::{Effect, Focus};
use crate::platform::notice::Notice;

#[derive(Default)]
pub(super) struct Hints {
    hint: Option<Move>,
    advice: Option<Advice>,
    wanted: Option<Wanted>,
    request: Option<SolverRequest>,
    /// Whether the player has been told that this line of play is lost.
    told_lost: bool,
}

/// Why the solver is being asked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Hint,
    Solution,
    /// To speak up only if the game is lost.
    Warning,
}

/// The solver's work in progress.
#[derive(Clone, Copy)]
struct SolverRequest {
    ticket: u64,
    /// Whether the board has changed since it was asked.
    is_stale: bool,
}

/// What the player was told.
pub(super) enum HelpGiven {
    Nothing,
    Warning,
    Hint(Move),
    /// The hint that was showing already.
    SameHint(Move),
    /// The game, played to its end.
    Solution(Box<Game>),
}

impl Hints {
    pub fn showing(hint: Option<Move>) -> Self {
        Self { hint, ..Self::default() }
    }

    pub fn hint(&self) -> Option<Move> {
        self.hint
    }

    pub fn advice(&self) -> Option<Advice> {
        self.advice
    }

    /// Whether the player is waiting for the solver.
    pub fn is_thinking(&self) -> bool {
        matches!(self.wanted, Some(Wanted::Hint | Wanted::Solution))
    }

    pub fn dismiss_advice(&mut self) {
        self.advice = None;
    }

    /// An answer that is on its way will be dropped.
    pub fn cancel(&mut self) {
        self.wanted = None;
    }

    /// After any change of position, what was said of the last one no longer holds.
    pub fn on_moved(&mut self, game: &Game) {
        self.hint = None;
        self.advice = None;
        self.wanted = None;
        self.told_lost &= game.solution().is_none();
        if let Some(request) = &mut self.request {
            request.is_stale = true;
        }
    }

    pub fn want(&mut self, wanted: Wanted, game: &mut Game, cx: &mut UpdateContext) -> HelpGiven {
        match (wanted, self.hint) {
            _ if game.status(cx.time) != Status::Playing => HelpGiven::Nothing,
            (Wanted::Warning, _) if self.told_lost => HelpGiven::Nothing,
            // The hint that is showing is repeated for free.
            (Wanted::Hint, Some(pair)) => {
                if game.solution().is_none() {
                    self.advice = Some(game.advise(Study::default()));
                }
                HelpGiven::SameHint(pair)
            }
            (Wanted::Hint, None) if game.hints_left() == Some(0) => {
                cx.out.notify(Notice::NoHintsLeft);
                HelpGiven::Nothing
            }
            _ => {
                self.wanted = Some(wanted);
                self.ask_solver(game, cx)
            }
        }
    }

    pub fn on_answer(
        &mut self,
        ticket: u64,
        study: Result<Study, Fault>,
        game: &mut Game,
        cx: &mut UpdateContext,
    ) -> HelpGiven {
        match (self.request.take_if(|request| request.ticket == ticket), study) {
            (None, _) => HelpGiven::Nothing,
            (Some(SolverRequest { is_stale: true, .. }), _) => self.ask_solver(game, cx),
            (Some(_), Ok(study)) => self.answer(study, game, cx),
            (Some(_), Err(_)) => {
                if self.wanted.take().is_some() {
                    cx.out.notify(Notice::SolverFailed);
                }
                HelpGiven::Nothing
            }
        }
    }

    /// Answers at once from a known solution, or else asks the solver as soon as it is free.
    fn ask_solver(&mut self, game: &mut Game, cx: &mut UpdateContext) -> HelpGiven {
        if game.solution().is_some() {
            return self.answer(Study::default(), game, cx);
        }
        if self.wanted.is_some() && self.request.is_none() {
            let ticket = cx.rng.next_u64();
            self.request = Some(SolverRequest { ticket, is_stale: false });
            cx.out.push_effect(Effect::Study { ticket, code: game.save(cx.time) });
        }
        HelpGiven::Nothing
    }

    fn answer(&mut self, study: Study, game: &mut Game, cx: &mut UpdateContext) -> HelpGiven {
        let Some(wanted) = self.wanted.take() else { return HelpGiven::Nothing };
        let promising = study.promising.filter(|pair| game.board().moves().contains(pair));
        let advice = game.advise(study);
        let help = match (wanted, advice) {
            (Wanted::Warning, Advice::Play(_) | Advice::Unsure { .. }) => return HelpGiven::Nothing,
            (Wanted::Hint, Advice::Play(_)) => Help::Hint,
            (Wanted::Solution, Advice::Play(_)) => Help::Solution,
            _ => Help::Other,
        };
        if let Err(refusal) = game.use_help(help, cx.time) {
            explain(&refusal, cx);
            return HelpGiven::Nothing;
        }
        cx.out.drop_remark();
        match advice {
            Advice::Play(_) if wanted == Wanted::Solution => {
                let mut solved = game.clone();
                for &pair in game.solution().into_iter().flatten() {
                    let _ = solved.play(pair, cx.time);
                }
                HelpGiven::Solution(Box::new(solved))
            }
            Advice::Play(pair) => {
                self.hint = Some(pair);
                HelpGiven::Hint(pair)
            }
            Advice::Unsure { .. } if let Some(pair) = promising => {
                self.advice = Some(advice);
                self.hint = Some(pair);
                HelpGiven::Hint(pair)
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
}

pub(super) fn explain(refusal: &Refusal, cx: &mut UpdateContext) {
    match refusal {
        Refusal::Shuffle(DealError::FrozenIn) => cx.out.notify(Notice::FrozenIn),
        Refusal::Shuffle(_) => cx.out.notify(Notice::NoShuffle),
        Refusal::RecordFull => cx.out.notify(Notice::RecordFull),
        _ => {}
    }
}
