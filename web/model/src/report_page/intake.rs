//! Taking the codes in a pasted text into a homework's report.

use lianlian::CodeError;
use lianlian_formats::report::{Pupil, Report, Source};
use lianlian_formats::result_code::{Found, ResultCode, find_all};

/// What came of one paste.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Intake {
    /// The good codes, be they news or not.
    pub read: usize,
    /// Each with its line, from 1.
    pub problems: Vec<(usize, Problem)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// This and the next have an excerpt to find it by.
    Damaged(String),
    Newer(String),
    /// With the pupil's name.
    OtherHomework(String),
}

pub(super) fn take_in(text: &str, report: &mut Report) -> Intake {
    let mut intake = Intake::default();
    for found in find_all(text) {
        let line = found.line;
        match pupil_of(found, report).map(|pupil| report.add(pupil)) {
            Ok(()) => intake.read += 1,
            Err(problem) => intake.problems.push((line, problem)),
        }
    }
    intake
}

fn pupil_of(Found { excerpt, code, .. }: Found, report: &Report) -> Result<Pupil, Problem> {
    let ResultCode { homework, attempt, name, tally } = match code {
        Ok(code) => code,
        Err(CodeError::Newer) => return Err(Problem::Newer(excerpt)),
        Err(_) => return Err(Problem::Damaged(excerpt)),
    };
    let goal = match report.source {
        Source::Homework { goal, .. } if report.id == Report::id_of_homework(homework) => goal,
        _ => return Err(Problem::OtherHomework(name)),
    };
    if tally.right.len() != report.cards.len() || name.is_empty() {
        return Err(Problem::Damaged(excerpt));
    }
    let score = tally.right.iter().filter(|&&right| right >= goal.into()).count();
    Ok(Pupil { name, number: attempt.into(), team: None, score, tally })
}
