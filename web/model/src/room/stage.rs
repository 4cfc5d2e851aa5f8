//! Whether the board is on screen, and the sounds and focus that go with a change of that.

use lianlian::Millis;

use super::board::RoundBoard;
use crate::platform::context::Context;
use crate::platform::effect::Focus;
use crate::platform::notice::Sound;

/// How long a board stays when its play has ended, so that the last pair is seen and a late tap presses nothing.
const ENDING_TIME: Millis = 900;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    /// The lobby, the standings or the podium.
    Lobby {
        is_round_over: bool,
    },
    /// With the seconds left, or 0 while the cards load.
    Countdown(u64),
    Playing,
    Paused,
    /// Until this time, on the steady clock.
    Ending(Millis),
}

impl Stage {
    pub const NO_ROUND: Self = Self::Lobby { is_round_over: false };

    pub fn shows_board(self) -> bool {
        !matches!(self, Self::Lobby { .. })
    }

    pub fn shows_faces(self) -> bool {
        !matches!(self, Self::Countdown(_) | Self::Paused)
    }

    /// `time` is on the room's clock.
    pub fn update(&mut self, board: Option<&RoundBoard>, time: Millis, cx: &mut Context) {
        let Some(board) = board else {
            *self = Self::NO_ROUND;
            return;
        };
        let clock = board.clock();
        let wait = clock.starts_in(time);
        let is_in_play = board.is_in_play() && !(board.is_class() && clock.is_time_up(time));
        let next = match *self {
            _ if is_in_play && clock.is_paused() => Self::Paused,
            _ if is_in_play && (wait > 0 || !board.has_cards()) => Self::Countdown(wait.div_ceil(1000)),
            _ if is_in_play => Self::Playing,
            Self::Playing => Self::Ending(cx.now.steady + ENDING_TIME),
            Self::Ending(until) if cx.now.steady < until => *self,
            _ => Self::Lobby { is_round_over: board.record().is_over },
        };
        if next == *self {
            return;
        }
        *self = next;
        match next {
            Self::Countdown(_) | Self::Paused => cx.out.sound(Sound::Pick),
            Self::Playing => {
                cx.out.sound(Sound::Start);
                cx.out.focus(Focus::Board);
            }
            Self::Ending(_) => cx.out.sound(if board.is_class() || board.is_cleared_in_time() {
                Sound::Win
            } else {
                Sound::Lose
            }),
            Self::Lobby { .. } => {
                cx.out.drop_remark();
                cx.out.focus(Focus::Heading);
            }
        }
    }
}
