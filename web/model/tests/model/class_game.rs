//! A lesson: the teacher's deck, teams, the wall, the report, and what pupils take home.

use lianlian::deck::Card;
use lianlian::room::protocol::{Refusal, Request};
use lianlian::room::{Rules, limits};
use lianlian_formats::report::{Report, Source};
use lianlian_model::deck_page::{Offer, UpdateMessage};
use lianlian_model::games::controls::Timer;
use lianlian_model::platform::notice::Notice;
use lianlian_model::reports::{Heading, Summary, spreadsheet};
use lianlian_model::room::choices::Choice;
use lianlian_model::room::{ClassView, EntryError, HostAction, Playing, RoomMessage, Start};
use lianlian_model::{Dialog, Message};

use crate::device::matching::{numbered, path};
use crate::network::Network;

/// Twelve cards in each of two units.
fn term() -> Vec<Card> {
    let in_unit = |(place, card): (usize, Card)| Card { unit: format!("Week {}", 1 + place / 12), ..card };
    numbered(24).into_iter().enumerate().map(in_unit).collect()
}

fn lesson_on(cards: Vec<Card>, address: &str, pupils: usize) -> Network {
    let mut network = Network::of(0, 1);
    network.join_with("Teacher", |device| {
        device.put_deck("own-a", cards);
        device.go(address);
    });
    for pupil in 1..=pupils {
        network.join(&format!("P{pupil}"));
    }
    network.wait(1_000);
    network
}

fn lesson(pupils: usize) -> Network {
    lesson_on(term(), "class/own-a", pupils)
}

fn act(network: &mut Network, action: HostAction) {
    network.host(RoomMessage::Host(action));
}

/// A device answers so many cards rightly, and gives their fronts.
fn answer(network: &mut Network, device: usize, count: usize) -> Vec<String> {
    let fronts = (0..count).map(|_| network.devices[device].try_front(true)).collect();
    network.wait(500);
    fronts
}

fn miss(network: &mut Network, device: usize) -> String {
    let front = network.devices[device].try_front(false);
    network.wait(1_000);
    network.devices[device].try_front(true);
    network.wait(500);
    front
}

fn class(network: &Network, device: usize) -> ClassView {
    network.view(device).round.unwrap().class.unwrap()
}

fn stored_report(network: &Network) -> &Report {
    let mut reports = network.devices[0].reports.values();
    assert_eq!(reports.len(), 1);
    reports.next().unwrap()
}

#[test]
fn a_round_ends_in_a_report_whose_hardest_cards_are_played_again() {
    let mut network = lesson(2);
    network.start();
    assert_eq!(network.view(0).playing, None, "the teacher only watches");
    answer(&mut network, 1, 8);
    answer(&mut network, 2, 2);
    let missed = miss(&mut network, 2);
    assert_eq!([1, 2].map(|pupil| class(&network, pupil).score), [Some(8), Some(1)]);
    network.wait(300_000);

    let report = stored_report(&network).clone();
    assert!(matches!(report.source, Source::Class { .. }) && network.devices[1].reports.is_empty());
    let pupils: Vec<_> = report
        .pupils
        .iter()
        .map(|pupil| (&*pupil.name, pupil.score, pupil.tally.right_answers(), pupil.tally.misses))
        .collect();
    assert_eq!(pupils, [("P1", 8, 8, 0), ("P2", 1, 2, 1)]);
    let summary = Summary::of(&report);
    assert!(summary.hardest().iter().map(|card| &card.wording.0).eq([&missed]));
    assert_eq!((&summary.confusions[0].front, summary.confusions.len()), (&missed, 1));
    assert_eq!(class(&network, 2).missed[0].front.name(), missed);

    network.host(RoomMessage::StartHardest);
    network.wait(limits::COUNTDOWN);
    let mut asked = answer(&mut network, 1, 24);
    asked.sort();
    asked.dedup();
    assert!(asked.len() == 7 && asked.contains(&missed), "{asked:?}");
}

#[test]
fn a_report_outlasts_a_server_that_stops_in_the_middle() {
    let mut network = lesson(1);
    network.start();
    answer(&mut network, 1, 3);
    network.wait(limits::BEAT);
    network.stop_server();
    network.wait(2_000);
    assert_eq!(stored_report(&network).pupils[0].score, 3);
    assert_eq!((network.view(1).playing, class(&network, 1).score), (None, Some(3)));
}

#[test]
fn a_race_on_a_deck_has_a_report_too_and_one_on_built_in_tiles_is_not_stored() {
    let mut network = Network::of(2, 1);
    network.start();
    act(&mut network, HostAction::EndRound);
    assert_eq!((network.view(0).report.unwrap().pupils.len(), network.view(1).report), (2, None));
    assert!(network.devices[0].reports.is_empty());
}

#[test]
fn the_spreadsheet_has_a_row_a_pupil_and_no_formula() {
    let mut network = lesson_on(numbered(4), "class/own-a", 0);
    network.join("=1+1");
    network.join("李;@明");
    network.start();
    answer(&mut network, 1, 3);
    let missed = miss(&mut network, 2);
    act(&mut network, HostAction::EndRound);
    let bytes =
        spreadsheet(stored_report(&network), |heading: Heading| format!("{heading:?}"), |_| String::new());
    let text = String::from_utf8(bytes.unwrap()).unwrap();
    let [header, first, second] = text.lines().collect::<Vec<_>>()[..] else { panic!("{text}") };
    assert!(header.starts_with("\u{feff}Name,Points,Right,Misses,Missed,MixUps,word0 – 词0"), "{header}");
    assert!(first.starts_with("\u{200b}=1+1,3,3,0,,,") && first.matches("100%").count() == 3, "{first}");
    assert!(second.starts_with(&format!("李;\u{200b}@明,0,0,1,{missed},{missed} ≠ 词")), "{second}");
}

#[test]
fn a_team_scores_its_mean_and_no_pupil_or_wall_is_shown_who_is_last() {
    let mut network = lesson(8);
    act(&mut network, HostAction::MakeTeams(4));
    network.open("wall");
    network.start();
    let players = network.view(0).roster.unwrap().players.clone();
    for (pupil, player) in players.iter().enumerate().skip(1) {
        answer(&mut network, pupil, 10 * usize::from(player.team.unwrap()) + pupil);
    }
    act(&mut network, HostAction::EndRound);
    assert_eq!(network.view(0).round.unwrap().lines.len(), 8);
    for device in [1, 9] {
        let round = network.view(device).round.unwrap();
        assert!(round.lines.iter().map(|line| line.entrant.team.unwrap()).eq([3, 3, 2, 2]));
        let teams = round.class.unwrap().teams;
        assert!(teams.iter().map(|team| team.place).eq([None, None, Some(2), Some(1)]));
        assert_eq!(teams[3].tenths, 5 * (round.lines[0].score + round.lines[1].score));
    }
    assert_eq!(network.view(9).me, None);
}

#[test]
fn the_teacher_goes_to_the_wall_and_back_on_one_connection() {
    let mut network = lesson(1);
    let room = network.devices[0].model().route.to_string();
    for address in [format!("{room}/wall"), room] {
        network.devices[0].go(&address);
        assert!(network.devices[0].socket.is_empty() && network.view(0).is_host);
    }
}

#[test]
fn a_pause_covers_every_board_and_its_time_is_given_back() {
    let mut network = lesson(1);
    network.start();
    act(&mut network, HostAction::Pause(true));
    network.wait(400_000);
    network.reload(1);
    assert_eq!((network.view(1).playing, network.devices[1].column(0).len()), (Some(Playing::Paused), 0));
    act(&mut network, HostAction::AddMinute);
    act(&mut network, HostAction::Pause(false));
    let Timer::Countdown { left, limit } = network.view(1).round.unwrap().timer else { panic!() };
    assert!(limit == 360 && left >= 358, "{left}");
    answer(&mut network, 1, 1);
    assert_eq!(network.view(0).round.unwrap().lines[0].score, 1);
}

#[test]
fn nobody_loses_a_point_to_a_bad_network_a_reload_or_coming_late() {
    for seed in 0..3 {
        let mut network = lesson(2);
        network.start();
        network.join("Late");
        network.wait(1_000);
        network.faults = 20 + seed;
        let mut points = [0; 3];
        for _ in 0..40 {
            let pupil = 1 + network.roll(3) as usize;
            match network.roll(8) {
                0 => network.reload(pupil),
                1 => network.disconnect(pupil),
                _ if network.devices[pupil].column(0).is_empty() => {}
                _ => points[pupil - 1] += answer(&mut network, pupil, 2).len(),
            }
        }
        network.faults = 0;
        network.wait(30_000);
        act(&mut network, HostAction::EndRound);
        assert!(stored_report(&network).pupils.iter().map(|pupil| pupil.score).eq(points), "{points:?}");
        assert!(points.iter().all(|&points| points > 0));
    }
}

#[test]
fn a_pupil_without_the_deck_waits_for_it_and_is_given_no_numbers_to_pair() {
    let mut network = lesson(1);
    network.start();
    network.is_cut_off[1] = true;
    network.devices[1].room_deck = None;
    network.reload(1);
    network.wait(20_000);
    assert_eq!(network.view(1).playing, Some(Playing::Loading));
    network.is_cut_off[1] = false;
    network.wait(10_000);
    assert!(answer(&mut network, 1, 1)[0].starts_with("word"));
}

#[test]
fn a_spare_tablet_goes_on_where_a_dead_one_stopped() {
    let mut network = lesson(1);
    network.start();
    answer(&mut network, 1, 8);
    let left = network.devices[1].column(0);
    network.is_cut_off[1] = true;
    network.host(RoomMessage::OfferSeat(network.view(1).seat.unwrap()));
    let Some(Dialog::SeatCode(_, code)) = network.devices[0].model().dialog.cloned() else { panic!() };
    network.open(&code.to_string());
    network.wait(1_000);
    assert_eq!((class(&network, 2).score, network.devices[2].column(0)), (Some(8), left));
    assert_eq!(network.devices[2].model().route, network.devices[0].model().route);
    assert_eq!(network.devices[0].model().dialog, None);

    network.open(&code.to_string());
    network.is_cut_off[1] = false;
    network.wait(20_000);
    let error = |device: usize| network.devices[device].model().room_entry().unwrap().error;
    assert_eq!(
        [1, 3].map(error),
        [Refusal::SeatGiven, Refusal::WrongSeatCode].map(EntryError::Refused).map(Some)
    );
}

#[test]
fn a_name_that_is_given_out_needs_no_form_and_gets_its_seat_back() {
    let mut network = lesson(0);
    act(&mut network, HostAction::GiveNames(vec!["Owl".into()]));
    network.open("join");
    let me = network.view(1).me.unwrap();
    network.host(RoomMessage::Send(Request::Rename(me.seat, "Teacher".into())));
    assert_eq!(network.devices[0].model().notice(), Some(&Notice::Declined(Refusal::NameTaken)));
    let address = network.devices[1].model().route.to_string();
    network.disconnect(1);
    network.devices[1].tabs.clear();
    network.devices[1].open_tab(&address);
    assert_eq!(network.devices[1].model().room_entry().unwrap().name, "Owl");
    network.devices[1].send(RoomMessage::Join("Owl".into()));
    network.wait(500);
    assert_eq!(network.view(1).seat, Some(me.seat));
}

#[test]
fn a_pupil_keeps_one_week_and_then_the_next_and_their_answers_come_due() {
    let mut network = lesson(1);
    let keep = |network: &mut Network| {
        network.start();
        miss(network, 1);
        act(network, HostAction::EndRound);
        network.wait(1_000);
        assert!(network.view(1).deck_to_keep.is_some() && network.view(0).deck_to_keep.is_none());
        network.devices[1].send(UpdateMessage::Keep("Mine".into()));
    };
    let toggle = |network: &mut Network, unit: &str| {
        network.host(RoomMessage::Choose(Choice::Unit(Some(unit.into()))));
        network.wait(1_000);
    };
    toggle(&mut network, "Week 1");
    keep(&mut network);
    assert_eq!(
        (network.devices[1].decks["own-a"].deck.cards.len(), network.view(1).deck_to_keep),
        (12, None)
    );

    toggle(&mut network, "Week 2");
    toggle(&mut network, "Week 1");
    keep(&mut network);
    let pupil = &mut network.devices[1];
    assert!(matches!(pupil.model().deck_page().unwrap().offer, Some(Offer::Newer { .. })));
    pupil.send(UpdateMessage::Accept);
    assert_eq!((pupil.decks["own-a"].deck.cards.len(), pupil.due_after(1)), (24, 2));
}

#[test]
fn a_deck_can_still_be_kept_when_the_teacher_has_chosen_the_next_or_gone() {
    let mut network = lesson(1);
    network.start();
    answer(&mut network, 1, 1);
    act(&mut network, HostAction::EndRound);
    network.host(RoomMessage::Choose(Choice::Unit(Some("Week 1".into()))));
    network.wait(1_000);
    network.host(RoomMessage::Leave);
    assert_eq!(network.view(1).refusal, Some(Refusal::NoRoom));
    network.devices[1].send(UpdateMessage::Keep("Mine".into()));
    assert_eq!(network.devices[1].decks["own-a"].deck.cards.len(), 24);
}

#[test]
fn a_class_game_takes_a_link_or_a_deck_to_try_but_needs_four_cards() {
    let linked = path(numbered(9), "").replace("d/", "class/deck.");
    for (cards, address, start) in [
        (0, linked.trim_end_matches('/'), Start::Ready),
        (0, "class", Start::Ready),
        (3, "class/own-a", Start::NeedsCards),
    ] {
        let network = lesson_on(numbered(cards), address, 1);
        let view = network.view(0);
        assert_eq!((view.setup.unwrap().0.rules, view.start), (Rules::CLASS, start), "{address}");
    }
}

#[test]
fn the_teachers_choice_of_board_outlasts_a_reload() {
    let mut network = lesson(0);
    let small = Rules::Class { per_board: 3 };
    network.host(RoomMessage::Choose(Choice::Board(small)));
    network.reload(0);
    network.wait(2_000);
    assert_eq!(network.view(0).setup.unwrap().0.rules, small);
}

#[test]
fn a_deck_that_is_too_large_is_refused_with_its_size() {
    let mut network = lesson(0);
    network.devices[0].held = Some(Vec::new());
    network.devices[0].send(RoomMessage::Choose(Choice::Unit(Some("Week 1".into()))));
    let Some(Message::Room(RoomMessage::Packed(id, _))) = network.devices[0].held.take().unwrap().pop()
    else {
        panic!()
    };
    network.devices[0].send(RoomMessage::Packed(id, Ok("x".repeat(limits::DECK + 1))));
    assert_eq!(network.devices[0].model().notice(), Some(&Notice::DeckTooLargeForRoom(limits::DECK + 1)));
    assert!(network.view(0).hosting.unwrap().units.iter().all(|unit| !unit.is_chosen));
}

#[test]
fn rounds_go_through_a_deck_that_is_longer_than_one_takes() {
    let mut network = lesson_on(numbered(700), "class/own-a", 1);
    let mut drawn = std::collections::BTreeSet::new();
    for _ in 0..3 {
        network.start();
        drawn.extend(network.view(0).roster.unwrap().round.clone().unwrap().deal.cards);
        act(&mut network, HostAction::EndRound);
    }
    assert_eq!(drawn.len(), 700);
}
