//! What one player got right and wrong. Cards are known by their faces, from 1.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::matching::Drill;

/// Reports and homework codes store it, so its fields stay as they are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// How many right answers each card had.
    pub right: Vec<u16>,
    /// The wrong answers.
    pub mix_ups: Vec<MixUp>,
    /// With the wrong pairs that were no first try.
    pub misses: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(u8, u8, u16)", into = "(u8, u8, u16)")]
pub struct MixUp {
    pub front: u8,
    /// 0 where the game does not tell.
    pub back: u8,
    pub count: u16,
}

impl From<(u8, u8, u16)> for MixUp {
    fn from((front, back, count): (u8, u8, u16)) -> Self {
        Self { front, back, count }
    }
}

impl From<MixUp> for (u8, u8, u16) {
    fn from(MixUp { front, back, count }: MixUp) -> Self {
        (front, back, count)
    }
}

impl Tally {
    pub fn of(drill: &Drill) -> Self {
        let mut right = vec![0_u16; drill.options().cards];
        let mut wrong = BTreeMap::new();
        for (front, back) in drill.answers().iter().map(|(front, back)| (front.number(), back.number())) {
            let count = if front == back {
                &mut right[usize::from(front) - 1]
            } else {
                wrong.entry((front, back)).or_default()
            };
            *count = count.saturating_add(1);
        }
        let mix_ups = wrong.into_iter().map(|((front, back), count)| MixUp { front, back, count }).collect();
        Self { right, mix_ups, misses: drill.misses() as u32 }
    }

    /// For Link and Memory, where a mix-up is a wrong answer but a pair is no right one.
    pub(super) fn of_confusions(faces: &BTreeSet<u8>) -> Self {
        let mix_ups = faces.iter().map(|&front| MixUp { front, back: 0, count: 1 }).collect();
        Self { right: Vec::new(), mix_ups, misses: faces.len() as u32 }
    }

    pub fn right_answers(&self) -> usize {
        self.right.iter().copied().map(usize::from).sum()
    }

    pub fn wrong_answers(&self) -> usize {
        self.mix_ups.iter().map(|mix_up| usize::from(mix_up.count)).sum()
    }

    pub fn missed_faces(&self) -> BTreeSet<u8> {
        self.mix_ups.iter().map(|mix_up| mix_up.front).collect()
    }
}
