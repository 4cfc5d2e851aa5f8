//! Homework, whole in a link, and how far a pupil has got with it. `docs/formats.md` describes both.

use std::fmt;
use std::ops::RangeInclusive;

use lianlian::cause::OrLog;
use lianlian::deck::link::{self, LinkError};
use lianlian::deck::{CardIndex, Deck};
use lianlian::matching::{Drill, DrillOptions};
use lianlian::room::Step;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
pub const GOALS: RangeInclusive<u8> = 1..=3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Homework {
    /// Random, so that the same deck can be set twice.
    pub id: u32,
    /// How often each card is to be answered rightly.
    pub goal: u8,
    /// The deck, as its own link has it.
    pub data: String,
    pub deck: Deck,
    /// Those that are asked for, by face from 1.
    pub cards: Vec<CardIndex>,
}

/// One pupil's work on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub name: String,
    /// It deals the boards, and tells this attempt's codes from a namesake's.
    pub number: u16,
    pub per_board: usize,
    /// The faces of each front and back.
    pub tries: Vec<(u8, u8)>,
}

/// The cards that homework on this deck would ask for. There may be too few, or too many.
pub fn askable(deck: &Deck) -> Vec<CardIndex> {
    deck.distinct(deck.indices().filter(|&index| deck.cards[usize::from(index)].back.is_some()), usize::MAX)
}

impl Homework {
    pub fn new(id: u32, goal: u8, data: &str) -> Result<Self, LinkError> {
        let deck = link::read(data)?;
        let cards = askable(&deck);
        if !GOALS.contains(&goal) || !(Drill::FEWEST_CARDS..=Drill::MOST_CARDS).contains(&cards.len()) {
            return Err(LinkError::Damaged);
        }
        Ok(Self { id, goal, data: data.into(), deck, cards })
    }

    /// Reads what follows `#/h/`.
    pub fn read(text: &str) -> Result<Self, LinkError> {
        let mut fields = text.splitn(4, '.');
        let mut next = || fields.next().filter(|field| !field.is_empty()).ok_or(LinkError::Cut);
        if next()?.parse::<u32>().or_log(LinkError::Damaged)? > VERSION {
            return Err(LinkError::Newer);
        }
        let id = u32::from_str_radix(next()?, 16).or_log(LinkError::Damaged)?;
        let goal = next()?.parse().or_log(LinkError::Damaged)?;
        Self::new(id, goal, link::data_in(next()?))
    }

    /// As an attempt left it. `None` if its tries cannot be played.
    pub fn drill(&self, attempt: &Attempt) -> Option<Drill> {
        let options = DrillOptions {
            cards: self.cards.len(),
            per_board: attempt.per_board,
            goal: Some(self.goal.into()),
        };
        let mut drill = Drill::deal(options, attempt.number.into()).ok()?;
        for &(front, back) in &attempt.tries {
            Step::Pair(front, back).replay_in(&mut drill)?;
        }
        Some(drill)
    }

    /// How many right answers it takes.
    pub fn answers_needed(&self) -> usize {
        self.cards.len() * usize::from(self.goal)
    }
}

impl fmt::Display for Homework {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{VERSION}.{:08x}.{}.{}", self.id, self.goal, self.data)
    }
}
