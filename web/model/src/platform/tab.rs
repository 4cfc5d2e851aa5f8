//! What one tab remembers across a reload, and no other tab sees.

use lianlian_formats::results::Outcome;
use lianlian_formats::save::{Save, SavedGame};

use super::edit::{Edit, Entries, PREFIX};
use crate::decks::id::DeckId;
use crate::navigation::slot::Slot;

const SHOWN: &str = "shown";
const EDITED: &str = "edited";
const ROOM: &str = "room";
const SIMPLE: &str = "simple";
const ENDED: &str = "ended";

pub(crate) struct Tab {
    entries: Entries,
    pending: Vec<Edit>,
}

impl Tab {
    pub fn open(entries: Entries) -> Self {
        Self { entries, pending: Vec::new() }
    }

    /// The id of the game that this tab comes back to in a slot.
    pub fn claimed(&self, slot: Slot) -> Option<&str> {
        self.get(&slot.to_string())
    }

    pub fn claim(&mut self, slot: Slot, id: &str) {
        self.set(&slot.to_string(), Some(id.into()));
    }

    /// The slot that is on screen.
    pub fn shown(&self) -> Option<Slot> {
        Slot::parse(self.get(SHOWN)?)
    }

    pub fn set_shown(&mut self, slot: Option<Slot>) {
        self.set(SHOWN, slot.map(|slot| slot.to_string()));
    }

    /// The finished game that is on screen, and its result.
    pub fn ended(&self) -> Option<(SavedGame, Outcome)> {
        let mut save = Save::parse(self.get(ENDED)?).ok()?;
        save.games.pop().zip(save.results.pop())
    }

    pub fn set_ended(&mut self, ended: Option<(SavedGame, Outcome)>) {
        let text = ended.map(|(game, outcome)| {
            let mut save = Save::default();
            save.games = vec![game];
            save.results = vec![outcome];
            save.to_json()
        });
        self.set(ENDED, text);
    }

    /// The deck that the editor last had.
    pub fn edited(&self) -> Option<DeckId> {
        DeckId::parse(self.get(EDITED)?)
    }

    pub fn set_edited(&mut self, id: &DeckId) {
        self.set(EDITED, Some(id.to_string()));
    }

    /// This tab's seat in a room, and its race.
    pub fn room(&self) -> Option<&str> {
        self.get(ROOM)
    }

    pub fn set_room(&mut self, text: Option<String>) {
        self.set(ROOM, text);
    }

    /// The game that simple mode has on screen.
    pub fn simple_game(&self) -> Option<&str> {
        self.get(SIMPLE)
    }

    pub fn set_simple_game(&mut self, text: Option<String>) {
        self.set(SIMPLE, text);
    }

    pub fn take_pending(&mut self) -> Vec<Edit> {
        std::mem::take(&mut self.pending)
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.entries.get(&format!("{PREFIX}{name}")).map(String::as_str)
    }

    fn set(&mut self, name: &str, text: Option<String>) {
        let key = format!("{PREFIX}{name}");
        let before = match &text {
            Some(text) => self.entries.insert(key.clone(), text.clone()),
            None => self.entries.remove(&key),
        };
        if before != text {
            self.pending.push(Edit { key, text });
        }
    }
}
