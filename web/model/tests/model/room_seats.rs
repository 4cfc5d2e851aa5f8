//! Getting a seat in a room, and getting it back.

use lianlian::room::Code;
use lianlian::room::protocol::{Refusal, Request};
use lianlian_model::navigation::route::Route;
use lianlian_model::room::{EntryError, RoomMessage, Start};
use lianlian_model::settings::Preference;

use crate::network::Network;

fn join(network: &mut Network, device: usize, path: &str, name: &str) -> Option<EntryError> {
    network.devices[device].go(path);
    network.devices[device].send(RoomMessage::Join(name.into()));
    network.wait(500);
    network.devices[device].model().room_entry().unwrap().error
}

fn close_tab(network: &mut Network, device: usize) {
    network.disconnect(device);
    network.devices[device].tabs.clear();
    network.devices[device].open_tab("");
}

#[test]
fn a_refusal_says_why() {
    let mut network = Network::of(2, 1);
    for name in [" p1 ", "P1\u{3164}", "\u{3164}"] {
        network.join(name);
    }
    network.host(RoomMessage::Send(Request::Lock(true)));
    network.join("Other");
    let errors = [2, 3, 4, 5].map(|device| network.devices[device].model().room_entry().unwrap().error);
    let refusals = [Refusal::NameTaken, Refusal::NameTaken, Refusal::BadName, Refusal::Locked];
    assert_eq!(errors, refusals.map(|why| Some(EntryError::Refused(why))));
}

#[test]
fn a_seat_outlasts_a_closed_tab_and_any_number_of_mistyped_codes() {
    let mut network = Network::of(2, 1);
    let room = network.devices[0].model().route.to_string();
    close_tab(&mut network, 0);
    for wrong in 100_000..100_030 {
        let error = join(&mut network, 0, &format!("r/{wrong}"), "P0");
        assert_eq!(error, Some(EntryError::Refused(Refusal::NoRoom)));
    }
    assert_eq!(join(&mut network, 0, &room, "p0"), None);
    assert!(network.view(0).is_host);
}

#[test]
fn the_one_ticket_of_release_1_1_still_gets_its_seat() {
    let mut network = Network::of(2, 1);
    let room = network.devices[0].model().route.to_string();
    close_tab(&mut network, 0);
    let list = network.devices[0].model().store().preferences().room_tickets.clone();
    network.devices[0].send(Preference::RoomTickets(list.trim_matches(['[', ']']).into()));
    assert_eq!(join(&mut network, 0, &room, "P0"), None);
    assert!(network.view(0).is_host);
}

#[test]
fn a_removed_player_is_back_at_the_form_and_needs_another_name() {
    let mut network = Network::of(2, 1);
    let room = network.devices[0].model().route.to_string();
    let removed = EntryError::Refused(Refusal::Removed);
    network.host(RoomMessage::Send(Request::Remove(network.view(1).seat.unwrap())));
    assert_eq!(network.devices[1].model().room(), None);
    assert_eq!(network.devices[1].model().room_entry().unwrap().error, Some(removed));
    assert_eq!(network.view(0).start, Start::NeedsPlayers);
    network.reload(1);
    assert_eq!(join(&mut network, 1, &room, "P1"), Some(removed));
    assert_eq!(join(&mut network, 1, &room, "Kinder"), None);
    assert_eq!(network.view(0).start, Start::Ready);
}

#[test]
fn a_code_is_found_however_it_was_typed_or_pasted() {
    let link = "http://192.168.1.5:8642/#/r/123456";
    for text in ["123 456", " 123-456.", link, &format!("{link}/"), &format!("{link}?from=singlemessage ")] {
        assert_eq!(Route::room_in(text), Code::parse("123456").map(Route::room), "{text}");
    }
    assert_eq!(["12345", "1234567", "http://example.org/#/help"].map(Route::room_in), [None, None, None]);
}
