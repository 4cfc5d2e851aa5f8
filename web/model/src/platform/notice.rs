//! What the player is told. The page has the words.

use lianlian::room::protocol::Refusal;
use lianlian::{Cell, Date};
use lianlian_scene::Picture;

use crate::common::fault::Fault;
use crate::common::player::Player;
use crate::records::import::Report;

/// Shown for a few seconds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    SetAside,
    NotStored,
    SettingNotStored,
    DraftNotStored,
    ResultNotStored,
    ResultsNotDeleted,
    ResultsNotExported,
    /// Another app's own browser, which saves no files.
    CannotDownload,
    /// Twins would need this many turns, or have no way between them at all.
    NoPath(Option<usize>),
    /// A front and its back, which no path joins yet.
    RightButBlocked,
    Reshuffled,
    /// In Endless.
    ReshuffledForFree,
    /// In a race.
    ReshuffledForTime,
    RoomOutOfReach,
    Declined(Refusal),
    /// With its size as it would be sent, in bytes.
    DeckTooLargeForRoom(usize),
    ReportNotStored,
    ReportNotDeleted(Fault),
    NoShuffle,
    /// The ice leaves no shuffle that can be won.
    FrozenIn,
    /// A frozen tile was picked.
    Frozen,
    RecordFull,
    NoHintsLeft,
    Twins(bool),
    SolverFailed,
    /// This deal was given away before, so the game counts as helped.
    GivenAway,
    /// So this Daily counts for the streak, but as helped.
    SeenInChallenge,
    EarlierDaily(Date),
    /// With what the language calls itself.
    LanguageNotLoaded(&'static str),
    DeckNotLoaded,
    DeckNotSaved(Fault),
    DeckNotOpened(Fault),
    DeckNotDeleted(Fault),
    DeckNotExported(Fault),
    MakingGame,
    GameDownloaded,
    Imported(Report),
    NotImported(Fault),
    Copied,
    ProgressNotChanged(Fault),
    DeckKept,
    DeckUpdated,
    BothDecksKept,
    /// Another has taken its place in the editor.
    DrawingKept,
    ListUnread,
    ZipNamesUnreadable,
    /// The device has none for this language.
    NoVoice,
}

impl Notice {
    /// Remarks on a move make way for the next move; the rest take longer to read, and matter more.
    pub(crate) fn is_remark(&self) -> bool {
        matches!(
            self,
            Self::NoPath(_)
                | Self::RightButBlocked
                | Self::NoHintsLeft
                | Self::Twins(_)
                | Self::NoShuffle
                | Self::FrozenIn
                | Self::Frozen
                | Self::ReshuffledForFree
                | Self::Copied
        )
    }
}

/// For screen readers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Speech {
    Held(Picture),
    Released,
    Linked {
        picture: Picture,
        pairs_left: usize,
        thawed: usize,
    },
    NotTheSame,
    /// A front and its back.
    Paired {
        sides: [Picture; 2],
        pairs_left: usize,
        is_new_board: bool,
    },
    /// After a miss: the front and its right back, which lies in this place.
    Corrected {
        sides: [Picture; 2],
        place: Cell,
    },
    /// Without a picture where both tiles are veiled.
    Hint(Option<Picture>, [Cell; 2]),
    Undone,
    Redone,
    Shuffled,
    Replayed([Cell; 2]),
    TenSecondsLeft,
    Shielded,
    /// A card was turned. `matched` is `None` for the first of two, and `next` is whose turn it has become.
    Turned {
        picture: Picture,
        cell: Cell,
        matched: Option<bool>,
        next: Option<Player>,
    },
    /// How many the draft now has.
    Cards(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Start,
    Pick,
    Flip,
    /// With its place in a combo.
    Match(u32),
    Miss,
    /// A knock on ice.
    Clink,
    Crack,
    Slide,
    Hint,
    Warn,
    Win,
    Lose,
}

impl Sound {
    /// What a phone does along with it, or in its place.
    pub(crate) fn buzz(self) -> Option<&'static [u32]> {
        match self {
            Self::Match(..=2) => Some(&[15]),
            Self::Match(_) => Some(&[15, 40, 25]),
            Self::Miss | Self::Warn => Some(&[35, 50, 35]),
            Self::Win => Some(&[25, 60, 25, 60, 90]),
            Self::Lose => Some(&[160]),
            _ => None,
        }
    }
}
