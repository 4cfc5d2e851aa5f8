//! From a card's answers to the day on which it is due, by FSRS.

use fsrs::{FSRS, FSRSItem, FSRSReview};
use lianlian::Date;
use lianlian_formats::answers::Answer;

const RECALL: f32 = 0.9;
/// FSRS's ratings.
const AGAIN: u32 = 1;
const GOOD: u32 = 3;
/// In days. A longer gap comes of a clock that had lost its date.
const LONGEST_GAP: u32 = 3650;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    /// The day of the last answer that counts.
    pub last: Date,
    pub due: Date,
}

#[derive(Default)]
pub struct Scheduler(FSRS);

impl Scheduler {
    /// `None` for a card that was never answered.
    pub fn schedule(&self, answers: &[Answer], today: Date) -> Option<Schedule> {
        let counted = counted(answers, today);
        let Some(last) = counted.last().map(|answer| answer.day) else {
            // All of them are dated ahead, so nobody can say how long ago they were given.
            let yesterday = Date::from_days(today.days().saturating_sub(1));
            return (!answers.is_empty()).then_some(Schedule { last: yesterday, due: today });
        };
        let days_before = counted.iter().take(1).chain(&counted).map(|answer| answer.day.days());
        let review = |(answer, day_before): (&Answer, u32)| FSRSReview {
            rating: if answer.is_right { GOOD } else { AGAIN },
            delta_t: answer.day.days() - day_before,
        };
        let reviews = counted.iter().zip(days_before).map(review).collect();
        let memory = self.0.memory_state(FSRSItem { reviews }, None).ok()?;
        let interval = self.0.next_interval(Some(memory.stability), RECALL, GOOD).round().max(1.0);
        Some(Schedule { last, due: Date::from_days(last.days().saturating_add(interval as u32)) })
    }
}

/// The first answer of each day, leaving out those that a wrong clock dated.
fn counted(answers: &[Answer], today: Date) -> Vec<Answer> {
    // Someone who travels west may have answered tomorrow.
    let is_past = |answer: &&Answer| answer.day.days() <= today.days().saturating_add(1);
    let past: Vec<Answer> = answers
        .iter()
        .filter(is_past)
        .map(|&answer| Answer { day: answer.day.min(today), ..answer })
        .collect();
    let mut counted = longest_rising(&past);
    let is_gap = |[a, b]: &[Answer; 2]| b.day.days() - a.day.days() > LONGEST_GAP;
    if let Some(gap) = counted.array_windows().rposition(is_gap) {
        counted.drain(..=gap);
    }
    counted
}

/// The most answers that fall on ever later days, in the order in which they were given. Of two that cannot both stay,
/// the one that was given first does.
fn longest_rising(answers: &[Answer]) -> Vec<Answer> {
    // Going back from the end, `starts[n]` is the latest start of any run of n + 1 answers.
    let mut starts: Vec<usize> = Vec::new();
    let mut next: Vec<Option<usize>> = vec![None; answers.len()];
    for (place, answer) in answers.iter().enumerate().rev() {
        let followers = starts.partition_point(|&start| answers[start].day > answer.day);
        next[place] = starts[..followers].last().copied();
        match starts.get_mut(followers) {
            Some(start) => *start = place,
            None => starts.push(place),
        }
    }
    std::iter::successors(starts.last().copied(), |&place| next[place]).map(|place| answers[place]).collect()
}
