//! The Daily's one attempt.

use lianlian::Date;
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::ranking::Ranking;
use lianlian_model::challenge::ChallengeMessage;
use lianlian_model::games::controls::Command;
use lianlian_model::platform::notice::Notice;
use lianlian_model::records::{DayMark, Standing};
use lianlian_model::session::{Cover, Stake};
use lianlian_model::{Dialog, GameMessage};

use crate::device::{DAY, Device};

const CHRISTMAS: Date = Date::from_days(20_812);

fn win(device: &mut Device) -> Option<Standing> {
    let cells = device.memorise();
    device.pick(cells);
    device.verdict().unwrap().standing
}

#[test]
fn first_attempts_make_a_streak_and_later_ones_are_practice() {
    let mut device = Device::playing("memory/daily");
    assert_eq!(win(&mut device), Some(Standing::Streak(1)));
    device.send(Command::PlayAgain);
    assert_eq!(win(&mut device), Some(Standing::Practice));
    device.wall += DAY;
    device.load_again(false);
    device.send(Command::Start);
    assert_eq!(win(&mut device), Some(Standing::Streak(2)));
}

#[test]
fn giving_up_spends_the_attempt_even_if_the_clock_is_then_set_back() {
    let mut device = Device::playing("memory/daily");
    device.send(Command::Restart);
    assert_eq!(device.model().dialog.cloned(), Some(Dialog::GiveUp(Some(Stake::Streak(0)))));
    device.send(Command::ConfirmGiveUp);
    assert!(!device.view().can_take_back);
    device.wall -= 3_600_000;
    device.send(Command::Start);
    assert_eq!(win(&mut device), Some(Standing::Practice));
}

#[test]
fn discarding_spends_it_too() {
    let mut device = Device::playing("link/daily");
    device.go("unfinished");
    device.send(GameMessage::Discard(device.model().unfinished()[0].id.clone()));
    assert!(device.results().iter().map(|outcome| outcome.won).eq([false]));
}

#[test]
fn a_reload_after_midnight_keeps_the_game_and_says_whose_day_it_is() {
    let mut device = Device::playing("link/daily");
    device.wall += DAY;
    for _ in 0..2 {
        device.reload();
        assert_eq!(device.view().ranking, Ranking::Daily(GameKind::Link, CHRISTMAS));
        assert_eq!(device.model().notice(), Some(&Notice::EarlierDaily(CHRISTMAS)));
    }
    device.go("");
    device.go("link/daily");
    assert_eq!(device.view().ranking, Ranking::Daily(GameKind::Link, Date::from_days(20_813)));
    assert_eq!(device.model().unfinished().len(), 1);
}

#[test]
fn a_past_day_is_practice_and_mends_no_streak() {
    let mut device = Device::playing("memory/daily");
    win(&mut device);
    device.wall += 2 * DAY;
    device.go("memory/daily/20813");
    assert!(matches!(device.view().cover, Some(Cover::Ready { is_practice: true, .. })));
    device.send(Command::Start);
    assert_eq!(win(&mut device), Some(Standing::Practice));
    device.send(Command::OpenDaily(GameKind::Memory));
    device.send(Command::Start);
    assert_eq!(win(&mut device), Some(Standing::Streak(1)));
    let week = device.view().daily.unwrap().week;
    assert!(week[3..].iter().map(|day| day.1).eq([
        None,
        Some(DayMark::Won),
        Some(DayMark::Practised),
        Some(DayMark::Won)
    ]));
    device.go("memory/daily/20815");
    assert!(device.model().play().is_none());
}

#[test]
fn giving_up_names_the_streak_at_stake_and_practice_has_none() {
    let mut device = Device::playing("memory/daily");
    win(&mut device);
    device.send(Command::PlayAgain);
    device.send(Command::Restart);
    assert_eq!(device.model().dialog.cloned(), None);
    // It is left waiting for Start overnight.
    device.wall += DAY;
    device.send(Command::Start);
    device.send(Command::Restart);
    assert_eq!(device.model().dialog.cloned(), Some(Dialog::GiveUp(Some(Stake::Streak(1)))));
}

#[test]
fn a_win_leads_on_to_what_is_waiting() {
    let mut device = Device::playing("memory");
    win(&mut device);
    assert_eq!(
        device.verdict().unwrap().actions[..2],
        [Command::PlayAgain, Command::OpenDaily(GameKind::Memory)]
    );
    device.send(Command::OpenDaily(GameKind::Memory));
    device.send(Command::Start);
    win(&mut device);
    assert_eq!(
        device.verdict().unwrap().actions[..2],
        [Command::OpenDaily(GameKind::Link), Command::ShareDay]
    );
}

#[test]
fn a_challenge_on_the_daily_leaves_the_players_own_try_and_streak() {
    for path in ["link/daily", "memory/daily"] {
        let mut player = Device::playing(path);
        player.win();
        let mut friend = Device::at("");
        player.wall += DAY;
        friend.wall += DAY;
        friend.go(path);
        friend.send(Command::Start);
        friend.win();

        player.go(&friend.sent(Command::Share, ""));
        player.send(ChallengeMessage::Accept);
        player.send(Command::Start);
        player.win();
        assert!(!player.verdict().unwrap().outcome.practice);
        player.go(path);
        let daily = player.view().daily.unwrap();
        assert_eq!((daily.attempt, daily.streak), (None, 1));
        player.send(Command::Start);
        player.win();
        let verdict = player.verdict().unwrap();
        assert_eq!((verdict.standing, verdict.outcome.helped), (Some(Standing::Streak(2)), true));
    }
}
