//! What a race in a room is shown and recorded as.

use lianlian::room::protocol::{Refusal, Request};
use lianlian_formats::results::Outcome;
use lianlian_formats::save::Save;
use lianlian_model::records::tallies;
use lianlian_model::room::choices::{Choice, GAMES};
use lianlian_model::room::{Finish, HostAction, RoomMessage};
use lianlian_model::settings::Preference;

use crate::network::Network;

fn racing(players: usize) -> Network {
    let mut network = Network::of(players, 1);
    network.start();
    network
}

fn clear(network: &mut Network, device: usize) {
    while network.devices[device].link_pair() {}
    network.wait(1_000);
}

fn finish(network: &Network, device: usize) -> Option<Finish> {
    network.view(device).round.unwrap().finish
}

fn result(network: &Network, device: usize) -> Outcome {
    let [result] = network.devices[device].results().try_into().unwrap();
    result
}

/// Games played, decided and won.
fn tally(network: &Network, device: usize) -> [usize; 3] {
    let results = network.devices[device].model().store().results();
    let tally = tallies(results, lianlian::Date::from_days(0)).pop().unwrap();
    [tally.played, tally.decided, tally.won]
}

#[test]
fn only_the_first_has_won_and_walking_away_is_a_loss() {
    let mut network = racing(4);
    network.devices[3].link_pair();
    network.devices[3].send(RoomMessage::Leave);
    clear(&mut network, 1);
    clear(&mut network, 0);
    network.host(RoomMessage::Host(HostAction::EndRound));
    assert_eq!([0, 1, 2, 3].map(|device| result(&network, device).place), [Some(2), Some(1), Some(4), None]);
    assert_eq!(
        [0, 1, 2, 3].map(|device| tally(&network, device)),
        [[1, 1, 0], [1, 1, 1], [1, 1, 0], [1, 1, 0]]
    );
}

#[test]
fn a_round_that_nobody_played_is_in_nobody_s_records() {
    let mut network = racing(2);
    network.host(RoomMessage::Host(HostAction::EndRound));
    assert!(network.devices.iter().all(|device| device.results().is_empty()));
    assert!(network.view(0).round.unwrap().lines.iter().all(|line| line.rank == 2));
}

#[test]
fn a_finish_that_the_room_hears_of_too_late_is_never_a_win() {
    let mut network = racing(2);
    network.is_cut_off[1] = true;
    network.devices[0].link_pair();
    network.host(RoomMessage::Host(HostAction::EndRound));
    clear(&mut network, 1);
    assert!(matches!(finish(&network, 1), Some(Finish::Unconfirmed(_))));
    assert_eq!((tally(&network, 1), result(&network, 1).won), ([1, 0, 0], false));
    network.is_cut_off[1] = false;
    network.wait(15_000);
    assert_eq!((finish(&network, 1), result(&network, 1).place), (Some(Finish::TooLate), Some(2)));
    assert_eq!(tally(&network, 1), [1, 1, 0]);
}

#[test]
fn a_racer_finishes_alone_through_a_reload_when_the_server_has_gone() {
    for (wait, is_in_time) in [(100_000, true), (200_000, false)] {
        let mut network = racing(2);
        network.devices[1].link_pair();
        network.room = None;
        network.is_cut_off[1] = true;
        network.reload(1);
        network.wait(wait);
        assert_eq!(network.devices[1].faces().len(), 34);
        network.is_cut_off[1] = false;
        network.wait(5_000);
        assert_eq!(network.view(1).refusal, Some(Refusal::NoRoom));
        clear(&mut network, 1);
        network.reload(1);
        network.wait(1_000);
        let result = result(&network, 1);
        assert_eq!((&*result.ranking, result.won, result.undecided), ("link/room", false, is_in_time));
        assert_eq!(
            finish(&network, 1),
            Some(if is_in_time { Finish::InTime(result.time) } else { Finish::TooLate })
        );
    }
}

#[test]
fn a_win_stays_a_win_through_a_reload_without_the_server() {
    let mut network = racing(2);
    clear(&mut network, 1);
    network.is_cut_off[1] = true;
    network.reload(1);
    network.wait(5_000);
    assert!(matches!(finish(&network, 1), Some(Finish::InTime(_))));
    assert_eq!(tally(&network, 1), [1, 1, 1]);
}

#[test]
fn a_removed_racer_s_win_goes_to_the_next() {
    let mut network = racing(3);
    clear(&mut network, 1);
    clear(&mut network, 0);
    network.host(RoomMessage::Send(Request::Remove(network.view(1).seat.unwrap())));
    let names: Vec<String> =
        network.view(0).round.unwrap().lines.into_iter().map(|line| line.entrant.name).collect();
    assert_eq!(names, ["P0", "P2"]);
    assert_eq!([0, 1].map(|device| tally(&network, device)), [[1, 1, 1], [1, 1, 0]]);
}

#[test]
fn races_of_release_1_1_are_kept_but_give_no_win_rate() {
    let mut network = Network::of(1, 1);
    let mut backup = Save::default();
    backup.results.push(Outcome {
        id: "room1-end".into(),
        ranking: "link/room".into(),
        won: true,
        ..Outcome::default()
    });
    network.devices[0].import(backup);
    assert_eq!(tally(&network, 0), [1, 0, 0]);
}

#[test]
fn a_host_with_no_time_limits_sets_none_and_a_guest_is_told_of_one() {
    let mut network = Network::of(0, 1);
    network.join_with("Host", |device| device.send(Preference::Untimed(true)));
    network.join_with("Guest", |device| device.send(Preference::Untimed(true)));
    assert_eq!(network.view(1).setup.unwrap().0.seconds, None);
    network.host(RoomMessage::Choose(Choice::Minutes(1)));
    assert!(network.view(1).has_unwanted_limit);
    network.host(RoomMessage::Choose(Choice::Game(GAMES[0])));
    network.start();
    network.wait(700_000);
    clear(&mut network, 1);
    assert!(result(&network, 1).won && !network.view(1).has_unwanted_limit);
}
