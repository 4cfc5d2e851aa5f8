//! What saves, clocks, ghosts and replays need of either game.

use lianlian::{CodeError, Millis, link, memory};

use crate::ranking::Ranking;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyGame {
    Link(link::Game),
    Memory(memory::Game),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Ready,
    Preview,
    Playing,
    Paused,
    Won,
    Lost,
}

impl Phase {
    pub fn of_link(game: &link::Game, now: Millis) -> Self {
        match game.status(now) {
            link::Status::Ready => Self::Ready,
            link::Status::Playing => Self::Playing,
            link::Status::Paused => Self::Paused,
            link::Status::Won => Self::Won,
            link::Status::Lost => Self::Lost,
        }
    }

    pub fn of_memory(game: &memory::Game, now: Millis) -> Self {
        match game.status(now) {
            memory::Status::Ready => Self::Ready,
            memory::Status::Preview => Self::Preview,
            memory::Status::Playing => Self::Playing,
            memory::Status::Paused => Self::Paused,
            // A draw with the computer is no win, but it is not shown as a loss.
            memory::Status::Finished if game.is_won() || game.leaders().contains(&0) => Self::Won,
            memory::Status::Finished => Self::Lost,
        }
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// Runs the same expression on whichever game it is.
macro_rules! either {
    ($any:expr, $game:ident => $body:expr) => {
        match $any {
            AnyGame::Link($game) => $body,
            AnyGame::Memory($game) => $body,
        }
    };
}

impl From<link::Game> for AnyGame {
    fn from(game: link::Game) -> Self {
        Self::Link(game)
    }
}

impl From<memory::Game> for AnyGame {
    fn from(game: memory::Game) -> Self {
        Self::Memory(game)
    }
}

impl AnyGame {
    pub fn load(code: &str) -> Result<Self, CodeError> {
        match link::Game::load(code) {
            Err(CodeError::OtherGame) => memory::Game::load(code).map(Self::from),
            loaded => loaded.map(Self::from),
        }
    }

    pub fn ranking(&self) -> Ranking {
        match self {
            Self::Link(game) => Ranking::of_link(game),
            Self::Memory(game) => Ranking::of_memory(game.settings()),
        }
    }

    pub fn save(&self, now: Millis) -> String {
        either!(self, game => game.save(now))
    }

    pub fn share(&self, now: Millis) -> String {
        match self {
            Self::Link(game) => game.share(now),
            Self::Memory(game) => game.save(now),
        }
    }

    /// Equal for games that began alike, with or without a limit on the preview.
    pub fn deal(&self) -> String {
        let mut first = either!(self, game => Self::from(game.again()));
        if let Self::Memory(game) = &mut first {
            game.drop_preview_limit();
        }
        first.share(0)
    }

    pub fn elapsed(&self, now: Millis) -> Millis {
        either!(self, game => game.elapsed(now))
    }

    pub fn phase(&self, now: Millis) -> Phase {
        match self {
            Self::Link(game) => Phase::of_link(game, now),
            Self::Memory(game) => Phase::of_memory(game, now),
        }
    }

    /// Whether one person plays, against the clock.
    pub fn is_solo(&self) -> bool {
        !matches!(self, Self::Memory(game) if game.settings().players != memory::Players::Solo)
    }
}
