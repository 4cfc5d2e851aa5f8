//! The games that a room can play. The server and each page deal them alike from one seed.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::limits;
use crate::link::battle::{self, Battle, Computers};
use crate::link::drawing::Drawing;
use crate::link::{self, Deal, DealOptions, Preset, Shift};
use crate::matching::Drill;
use crate::memory::{self, Players};

/// Larger boards take too long to deal on a thread that serves other rooms.
const MOST_TILES: usize = 480;
/// The pairs that a board of a class game may have.
pub const CLASS_BOARDS: RangeInclusive<u8> = 3..=6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rules {
    Link {
        board: LinkBoard,
        #[serde(with = "by_name")]
        shift: Shift,
        #[serde(default)]
        covers: Covers,
    },
    /// Link with items. The board must have two tiles a face.
    Battle { board: LinkBoard, computers: Computers },
    /// A race, under two-flip.
    Memory { cols: u8, rows: u8 },
    /// Memory, taking turns.
    Table { cols: u8, rows: u8 },
    /// Match, board after board until the time is up.
    Class { per_board: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LinkBoard {
    Preset(#[serde(with = "by_name")] Preset),
    /// A full rectangle with two tiles of each face, as a deck needs.
    Pairs {
        cols: u8,
        rows: u8,
    },
    /// Those that are made for battles.
    Patterns,
    /// It takes no shift or covers.
    Drawn(#[serde(with = "by_name")] Drawing),
}

/// Each takes an eighth of the tiles. With no more ice than that, a stuck board can be shuffled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Covers {
    pub ice: bool,
    pub veils: bool,
}

impl Covers {
    pub const NONE: Self = Self { ice: false, veils: false };
}

/// A game that has been started, at time 0.
#[derive(Clone, Debug)]
pub enum Dealt {
    Link(link::Game),
    Memory(memory::Game),
}

impl Rules {
    pub const CLASSIC: Self =
        Self::Link { board: LinkBoard::Preset(Preset::Classic), shift: Shift::None, covers: Covers::NONE };

    pub const BATTLE: Self = Self::Battle { board: LinkBoard::Patterns, computers: Computers::NONE };

    pub const CLASS: Self = Self::Class { per_board: *CLASS_BOARDS.end() };

    /// `None` if these rules make no game, or give each player boards of their own.
    pub fn deal(self, seed: u64, players: usize) -> Option<Dealt> {
        let cards = |cols, rows, players| {
            let mut game = memory::Game::deal(memory::Settings::free(cols, rows, players), seed).ok()?;
            game.start(0);
            Some(Dealt::Memory(game))
        };
        let tiles = |deal: Deal| {
            let mut game = link::Game::dealt(link::Settings::free(link::Clock::CountUp), deal);
            game.start(0);
            Some(Dealt::Link(game))
        };
        match self {
            Self::Link { board: LinkBoard::Drawn(drawing), shift, covers } => {
                let is_plain = (shift, covers) == (Shift::None, Covers::NONE);
                tiles((is_plain && drawing.suits_race()).then(|| drawing.deal(seed))?.ok()?)
            }
            Self::Link { board, shift, covers } => {
                let options = board.options()?;
                let eighth = options.scatter(0).ok()?.tiles().count() / 8;
                let [ice, veils] = [covers.ice, covers.veils].map(|is_on| if is_on { eighth } else { 0 });
                tiles(options.shift(shift).ice(ice).veils(veils).deal(seed).ok()?)
            }
            Self::Battle { board, .. } => tiles(board.options()?.deal(seed).ok()?),
            Self::Memory { cols, rows } => cards(cols, rows, Players::Solo),
            Self::Table { cols, rows } => cards(cols, rows, Players::Together(players.try_into().ok()?)),
            Self::Class { .. } => None,
        }
    }

    /// How many different faces a deal has, or may have; `None` if these rules make no game.
    pub fn faces(self) -> Option<usize> {
        match self {
            Self::Link { board: LinkBoard::Drawn(drawing), .. } => self.deal(0, 1).map(|_| drawing.faces()),
            Self::Link { board, .. } => {
                board.options()?.scatter(0).ok()?.tiles().map(|(_, face)| face.number().into()).max()
            }
            Self::Battle { board, computers } => {
                let board = board.options()?.scatter(0).ok()?;
                Battle::new(&board, vec![None; 2], 0).filter(|_| computers.count <= Computers::MOST)?;
                Some(board.tiles().count() / 2)
            }
            Self::Memory { cols, rows } | Self::Table { cols, rows } => {
                Self::Memory { cols, rows }.deal(0, 1).map(|_| usize::from(cols) * usize::from(rows) / 2)
            }
            Self::Class { per_board } => CLASS_BOARDS.contains(&per_board).then_some(Drill::MOST_CARDS),
        }
    }

    pub fn is_table(self) -> bool {
        matches!(self, Self::Table { .. })
    }

    pub fn is_class(self) -> bool {
        matches!(self, Self::Class { .. })
    }

    /// Whether what one player does never reaches another's board.
    pub fn is_race(self) -> bool {
        matches!(self, Self::Link { .. } | Self::Memory { .. } | Self::Class { .. })
    }

    pub fn computers(self) -> Computers {
        if let Self::Battle { computers, .. } = self { computers } else { Computers::NONE }
    }

    pub fn fewest_people(self) -> usize {
        if self.computers().count > 0 || self.is_class() { 1 } else { 2 }
    }

    pub fn most_players(self) -> usize {
        match self {
            Self::Table { .. } => limits::AT_TABLE,
            Self::Battle { .. } => battle::MOST_PLAYERS,
            Self::Link { .. } | Self::Memory { .. } => limits::RACERS,
            Self::Class { .. } => limits::PUPILS,
        }
    }
}

impl LinkBoard {
    /// `None` for a drawing too, which deals itself.
    pub fn options(self) -> Option<DealOptions> {
        match self {
            Self::Preset(preset) => Some(preset.options()),
            Self::Patterns => Some(battle::deal_options()),
            Self::Drawn(_) => None,
            Self::Pairs { cols, rows } => {
                let tiles = usize::from(cols) * usize::from(rows);
                (tiles <= MOST_TILES && tiles % 2 == 0)
                    .then(|| DealOptions::new(cols.into(), rows.into(), (tiles / 2) as u8))
            }
        }
    }
}

impl Dealt {
    pub fn pairs(&self) -> usize {
        match self {
            Self::Link(game) => game.first_board().tiles().count() / 2,
            Self::Memory(game) => game.cards().len() / 2,
        }
    }
}

mod by_name {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(de::Error::custom)
    }
}
