//! The buttons around a board. Those that lead to a dialog, a screen or another deal end here.

use lianlian::link::Level;

use super::state::Model;
use crate::games::controls::Command;
use crate::message::Dialog;
use crate::navigation::route::Route;
use crate::navigation::slot::Slot;

impl Model {
    pub(super) fn command(&mut self, command: Command) {
        let (Some(session), cx) = (&mut self.session, &mut self.cx) else { return };
        let was_asked = matches!(self.dialog.take(), Some(Dialog::GiveUp(_)));
        let stake = session.stake(cx);
        match command {
            Command::Restart if session.stake_in_restart(cx).is_none() => session.redeal(cx),
            Command::Restart | Command::GiveUp => self.dialog = Some(Dialog::GiveUp(stake)),
            Command::ConfirmGiveUp if was_asked => session.give_up(cx),
            Command::TakeBack => session.take_back(cx),
            Command::NextRound | Command::Practise | Command::PlayAgain if session.is_round() => {
                session.go_on(command, cx)
            }
            Command::PlayAgain if session.has_ended() => {
                session.redeal(cx);
                session.command(Command::Start, cx);
            }
            Command::SameBoardAgain if session.has_ended() => {
                session.repeat(cx);
                session.command(Command::Start, cx);
            }
            Command::NextLevel => {
                if let Slot::Journey(level) = session.slot()
                    && let Some(next) = Level::new(level.number() + 1)
                {
                    self.go(Route::Play(Slot::Journey(next)));
                }
            }
            Command::OpenLevel(level) => self.go(Route::Play(Slot::Journey(level))),
            Command::OpenDaily(game) => {
                // The address may be that already, with an earlier day's game on screen.
                self.route = Route::Home;
                self.go(Route::Today(game));
            }
            Command::ShareDay => self.dialog = session.daily(cx).map(Dialog::ShareDay),
            Command::PlayFitted => {
                let game = session.slot().game();
                session.misfit(cx).into_iter().for_each(|(id, _)| self.go(Route::Deck(id, Some(game))));
            }
            Command::ChooseOpponent => self.go(Route::Opponents),
            Command::ChoosePlayers => self.dialog = Some(Dialog::Players),
            Command::Share => self.dialog = session.challenge(cx).map(Dialog::Share),
            Command::Reply => self.dialog = session.reply(cx).map(Dialog::Share),
            Command::CloseReplay if matches!(self.route, Route::Challenge(_)) => self.session = None,
            _ => session.command(command, cx),
        }
    }
}
