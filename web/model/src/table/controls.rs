//! What surrounds a board, as plain data: meters, buttons, the goal and the result.

use lianlian::Millis;
use lianlian::link::Shift;
use lianlian::memory::Review;

use crate::notice::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Start, and Resume.
    Start,
    Pause,
    /// Deals again. It asks first only where it could not be taken back.
    Restart,
    /// Asks, then deals again.
    GiveUp,
    ConfirmGiveUp,
    TakeBack,
    PlayAgain,
    SameBoardAgain,
    NextLevel,
    ChooseOpponent,
    ChoosePlayers,
    /// The player's deck, on a board that fits it.
    PlayFitted,
    NextRound,
    /// A round of the cards that were mixed up.
    Practise,
    WatchRival,
    WatchOwn,
    Share,
    /// Sends both results back to whoever sent the challenge.
    Reply,

    Hint,
    Undo,
    Redo,
    Rewind(usize),
    Shuffle,
    ToggleTwins,
    ShowSolution,
    DropClock,
    /// Puts the solver's warning away.
    PlayOn,
    EndPreview,
    /// Turns a miss back, so that the computer may take its turn.
    PassTurn,

    RunReplay(bool),
    StepReplay(isize),
    CloseReplay,
}

impl Command {
    /// Such a command is not offered in another site's frame.
    pub(crate) fn leads_away(self) -> bool {
        matches!(self, Self::Share | Self::Reply | Self::NextLevel | Self::ChooseOpponent)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tool {
    pub command: Command,
    pub enabled: bool,
    /// How many uses are left, where that is limited.
    pub stock: Option<u32>,
    /// For a switch, whether it is on.
    pub pressed: Option<bool>,
}

impl Tool {
    pub(crate) fn new(command: Command, enabled: bool) -> Self {
        Self { command, enabled, stock: None, pressed: None }
    }

    pub(crate) fn stocked(command: Command, enabled: bool, stock: Option<u32>) -> Self {
        Self { stock, ..Self::new(command, enabled && stock != Some(0)) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    pub meters: Meters,
    pub tools: Vec<Tool>,
    /// What the game is waiting for, in the middle of the tools.
    pub prompt: Option<Prompt>,
    pub menu: Vec<Tool>,
    /// The preference that the menu offers for this game.
    pub menu_setting: Option<MenuSetting>,
    pub impasse: Option<Impasse>,
    /// Whether the player is waiting for the solver.
    pub thinking: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Meters {
    pub timer: Option<Timer>,
    pub score: Option<u32>,
    pub combo: Option<u32>,
    pub helped: bool,
    pub seats: Vec<Seat>,
}

/// In seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    Countdown {
        left: u64,
        limit: u64,
    },
    /// As minutes and seconds.
    Stopwatch(u64),
    /// As a plain count.
    Count(u64),
    Preview(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    pub player: Player,
    pub pairs: usize,
    /// Whose turn it is or, at the end, who leads.
    pub is_current: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Ready,
    PickACard,
    PassTurn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuSetting {
    LostNotice,
    MissDelay,
}

/// A board that is stuck, lost or beyond the solver, and the ways on from it, the best first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Impasse {
    pub trouble: Trouble,
    pub ways: Vec<Tool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Stuck,
    Lost,
    Unsure,
}

/// A sentence about the game, before Start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    JoinTiles,
    JoinSides,
    MatchSides,
    Shift(Shift),
    Stars { bonus: Millis, within: Millis },
    Flowers,
    Memorise(Option<Millis>),
    Rolling,
    TwoFlip,
    TakeTurns,
    Sums,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub summary: Summary,
    /// The obvious next step first.
    pub actions: Vec<Command>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Summary {
    Cleared { stars: Option<u8> },
    TimeUp { pairs_left: usize },
    Reviewed(Review),
    Contest(Vec<Seat>),
}
