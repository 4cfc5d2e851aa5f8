//! What kind of Memory game is played.

use super::Strength;
use crate::{Date, Millis};

/// Where a game comes from. It decides what the game is ranked with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// The original game, which cannot be paused.
    Classic,
    /// Settings of the players' choosing.
    Free,
    /// Everyone's deal for a date.
    Daily(Date),
}

/// What happens on a miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// The held card hides, and the new one is held.
    Rolling,
    /// Both stay up until the next pick, or until they are turned back.
    TwoFlip,
}

/// How the cards are shown before play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preview {
    /// They are not.
    None,
    /// Until the player is ready.
    UntilDismissed,
    /// For at most this long.
    Timed(Millis),
}

/// What is on the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Content {
    /// Different numbers from 1 to 99.
    Numbers,
    /// Faces from 1 up, for a theme to draw.
    Pictures,
    /// A sum matches its result. Level 1 adds; 2 also subtracts, 3 multiplies and 4 divides.
    Arithmetic(u8),
}

/// Who plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Players {
    /// One player, against the clock.
    Solo,
    /// Two to four, taking turns.
    Together(u8),
    /// Player 0 against the computer, which is player 1.
    Computer(Strength),
}

impl Players {
    /// How many take turns.
    pub fn count(self) -> u8 {
        match self {
            Self::Solo => 1,
            Self::Together(count) => count,
            Self::Computer(_) => 2,
        }
    }
}

/// Why settings make no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingsError {
    /// The size is out of range, or odd.
    #[error("a Memory board is from 3 × 2 to 10 × 6, with an even number of cards")]
    Size,
    /// The arithmetic level is out of range.
    #[error("arithmetic has levels 1 to 4")]
    Level,
    /// The players do not suit the rule or the preview.
    #[error("two to four players take turns, by the two-flip rule, with no preview")]
    Players,
}

/// A description of a game. Start from one of the constructors and change its fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The kind of game.
    pub mode: Mode,
    /// The columns, from 3 to 10.
    pub cols: u8,
    /// The rows, from 2 to 6.
    pub rows: u8,
    /// What happens on a miss.
    pub rule: Rule,
    /// How the cards are shown before play.
    pub preview: Preview,
    /// What is on them.
    pub content: Content,
    /// Who plays.
    pub players: Players,
}

impl Settings {
    /// The original game.
    pub const CLASSIC: Self = Self {
        mode: Mode::Classic,
        cols: 5,
        rows: 4,
        rule: Rule::Rolling,
        preview: Preview::UntilDismissed,
        content: Content::Numbers,
        players: Players::Solo,
    };

    /// Two-flip with pictures and no preview.
    pub fn free(cols: u8, rows: u8, players: Players) -> Self {
        let rule = Rule::TwoFlip;
        let preview = Preview::None;
        let content = Content::Pictures;
        Self { mode: Mode::Free, cols, rows, rule, preview, content, players }
    }

    /// The daily game. Study is off the clock, so everyone gets the same ten seconds of it.
    pub fn daily(date: Date) -> Self {
        Self { mode: Mode::Daily(date), preview: Preview::Timed(10_000), ..Self::free(6, 4, Players::Solo) }
    }

    pub(super) fn cards(self) -> usize {
        usize::from(self.cols) * usize::from(self.rows)
    }

    pub(super) fn check(self) -> Result<(), SettingsError> {
        if !(3..=10).contains(&self.cols) || !(2..=6).contains(&self.rows) || self.cards() % 2 == 1 {
            return Err(SettingsError::Size);
        }
        if matches!(self.content, Content::Arithmetic(0 | 5..)) {
            return Err(SettingsError::Level);
        }
        let take_turns = (2..=4).contains(&self.players.count())
            && (self.rule, self.preview) == (Rule::TwoFlip, Preview::None);
        if self.players == Players::Solo || take_turns { Ok(()) } else { Err(SettingsError::Players) }
    }
}
