//! A battle in a room, where the server gives and delivers the items.

use lianlian::link::battle::{Computers, Item, Strength};
use lianlian::room::protocol::Request;
use lianlian::room::{LinkBoard, Rules};
use lianlian_model::games::battle_view::BattleView;
use lianlian_model::games::controls::Command;
use lianlian_model::room::choices::Choice;
use lianlian_model::room::{Playing, RoomMessage, Start};

use crate::network::{Network, TICK};

fn fighting(people: usize, computers: u8, seed: u64) -> Network {
    let mut network = Network::of(people, seed);
    let computers = Computers::new(computers, Strength::Gentle).unwrap();
    network.host(RoomMessage::Choose(Choice::Board(Rules::Battle { board: LinkBoard::Patterns, computers })));
    network.start();
    network
}

fn battle(network: &Network, device: usize) -> BattleView {
    network.view(device).round.unwrap().battle.unwrap()
}

fn earn_item(network: &mut Network, device: usize) -> Item {
    while battle(network, device).items[0].is_none() {
        assert!(network.devices[device].link_pair());
        network.wait(3 * TICK);
    }
    battle(network, device).items[0].unwrap().item
}

#[test]
fn an_attack_reaches_the_other_device_and_outlasts_its_reload() {
    let with_attack = |seed| {
        let mut network = fighting(2, 0, seed);
        (earn_item(&mut network, 0) == Item::Mirror).then_some(network)
    };
    let mut network = (0..).find_map(with_attack).unwrap();
    network.devices[0].send(Command::UseItem(0));
    assert_eq!(battle(&network, 0).items[0], None);
    let is_mirrored = |network: &Network| network.devices[1].model().board().unwrap().shape.is_mirrored;
    network.wait(1_000);
    assert!(is_mirrored(&network));
    network.reload(1);
    network.wait(1_000);
    let (attack, seconds) = battle(&network, 1).attack.unwrap();
    assert!(attack.from == 0 && (4..=5).contains(&seconds) && is_mirrored(&network));
    network.wait(5_000);
    assert!(!is_mirrored(&network));
}

#[test]
fn one_person_can_start_against_computers_and_lose_to_them() {
    let mut alone = Network::of(1, 1);
    alone.host(RoomMessage::Choose(Choice::Game(Rules::BATTLE)));
    assert_eq!(alone.view(0).start, Start::NeedsPlayers);
    let mut network = fighting(1, 2, 1);
    network.devices[0].link_pair();
    network.wait(170_000);
    let round = network.view(0).round.unwrap();
    assert!(round.is_over && round.lines[0].entrant.computer.is_some() && round.lines[0].pairs == 24);
    assert!(
        network.devices[0].results().iter().map(|result| (result.place, result.won)).eq([(Some(3), false)])
    );
}

#[test]
fn computers_make_way_for_people_and_a_seventh_waits() {
    let network = fighting(7, 5, 1);
    let lines = network.view(0).round.unwrap().lines;
    assert!(lines.len() == 6 && lines.iter().all(|line| line.entrant.computer.is_none()));
    assert_eq!((0..7).filter(|&device| network.view(device).playing.is_some()).count(), 6);
}

#[test]
fn a_removed_leader_is_nobody_s_target() {
    let mut network = fighting(3, 0, 1);
    earn_item(&mut network, 1);
    network.host(RoomMessage::Send(Request::Remove(network.view(1).seat.unwrap())));
    let seen = battle(&network, 0);
    assert!(seen.contenders[1].is_out && seen.contenders[0].rank == 1);
}

#[test]
fn on_a_bad_network_every_board_stays_as_the_server_has_it() {
    let mut items_used = 0;
    for seed in 0..12 {
        let mut network = fighting(3, 1, seed);
        network.faults = 20;
        for _ in 0..130 {
            let (player, act) = (network.roll(3) as usize, network.roll(30) as usize);
            let view = network.view(player);
            let own =
                view.round.and_then(|round| round.battle).filter(|_| view.playing == Some(Playing::Open));
            match (act, own) {
                (0, _) => network.reload(player),
                (1, _) => network.disconnect(player),
                (2..12, Some(own)) if own.contenders[own.me].pairs < 22 => {
                    _ = network.devices[player].link_pair()
                }
                (_, Some(own)) if own.contenders[own.me].pairs < 22 => {
                    items_used += usize::from(own.items[act % 3].is_some_and(|held| held.is_usable));
                    network.devices[player].send(Command::UseItem(act % 3));
                }
                _ => {}
            }
            network.wait(2 * TICK);
        }
        network.faults = 0;
        network.wait(12_000);
        for player in 0..3 {
            let shown = network.devices[player].cells(|look| look.contents != Default::default());
            assert_eq!(battle(&network, (player + 1) % 3).contenders[player].tiles, shown, "seed {seed}");
        }
    }
    assert!(items_used > 24, "{items_used}");
}
