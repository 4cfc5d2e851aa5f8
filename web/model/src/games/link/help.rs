//! Hints and the solution. The solver runs elsewhere; play never waits for it.

use lianlian::link::{Advice, DealError, Game, Help, Move, Refusal, Status, Study};

use super::state::{Inquiry, LinkTable, Wanted};
use crate::common::fault::Fault;
use crate::games::driver::Turn;
use crate::platform::effect::{Effect, Focus};
use crate::platform::notice::{Notice, Sound, Speech};

/// What the player was told.
pub(super) enum Told {
    Nothing,
    Warning,
    Hint,
    /// The game, played to its end.
    Solution(Box<Game>),
}

pub(super) fn explain(refusal: &Refusal, turn: &mut Turn) {
    match refusal {
        Refusal::Shuffle(DealError::FrozenIn) => turn.out.tell(Notice::FrozenIn),
        Refusal::Shuffle(_) => turn.out.tell(Notice::NoShuffle),
        Refusal::RecordFull => turn.out.tell(Notice::RecordFull),
        _ => {}
    }
}

impl LinkTable {
    pub(super) fn want(&mut self, wanted: Wanted, turn: &mut Turn) -> Told {
        match (wanted, self.hint) {
            _ if self.game.status(turn.time) != Status::Playing => {}
            // The hint that is showing is repeated for free.
            (Wanted::Hint, Some(pair)) => {
                if self.game.solution().is_none() {
                    self.advice = Some(self.game.advise(Study::default()));
                }
                self.point_out(pair, turn)
            }
            (Wanted::Hint, None) if self.game.hints_left() == Some(0) => turn.out.tell(Notice::NoHintsLeft),
            _ => {
                self.wanted = Some(wanted);
                return self.consult(turn);
            }
        }
        Told::Nothing
    }

    pub(super) fn hear(&mut self, ticket: u64, study: Result<Study, Fault>, turn: &mut Turn) -> Told {
        match (self.inquiry.take_if(|inquiry| inquiry.ticket == ticket), study) {
            (None, _) => Told::Nothing,
            (Some(Inquiry { is_stale: true, .. }), _) => self.consult(turn),
            (Some(_), Ok(study)) => self.answer(study, turn),
            (Some(_), Err(_)) => {
                if self.wanted.take().is_some() {
                    turn.out.tell(Notice::SolverFailed);
                }
                Told::Nothing
            }
        }
    }

    /// Answers at once from a known solution, or else asks the solver as soon as it is free.
    fn consult(&mut self, turn: &mut Turn) -> Told {
        if self.game.solution().is_some() {
            return self.answer(Study::default(), turn);
        }
        if self.wanted.is_some() && self.inquiry.is_none() {
            let ticket = turn.dice.roll();
            self.inquiry = Some(Inquiry { ticket, is_stale: false });
            turn.out.ask(Effect::Study { ticket, code: self.game.save(turn.time) });
        }
        Told::Nothing
    }

    fn answer(&mut self, study: Study, turn: &mut Turn) -> Told {
        let Some(wanted) = self.wanted.take() else { return Told::Nothing };
        let promising = study.promising.filter(|pair| self.game.board().moves().contains(pair));
        let advice = self.game.advise(study);
        let help = match (wanted, advice) {
            (Wanted::Warning, Advice::Play(_) | Advice::Unsure { .. }) => return Told::Nothing,
            (Wanted::Hint, Advice::Play(_)) => Help::Hint,
            (Wanted::Solution, Advice::Play(_)) => Help::Solution,
            _ => Help::Other,
        };
        if let Err(refusal) = self.game.use_help(help, turn.time) {
            explain(&refusal, turn);
            return Told::Nothing;
        }
        turn.out.drop_remark();
        match advice {
            Advice::Play(_) if wanted == Wanted::Solution => {
                let mut solved = self.game.clone();
                self.game
                    .solution()
                    .into_iter()
                    .flatten()
                    .for_each(|&pair| drop(solved.play(pair, turn.time)));
                Told::Solution(Box::new(solved))
            }
            Advice::Play(pair) => {
                self.hint = Some(pair);
                self.point_out(pair, turn);
                Told::Hint
            }
            Advice::Unsure { .. } if let Some(pair) = promising => {
                (self.advice, self.hint) = (Some(advice), Some(pair));
                self.point_out(pair, turn);
                Told::Hint
            }
            _ => {
                (self.advice, self.told_lost) = (Some(advice), true);
                if wanted != Wanted::Warning {
                    turn.out.focus(Focus::Panel);
                }
                Told::Warning
            }
        }
    }

    fn point_out(&mut self, pair: Move, turn: &mut Turn) {
        let shown = pair.cells().into_iter().find(|&cell| !self.game.is_veiled(cell));
        let picture =
            shown.and_then(|cell| self.game.tile(cell)).map(|tile| self.picture(tile, turn.card_set));
        turn.out.say(Speech::Hint(picture, pair.cells()));
        turn.out.sound(Sound::Hint);
        self.bring_into_view(pair);
    }
}
