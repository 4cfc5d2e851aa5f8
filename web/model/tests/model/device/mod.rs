//! A browser in miniature: shared storage, tabs, two clocks, a solver and decks that load.

pub mod matching;
mod playing;

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use lianlian::link::Game;
use lianlian::{Date, Millis, deck};
use lianlian_formats::answers::Log;
use lianlian_formats::report::Report;
use lianlian_formats::results::Outcome;
use lianlian_formats::room_deck;
use lianlian_formats::save::{Save, SavedGame};
use lianlian_formats::stored_deck::{StoredDeck, StoredSide};
use lianlian_model::archive::ArchiveMessage;
use lianlian_model::common::fault::Fault;
use lianlian_model::deck_page::UpdateMessage;
use lianlian_model::decks::cards::{Card, Deck};
use lianlian_model::decks::id::DeckId;
use lianlian_model::decks::library::{DeckTitle, Loaded};
use lianlian_model::editor::{DraftSide, EditorMessage, Revision};
use lianlian_model::games::controls::Command;
use lianlian_model::navigation::route::Route;
use lianlian_model::platform::edit::{Edit, Entries};
use lianlian_model::platform::effect::Socket;
use lianlian_model::progress::ProgressMessage;
use lianlian_model::records::import::Counts;
use lianlian_model::report_page::ReportMessage;
use lianlian_model::room::RoomMessage;
use lianlian_model::{Boot, BrowserMessage, DeckMessage, Effect, Message, Model, Now, Screen, View};
use lianlian_scene::typeset::Ruler;
use lianlian_scene::{Image, Picture};

pub const DAY: Millis = 86_400_000;
pub const NOON: Millis = 20_812 * DAY + DAY / 2;

pub const PHONE: [f64; 2] = [360.0, 740.0];

/// As wide as a phone's type. In its dictionary every three letters are a word.
pub const RULER: Ruler = Ruler {
    width: |text| text.chars().map(|letter| if letter < '\u{2e80}' { 0.56 } else { 1.0 }).sum(),
    segments: |text| text.chars().collect::<Vec<_>>().chunks(3).map(String::from_iter).collect(),
};

pub struct Tab {
    pub model: Model,
    own: Entries,
    opened_at: Millis,
}

pub struct Device {
    pub storage: Entries,
    pub archive: Entries,
    pub summary: Option<String>,
    pub decks: BTreeMap<String, StoredDeck>,
    pub drafts: BTreeMap<String, StoredDeck>,
    pub logs: BTreeMap<String, Log>,
    /// Whether logs can be neither read nor written.
    pub are_logs_failing: bool,
    pub reports: BTreeMap<String, Report>,
    pub room_deck: Option<(u32, String)>,
    pub is_storage_full: bool,
    /// How many more transactions the archive takes, if it is failing.
    pub archive_life: Option<usize>,
    pub edition: Option<String>,
    pub is_embedded: bool,
    /// What was read aloud, each with its language.
    pub pronounced: Vec<(String, String)>,
    pub played: Vec<deck::Sound>,
    /// What is still to be done with the connection to a room.
    pub socket: Vec<Socket>,
    pub tabs: Vec<Tab>,
    /// The tab that messages go to.
    pub front: usize,
    pub wall: Millis,
    steady: Millis,
    seed: u64,
    /// While set, the solver's and the decks' answers wait here.
    pub held: Option<Vec<Message>>,
}

impl Device {
    pub fn at(path: &str) -> Self {
        Self::seeded(path, 1)
    }

    pub fn seeded(path: &str, seed: u64) -> Self {
        let mut device = Self {
            storage: Entries::new(),
            summary: None,
            archive: Entries::new(),
            decks: BTreeMap::new(),
            drafts: BTreeMap::new(),
            logs: BTreeMap::new(),
            are_logs_failing: false,
            reports: BTreeMap::new(),
            room_deck: None,
            is_storage_full: false,
            archive_life: None,
            edition: None,
            is_embedded: false,
            pronounced: Vec::new(),
            played: Vec::new(),
            socket: Vec::new(),
            tabs: Vec::new(),
            front: 0,
            wall: NOON,
            steady: 0,
            seed,
            held: None,
        };
        device.open_tab(path);
        device
    }

    pub fn playing(path: &str) -> Self {
        let mut device = Self::at(path);
        device.send(Command::Start);
        device
    }

    pub fn open_tab(&mut self, path: &str) {
        self.front = self.tabs.len();
        self.load(Route::parse(path), Entries::new(), false);
    }

    pub fn reload(&mut self) {
        self.load_again(true);
    }

    /// Loads the same address in the same tab; `is_return` tells a reload from a new visit.
    pub fn load_again(&mut self, is_return: bool) {
        self.send(BrowserMessage::Hidden);
        let tab = self.tabs.remove(self.front);
        self.load(tab.model.view().route.clone(), tab.own, is_return);
    }

    fn load(&mut self, route: Route, own: Entries, is_return: bool) {
        self.seed += 1000;
        let stored = Some(self.storage.clone());
        let remembered = own.clone();
        let boot = Boot {
            route,
            is_return,
            stored,
            remembered,
            edition: self.edition.clone(),
            path: "/".into(),
            screen: Screen { size: PHONE, ruler: RULER },
            is_embedded: self.is_embedded,
            has_rooms: true,
            seed: self.seed,
        };
        let (model, effects) = Model::start(boot, self.now(self.steady));
        self.tabs.insert(self.front, Tab { model, own, opened_at: self.steady });
        let mut queue = VecDeque::new();
        self.carry_out(self.front, effects, &mut queue);
        self.deliver(queue);
    }

    fn now(&self, opened_at: Millis) -> Now {
        Now {
            steady: self.steady - opened_at,
            wall: self.wall,
            today: Date::from_days((self.wall / DAY) as u32),
        }
    }

    pub fn send(&mut self, message: impl Into<Message>) {
        self.deliver(VecDeque::from([(self.front, message.into())]));
    }

    pub fn go(&mut self, path: &str) {
        self.send(BrowserMessage::Navigated(Route::parse(path)));
    }

    pub fn release(&mut self) {
        for message in self.held.take().into_iter().flatten() {
            self.send(message);
        }
    }

    fn deliver(&mut self, mut queue: VecDeque<(usize, Message)>) {
        for _ in 0..10_000 {
            let Some((tab, message)) = queue.pop_front() else { return };
            let now = self.now(self.tabs[tab].opened_at);
            let effects = self.tabs[tab].model.update(message, now);
            self.carry_out(tab, effects, &mut queue);
        }
        panic!("the tabs never came to rest");
    }

    fn carry_out(&mut self, tab: usize, effects: Vec<Effect>, queue: &mut VecDeque<(usize, Message)>) {
        for effect in effects {
            let answer: Message = match effect {
                Effect::Store(edits, purpose)
                    if self.is_storage_full && edits.iter().any(|edit| edit.text.is_some()) =>
                {
                    BrowserMessage::NotStored(purpose).into()
                }
                Effect::Archive(edits, purpose) => {
                    let keys = edits.iter().map(|edit| edit.key.clone()).collect();
                    let written = self.transact();
                    if written.is_ok() {
                        self.summary = None;
                        for edit in edits.iter() {
                            _ = apply(&mut self.archive, edit);
                        }
                        self.tell_other_tabs(tab, ArchiveMessage::Found(edits).into(), queue);
                    }
                    ArchiveMessage::Written(keys, purpose, written).into()
                }
                Effect::KeepSummary(text) => {
                    self.summary = Some(text);
                    continue;
                }
                Effect::ReadArchive => {
                    let read = self.transact();
                    if let Some(text) = self.summary.clone().filter(|_| read.is_ok()) {
                        queue.push_back((tab, ArchiveMessage::Summary(text).into()));
                    }
                    let all =
                        self.archive.clone().into_iter().map(|(key, text)| Edit { key, text: Some(text) });
                    let page = ArchiveMessage::Found(all.filter(|_| read.is_ok()).collect()).into();
                    match &mut self.held {
                        Some(held) => held.push(page),
                        None => queue.push_back((tab, page)),
                    }
                    ArchiveMessage::Read(read).into()
                }
                Effect::FindDeck(id) => {
                    let found = self.decks.get(&id.to_string()).cloned().map(Box::new);
                    UpdateMessage::Found(id, Ok(found)).into()
                }
                Effect::ReceiveDeck(delivery) => {
                    let id = DeckId::Own(delivery.deck.id.clone());
                    let is_expected =
                        self.decks.get(&delivery.deck.id).map(|stored| stored.at) == delivery.replaces;
                    if is_expected {
                        let decks = [delivery.deck].into_iter().chain(delivery.copy);
                        self.decks.extend(decks.map(|stored| (stored.id.clone(), stored)));
                        self.tell_other_tabs(tab, DeckMessage::Changed(id.clone()).into(), queue);
                    }
                    UpdateMessage::Written(id, Ok(is_expected)).into()
                }
                Effect::ReadLog(name) => ProgressMessage::Read(name.clone(), self.log(&name)).into(),
                Effect::EditLog(edit) => {
                    let edited = self.log(&edit.log).map(|log| edit.apply(log));
                    if let Ok(edited) = &edited {
                        self.logs.insert(edit.log.clone(), edited.log.clone());
                        self.tell_other_tabs(tab, ProgressMessage::Changed(edit.log.clone()).into(), queue);
                    }
                    ProgressMessage::Edited(edit, edited).into()
                }
                Effect::PutReport(report) => {
                    let report = Rc::unwrap_or_clone(report);
                    self.reports.entry(report.id.clone()).or_insert(report.clone()).merge(report);
                    continue;
                }
                Effect::ReadReports(id) => {
                    let wanted =
                        self.reports.values().filter(|report| id.as_ref().is_none_or(|id| *id == report.id));
                    ReportMessage::Read(id.clone(), Ok(wanted.cloned().collect())).into()
                }
                Effect::DeleteReport(id) => {
                    self.reports.remove(&id);
                    ReportMessage::Deleted(Ok(())).into()
                }
                Effect::PlayRecording(sound) => {
                    self.played.push(sound);
                    continue;
                }
                Effect::SaveDeck(mut theme, then) => {
                    if let Some(earlier) = self.decks.get(&theme.id) {
                        theme.edit_of(earlier);
                    }
                    let id = DeckId::Own(theme.id.clone());
                    self.decks.insert(theme.id.clone(), theme);
                    self.tell_other_tabs(tab, DeckMessage::Changed(id.clone()).into(), queue);
                    EditorMessage::Saved(id, then, Ok(())).into()
                }
                Effect::OpenDraft { id, is_kept, ticket } => {
                    let theme = if is_kept { &self.drafts } else { &self.decks }.get(&id.to_string());
                    let drafted = |stored: &StoredDeck| {
                        stored.deck.as_ref().map(|side| DraftSide::from_words(&side.name))
                    };
                    EditorMessage::Opened(ticket, Ok(theme.map(drafted))).into()
                }
                Effect::KeepDraft(theme) => {
                    let changed = DeckMessage::Changed(DeckId::Own(theme.id.clone()));
                    self.drafts.insert(theme.id.clone(), theme);
                    self.tell_other_tabs(tab, changed.into(), queue);
                    continue;
                }
                Effect::DropDraft(id) => {
                    self.drafts.remove(&id.to_string());
                    continue;
                }
                Effect::Store(edits, _) => {
                    for edit in edits {
                        if apply(&mut self.storage, &edit) {
                            self.tell_other_tabs(tab, BrowserMessage::Stored(edit).into(), queue);
                        }
                    }
                    continue;
                }
                Effect::Remember(edit) => {
                    apply(&mut self.tabs[tab].own, &edit);
                    continue;
                }
                Effect::Study { ticket, code } => {
                    BrowserMessage::Studied(ticket, Ok(Game::load(&code).unwrap().study(200_000).into()))
                        .into()
                }
                Effect::ReadList(question) => {
                    Revision::ListRead(Ok(lianlian_worker::lists::answer(question))).into()
                }
                Effect::Pronounce { words, language } => {
                    self.pronounced.push((words, language));
                    continue;
                }
                Effect::Socket(order) => {
                    self.socket.push(order);
                    continue;
                }
                Effect::PackDeck(id) => {
                    let packed = room_deck::pack(
                        &id.select(self.decks[&id.whole().to_string()].clone().into_shared()),
                    );
                    RoomMessage::Packed(id, Ok(packed)).into()
                }
                Effect::UnpackDeck { id, text } => {
                    RoomMessage::Unpacked(id, Ok(Rc::new(deck_of(&room_deck::unpack(&text).unwrap())))).into()
                }
                Effect::KeepRoomDeck { id, text } => {
                    self.room_deck = Some((id, text));
                    continue;
                }
                Effect::RecallRoomDeck(id) => {
                    let kept = self.room_deck.clone().filter(|(kept, _)| *kept == id);
                    RoomMessage::Recalled(id, kept.map(|(_, text)| text)).into()
                }
                Effect::DropRoomDeck => {
                    self.room_deck = None;
                    continue;
                }
                Effect::ListDecks => {
                    let listed = |theme: &StoredDeck| DeckTitle {
                        id: DeckId::Own(theme.id.clone()),
                        name: Some(theme.deck.name.clone()),
                    };
                    DeckMessage::Listed(Ok(self.decks.values().map(listed).collect())).into()
                }
                Effect::LoadDeck(id) => DeckMessage::Loaded(id.clone(), self.read_deck(&id)).into(),
                Effect::PreviewDeck(id) => DeckMessage::Previewed(id.clone(), self.read_deck(&id)).into(),
                _ => continue,
            };
            match &mut self.held {
                Some(held) => held.push(answer),
                None => queue.push_back((tab, answer)),
            }
        }
    }

    fn tell_other_tabs(&self, tab: usize, message: Message, queue: &mut VecDeque<(usize, Message)>) {
        let others = (0..self.tabs.len()).filter(|&other| other != tab);
        queue.extend(others.map(|other| (other, message.clone())));
    }

    fn read_deck(&self, id: &DeckId) -> Loaded {
        match self.decks.get(&id.to_string()) {
            Some(stored) => Ok(Rc::new(deck_of(&stored.clone().into_shared()))),
            None if id.is_own() => Err(Fault::Damaged),
            None => Ok(Rc::new(built_in(id))),
        }
    }

    fn log(&self, name: &str) -> Result<Log, Fault> {
        if self.are_logs_failing {
            return Err(Fault::Storage);
        }
        Ok(self.logs.get(name).cloned().unwrap_or_else(|| Log::empty(name)))
    }

    fn transact(&mut self) -> Result<(), Fault> {
        self.archive_life
            .iter_mut()
            .try_for_each(|life| life.checked_sub(1).map(|left| *life = left).ok_or(Fault::Storage))
    }

    pub fn import(&mut self, backup: Save) {
        self.send(ArchiveMessage::Import(Box::new(backup), Counts::default()));
    }

    /// Lets time pass. Each tab is woken only when it asked to be.
    pub fn wait(&mut self, time: Millis) {
        let end = self.steady + time;
        loop {
            let step = self.tabs.iter().filter_map(|tab| tab.model.next_wake()).min();
            let step = step.unwrap_or(Millis::MAX).clamp(1, (end - self.steady).max(1));
            self.steady += step;
            self.wall += step;
            self.deliver((0..self.tabs.len()).map(|tab| (tab, BrowserMessage::Wake.into())).collect());
            if self.steady >= end {
                return;
            }
        }
    }

    pub fn model(&self) -> View<'_> {
        self.tabs[self.front].model.view()
    }

    pub fn next_wake(&self) -> Option<Millis> {
        self.tabs[self.front].model.next_wake()
    }

    fn stored(&self) -> impl Iterator<Item = Save> {
        let all: BTreeMap<_, _> = self.archive.iter().chain(&self.storage).collect();
        all.into_values().filter_map(|text| Save::parse(text).ok())
    }

    pub fn games(&self) -> Vec<SavedGame> {
        self.stored().flat_map(|save| save.games).collect()
    }

    pub fn results(&self) -> Vec<Outcome> {
        self.stored().flat_map(|save| save.results).collect()
    }
}

fn built_in(id: &DeckId) -> Deck {
    let image = |n| Image {
        url: format!("{id} {n}"),
        name: format!("{id} {n}"),
        is_photo: false,
        corner: String::new(),
    };
    let faces = if *id == DeckId::Stickers { 18 } else { 36 };
    (0..faces).map(image).map(Rc::new).map(Picture::Image).map(Card::from).collect()
}

fn deck_of(stored: &deck::Deck<StoredSide>) -> Deck {
    stored.as_ref().map(|side| Picture::Words(side.name.as_str().into()))
}

/// A deck of words, as the database holds it. An empty back is none.
pub fn stored_deck(id: &str, name: &str, cards: impl IntoIterator<Item = (String, String)>) -> StoredDeck {
    let cards = cards.into_iter().filter_map(|(front, back)| deck::Card::new(&front, &back)).collect();
    let deck = deck::Deck { name: name.into(), cards, ..Default::default() };
    StoredDeck::new(id.into(), 0, deck.map(StoredSide::from_words))
}

/// Whether anything changed: only then do other tabs hear of it.
fn apply(entries: &mut Entries, edit: &Edit) -> bool {
    let before = match &edit.text {
        Some(text) => entries.insert(edit.key.clone(), text.clone()),
        None => entries.remove(&edit.key),
    };
    before != edit.text
}
