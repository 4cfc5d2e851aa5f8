//! Endless: one run of boards on one countdown.

use std::cmp::Ordering;

use lianlian_model::challenge::ChallengeMessage;
use lianlian_model::games::controls::{Command, RunStage, Summary, Timer};
use lianlian_model::records::{RunScore, Standing};
use lianlian_model::settings::Preference;

use crate::device::{DAY, Device};

fn stage(device: &Device) -> RunStage {
    device.view().controls.meters.run.unwrap()
}

/// Without help, which serves until the first veils.
fn clear_boards(device: &mut Device, count: usize) {
    while stage(device).number <= count {
        device.wait(500);
        assert!(device.link_pair());
    }
}

/// Until the countdown ends.
fn run_of(device: &mut Device, boards: usize) -> RunScore {
    device.send(Command::Start);
    clear_boards(device, boards);
    device.wait(DAY);
    RunScore::of(&device.verdict().unwrap().outcome).unwrap()
}

#[test]
fn the_next_board_is_there_at_once_with_the_time_that_was_left() {
    let mut device = Device::at("endless");
    assert!(device.is_ready() && device.faces().is_empty());
    device.send(Command::Start);
    clear_boards(&mut device, 1);
    assert_eq!(
        (device.faces().len(), device.timer()),
        (30, Timer::Countdown { left: 60 - 6 + 36, limit: 60 })
    );
}

#[test]
fn hints_lead_through_shifts_walls_ice_and_veils_and_mark_the_run() {
    let mut device = Device::playing("endless");
    let mut stages = Vec::new();
    while stage(&device).number <= 7 {
        stages.push(stage(&device));
        device.hinted_pair();
    }
    let brings = |stage: &RunStage| {
        [stage.shift != Default::default(), stage.has_walls, stage.has_ice, stage.has_veils]
    };
    assert!((0..4).all(|rule| stages.iter().any(|stage| brings(stage)[rule])));
    device.send(Command::EndRun);
    let outcome = device.verdict().unwrap().outcome;
    assert_eq!((outcome.mark, outcome.helped), (7, true));
}

#[test]
fn a_reload_a_week_later_finds_it_paused_where_it_was() {
    let mut device = Device::playing("endless");
    clear_boards(&mut device, 3);
    device.link_pair();
    let before = (device.looks(), device.view().controls.meters);
    device.reload();
    device.wait(7 * DAY);
    assert!(device.faces().is_empty() && device.verdict().is_none());
    device.send(Command::Start);
    assert_eq!((device.looks(), device.view().controls.meters), before);
}

#[test]
fn the_best_run_is_the_one_with_most_boards() {
    let mut device = Device::at("endless");
    let best = run_of(&mut device, 2);
    assert_eq!(device.verdict().unwrap().standing, Some(Standing::NewBest));
    device.send(Command::PlayAgain);
    assert_eq!(run_of(&mut device, 1).boards, 1);
    assert_eq!(device.verdict().unwrap().standing, Some(Standing::BestRun(best)));
    device.go("records");
    let [tally] = device.model().tallies().unwrap().try_into().unwrap();
    assert_eq!((tally.played, tally.best_runs), (2, [Some(best), None]));
}

#[test]
fn a_challenge_gives_the_same_boards_and_the_longer_run_wins() {
    let mut sender = Device::playing("endless");
    let first_board = sender.faces();
    run_of(&mut sender, 2);
    let challenge = sender.sent(Command::Share, "Ann");
    for (boards, verdict) in [(1, Ordering::Less), (3, Ordering::Greater)] {
        let mut friend = Device::seeded(&challenge, 99);
        friend.send(ChallengeMessage::Accept);
        friend.send(Command::Start);
        assert_eq!(friend.faces(), first_board);
        run_of(&mut friend, boards);
        sender.go(&friend.sent(Command::Reply, "Jo"));
        let invitation = sender.model().invitation().unwrap().unwrap();
        assert_eq!(invitation.challenger.is_beaten_by(&invitation.answer.unwrap().outcome), verdict);
        sender.send(ChallengeMessage::Watch { answer: true });
        sender.wait(600_000);
        assert_eq!(stage(&sender).number, boards + 1);
        sender.send(Command::CloseReplay);
    }
}

#[test]
fn without_time_limits_it_goes_on_until_the_player_ends_it() {
    let mut device = Device::at("endless");
    device.send(Preference::Untimed(true));
    device.send(Command::Start);
    device.wait(600_000);
    clear_boards(&mut device, 1);
    device.send(Command::EndRun);
    let verdict = device.verdict().unwrap();
    assert!(matches!(verdict.summary, Summary::Run { boards: 1, .. }) && verdict.outcome.helped);
}

#[test]
fn open_pairs_are_counted_only_when_asked_for_and_in_play() {
    for path in ["endless", "link"] {
        let open = |device: &Device| device.view().controls.meters.open_pairs;
        let mut device = Device::playing(path);
        assert_eq!(open(&device), None);
        device.send(Preference::OpenPairs(true));
        while device.faces().len() > 2 {
            assert!(open(&device) > Some(0) && device.link_pair());
        }
        assert_eq!(open(&device), Some(1));
        device.send(Command::Pause);
        assert_eq!(open(&device), None);
    }
}
