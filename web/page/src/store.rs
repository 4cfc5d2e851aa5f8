//! Settings, games and results in `localStorage`, a key each, with a copy in memory that play can go on
//! from when storage is blocked or full.

use lianlian_formats::results::Outcome;
use lianlian_formats::save::{Save, SavedGame};
use web_sys::Storage;

use crate::browser::{fresh_id, window};

const PREFIX: &str = "lianlian.";
const ASIDE: &str = "lianlian.aside.";

/// A setting's name in saves, and its value until it is set.
#[derive(Clone, Copy)]
pub struct Setting(pub &'static str, pub &'static str);

impl Setting {
    pub const LANGUAGE: Self = Self("language", "");
    pub const SCHEME: Self = Self("scheme", "auto");
    pub const SOUND: Self = Self("sound", "on");
    pub const THEME: Self = Self("theme", "");
    pub const KEEP_SECOND: Self = Self("keep-second", "off");
    pub const LOST_NOTICE: Self = Self("lost-notice", "off");
    pub const UNTIMED: Self = Self("untimed", "off");
    pub const MISS_DELAY: Self = Self("miss-delay", "1000");
}

pub struct Store {
    storage: Option<Storage>,
    pub saved: Save,
    /// Keys whose contents cannot be read, with those contents.
    pub unreadable: Vec<(String, String)>,
    /// Whether the last write failed.
    pub failing: bool,
}

impl Store {
    pub fn open() -> Self {
        let storage = window().local_storage().ok().flatten();
        let mut store =
            Self { failing: storage.is_none(), storage, saved: Save::default(), unreadable: Vec::new() };
        let keys = |storage: &Storage| {
            (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
        };
        let keys: Vec<String> = store.storage.as_ref().map(keys).unwrap_or_default();
        keys.iter().for_each(|key| store.refresh(key));
        store
    }

    /// Takes in a key that was written or removed elsewhere.
    pub fn refresh(&mut self, key: &str) {
        let Some(name) = key.strip_prefix(PREFIX) else { return };
        self.unreadable.retain(|entry| entry.0 != key);
        let Some(text) = self.storage.as_ref().and_then(|storage| storage.get_item(key).ok()?) else {
            return self.saved.games.retain(|game| name.strip_prefix("game.") != Some(&game.id));
        };
        match Save::parse(&text) {
            // What an older release set aside, this one may understand.
            Ok(save) if key.starts_with(ASIDE) => {
                if self.put(self.saved.news_in(save)) {
                    self.remove(key);
                }
            }
            Ok(save) => self.saved.absorb(save),
            Err(_) => self.unreadable.push((key.into(), text)),
        }
    }

    /// False if some of it is in memory only.
    pub fn put(&mut self, save: Save) -> bool {
        self.failing = false;
        for (name, entry) in save.entries() {
            self.failing |= self.write(&format!("{PREFIX}{name}"), &entry.to_json()).is_none();
        }
        self.saved.absorb(save);
        !self.failing
    }

    fn write(&mut self, key: &str, text: &str) -> Option<()> {
        let storage = self.storage.as_ref()?;
        if let Some((place, contents)) = self.unreadable.iter_mut().find(|entry| entry.0 == key) {
            let aside = format!("{ASIDE}{}", fresh_id());
            storage.set_item(&aside, contents).ok()?;
            *place = aside;
        }
        storage.set_item(key, text).ok()
    }

    fn remove(&self, key: &str) {
        if let Some(storage) =
            self.storage.as_ref().filter(|_| self.unreadable.iter().all(|entry| entry.0 != key))
        {
            let _ = storage.remove_item(key);
        }
    }

    pub fn get(&self, setting: Setting) -> &str {
        self.saved.settings.iter().find(|known| known.0 == setting.0).map_or(setting.1, |known| &known.1)
    }

    pub fn number(&self, setting: Setting) -> u64 {
        self.get(setting).parse().unwrap_or(0)
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) == "on"
    }

    pub fn set(&mut self, setting: Setting, value: &str) {
        let mut save = Save::default();
        save.settings.push((setting.0.into(), value.into()));
        self.put(save);
    }

    pub fn toggle(&mut self, setting: Setting) {
        self.set(setting, if self.is_on(setting) { "off" } else { "on" });
    }

    pub fn put_result(&mut self, outcome: Outcome) {
        let mut save = Save::default();
        save.results.push(outcome);
        self.put(save);
    }

    /// Makes a game the one that this tab comes back to in its slot.
    pub fn claim(game: &SavedGame) {
        if let Ok(Some(tab)) = window().session_storage() {
            let _ = tab.set_item(&format!("{PREFIX}{}", game.slot), &game.id);
        }
    }

    pub fn put_game(&mut self, game: SavedGame) {
        Self::claim(&game);
        let mut save = Save::default();
        save.games.push(game);
        self.put(save);
    }

    pub fn remove_game(&mut self, id: &str) {
        self.saved.games.retain(|game| game.id != id);
        self.remove(&format!("{PREFIX}game.{id}"));
    }

    /// The game that this tab last played in a slot, or else the slot's newest.
    pub fn game_in(&self, slot: &str) -> Option<&SavedGame> {
        let own = window()
            .session_storage()
            .ok()
            .flatten()
            .and_then(|tab| tab.get_item(&format!("{PREFIX}{slot}")).ok()?);
        self.saved
            .games
            .iter()
            .filter(|game| game.slot == slot)
            .max_by_key(|game| (Some(&game.id) == own.as_ref(), game.at))
    }
}
