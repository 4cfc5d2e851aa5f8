//! What the player has chosen. Each is stored as text under a name, and both stay as they were released.

mod looks;
mod values;

use lianlian::Millis;
use lianlian::link::battle::Computers;
use lianlian::link::drawing::Drawing;
use lianlian::link::{Difficulty, Preset, Shift};
use lianlian::memory::{Content, Preview, Rule, Strength};
use lianlian::room::player_name;
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::ranking::Size;
use lianlian_formats::results::Outcome;
pub use looks::{Backdrop, TileSet};
use values::Value;
pub use values::{Amount, BoardChoice, ClockChoice, Scheme};

use crate::common::player::Player;
use crate::decks::card_set::Listen;
use crate::decks::id::DeckId;
use crate::records::chapter::Chapter;

macro_rules! preferences {
    ($($(#[$doc:meta])* $name:literal => $variant:ident, $field:ident: $type:ty = $default:expr;)+) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Preferences { $($(#[$doc])* pub $field: $type,)+ }

        /// One of them, with a value.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Preference { $($variant($type),)+ }

        impl Default for Preferences {
            fn default() -> Self {
                Self { $($field: $default,)+ }
            }
        }

        impl Preferences {
            pub fn has(&self, preference: &Preference) -> bool {
                match preference { $(Preference::$variant(value) => self.$field == *value,)+ }
            }

            pub(crate) fn apply(&mut self, preference: Preference) {
                match preference { $(Preference::$variant(value) => self.$field = value,)+ }
            }
        }

        impl Preference {
            /// `None` for a name or a value that this release does not know.
            pub(crate) fn parse(name: &str, text: &str) -> Option<Self> {
                match name {
                    $($name => Value::parse(text).map(Self::$variant),)+
                    _ => None,
                }
            }

            pub(crate) fn name(&self) -> &'static str {
                match self { $(Self::$variant(_) => $name,)+ }
            }

            pub fn text(&self) -> String {
                match self { $(Self::$variant(value) => value.text(),)+ }
            }
        }
    };
}

preferences! {
    /// A language tag, or empty for the browser's.
    "language" => Language, language: String = String::new();
    "scheme" => Scheme, scheme: Scheme = Scheme::Auto;
    "sound" => Sound, sound: bool = true;
    "music" => Music, music: bool = false;
    "buzz" => Buzz, buzz: bool = true;
    /// In percent of the browser's own size.
    "text-size" => TextSize, text_size: u8 = 100;
    "contrast" => HighContrast, high_contrast: bool = false;
    /// Whether a picked card is read aloud.
    "voice" => Voice, voice: bool = false;
    "notes" => Notes, notes: bool = true;
    "listen" => Listen, listen: Listen = Listen::Off;
    /// What challenges and replies are signed with.
    "name" => OwnName, own_name: String = String::new();
    /// The latest seats in rooms, with their secrets. No backup holds them.
    "room" => RoomTickets, room_tickets: String = String::new();
    /// Which of this computer's addresses a room's invitation gives; empty for the likeliest.
    "room.address" => RoomAddress, room_address: String = String::new();
    "theme" => Deck, deck: Option<DeckId> = None;
    /// `None` leaves each chapter its own.
    "journey.theme" => JourneyDeck, journey_deck: Option<DeckId> = None;
    /// The chapters whose rewards are in use, in place of the usual ones.
    "table" => Table, table: Option<Chapter> = None;
    "card-back" => CardBack, card_back: Option<Chapter> = None;
    "backdrop" => Backdrop, backdrop: Backdrop = Backdrop::Plain;
    "tiles" => TileSet, tile_set: TileSet = TileSet::Ivory;
    "open-pairs" => OpenPairs, open_pairs: bool = false;
    "corner-numbers" => CornerNumbers, corner_numbers: bool = false;
    "lesson" => HadLesson, had_lesson: bool = false;
    /// The games that give no more tips.
    "learnt" => Learnt, learnt: Vec<GameKind> = Vec::new();
    "keep-second" => KeepSecond, keep_second: bool = false;
    "lost-notice" => LostNotice, lost_notice: bool = false;
    "untimed" => Untimed, untimed: bool = false;
    /// 0 keeps a miss up until the next pick.
    "miss-delay" => MissDelay, miss_delay: Millis = 1000;
    /// Fingerprints of the latest deals that a hint or a replay gave away, oldest first.
    "given-away" => GivenAway, given_away: Vec<u32> = Vec::new();
    /// The same for the latest deals that were started.
    "seen" => Seen, seen: Vec<u32> = Vec::new();

    "link.board" => Board, board: BoardChoice = BoardChoice::Preset(Preset::Shisen);
    /// `None`, here and below, while the field holds no whole number.
    "link.columns" => Columns, columns: Option<u64> = Some(12);
    "link.rows" => Rows, rows: Option<u64> = Some(8);
    "link.faces" => Faces, faces: Option<u64> = Some(24);
    "link.seconds" => Seconds, seconds: Option<u64> = Some(300);
    "link.difficulty" => Difficulty, difficulty: Difficulty = Difficulty::Normal;
    "link.clock" => Clock, clock: ClockChoice = ClockChoice::Up;
    "link.shift" => Shift, shift: Shift = Shift::None;
    "link.ice" => Ice, ice: Amount = Amount::None;
    "link.veils" => Veils, veils: Amount = Amount::None;
    "link.ring" => Ring, ring: bool = true;
    "link.zero-is-face" => ZeroIsFace, zero_is_face: bool = false;
    /// The board that is being drawn.
    "link.drawing" => Drawing, drawing: Option<Drawing> = None;
    "battle.computers" => Computers, computers: Computers = Computers::USUAL;

    "memory.size" => MemorySize, memory_size: Size = Size(4, 4);
    "memory.rule" => Rule, rule: Rule = Rule::TwoFlip;
    "memory.preview" => Preview, preview: Preview = Preview::None;
    "memory.content" => Content, content: Content = Content::Pictures;
    "sums.level" => SumsLevel, sums_level: u8 = 1;
    "sums.size" => SumsSize, sums_size: Size = Size(4, 3);
    "sums.preview" => SumsPreview, sums_preview: Preview = Preview::UntilDismissed;
    "together.players" => Players, players: u8 = 2;
    "together.size" => TogetherSize, together_size: Size = Size(4, 3);
    "computer.strength" => Strength, strength: Strength = Strength::Forgetful;
    "computer.size" => ComputerSize, computer_size: Size = Size(4, 4);
    "name.1" => FirstName, first_name: String = String::new();
    "name.2" => SecondName, second_name: String = String::new();
    "name.3" => ThirdName, third_name: String = String::new();
    "name.4" => FourthName, fourth_name: String = String::new();
}

impl Preference {
    pub const NAMES: [fn(String) -> Self; 4] =
        [Self::FirstName, Self::SecondName, Self::ThirdName, Self::FourthName];
}

impl Preferences {
    pub fn names(&self) -> [&str; 4] {
        [&self.first_name, &self.second_name, &self.third_name, &self.fourth_name].map(String::as_str)
    }

    /// Empty if the player was given none.
    pub fn name_of(&self, player: Player) -> String {
        match player {
            Player::Seat(seat) => player_name(self.names().get(usize::from(seat)).unwrap_or(&"")),
            Player::You | Player::Computer => String::new(),
        }
    }

    /// With the names that a finished game was played under.
    pub fn with_names_of(&self, outcome: &Outcome) -> Self {
        let mut preferences = self.clone();
        for (preference, player) in Preference::NAMES.into_iter().zip(&outcome.players) {
            preferences.apply(preference(player.name.clone()));
        }
        preferences
    }

    pub(crate) fn having_learnt(&self, game: GameKind) -> Preference {
        Preference::Learnt(self.learnt.iter().copied().chain([game]).collect())
    }

    /// How long a two-flip miss stays up; `None` for as long as the player likes.
    pub(crate) fn miss_time(&self) -> Option<Millis> {
        Some(self.miss_delay).filter(|&delay| delay > 0 && !self.untimed)
    }
}

#[test]
fn released_settings_read_and_write_back() {
    let stored = "scheme=dark sound=off theme=own-1f theme=edition miss-delay=0 link.board=chinese \
                  link.board=shisen-huge link.columns= link.rows=49 link.clock=down link.shift=centre \
                  memory.size=10x6 memory.rule=rolling memory.preview=ready memory.preview=20 \
                  memory.content=4 memory.content=numbers computer.strength=sharp name.2=小";
    for (name, text) in stored.split(' ').filter_map(|setting| setting.split_once('=')) {
        let preference = Preference::parse(name, text).unwrap();
        assert_eq!((preference.name(), &*preference.text()), (name, text));
    }
    assert_eq!(Preference::parse("link.shift", "spiral"), None);
}
