//! Link in saves and results.

use lianlian::Millis;
use lianlian::link::{Board, Game, Mode, Status};

use super::stored_game::{Phase, Score, StoredGame};
use crate::game_kind::GameKind;
use crate::ranking::{Ranking, Size};

impl StoredGame for Game {
    fn ranking(&self) -> Ranking {
        let board = self.first_board();
        match self.settings().mode {
            Mode::Classic => Ranking::Classic(GameKind::Link),
            Mode::Journey(level) => Ranking::Journey(level.number()),
            Mode::Daily(date) => Ranking::Daily(GameKind::Link, date),
            _ => Ranking::FreeLink {
                size: Size(board.cols().max(board.rows()), board.cols().min(board.rows())),
                tiles: board.tiles().count(),
                faces: face_count(board),
                shift: board.shift(),
                ring: board.ring(),
                difficulty: self.settings().difficulty,
                ice: board.ice().count(),
                veils: self.first_veils().count(),
            },
        }
    }

    fn phase(&self, now: Millis) -> Phase {
        self.status(now).into()
    }

    fn elapsed(&self, now: Millis) -> Millis {
        Game::elapsed(self, now)
    }

    fn result(&self, now: Millis) -> Score {
        Score {
            won: self.status(now) == Status::Won,
            helped: self.is_assisted(),
            score: self.score().into(),
            mark: self.stars().unwrap_or(0).into(),
            place: None,
        }
    }

    fn save(&self, now: Millis) -> String {
        Game::save(self, now)
    }

    fn deal_code(&self) -> String {
        self.deal_key()
    }

    fn share(&self, now: Millis) -> String {
        Game::share(self, now)
    }
}

impl From<Status> for Phase {
    fn from(status: Status) -> Self {
        match status {
            Status::Ready => Self::Ready,
            Status::Playing => Self::Playing,
            Status::Paused => Self::Paused,
            Status::Won => Self::Won,
            Status::Lost => Self::Lost,
        }
    }
}

/// How many different faces a board has.
pub fn face_count(board: &Board) -> usize {
    let mut is_present = [false; 256];
    for (_, face) in board.tiles() {
        is_present[usize::from(face.number())] = true;
    }
    is_present.iter().filter(|&&is_present| is_present).count()
}
