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
    /// Until this time, on the steady clock.
    Ending(Millis),
}

impl Stage {
    pub const NO_ROUND: Self = Self::Lobby { is_round_over: false };

    pub fn shows_board(self) -> bool {
        !matches!(self, Self::Lobby { .. })
    }

    /// `time` is on the room's clock.
    pub fn update(&mut self, board: Option<&RoundBoard>, time: Millis, cx: &mut Context) {
        let Some(board) = board else {
            *self = Self::NO_ROUND;
            return;
        };
        let wait = board.deal().starts_at.saturating_sub(time);
        let next = match *self {
            _ if board.is_in_play() && (wait > 0 || !board.has_cards()) => {
                Self::Countdown(wait.div_ceil(1000))
            }
            _ if board.is_in_play() => Self::Playing,
            Self::Playing => Self::Ending(cx.now.steady + ENDING_TIME),
            Self::Ending(until) if cx.now.steady < until => *self,
            _ => Self::Lobby { is_round_over: board.record().is_over },
        };
        if next == *self {
            return;
        }
        *self = next;
        match next {
            Self::Countdown(_) => cx.out.sound(Sound::Pick),
            Self::Playing => {
                cx.out.sound(Sound::Start);
                cx.out.focus(Focus::Board);
            }
            Self::Ending(_) => {
                cx.out.sound(if board.is_cleared_in_time() { Sound::Win } else { Sound::Lose })
            }
            Self::Lobby { .. } => {
                cx.out.drop_remark();
                cx.out.focus(Focus::Heading);
            }
        }
    }
}
