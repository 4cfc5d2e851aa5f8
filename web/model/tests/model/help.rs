//! Help is paid for once, and never forgotten.

use lianlian::Cell;
use lianlian_model::challenge::ChallengeMessage;
use lianlian_model::common::fault::Fault;
use lianlian_model::games::controls::{Command, Trouble};
use lianlian_model::navigation::route::Route;
use lianlian_model::platform::notice::Notice;
use lianlian_model::settings::Preference;
use lianlian_model::{BrowserMessage, Dialog, Message};
use lianlian_scene::Mark;

use crate::device::Device;

#[test]
fn a_board_that_was_given_away_is_never_an_unhelped_best() {
    for help in [Command::ShowSolution, Command::Hint] {
        let mut device = Device::playing("link");
        for command in [help, Command::CloseReplay, Command::Start] {
            device.send(command);
        }
        device.wait(60_000);
        device.reload();
        device.send(Command::SameBoardAgain);
        assert_eq!(device.model().notice(), Some(&Notice::GivenAway));
        device.win_classic_link();
        assert!(device.verdict().unwrap().outcome.helped);

        device.send(Command::PlayAgain);
        device.win_classic_link();
        assert!(!device.verdict().unwrap().outcome.helped);
    }
}

#[test]
fn nor_is_a_challenge_whose_replay_was_watched() {
    let mut device = Device::playing("link");
    device.win_classic_link();
    device.send(Command::Share);
    let Some(Dialog::Share(text)) = device.model().dialog.cloned() else { panic!() };
    for helped in [false, true] {
        device.send(BrowserMessage::Navigated(Route::Challenge(text.signed(""))));
        device.send(ChallengeMessage::Accept);
        device.send(Command::Start);
        device.win_classic_link();
        assert_eq!(device.verdict().unwrap().outcome.helped, helped);
        device.send(Command::WatchRival);
    }
}

#[test]
fn a_reload_keeps_the_hint_that_was_paid_for() {
    let mut device = Device::playing("link/journey/1");
    device.send(Command::Hint);
    let hint = device.hinted();
    let tools = device.view().controls.tools;
    device.reload();
    device.send(Command::Start);
    assert_eq!((hint.len(), device.hinted()), (2, hint));
    device.send(Command::Hint);
    assert_eq!(device.view().controls.tools, tools);
}

/// A game whose known solution no longer holds, with the solver's answer held back.
fn asking_the_solver() -> Device {
    let mut device = Device::playing("link/free");
    device.held = Some(Vec::new());
    device.send(Preference::LostNotice(true));
    while device.held.as_ref().unwrap().is_empty() {
        assert!(device.link_pair());
    }
    device.send(Command::Hint);
    assert!(device.view().controls.thinking);
    device
}

#[test]
fn an_answer_about_an_earlier_board_is_dropped() {
    let mut device = asking_the_solver();
    device.send(Command::Undo);
    device.release();
    assert_eq!((device.hinted(), device.view().controls.impasse), (vec![], None));
}

#[test]
fn a_solver_that_fails_charges_nothing() {
    let mut device = asking_the_solver();
    let Some(Message::Browser(BrowserMessage::Studied(ticket, _))) = device.held.take().unwrap().pop() else {
        panic!()
    };
    device.send(BrowserMessage::Studied(ticket, Err(Fault::NotLoaded)));
    assert_eq!(device.model().notice(), Some(&Notice::SolverFailed));
    assert!(!device.view().controls.meters.helped && !device.view().controls.thinking);
}

#[test]
fn after_help_a_peek_holds_a_tile_and_shows_its_twins_until_the_next_pick() {
    let mut device = Device::playing("play/link?preset=shisen&seed=7");
    let (cell, face) = device.faces()[0];
    let twins = |device: &Device| {
        device.cells(|look| look.mark == Mark::Twin && look.piece().unwrap().face == face).len()
    };
    device.send(Command::ToggleTwins);
    device.send(Command::ToggleTwins);
    for _ in 0..2 {
        device.send(Message::Peek(cell));
        assert_eq!((twins(&device), device.view().controls.meters.helped), (3, true));
    }
    device.pick([cell, cell]);
    assert_eq!(twins(&device), 0);
}

#[test]
fn a_slow_press_that_completes_a_pair_is_only_a_pick() {
    let mut device = Device::playing("play/link?size=2x1&seed=7");
    device.pick([Cell::new(0, 0)]);
    device.send(Message::Peek(Cell::new(0, 1)));
    assert!(!device.verdict().unwrap().outcome.helped);
}

#[test]
fn a_hint_shows_its_path_until_another_tile_is_held() {
    let mut device = Device::playing("link");
    device.send(Command::Hint);
    let has_guide = |device: &Device| device.model().board().unwrap().guide.len() >= 2;
    let other = device.cells(|look| look.piece().is_some() && look.mark == Mark::None)[0];
    assert!(has_guide(&device));
    device.pick([other]);
    assert!(!has_guide(&device));
    device.pick([other]);
    device.send(Command::Pause);
    assert!(!has_guide(&device));
}

#[test]
fn without_a_proof_the_likeliest_move_is_marked_as_unproved_with_the_way_back() {
    let mut device = Device::playing("play/link?size=48x48&faces=255&shift=down&seed=2");
    for _ in 0..30 {
        assert!(device.link_pair());
    }
    for _ in 0..2 {
        device.send(Command::Hint);
        let impasse = device.view().controls.impasse.unwrap();
        assert_eq!((impasse.trouble, device.hinted().len()), (Trouble::Unproved, 2));
        assert!(matches!(impasse.ways[0].command, Command::Rewind(1..=30)));
        device.send(Command::PlayOn);
    }
    device.reload();
    device.send(Command::Start);
    assert_eq!(device.hinted(), []);
    device.send(Command::Hint);
    device.pick(device.hinted());
    assert_eq!((device.faces().len(), device.view().controls.impasse), (48 * 48 - 62, None));
}
