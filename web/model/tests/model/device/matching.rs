//! Playing Match and reviewing on a device, with decks in which `wordN` goes with `词N`.

use std::collections::BTreeSet;

use lianlian::Cell;
use lianlian::deck::{Card, Deck, link};

use lianlian_formats::save::Save;
use lianlian_formats::stored_deck::{StoredDeck, StoredSide};
use lianlian_model::DeckMessage;
use lianlian_model::decks::id::DeckId;
use lianlian_model::games::controls::Command;
use lianlian_model::progress::DeckProgress;
use lianlian_scene::Mark;

use super::{DAY, Device};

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

    pub fn shown_answer(&self) -> Vec<Cell> {
        self.cells(|look| look.mark == Mark::RightAnswer)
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

    /// With this deck kept as `own-a`, at its page.
    pub fn keeping(cards: Vec<Card>) -> Self {
        let mut device = Self::at("");
        device.put_deck("own-a", cards);
        device.go("deck/own-a");
        device
    }

    /// As an edit in another tab would.
    pub fn put_deck(&mut self, id: &str, cards: Vec<Card>) {
        let deck = Deck { name: "Mine".into(), cards, ..Deck::default() };
        self.decks.insert(id.into(), StoredDeck::new(id.into(), 0, deck.map(StoredSide::from_words)));
        self.send(DeckMessage::Changed(DeckId::Own(id.into())));
    }

    /// Plays the game at this address to its end.
    pub fn play_at(&mut self, path: &str, missed: &[&str]) -> BTreeSet<String> {
        self.go("");
        self.go(path);
        self.send(Command::Start);
        self.play_match(missed)
    }

    /// Opens Home afresh, so many days on by the device's clock, and gives the count that it shows.
    pub fn due_after(&mut self, days: i64) -> usize {
        self.go("");
        self.wall = self.wall.saturating_add_signed(days * DAY as i64);
        self.load_again(false);
        self.model().due()
    }

    pub fn progress(&mut self, path: &str) -> DeckProgress {
        self.go(path);
        self.model().deck_progress().unwrap()
    }

    pub fn backup(&self) -> Save {
        let mut save = self.model().store().everything();
        save.logs.extend(self.logs.values().cloned());
        Save::parse(&save.to_json()).unwrap()
    }
}
