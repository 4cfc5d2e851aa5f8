//! Who plays, where players take turns.

use lianlian_scene::Token;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// The person who plays against the computer.
    You,
    Computer,
    /// One of two to four, from zero.
    Seat(u8),
}

impl Player {
    pub fn token(self) -> Token {
        match self {
            Self::You => Token { seat: 0, is_computer: false },
            Self::Computer => Token { seat: 1, is_computer: true },
            Self::Seat(seat) => Token { seat, is_computer: false },
        }
    }
}
