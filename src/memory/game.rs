//! A game of Memory as a state machine that is told the time.

use super::{Card, Mode, Players, Preview, Rule, Settings, SettingsError, deck};
use crate::clock::Stopwatch;
use crate::random::Random;
use crate::{Cell, Millis};

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Waiting for Start.
    Ready,
    /// Every card is showing, and none takes input.
    Preview,
    /// Cards take input. The clock runs from the first pick.
    Playing,
    /// The clock is stopped and picks are refused.
    Paused,
    /// Every pair is matched.
    Finished,
}

/// What can be seen of a card. A hidden card gives nothing away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    /// Face down.
    Hidden,
    /// Face up and unmatched: held, just missed, or in the preview.
    Up(Card),
    /// Matched for good, by this player.
    Matched(Card, u8),
}

/// What a pick did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pick {
    /// Nothing: the card is held or matched, the game is not running, or it is the computer's turn.
    Ignored,
    /// The card is now held.
    Held,
    /// It matched the held card.
    Matched,
    /// It did not match the held card.
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Ready,
    /// Since this reading of the clock.
    Preview(Millis),
    Playing,
    Paused,
}

/// A game: its settings, its cards and its timed picks.
///
/// Every `now` is a reading of one clock of the caller's, in milliseconds. For Classic's clock to go on
/// while a game is saved, that clock must too: Unix time will do.
///
/// ```
/// use lianlian::Cell;
/// use lianlian::memory::{Game, Pick, Settings};
///
/// let mut game = Game::deal(Settings::CLASSIC, 1)?;
/// game.start(0);
/// game.dismiss_preview();
/// assert_eq!(game.pick(Cell::new(0, 0), 9_000), Pick::Held);
/// assert_eq!(game.elapsed(10_500), 1_500);
/// # Ok::<(), lianlian::memory::SettingsError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) settings: Settings,
    pub(super) cards: Vec<Card>,
    /// The time played and the card's index.
    pub(super) picks: Vec<(Millis, usize)>,
    pub(super) phase: Phase,
    pub(super) watch: Stopwatch,
    pub(super) owners: Vec<Option<u8>>,
    pub(super) held: Option<usize>,
    pub(super) missed: Option<[usize; 2]>,
    player: u8,
}

impl Game {
    /// A uniformly shuffled game that waits for Start. A daily game goes by its date, not by `seed`.
    pub fn deal(settings: Settings, seed: u64) -> Result<Self, SettingsError> {
        settings.check()?;
        let seed = if let Mode::Daily(date) = settings.mode { date.seed() } else { seed };
        Ok(Self::with_cards(settings, deck::deal(settings, &mut Random::new(seed))))
    }

    pub(super) fn with_cards(settings: Settings, cards: Vec<Card>) -> Self {
        let owners = vec![None; cards.len()];
        let watch = Stopwatch::default();
        Self {
            settings,
            cards,
            picks: Vec::new(),
            phase: Phase::Ready,
            watch,
            owners,
            held: None,
            missed: None,
            player: 0,
        }
    }

    /// Every card, hidden or not, in reading order. It serves the page, and may change.
    #[doc(hidden)]
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The same cards again, from the beginning.
    #[must_use]
    pub fn again(&self) -> Self {
        Self::with_cards(self.settings, self.cards.clone())
    }

    /// The settings.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Where the game stands at `now`.
    pub fn status(&self, now: Millis) -> Status {
        match self.phase {
            _ if self.is_finished() => Status::Finished,
            Phase::Ready => Status::Ready,
            Phase::Preview(_) if self.preview_left(now) != Some(0) => Status::Preview,
            Phase::Preview(_) | Phase::Playing => Status::Playing,
            Phase::Paused => Status::Paused,
        }
    }

    /// What is left of a timed preview that has begun.
    pub fn preview_left(&self, now: Millis) -> Option<Millis> {
        let (Phase::Preview(since), Preview::Timed(length)) = (self.phase, self.settings.preview) else {
            return None;
        };
        Some(length.saturating_sub(now.saturating_sub(since)))
    }

    /// The time since the first pick, without pauses. It stops at the end of the game.
    pub fn elapsed(&self, now: Millis) -> Millis {
        self.watch.elapsed(now)
    }

    /// What can be seen on a cell; `None` off the board.
    pub fn showing(&self, cell: Cell, now: Millis) -> Option<Showing> {
        let index = self.index(cell)?;
        let turned = self.held == Some(index) || self.missed.is_some_and(|pair| pair.contains(&index));
        Some(match (self.owners[index], self.status(now)) {
            (Some(player), _) => Showing::Matched(self.cards[index], player),
            (None, Status::Preview) => Showing::Up(self.cards[index]),
            (None, Status::Playing) if turned => Showing::Up(self.cards[index]),
            _ => Showing::Hidden,
        })
    }

    /// The held card's cell.
    pub fn held(&self) -> Option<Cell> {
        self.held.map(|index| Cell::at(index, self.settings.cols))
    }

    /// Whether a two-flip miss is still face up.
    pub fn shows_miss(&self) -> bool {
        self.missed.is_some()
    }

    /// Whose turn it is, from zero.
    pub fn player(&self) -> u8 {
        self.player
    }

    /// How many pairs a player has matched.
    pub fn pairs_of(&self, player: u8) -> usize {
        self.owners.iter().filter(|&&owner| owner == Some(player)).count() / 2
    }

    /// The players with the most pairs: more than one in a tie.
    pub fn leaders(&self) -> Vec<u8> {
        let players = 0..self.settings.players.count();
        let most = players.clone().map(|player| self.pairs_of(player)).max();
        players.filter(|&player| Some(self.pairs_of(player)) == most).collect()
    }

    /// Whether the game is finished and won: always by people alone, and against the computer only with
    /// more pairs than it has.
    pub fn is_won(&self) -> bool {
        self.is_finished()
            && (!matches!(self.settings.players, Players::Computer(_)) || self.leaders() == [0])
    }

    /// Whether the settings are not the mode's own, as when the daily preview's time limit is turned off.
    pub fn is_assisted(&self) -> bool {
        match self.settings.mode {
            Mode::Classic => self.settings != Settings::CLASSIC,
            Mode::Free => false,
            Mode::Daily(date) => self.settings != Settings::daily(date),
        }
    }

    /// Every pick that turned a card, with the time played.
    pub fn picks(&self) -> impl ExactSizeIterator<Item = (Millis, Cell)> {
        self.picks.iter().map(|&(at, index)| (at, Cell::at(index, self.settings.cols)))
    }

    /// Whether Start may deal afresh without asking: before the first pick, or after the last.
    pub fn is_idle(&self) -> bool {
        self.picks.is_empty() || self.is_finished()
    }

    /// Begins the preview, or play if there is none; or resumes after a pause.
    pub fn start(&mut self, now: Millis) {
        match self.phase {
            Phase::Ready if self.settings.preview != Preview::None => self.phase = Phase::Preview(now),
            Phase::Ready | Phase::Paused => {
                self.phase = Phase::Playing;
                if !self.is_idle() {
                    self.watch.start(now);
                }
            }
            _ => {}
        }
    }

    /// Lets a timed preview last until it is dismissed. After the first pick it does nothing.
    pub fn drop_preview_limit(&mut self) {
        if self.picks.is_empty() && matches!(self.settings.preview, Preview::Timed(_)) {
            self.settings.preview = Preview::UntilDismissed;
        }
    }

    /// Ends the preview.
    pub fn dismiss_preview(&mut self) {
        if matches!(self.phase, Phase::Preview(_)) {
            self.phase = Phase::Playing;
        }
    }

    /// Stops the clock until `start`. It does nothing in Classic, or during the preview.
    pub fn pause(&mut self, now: Millis) {
        if self.settings.mode != Mode::Classic && self.status(now) == Status::Playing {
            self.phase = Phase::Paused;
            self.watch.stop(now);
        }
    }

    /// A person picks a cell.
    pub fn pick(&mut self, cell: Cell, now: Millis) -> Pick {
        match self.index(cell) {
            Some(index) if !self.is_computers_turn() => self.pick_index(index, now),
            _ => Pick::Ignored,
        }
    }

    /// Turns a two-flip miss face down without waiting for the next pick.
    pub fn hide_miss(&mut self) {
        self.missed = None;
    }

    /// Whether the computer is to pick.
    pub fn is_computers_turn(&self) -> bool {
        matches!(self.settings.players, Players::Computer(_)) && self.player == 1 && !self.is_finished()
    }

    /// The computer turns one card, if it is its turn.
    pub fn computer_pick(&mut self, seed: u64, now: Millis) -> Pick {
        let Players::Computer(strength) = self.settings.players else { return Pick::Ignored };
        let choice = self.is_computers_turn().then(|| strength.choose(self, seed)).flatten();
        choice.map_or(Pick::Ignored, |cell| self.pick_index(cell.index(self.settings.cols), now))
    }

    /// For a player who has left a room. A game code cannot hold it.
    #[cfg(feature = "room")]
    pub(crate) fn pass_turn(&mut self) {
        self.held = None;
        self.missed = None;
        self.player = (self.player + 1) % self.settings.players.count();
    }

    pub(super) fn is_finished(&self) -> bool {
        self.owners.iter().all(Option::is_some)
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        (cell.row < self.settings.rows && cell.col < self.settings.cols)
            .then(|| cell.index(self.settings.cols))
    }

    fn pick_index(&mut self, index: usize, now: Millis) -> Pick {
        if self.status(now) != Status::Playing || !self.can_turn(index) {
            return Pick::Ignored;
        }
        self.phase = Phase::Playing;
        self.watch.start(now);
        let at = self.watch.lap(now);
        let pick = self.turn(index, at);
        if self.is_finished() {
            self.watch.stop(now);
        }
        pick
    }

    pub(super) fn can_turn(&self, index: usize) -> bool {
        self.owners[index].is_none() && self.held != Some(index)
    }

    /// Turns a card that `can_turn`. Live play, records and the review all come through here.
    pub(super) fn turn(&mut self, index: usize, at: Millis) -> Pick {
        self.picks.push((at, index));
        self.missed = None;
        let Some(held) = self.held.replace(index) else { return Pick::Held };
        if self.cards[held].face == self.cards[index].face {
            self.owners[held] = Some(self.player);
            self.owners[index] = Some(self.player);
            self.held = None;
            return Pick::Matched;
        }
        if self.settings.rule == Rule::TwoFlip {
            self.held = None;
            self.missed = Some([held, index]);
            self.player = (self.player + 1) % self.settings.players.count();
        }
        Pick::Missed
    }
}
