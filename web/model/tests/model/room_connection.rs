//! Calling a room again, as browsers need it done.

use lianlian::room::protocol::{Refusal, Request};
use lianlian::room::{Rules, limits};
use lianlian_model::platform::effect::Socket;
use lianlian_model::room::choices::Choice;
use lianlian_model::room::{EntryError, Playing, RoomMessage};

use crate::device::Device;
use crate::network::Network;

/// Fails every call for this many seconds, and counts the sockets and the probes.
fn fail_calls(device: &mut Device, seconds: usize) -> [usize; 2] {
    let mut sockets = 0;
    let mut probes = 0;
    for _ in 0..10 * seconds {
        for order in std::mem::take(&mut device.socket) {
            let (count, attempt) = match order {
                Socket::Open { attempt, .. } => (&mut sockets, attempt),
                Socket::Probe { attempt, .. } => (&mut probes, attempt),
                Socket::Send(_) | Socket::Close => continue,
            };
            *count += 1;
            device.send(RoomMessage::Closed(attempt));
        }
        device.wait(100);
    }
    [sockets, probes]
}

#[test]
fn a_first_join_outlasts_a_socket_that_closes_or_hangs() {
    for hangs in [false, true] {
        let mut network = Network::of(1, 1);
        network.join_with("Guest", |device| {
            device.send(RoomMessage::Join("Guest".into()));
            let Some(Socket::Open { attempt, .. }) = device.socket.pop() else { panic!() };
            if !hangs {
                device.send(RoomMessage::Closed(attempt));
            }
        });
        network.wait(if hangs { 6_000 } else { 500 });
        assert!(network.view(1).is_connected);
    }
}

#[test]
fn a_first_join_is_given_up_after_three_tries() {
    let mut device = Device::at("r/123456");
    device.send(RoomMessage::Join("Guest".into()));
    assert_eq!(fail_calls(&mut device, 10), [3, 0]);
    assert_eq!(device.model().room_entry().unwrap().error, Some(EntryError::Unreachable));
}

#[test]
fn a_long_outage_costs_few_sockets_and_the_next_may_be_held_back_a_minute() {
    let mut network = Network::of(2, 1);
    network.disconnect(1);
    let device = &mut network.devices[1];
    let [sockets, probes] = fail_calls(device, 300);
    assert!(sockets == 2 && probes > 60, "{sockets} sockets, {probes} probes");
    device.wait(5_000);
    let Some(Socket::Probe { attempt, .. }) = device.socket.pop() else { panic!() };
    device.socket.clear();
    device.send(RoomMessage::Reached(attempt));
    device.wait(60_000);
    assert!(matches!(device.socket[..], [Socket::Open { .. }]));
    network.wait(500);
    assert!(network.view(1).is_connected);
}

#[test]
fn a_table_says_that_its_server_is_gone_and_goes_on_when_it_is_back() {
    let mut network = Network::of(2, 1);
    network.host(RoomMessage::Choose(Choice::Board(Rules::Table { cols: 5, rows: 4 })));
    network.start();
    network.is_cut_off[1] = true;
    network.disconnect(1);
    network.wait(3_000);
    assert_eq!(network.view(1).playing, Some(Playing::CutOff));
    network.is_cut_off[1] = false;
    network.wait(5_000);
    assert_eq!(network.view(1).playing, Some(Playing::Open));
}

#[test]
fn a_racer_whose_server_stops_is_told_finishes_alone_and_calls_no_more() {
    let mut network = Network::of(2, 1);
    network.start();
    network.stop_server();
    assert_eq!(network.view(1).refusal, Some(Refusal::Stopped));
    let racer = &mut network.devices[1];
    assert_eq!(fail_calls(racer, 20), [0, 0]);
    while racer.link_pair() {}
    assert_eq!(racer.results().len(), 1);
}

#[test]
fn what_the_host_chose_outlasts_a_beat_that_crossed_it_but_not_its_loss() {
    let mut network = Network::of(2, 1);
    let shown = |network: &Network| {
        let view = network.view(0);
        (view.setup.unwrap().0.seconds, view.switches.is_locked)
    };
    network.devices[0].send(RoomMessage::Choose(Choice::Minutes(1)));
    network.devices[0].send(RoomMessage::Send(Request::Lock(true)));
    network.devices[0].socket.clear();
    network.wait(limits::BEAT);
    assert_eq!(shown(&network), (Some(60), true));
    network.wait(limits::BEAT);
    assert_eq!(shown(&network), (Some(180), false));
}
