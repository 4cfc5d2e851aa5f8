//! What the host asks of the room, where the request takes some working out.

use lianlian::room::limits;
use lianlian::room::protocol::Request;

use super::state::RoomState;
use crate::common::rng::Rng;

#[derive(Clone, Debug)]
pub enum HostAction {
    EndRound,
    Pause(bool),
    AddMinute,
    /// 0 for none.
    MakeTeams(u8),
    /// With the words for them, in the host's language.
    GiveNames(Vec<String>),
}

impl HostAction {
    /// `None` if there is no round, or no time limit, for it.
    pub(super) fn request(self, state: &RoomState, rng: &mut Rng) -> Option<Request> {
        let round = state.round();
        Some(match self {
            Self::EndRound => Request::End { round: round?.deal.round },
            Self::Pause(is_paused) => Request::Pause { round: round?.deal.round, is_paused },
            Self::AddMinute => {
                let seconds = round?.clock.seconds()?.saturating_add(60).min(*limits::ROUND_SECONDS.end());
                Request::Extend { round: round?.deal.round, seconds }
            }
            Self::MakeTeams(count) => Request::MakeTeams { count, seed: rng.next_u64() },
            Self::GiveNames(mut words) => {
                rng.shuffle(&mut words);
                Request::GiveNames(words)
            }
        })
    }
}
