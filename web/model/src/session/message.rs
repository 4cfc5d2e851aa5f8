//! What a session is told, and what it asks of the rest of the model.

use lianlian::Cell;
use lianlian::link::Level;
use lianlian_formats::challenge::Unsigned;

use super::attempt::{self, Stake};
use super::solo_game::SoloGame;
use super::{deck_choice, sharing, verdict};
use crate::common::fault::Fault;
use crate::games::controls::Command;
use crate::games::findings::Findings;
use crate::navigation::route::Route;
use crate::navigation::slot::Slot;
use crate::platform::context::Context;
use crate::records::DailyView;

pub(crate) enum SessionMessage {
    Pick(Cell),
    /// A long press or a right click.
    Peek(Cell),
    Command(Command),
    TogglePause,
    /// The player was asked, and agreed.
    GiveUp,
    /// The same kind of game, with this number.
    Renumber {
        number: u64,
        is_confirmed: bool,
    },
    /// The solver's answer, with its ticket.
    Studied(u64, Result<Findings, Fault>),
    /// The player chose another deck.
    DeckChosen,
}

pub(crate) enum SessionEvent {
    Go(Route),
    AskToGiveUp(Option<Stake>),
    AskToRenumber(u64, Stake),
    ChoosePlayers,
    ChooseComputers,
    Share(Unsigned),
    ShareDay(DailyView),
    ReplayClosed,
}

impl SessionEvent {
    /// The dialog or the screen that a command leads to, if it does.
    pub(super) fn for_command(command: Command, game: &SoloGame, cx: &Context) -> Option<Self> {
        Some(match command {
            Command::Restart | Command::GiveUp => Self::AskToGiveUp(attempt::stake(game, cx)),
            Command::NextLevel => {
                let Slot::Journey(level) = game.slot() else { return None };
                Self::Go(Route::Play(Slot::Journey(Level::new(level.number() + 1)?)))
            }
            Command::OpenLevel(level) => Self::Go(Route::Play(Slot::Journey(level))),
            Command::OpenDaily(kind) => Self::Go(Route::Today(kind)),
            Command::PlayFitted => {
                let (deck, _) = deck_choice::misfit(game, cx)?;
                Self::Go(Route::Deck(deck, Some(game.slot().game())))
            }
            Command::ReviewMore => Self::Go(Route::Review),
            Command::Done => Self::Go(Route::Home),
            Command::ChooseOpponent => Self::Go(Route::Opponents),
            Command::ChoosePlayers => Self::ChoosePlayers,
            Command::ChooseComputers if !game.is_under_way(cx) => Self::ChooseComputers,
            Command::Share => Self::Share(sharing::challenge(game, cx)?),
            Command::Reply => Self::Share(sharing::reply(game, cx)?),
            Command::ShareDay => Self::ShareDay(verdict::daily(game, cx)?),
            _ => return None,
        })
    }
}
