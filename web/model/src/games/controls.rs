//! What surrounds a board, as plain data: meters, buttons, the goal and the result.

use lianlian::Millis;
use lianlian::link::{Level, Shift};
use lianlian::memory::Review;
use lianlian_formats::game_kind::GameKind;

use super::battle_view::BattleView;
use crate::common::player::Player;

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
    OpenLevel(Level),
    OpenDaily(GameKind),
    ShareDay,
    ChooseOpponent,
    ChoosePlayers,
    ChooseComputers,
    /// The player's deck, on a board that fits it.
    PlayFitted,
    NextRound,
    /// A round of the cards that were mixed up.
    Practise,
    /// The next sitting.
    ReviewMore,
    /// Goes to Home.
    Done,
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
    /// Puts a warning away.
    PlayOn,
    EndPreview,
    /// Turns a miss back, so that the computer may take its turn.
    PassTurn,
    /// In a battle, by its slot.
    UseItem(usize),
    EndRun,

    RunReplay(bool),
    StepReplay(isize),
    CloseReplay,
}

impl Command {
    /// Such a command is not offered in another site's frame.
    pub(crate) fn leads_away(self) -> bool {
        matches!(
            self,
            Self::Share
                | Self::Reply
                | Self::ShareDay
                | Self::OpenLevel(_)
                | Self::OpenDaily(_)
                | Self::NextLevel
                | Self::ChooseOpponent
        )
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
    /// Whether the game can say how many pairs are open, if the player wants that.
    pub counts_open_pairs: bool,
    pub impasse: Option<Impasse>,
    /// Whether the player is waiting for the solver.
    pub thinking: bool,
    pub battle: Option<BattleView>,
}

impl Controls {
    /// Whether this game has it at all, be it of use just now or not.
    pub fn offers(&self, command: Command) -> bool {
        self.tools.iter().chain(&self.menu).any(|tool| tool.command == command)
    }

    /// Leaves out the clock, and all that speaks of winning, losing or help.
    pub(crate) fn relax(&mut self) {
        self.meters = Meters { pairs_left: self.meters.pairs_left, ..Meters::default() };
        self.tools.retain(|tool| matches!(tool.command, Command::Hint | Command::Undo));
        self.tools.insert(0, Tool::new(Command::Restart, true));
        self.menu.retain(|tool| tool.command != Command::ShowSolution);
        self.menu_setting.take_if(|setting| *setting == MenuSetting::LostNotice);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Meters {
    pub timer: Option<Timer>,
    pub stars: Option<StarClock>,
    pub score: Option<u32>,
    /// Where a score would only count them.
    pub pairs_left: Option<usize>,
    /// While the next pair would lengthen it.
    pub combo: Option<u32>,
    /// How many moves there are just now.
    pub open_pairs: Option<usize>,
    pub run: Option<RunStage>,
    pub helped: bool,
    pub seats: Vec<Seat>,
}

impl Meters {
    /// Whose turn it is or, at the end, who has won alone.
    pub fn foremost(&self) -> Option<Player> {
        let mut current = self.seats.iter().filter(|seat| seat.is_current);
        current.next().filter(|_| current.next().is_none()).map(|seat| seat.player)
    }
}

/// A level's countdown, in seconds. Three stars need it to stay above the `bonus` that it has earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StarClock {
    /// What a win would earn now; 0 once time is up.
    pub stars: u8,
    pub left: u64,
    pub bonus: u64,
    pub limit: u64,
    /// What the countdown must show after the last pair, for three stars.
    pub needed: u64,
}

/// The board that an Endless run is on, and what it brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunStage {
    /// From 1.
    pub number: usize,
    pub shift: Shift,
    pub has_walls: bool,
    pub has_ice: bool,
    pub has_veils: bool,
    /// What a pair adds, while there is a countdown.
    pub bonus: Option<Millis>,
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

/// A board that is stuck, lost, beyond the solver or left running, and the ways on from it, the best first.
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
    /// The hint that is showing is only the most promising move.
    Unproved,
    /// Its clock ran on while the player was away.
    LeftRunning,
}

/// A sentence about the game, before Start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    JoinTiles,
    JoinSides,
    MatchSides,
    Answer,
    Listen,
    Shift(Shift),
    Ice,
    Veils,
    Stars { bonus: Millis, needed: Millis },
    Endless,
    Battle,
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
    /// With a score, where it says something.
    Cleared {
        score: Option<u32>,
    },
    Level {
        score: u32,
        stars: u8,
        losses: Vec<StarLoss>,
    },
    TimeUp {
        pairs_left: usize,
        score: Option<u32>,
    },
    Reviewed(Review),
    /// `right` is how many were matched without a miss.
    Answered {
        right: usize,
        asked: usize,
    },
    Contest(Vec<Seat>),
    Run {
        boards: usize,
        score: u32,
    },
    Battle {
        winner: usize,
        place: usize,
        pairs_left: usize,
    },
    /// Nothing was measured.
    Relaxed,
}

/// Why a level was won with fewer than three stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StarLoss {
    Late { by: Millis, needed: Millis },
    NoClock,
    Reshuffled,
}
