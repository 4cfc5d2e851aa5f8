//! Playing Match on a device, with decks in which `wordN` goes with `词N`.

use std::collections::BTreeSet;

use lianlian::Cell;
use lianlian::deck::{Card, Deck, link};

use super::Device;

pub fn numbered(count: usize) -> Vec<Card> {
    (0..count).filter_map(|n| Card::new(&format!("word{n}"), &format!("词{n}"))).collect()
}

pub fn path(cards: Vec<Card>, game: &str) -> String {
    format!("d/{}/{game}", link::write(&Deck { name: "Mine".into(), cards, ..Deck::default() }).unwrap())
}

pub fn set<const N: usize>(names: [&str; N]) -> BTreeSet<String> {
    names.map(String::from).into()
}

impl Device {
    /// Each tile in a column, with its face and its words.
    pub fn column(&self, col: u8) -> Vec<(Cell, u8, String)> {
        let looks = self.looks().into_iter().filter(|(cell, _)| cell.col == col);
        looks
            .filter_map(|(cell, look)| Some((cell, look.piece()?.face, look.piece()?.picture.name())))
            .collect()
    }

    /// Takes the first front with its own back or with another, and gives its words.
    pub fn try_front(&mut self, is_right: bool) -> String {
        let (front, face, name) = self.column(0).remove(0);
        let (back, ..) = self.column(1).into_iter().find(|back| (back.1 == face) == is_right).unwrap();
        self.pick([front, back]);
        name
    }

    /// Plays to the end at a second a try, missing these fronts once, and gives all that were asked.
    pub fn play_match(&mut self, missed: &[&str]) -> BTreeSet<String> {
        let mut asked = BTreeSet::new();
        while let Some((.., name)) = self.column(0).first() {
            if missed.contains(&name.as_str()) {
                self.try_front(false);
            }
            self.wait(1_000);
            asked.insert(self.try_front(true));
        }
        assert!(self.verdict().is_some());
        asked
    }
}
