//! A class game in a room, and what its host can do.
#![cfg(feature = "room")]

mod in_room;

use in_room::{GO, ask, hello, news, places, play, room_of};
use lianlian::room::protocol::{Hello, Intent, Refusal, Reply, Request, RoundReport, SeatId, Setup};
use lianlian::room::{Code, MixUp, Pass, Room, Rules, Step, limits};

/// With a host who only watches.
fn class_of(pupils: usize) -> (Room, Vec<Pass>) {
    let (mut room, passes) = room_of(pupils + 1);
    let setup = Setup { rules: Rules::CLASS, seconds: Some(60), ..Setup::default() };
    for request in [Request::Watch(true), Request::Choose(setup)] {
        ask(&mut room, passes[0], request, 0).unwrap();
    }
    (room, passes)
}

fn start(room: &mut Room, host: Pass) {
    ask(room, host, Request::Start { round: 1, cards: (0..24).collect() }, 0).unwrap();
}

/// The steps of an entrant whose first answers are right or wrong so. A wrong one is then put right.
fn answers(room: &Room, entrant: usize, are_right: &[bool]) -> Vec<Step> {
    let mut drill = news(room).0.round.unwrap().deal.drill(entrant).unwrap();
    let mut steps = Vec::new();
    for is_right in are_right {
        let board = drill.game().board().unwrap();
        let front = board.fronts().next().unwrap();
        let wrong = board.backs().find(|&back| back != front).filter(|_| !is_right);
        for back in wrong.into_iter().chain([front]) {
            drill.replay(front, back).unwrap();
            steps.push(Step::Pair(front.number(), back.number()));
        }
    }
    steps
}

fn report(room: &mut Room, host: Pass, now: u64) -> RoundReport {
    let replies = ask(room, host, Request::Report { round: 1 }, now).unwrap();
    let [Reply::Report(report)] = &replies[..] else { panic!() };
    report.clone()
}

fn team_sizes(room: &Room) -> Vec<usize> {
    let roster = news(room).0;
    let size = |team| roster.players.iter().filter(|player| player.team == Some(team)).count();
    (0..roster.teams).map(size).collect()
}

fn names(room: &Room) -> Vec<String> {
    news(room).0.players.into_iter().map(|player| player.name).collect()
}

#[test]
fn the_room_scores_every_move_and_tells_only_the_host_what_was_missed() {
    let (mut room, passes) = class_of(3);
    start(&mut room, passes[0]);
    let first = answers(&room, 0, &[true; 8]);
    let second = answers(&room, 1, &[true, true, false]);
    assert_eq!(
        ask(&mut room, passes[2], play(0, &first), GO),
        Err(Refusal::Illegal),
        "each has their own order"
    );
    ask(&mut room, passes[1], play(0, &first), GO).unwrap();
    // It was on its way when the time ran out.
    ask(&mut room, passes[2], play(0, &second), GO + 60_000 + limits::LAST_MOVES - 1).unwrap();
    let end = GO + 60_000 + limits::LAST_MOVES;
    assert_eq!(ask(&mut room, passes[1], Request::Report { round: 1 }, end), Err(Refusal::NotHost));

    let (roster, progress) = news(&room);
    assert_eq!((progress.scores, progress.pairs), (vec![8, 1, 0], vec![8, 3, 0]));
    assert_eq!(places(&room), [1, 2, 3].map(Some));
    assert!(roster.players.iter().all(|player| player.points == 0), "a tally would show who was last");
    let Step::Pair(front, back) = second[2] else { panic!() };
    assert_eq!(roster.round.unwrap().confused, [(front, 1)]);
    let tally = &report(&mut room, passes[0], end).players[1].tally;
    assert_eq!((tally.right_answers(), &tally.mix_ups[..]), (2, &[MixUp { front, back, count: 1 }][..]));
}

#[test]
fn teams_are_even_and_a_late_arrival_plays_in_the_smallest() {
    let (mut room, passes) = class_of(11);
    ask(&mut room, passes[0], Request::MakeTeams { count: 3, seed: 1 }, 0).unwrap();
    assert_eq!(team_sizes(&room), [4, 4, 3]);
    start(&mut room, passes[0]);
    let late = room.enter(&hello("late"), 30_000).unwrap();
    assert_eq!(team_sizes(&room), [4, 4, 4]);
    let steps = answers(&room, 11, &[true]);
    ask(&mut room, late, play(0, &steps), 31_000).unwrap();
    ask(&mut room, passes[0], Request::SetTeam(late.seat, 0), 32_000).unwrap();
    let (roster, progress) = news(&room);
    assert_eq!((roster.round.unwrap().entrants[11].team, progress.scores[11]), (Some(0), 1));
    assert_eq!(
        ask(&mut room, passes[0], Request::MakeTeams { count: 2, seed: 1 }, 33_000),
        Err(Refusal::Illegal)
    );
}

#[test]
fn a_round_takes_only_so_many_who_come_and_go() {
    let (mut room, passes) = class_of(1);
    start(&mut room, passes[0]);
    for number in 0..2 * limits::PUPILS {
        let pass = room.enter(&hello(&format!("guest {number}")), GO).unwrap();
        ask(&mut room, pass, Request::Leave, GO).unwrap();
    }
    assert_eq!(news(&room).1.scores.len(), limits::PUPILS);
}

#[test]
fn a_pause_and_added_time_put_off_the_end_once_however_often_they_are_asked_for() {
    let (mut room, passes) = class_of(1);
    start(&mut room, passes[0]);
    let pause = |is_paused| Request::Pause { round: 1, is_paused };
    let extend = Request::Extend { round: 1, seconds: 120 };
    for (request, at) in
        [(pause(true), 10_000), (pause(true), 11_000), (extend.clone(), 90_000), (extend, 91_000)]
    {
        ask(&mut room, passes[0], request, GO + at).unwrap();
    }
    assert_eq!(news(&room).0.round.unwrap().clock.played(GO + 400_000), 10_000);
    for at in [410_000, 411_000] {
        ask(&mut room, passes[0], pause(false), GO + at).unwrap();
    }
    assert_eq!(room.next_due(GO + 411_000), GO + 520_000 + limits::LAST_MOVES);
    assert_eq!(ask(&mut room, passes[1], pause(true), GO + 412_000), Err(Refusal::NotHost));
}

#[test]
fn names_are_changed_and_given_out_and_a_finished_report_keeps_the_real_ones() {
    let (mut room, passes) = class_of(2);
    start(&mut room, passes[0]);
    let rename = |name: &str| Request::Rename(passes[1].seat, name.into());
    assert_eq!(ask(&mut room, passes[0], rename("2"), GO), Err(Refusal::NameTaken));
    assert_eq!(ask(&mut room, passes[0], rename(" "), GO), Err(Refusal::BadName));
    let give = Request::GiveNames(vec!["Owl".into(), "Fox".into()]);
    for request in [Request::End { round: 1 }, rename("Ann"), give.clone(), give] {
        ask(&mut room, passes[0], request, GO).unwrap();
    }
    room.enter(&hello("something rude"), GO).unwrap();
    room.enter(&Hello { name: String::new(), ..hello("blank") }, GO).unwrap();
    assert_eq!(names(&room), ["0", "Owl", "Fox", "Owl 2", "Fox 2"]);
    assert!(
        report(&mut room, passes[0], GO).players.iter().map(|player| &player.entrant.name).eq(["Ann", "2"])
    );
}

#[test]
fn a_seat_goes_with_its_score_to_the_one_device_that_has_its_code() {
    let (mut room, passes) = class_of(2);
    start(&mut room, passes[0]);
    let steps = answers(&room, 0, &[true, true]);
    ask(&mut room, passes[1], play(0, &steps), GO).unwrap();
    let [code, wrong] = [1, 2].map(Code::random);
    let taking = |name, code| Hello { intent: Intent::TakeSeat(code), ..hello(name) };
    let offer = Request::OfferSeat(passes[1].seat, code);
    assert_eq!(ask(&mut room, passes[2], offer.clone(), GO), Err(Refusal::NotHost));
    assert_eq!(room.enter(&taking("early", code), GO), Err(Refusal::WrongSeatCode));
    for request in [Request::Lock(true), offer] {
        ask(&mut room, passes[0], request, GO).unwrap();
    }
    assert_eq!(room.enter(&taking("guess", wrong), GO), Err(Refusal::WrongSeatCode));

    let spare = room.enter(&taking("spare", code), GO).unwrap();
    assert_eq!((spare.seat, room.welcome(spare, GO).steps), (passes[1].seat, steps));
    assert_eq!(room.enter(&taking("second", code), GO), Err(Refusal::WrongSeatCode));
    assert_eq!(room.check(passes[1]), Err(Refusal::SeatGiven));
    assert_eq!(room.enter(&hello("1"), GO), Err(Refusal::SeatGiven));
    assert_eq!(room.enter(&taking("spare", code), GO).map(|pass| pass.seat), Ok(spare.seat), "a reload");
}

#[test]
fn a_seat_code_cannot_be_guessed_at_and_does_not_last() {
    let code = Code::random(0);
    let taking = |code| Hello { intent: Intent::TakeSeat(code), ..hello("spare") };
    for (guesses, at) in [(limits::WRONG_SEAT_CODES, 0), (0, limits::SEAT_CODE_LIFE)] {
        let (mut room, passes) = class_of(1);
        ask(&mut room, passes[0], Request::OfferSeat(SeatId(1), code), 0).unwrap();
        for guess in 1..=guesses {
            room.enter(&taking(Code::random(guess.into())), 0).unwrap_err();
        }
        assert_eq!(room.enter(&taking(code), at), Err(Refusal::WrongSeatCode));
    }
}

#[test]
fn a_wall_has_no_seat_and_no_power_and_comes_back_to_a_locked_room() {
    let (mut room, passes) = class_of(1);
    let wall = |name: &str| Hello { intent: Intent::ShowWall, ..hello(name) };
    let first = room.enter(&wall("wall"), 0).unwrap();
    start(&mut room, passes[0]);
    assert_eq!((names(&room).len(), places(&room).len()), (2, 1));
    assert_eq!(ask(&mut room, first, Request::Report { round: 1 }, 0), Err(Refusal::NotHost));
    ask(&mut room, passes[0], Request::Lock(true), 0).unwrap();
    assert_eq!(room.enter(&wall("another"), 0), Err(Refusal::Locked));
    let again = room.enter(&wall("wall"), 0).unwrap();
    assert_eq!([first, again].map(|pass| room.check(pass)), [Err(Refusal::Elsewhere), Ok(())]);
}

#[test]
fn no_pupil_stands_in_for_the_teacher() {
    let (mut room, passes) = class_of(2);
    room.lose(passes[0], 0);
    let start = Request::Start { round: 1, cards: (0..24).collect() };
    assert_eq!(ask(&mut room, passes[1], start, 60_000), Err(Refusal::NotHost));
    let host = room.enter(&hello("0"), 60_000).unwrap();
    ask(&mut room, host, Request::Leave, 60_000).unwrap();
    assert_eq!((room.check(passes[1]), room.expires_at()), (Err(Refusal::NoRoom), 0));
}

#[test]
fn only_a_pupil_who_is_removed_during_the_round_leaves_its_report() {
    let (mut room, passes) = class_of(3);
    start(&mut room, passes[0]);
    let [during, after] = [1, 2].map(|pupil| Request::Remove(passes[pupil].seat));
    for request in [during, Request::End { round: 1 }, after.clone(), after] {
        ask(&mut room, passes[0], request, GO).unwrap();
    }
    assert!(
        report(&mut room, passes[0], GO).players.iter().map(|player| &player.entrant.name).eq(["3", "2"])
    );
}
