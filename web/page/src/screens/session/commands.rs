//! What each command is called, and its picture.

use lianlian_locales::{Text, t};
use lianlian_model::games::controls::Command;

use crate::components::Icon;
use crate::wording;

pub fn name(text: &Text, command: Command) -> String {
    match command {
        Command::Start => t!(text, "resume"),
        Command::Pause => t!(text, "pause"),
        Command::Restart => t!(text, "restart"),
        Command::GiveUp => t!(text, "give-up"),
        Command::ConfirmGiveUp => t!(text, "confirm-give-up"),
        Command::TakeBack => t!(text, "take-back"),
        Command::PlayAgain => t!(text, "play-again"),
        Command::SameBoardAgain => t!(text, "same-board-again"),
        Command::NextLevel => t!(text, "next-level"),
        Command::OpenLevel(level) => t!(text, "on-to-level", number = level.number()),
        Command::OpenDaily(game) => t!(text, "on-to-daily", game = wording::game(text, game)),
        Command::ShareDay => t!(text, "share-day"),
        Command::ChooseOpponent => t!(text, "another-opponent"),
        Command::ChoosePlayers => t!(text, "players"),
        Command::ChooseComputers => t!(text, "change-opponents"),
        Command::UseItem(_) => t!(text, "key-item"),
        Command::EndRun => t!(text, "end-run"),
        Command::PlayFitted => t!(text, "play-fitted"),
        Command::NextRound => t!(text, "next-round"),
        Command::Practise => t!(text, "practise"),
        Command::ReviewMore => t!(text, "review-more"),
        Command::Done => t!(text, "review-stop"),
        Command::WatchRival => t!(text, "watch-rival"),
        Command::WatchOwn => t!(text, "watch-own"),
        Command::Reply => t!(text, "send-reply"),
        Command::Share => t!(text, "challenge-friend"),
        Command::Hint => t!(text, "hint"),
        Command::Undo => t!(text, "undo"),
        Command::Redo => t!(text, "redo"),
        Command::Rewind(moves) => t!(text, "rewind", moves = moves),
        Command::Shuffle => t!(text, "shuffle"),
        Command::ToggleTwins => t!(text, "highlight-twins"),
        Command::ShowSolution => t!(text, "show-solution"),
        Command::DropClock => t!(text, "countdown-off"),
        Command::PlayOn => t!(text, "keep-playing"),
        Command::EndPreview => t!(text, "ready"),
        Command::PassTurn => t!(text, "pass-turn"),
        Command::RunReplay(true) => t!(text, "resume"),
        Command::RunReplay(false) => t!(text, "pause"),
        Command::StepReplay(..0) => t!(text, "replay-previous"),
        Command::StepReplay(_) => t!(text, "replay-next"),
        Command::CloseReplay => t!(text, "close"),
    }
}

pub fn picture(command: Command) -> Icon {
    match command {
        Command::Pause | Command::RunReplay(false) => Icon::PAUSE,
        Command::Restart => Icon::RESTART,
        Command::GiveUp | Command::EndRun => Icon::FLAG,
        Command::ChoosePlayers => Icon::PEOPLE,
        Command::Hint => Icon::HINT,
        Command::Undo => Icon::UNDO,
        Command::Shuffle => Icon::SHUFFLE,
        Command::StepReplay(..0) => Icon::BACK,
        Command::StepReplay(_) => Icon::NEXT,
        Command::CloseReplay => Icon::CLOSE,
        _ => Icon::PLAY,
    }
}
