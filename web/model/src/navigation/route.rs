//! What the address says.

use std::fmt;

use lianlian::deck::link;
use lianlian::room::Code;
use lianlian_formats::game_kind::GameKind;

use super::simple_setup::SimpleSetup;
use super::slot::Slot;
use super::topic::Topic;
use crate::decks::id::DeckId;

/// What WeChat, QQ, LINE, DingTalk, Facebook, Instagram and Google add to a link. Any other unknown option is a mistake
/// to be named.
const TRACKERS: [&str; 12] = [
    "from",
    "isappinstalled",
    "scene",
    "clicktime",
    "enterid",
    "_wv",
    "openExternalBrowser",
    "dt_dapp",
    "fbclid",
    "igsh",
    "igshid",
    "gclid",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Play(Slot),
    /// With its options, as they were written.
    Numbered(GameKind, String),
    /// The Daily of whichever day it is, so that a bookmark stays good.
    Today(GameKind),
    /// An address under a game that names nothing.
    NoGame,
    Setup(GameKind),
    Opponents,
    Sums,
    /// The ways to play with someone.
    Friends,
    /// The form that opens a room, or takes the code of one.
    NewRoom,
    /// The same, for a class game, and perhaps on this deck.
    NewClass(Option<DeckId>),
    Room(Code, Entrance),
    Lesson(Topic),
    Journey,
    /// Drawing a board, beginning with this code unless it is empty.
    Draw(String),
    Unfinished,
    Decks,
    Editor,
    /// A deck's page or, with a game, its round.
    Deck(DeckId, Option<GameKind>),
    /// Opening it locks the page to it.
    Simple(SimpleSetup),
    /// The cards that are due.
    Review,
    /// With the whole of its link's text.
    Homework(String),
    /// With a report's id or a pupil's code, or empty for the list.
    Reports(String),
    Records,
    /// One kind of game in the records, by its name.
    Record(String),
    Calendar(GameKind),
    Settings,
    Help,
    Manual(Manual),
    /// A challenge's text, or empty to ask for one.
    Challenge(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manual {
    Playing,
    Teaching,
}

/// How an address leads into a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrance {
    /// By the form that asks for a name.
    Form,
    /// At once, since the room gives names out.
    Unnamed,
    /// To another device's seat, with the host's code for it.
    Seat(Code),
    Wall,
}

impl Route {
    pub fn parse(hash: &str) -> Self {
        // An app may add a `?` and options of its own, whether the link had one or not.
        let mut parts = hash.trim_start_matches(['#', '/']).split('?');
        let path = without_sentence_end(parts.next().unwrap_or_default());
        let query = parts.next().unwrap_or_default();
        let (first, rest) = path.split_once('/').unwrap_or((path, ""));
        match (GameKind::parse(first), first, rest) {
            (Some(game), _, "setup") => Self::Setup(game),
            (Some(game), _, "daily") => Self::Today(game),
            (Some(game), _, "calendar") => Self::Calendar(game),
            (Some(GameKind::Link), _, "journey") => Self::Journey,
            (Some(GameKind::Memory), _, "opponents") => Self::Opponents,
            (Some(GameKind::Memory), _, "sums") => Self::Sums,
            (Some(GameKind::Link), _, "lesson") => Self::Lesson(Topic::Paths),
            (Some(GameKind::Link), _, "lesson/ice") => Self::Lesson(Topic::Ice),
            (Some(GameKind::Link), _, "lesson/veils") => Self::Lesson(Topic::Veils),
            (Some(_), ..) => Slot::parse(path).map_or(Self::NoGame, Self::Play),
            (_, "play", game) => {
                GameKind::parse(game).map_or(Self::NoGame, |game| Self::Numbered(game, own_options(query)))
            }
            (_, "endless", _) => Self::Play(Slot::Endless),
            (_, "battle", _) => Self::Play(Slot::Battle),
            (_, "draw", code) => Self::Draw(code.into()),
            (_, "friends", _) => Self::Friends,
            (_, "room", _) => Self::NewRoom,
            (_, "class", deck) => Self::NewClass(DeckId::parse(deck)),
            (_, "r", rest) => {
                let entrance = match rest.split_once('/').map_or("", |(_, word)| link::data_in(word)) {
                    "join" => Entrance::Unnamed,
                    "wall" => Entrance::Wall,
                    code => Code::parse(code).map_or(Entrance::Form, Entrance::Seat),
                };
                Code::parse(link::data_in(rest)).map_or(Self::NewRoom, |code| Self::Room(code, entrance))
            }
            (_, "unfinished", _) => Self::Unfinished,
            (_, "themes", "edit") => Self::Editor,
            (_, "themes", _) => Self::Decks,
            (_, "simple", text) => SimpleSetup::parse(text).map_or(Self::NoGame, Self::Simple),
            (_, "review", _) => Self::Review,
            (_, "h", text) => Self::Homework(text.into()),
            (_, "reports", text) => Self::Reports(text.into()),
            (_, "records", "") => Self::Records,
            (_, "records", name) => Self::Record(name.into()),
            (_, "settings", _) => Self::Settings,
            (_, "help", "playing") => Self::Manual(Manual::Playing),
            (_, "help", "teaching") => Self::Manual(Manual::Teaching),
            (_, "help", _) => Self::Help,
            (_, "c", text) => Self::Challenge(text.into()),
            (_, "d" | "deck", rest) => {
                let (name, game) = rest.split_once('/').unwrap_or((rest, ""));
                let id = if first == "d" { Some(DeckId::linked(name)) } else { DeckId::parse(name) };
                id.map_or(Self::NoGame, |id| Self::Deck(id, GameKind::parse(link::data_in(game))))
            }
            _ => Self::Home,
        }
    }

    /// The room that was typed as a code, or pasted as a whole link.
    pub fn room_in(text: &str) -> Option<Self> {
        let address = match text.split_once('#') {
            Some((_, hash)) => hash.trim().into(),
            None => format!("r/{}", text.replace([' ', '-'], "")),
        };
        Some(Self::parse(&address)).filter(|route| matches!(route, Self::Room(..)))
    }

    pub fn room(code: Code) -> Self {
        Self::Room(code, Entrance::Form)
    }

    /// The deck whose own page this is.
    pub(crate) fn deck_page(&self) -> Option<&DeckId> {
        if let Self::Deck(id, None) = self { Some(id) } else { None }
    }

    /// Whether the screen changes at midnight.
    pub(crate) fn shows_day(&self) -> bool {
        matches!(
            self,
            Self::Home
                | Self::Review
                | Self::Deck(_, None)
                | Self::Today(_)
                | Self::Calendar(_)
                | Self::Records
                | Self::Record(_)
        )
    }

    /// What a page in another site's frame shows instead: a game, and never the player's own things.
    pub(crate) fn embedded(self) -> Self {
        match self {
            Self::Deck(id, _) if id.is_own() => Self::NoGame,
            Self::Play(_) | Self::Numbered(..) | Self::Today(_) | Self::Deck(..) | Self::NoGame => self,
            _ => Self::Play(Slot::Classic(GameKind::Link)),
        }
    }
}

/// Without the punctuation, or the words of another script, that followed a link in a message.
fn without_sentence_end(mut text: &str) -> &str {
    loop {
        let last_escape = text.rsplit_once('%').filter(|(_, digits)| digits.len() == 2);
        let is_foreign = |byte: u8| !byte.is_ascii_alphanumeric() && !b"-_=".contains(&byte);
        let shorter = match last_escape {
            Some((before, digits)) if u8::from_str_radix(digits, 16).is_ok_and(is_foreign) => before,
            _ => text.trim_end_matches(|letter: char| u8::try_from(letter).map_or(true, is_foreign)),
        };
        if shorter == text {
            return text;
        }
        text = shorter;
    }
}

fn own_options(query: &str) -> String {
    let is_own = |option: &&str| {
        let name = option.split('=').next().unwrap_or_default();
        !name.starts_with("utm_") && !TRACKERS.contains(&name)
    };
    without_sentence_end(&query.split('&').filter(is_own).collect::<Vec<_>>().join("&")).into()
}

/// Writes the address from its `#`.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("#/")?;
        match self {
            Self::Home | Self::NoGame => Ok(()),
            Self::Play(Slot::Endless) => f.write_str("endless"),
            Self::Play(Slot::Battle) => f.write_str("battle"),
            Self::Play(slot) => slot.fmt(f),
            Self::Draw(code) if code.is_empty() => f.write_str("draw"),
            Self::Draw(code) => write!(f, "draw/{code}"),
            Self::Numbered(game, query) => write!(f, "play/{game}?{query}"),
            Self::Today(game) => write!(f, "{game}/daily"),
            Self::Setup(game) => write!(f, "{game}/setup"),
            Self::Opponents => f.write_str("memory/opponents"),
            Self::Sums => f.write_str("memory/sums"),
            Self::Friends => f.write_str("friends"),
            Self::NewRoom => f.write_str("room"),
            Self::NewClass(None) => f.write_str("class"),
            Self::NewClass(Some(deck)) => write!(f, "class/{deck}"),
            Self::Room(code, Entrance::Form) => write!(f, "r/{code}"),
            Self::Room(code, Entrance::Unnamed) => write!(f, "r/{code}/join"),
            Self::Room(code, Entrance::Seat(seat)) => write!(f, "r/{code}/{seat}"),
            Self::Room(code, Entrance::Wall) => write!(f, "r/{code}/wall"),
            Self::Lesson(Topic::Paths) => f.write_str("link/lesson"),
            Self::Lesson(Topic::Ice) => f.write_str("link/lesson/ice"),
            Self::Lesson(Topic::Veils) => f.write_str("link/lesson/veils"),
            Self::Journey => f.write_str("link/journey"),
            Self::Unfinished => f.write_str("unfinished"),
            Self::Decks => f.write_str("themes"),
            Self::Editor => f.write_str("themes/edit"),
            Self::Deck(id, game) => {
                match id {
                    DeckId::Linked(data) => write!(f, "d/{data}")?,
                    id => write!(f, "deck/{id}")?,
                }
                game.iter().try_for_each(|game| write!(f, "/{game}"))
            }
            Self::Simple(setup) => write!(f, "simple/{setup}"),
            Self::Review => f.write_str("review"),
            Self::Homework(text) => write!(f, "h/{text}"),
            Self::Reports(text) if text.is_empty() => f.write_str("reports"),
            Self::Reports(text) => write!(f, "reports/{text}"),
            Self::Records => f.write_str("records"),
            Self::Record(name) => write!(f, "records/{name}"),
            Self::Calendar(game) => write!(f, "{game}/calendar"),
            Self::Settings => f.write_str("settings"),
            Self::Help => f.write_str("help"),
            Self::Manual(Manual::Playing) => f.write_str("help/playing"),
            Self::Manual(Manual::Teaching) => f.write_str("help/teaching"),
            Self::Challenge(text) if text.is_empty() => f.write_str("c"),
            Self::Challenge(text) => write!(f, "c/{text}"),
        }
    }
}

#[test]
fn released_addresses_read_and_write_back() {
    let paths = "link memory link/free memory/free link/daily memory/daily/20812 link/journey link/journey/32 \
                 link/challenge memory/together memory/computer link/setup memory/opponents themes \
                 themes/edit records settings help c c/nature.AQ d/AXja d/AXja/link deck/edition/memory deck/units.1f-a0.own-3/link deck/units.7.deck.AXja \
                 d/AXja/match review room r/482913 endless battle draw draw/AQU class class/units.7.own-3 r/482913/join \
                 r/482913/wall r/482913/123456 h/1.1badcafe.2.AXja reports reports/LLH1AF \
                 simple/memory/6/own-3 simple/link/3/deck.AXja";
    for address in paths.split(' ').map(|path| format!("#/{path}")) {
        assert_eq!(Route::parse(&address).to_string(), address);
    }
    assert_eq!(Route::parse("#link/?from=mail"), Route::Play(Slot::Classic(GameKind::Link)));
    assert_eq!(Route::parse("#/d/AXja%E3%80%82"), Route::parse("#/d/AXja"));
    assert_eq!(Route::parse("#/deck/deck.AXja%E3%80%82"), Route::parse("#/d/AXja"));
    assert_eq!(Route::parse("#/link/journey/999"), Route::NoGame);
}

#[test]
fn a_link_opens_the_same_as_a_chat_app_hands_it_over() {
    let endings = [
        ".",
        ").",
        "!",
        "%22",
        "%3E,",
        "。",
        "%E3%80%82",
        "%EF%BC%8C%E5%BF%AB%E6%9D%A5",
        "?from=singlemessage",
        "?from=groupmessage&isappinstalled=0",
        "?utm_source=line.",
    ];
    let links = "play/link?preset=shisen&seed=7 play/memory?size=4%C3%974 link link/daily link/journey/3 \
                 memory/together r/482913 r/482913/join h/1.1badcafe.2.AXj_ reports/LLH1AF d/AXj_/link deck/animals \
                 simple/memory/6/deck.AXj_";
    for link in links.split(' ') {
        for ending in endings {
            assert_eq!(Route::parse(&format!("#/{link}{ending}")), Route::parse(link), "{link}{ending}");
        }
    }
    assert_eq!(Route::parse("play/link?seed=7&fbclid=a.b"), Route::parse("play/link?seed=7"));
    assert_eq!(Route::parse("play/link?sead=7"), Route::Numbered(GameKind::Link, "sead=7".into()));
}
