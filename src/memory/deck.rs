//! Cards, and dealing them.

use std::fmt;

use super::{Content, Settings};
use crate::Face;
use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

pub(super) const OPERATORS: [Operator; 4] =
    [Operator::Add, Operator::Subtract, Operator::Multiply, Operator::Divide];

/// Two numbers and an operation. It prints as `3 + 4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum(pub(super) u8, pub(super) Operator, pub(super) u8);

impl Sum {
    /// The result, if it is a whole number from 0 to 255.
    pub(super) fn result(self) -> Option<u8> {
        let Self(a, operator, b) = self;
        match operator {
            Operator::Add => a.checked_add(b),
            Operator::Subtract => a.checked_sub(b),
            Operator::Multiply => a.checked_mul(b),
            Operator::Divide => a.checked_div(b).filter(|quotient| quotient * b == a),
        }
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.0, ["+", "−", "×", "÷"][self.1 as usize], self.2)
    }
}

/// A card. With numbers and arithmetic, its face is its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Card {
    /// What it matches.
    pub face: Face,
    /// The sum that it shows in place of its value.
    pub sum: Option<Sum>,
}

pub(super) fn deal(settings: Settings, random: &mut Random) -> Vec<Card> {
    let pairs = settings.cards() / 2;
    let faces: Vec<(u8, Option<Sum>)> = match settings.content {
        Content::Pictures => (1..=pairs as u8).map(|face| (face, None)).collect(),
        Content::Arithmetic(level) => sums(level, pairs, random),
        Content::Numbers => {
            let mut numbers: Vec<u8> = (1..=99).collect();
            random.shuffle(&mut numbers);
            numbers[..pairs].iter().map(|&number| (number, None)).collect()
        }
    };
    let both = |(number, sum)| Face::new(number).map(|face| [Card { face, sum }, Card { face, sum: None }]);
    let mut cards: Vec<Card> = faces.into_iter().filter_map(both).flatten().collect();
    random.shuffle(&mut cards);
    cards
}

/// Sums with different results. The level's operations take turns, its newest first.
fn sums(level: u8, pairs: usize, random: &mut Random) -> Vec<(u8, Option<Sum>)> {
    // Small boards keep to small numbers; large ones need more results to go round.
    let largest = [10, 20, 20, 20][usize::from(level) - 1].max(pairs as u8 + 4);
    let mut chosen: Vec<(u8, Option<Sum>)> = Vec::new();
    for &operator in OPERATORS[..usize::from(level)].iter().rev().cycle() {
        let fresh = |&sum: &Sum| {
            let fits =
                |result| matches!(operator, Operator::Multiply | Operator::Divide) || result <= largest;
            sum.result().is_some_and(|result| {
                result > 0 && fits(result) && chosen.iter().all(|used| used.0 != result)
            })
        };
        let operands =
            if matches!(operator, Operator::Add | Operator::Subtract) { 1..=largest } else { 2..=9 };
        let all = operands.clone().flat_map(|a| operands.clone().map(move |b| (a, b)));
        let written = |(a, b)| Sum(if operator == Operator::Divide { a * b } else { a }, operator, b);
        let choices: Vec<Sum> = all.map(written).filter(fresh).collect();
        chosen.extend(random.pick(&choices).and_then(|sum| Some((sum.result()?, Some(sum)))));
        if chosen.len() == pairs {
            break;
        }
    }
    chosen
}
