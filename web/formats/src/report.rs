//! What a teacher keeps of a round or of homework: what each pupil got right and wrong.

use lianlian::Millis;
use lianlian::room::Tally;
use serde::{Deserialize, Serialize};

use crate::answers::Wording;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub id: String,
    /// When it was begun, in Unix milliseconds.
    pub at: Millis,
    pub source: Source,
    /// The deck's name. A deck that every device has goes by its `theme` instead.
    pub name: String,
    pub theme: String,
    pub units: Vec<String>,
    /// By face from 1.
    pub cards: Vec<Wording>,
    /// Then some sides are only the names of pictures.
    pub has_pictures: bool,
    pub pupils: Vec<Pupil>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    /// Of two reports of one round, the later has the larger serial.
    Class { serial: u64 },
    /// Any other game in a room. Its pairs are no answers.
    Race { serial: u64 },
    /// With what follows `#/h/` in its link.
    Homework { link: String, goal: u8 },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pupil {
    pub name: String,
    /// Their seat in a room, or their attempt at homework.
    pub number: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<u8>,
    /// Points in a class game, pairs in another round, and in homework the cards that have reached the goal.
    pub score: usize,
    pub tally: Tally,
}

impl Report {
    pub fn id_of_homework(homework: u32) -> String {
        format!("homework-{homework:08x}")
    }

    pub fn is_homework(&self) -> bool {
        matches!(self.source, Source::Homework { .. })
    }

    /// Takes in another version of itself, from another tab, a backup or a later moment of the round.
    pub fn merge(&mut self, other: Self) {
        self.at = self.at.min(other.at);
        if self.is_homework() {
            for pupil in other.pupils {
                self.add(pupil);
            }
        } else if other.serial() > self.serial() {
            *self = Self { at: self.at, ..other };
        }
    }

    /// A pupil may send a code half way and another at the end, in any order.
    pub fn add(&mut self, pupil: Pupil) {
        let answers = |pupil: &Pupil| pupil.tally.right_answers() + pupil.tally.misses as usize;
        match self.pupils.iter_mut().find(|known| known.number == pupil.number && known.name == pupil.name) {
            Some(known) if answers(known) >= answers(&pupil) => {}
            Some(known) => *known = pupil,
            None => self.pupils.push(pupil),
        }
    }

    fn serial(&self) -> u64 {
        match self.source {
            Source::Class { serial } | Source::Race { serial } => serial,
            Source::Homework { .. } => 0,
        }
    }
}
