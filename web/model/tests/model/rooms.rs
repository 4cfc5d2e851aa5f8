//! Pages in a room, with the room's own state machine behind them.

use std::collections::{BTreeMap, BTreeSet};

use lianlian::Cell;
use lianlian::link::{Preset, Shift};
use lianlian::room::{Covers, Dealt, LinkBoard, Rules};
use lianlian_model::decks::id::DeckId;
use lianlian_model::room::choices::{Choice, with_covers, with_shift};
use lianlian_model::room::{HostAction, Playing, RoomMessage, RoundStandings, Start};
use lianlian_scene::{Contents, Mark};

use crate::device::Device;
use crate::network::{Network, TICK};

const FALLING: Rules =
    Rules::Link { board: LinkBoard::Pairs { cols: 4, rows: 6 }, shift: Shift::Down, covers: Covers::NONE };
const TABLE: Rules = Rules::Table { cols: 4, rows: 3 };

fn round(network: &Network, device: usize) -> RoundStandings {
    network.view(device).round.unwrap()
}

/// Each line's name, pairs and place.
fn standings(network: &Network, device: usize) -> Vec<(String, usize, Option<usize>)> {
    round(network, device)
        .lines
        .into_iter()
        .map(|line| (line.entrant.name, line.pairs, line.entrant.place))
        .collect()
}

/// Turns the twin of the held card if it has been seen, and else a card that has not.
fn flip(device: &mut Device, seen: &mut BTreeMap<Cell, u8>) {
    seen.extend(device.faces());
    let held = device.cells(|look| look.mark == Mark::Held).pop();
    let open = device.cells(|look| look.mark == Mark::None);
    let twin = held.and_then(|held| open.iter().find(|cell| seen.get(cell) == seen.get(&held)));
    let cell = twin.or(open.iter().find(|cell| !seen.contains_key(cell))).or(open.first()).copied();
    device.pick(cell);
    seen.extend(device.faces());
}

/// Plays a round out on a bad network, and gives how many pairs each device saw itself take in a race.
fn play_through_faults(rules: Rules, seed: u64) -> (Network, [usize; 3]) {
    let mut network = Network::of(3, seed);
    let mut taken = [0; 3];
    let mut seen = BTreeMap::new();
    network.host(RoomMessage::Choose(Choice::Board(rules)));
    network.host(RoomMessage::Choose(Choice::Minutes(10)));
    network.host(RoomMessage::Start);
    network.faults = 20;
    for _ in 0..5_000 {
        let player = network.roll(3) as usize;
        let view = network.view(player);
        // Once someone has finished, the room waits only a few seconds for a racer who is away.
        let has_finisher =
            (0..3).any(|device| network.view(device).round.is_some_and(|round| round.finish.is_some()));
        match network.roll(60) {
            0..6 if has_finisher => network.is_cut_off.fill(false),
            0 => network.reload(player),
            1 => network.disconnect(player),
            2 => network.is_cut_off[player] = true,
            3..6 => network.is_cut_off[player] = false,
            _ if view.playing != Some(Playing::Open) => {}
            _ => {
                let device = &mut network.devices[player];
                if matches!(rules, Rules::Link { .. }) {
                    _ = device.link_pair()
                } else {
                    flip(device, &mut seen)
                }
                taken[player] += view.round.unwrap().pairs_left - round(&network, player).pairs_left;
            }
        }
        network.wait(TICK);
        if network.view(0).round.is_some_and(|round| round.is_over) {
            break;
        }
    }
    network.faults = 0;
    network.is_cut_off = vec![false; 3];
    network.wait(15_000);
    assert!(round(&network, 0).is_over, "seed {seed}");
    assert!([1, 2].iter().all(|&other| standings(&network, other) == standings(&network, 0)), "seed {seed}");
    (network, taken)
}

#[test]
fn on_a_bad_network_no_racer_loses_a_move_or_plays_one_twice() {
    for (seed, rules) in
        (0..24).zip([Rules::CLASSIC, FALLING, Rules::Memory { cols: 4, rows: 3 }].into_iter().cycle())
    {
        let (network, taken) = play_through_faults(rules, seed);
        let end = round(&network, 0);
        assert_eq!(taken, [end.pairs; 3], "seed {seed}");
        assert!(
            end.lines.iter().all(|line| line.pairs == end.pairs && line.entrant.time.is_some()),
            "seed {seed}"
        );
        assert!(end.lines.is_sorted_by_key(|line| (line.entrant.time, line.entrant.place)), "seed {seed}");
        assert!(network.devices.iter().all(|device| device.results().len() == 1), "seed {seed}");
    }
}

#[test]
fn on_a_bad_network_a_table_ends_alike_for_everyone() {
    for seed in 0..12 {
        let (network, _) = play_through_faults(TABLE, seed);
        assert_eq!(round(&network, 0).lines.iter().map(|line| line.pairs).sum::<usize>(), 6, "seed {seed}");
        assert!((0..3).all(|device| round(&network, device).pairs_left == 0), "seed {seed}");
    }
}

#[test]
fn a_stuck_board_is_reshuffled_alike_on_both_sides_and_costs_ten_seconds() {
    let costs = (0..12).map(|seed| {
        let mut network = Network::of(2, seed);
        network.host(RoomMessage::Choose(Choice::Board(FALLING)));
        network.start();
        while network.devices[1].link_pair() {}
        network.wait(2_000);
        let time = round(&network, 0).lines[0].entrant.time.unwrap();
        assert_eq!(network.devices[1].results()[0].time / 10_000, time / 10_000);
        assert_eq!(standings(&network, 0)[0], ("P1".into(), 12, (time < 10_000).then_some(1)));
        time / 10_000
    });
    assert!(costs.collect::<BTreeSet<_>>().is_superset(&[0, 1].into()));
}

#[test]
fn a_latecomer_watches_and_a_closed_tab_gets_its_seat_back_by_its_name() {
    let mut network = Network::of(2, 1);
    network.start();
    network.devices[1].link_pair();
    network.join("Late");
    assert_eq!((network.view(2).playing, standings(&network, 2)[0].1), (None, 1));
    network.disconnect(1);
    let address = network.devices[0].model().route.to_string();
    let device = &mut network.devices[1];
    device.tabs.clear();
    device.open_tab(&address);
    assert!(!device.model().store().everything().to_json().contains("secret"));
    device.send(RoomMessage::Join(device.model().room_entry().unwrap().name));
    network.wait(500);
    assert_eq!(network.devices[1].faces().len(), 34);
    network.host(RoomMessage::Host(HostAction::EndRound));
    network.wait(1_000);
    network.start();
    assert_eq!(network.devices[2].faces().len(), 36);
}

#[test]
fn a_board_too_large_for_the_stickers_takes_mahjong_tiles() {
    let mut network = Network::of(2, 1);
    network.host(RoomMessage::Choose(Choice::Board(Rules::Link {
        board: LinkBoard::Preset(Preset::Shisen),
        shift: Shift::None,
        covers: Covers::NONE,
    })));
    assert_eq!(network.view(1).setup.unwrap().0.theme, "mahjong");
    network.host(RoomMessage::Choose(Choice::Deck(DeckId::Stickers)));
    assert_eq!(network.view(1).setup.unwrap().0.rules, Rules::CLASSIC);
}

#[test]
fn a_long_deck_reaches_everyone_through_faults_and_what_was_confused_comes_back() {
    let mut network = Network::of(2, 3);
    let card = |n| (format!("front {n}"), format!("背{n}"));
    let deck = crate::device::stored_deck("own-a", "Long", (0..2_000).map(card));
    network.devices[0].decks.insert(deck.id.clone(), deck);
    network.devices[0].send(RoomMessage::Choose(Choice::Deck(DeckId::Own("own-a".into()))));
    network.wait(2 * TICK);
    assert_eq!(network.view(0).start, Start::NeedsDeck);
    network.reload(0);
    network.faults = 20;
    network.wait(90_000);
    network.faults = 0;
    network.wait(10_000);
    network.start();
    let names = |device: &Device| {
        device.looks().into_iter().map(|(_, look)| look.piece().unwrap().picture.name()).collect::<Vec<_>>()
    };
    let first = names(&network.devices[1]);
    assert_eq!((first.len(), &first), (20, &names(&network.devices[0])));
    let cells = network.devices[1].cells(|_| true);
    let front = first.iter().position(|name| name.starts_with('f')).unwrap();
    let wrong = first
        .iter()
        .position(|name| name.starts_with('背') && *name != first[front].replace("front ", "背"))
        .unwrap();
    network.devices[1].pick([cells[front], cells[wrong]]);
    network.wait(500);
    network.host(RoomMessage::Host(HostAction::EndRound));
    network.wait(1_000);
    let confused: Vec<String> =
        round(&network, 0).confused.iter().map(|confusion| confusion.card.front.name()).collect();
    assert_eq!(confused, [first[front].clone()]);
    network.start();
    let again: Vec<String> =
        names(&network.devices[1]).into_iter().filter(|name| first.contains(name)).collect();
    assert!(again.len() == 2 && confused.iter().all(|name| again.contains(name)));
}

#[test]
fn racers_share_their_ice_and_veils_and_a_shift_puts_the_ice_away() {
    let mut network = Network::of(2, 1);
    let both = Covers { ice: true, veils: true };
    let rules = with_covers(FALLING, both);
    assert!(matches!(rules, Rules::Link { shift: Shift::None, .. }));
    assert_eq!(with_shift(rules, Shift::Down), with_covers(FALLING, Covers { ice: false, ..both }));
    network.host(RoomMessage::Choose(Choice::Board(rules)));
    network.host(RoomMessage::Start);
    network.wait(5_000);
    let covered = |device: &Device| {
        [
            device.cells(|look| look.is_frozen),
            device.cells(|look| matches!(look.contents, Contents::Veiled(_))),
        ]
    };
    assert_eq!(covered(&network.devices[0]).map(|cells| cells.len()), [3, 3]);
    assert_eq!(covered(&network.devices[0]), covered(&network.devices[1]));
    let seed = network.devices[1].model().board().unwrap().deal;
    let Some(Dealt::Link(game)) = rules.deal(seed, 2) else { panic!() };
    for pair in game.solution().unwrap() {
        network.devices[1].pick(pair.cells());
        network.wait(700);
    }
    assert_eq!(standings(&network, 0)[0].1, 12);
}

#[test]
fn at_a_table_a_miss_is_seen_however_soon_the_next_player_picks() {
    let mut network = Network::of(3, 1);
    network.host(RoomMessage::Choose(Choice::Board(TABLE)));
    network.start();
    let on_turn = |network: &Network, device| {
        round(network, device).lines.iter().any(|line| line.is_me && line.is_on_turn)
    };
    let first = (0..3).find(|&device| on_turn(&network, device)).unwrap();
    let miss = network.devices[first].miss();
    network.wait(TICK);
    let second = (0..3).find(|&device| on_turn(&network, device)).unwrap();
    let next = network.devices[second].face_down()[0];
    network.devices[second].pick([next]);
    let shown = |network: &Network| {
        let others = [first, 3 - first - second].map(|device| network.devices[device].face_down());
        others.map(|down| [miss[0], miss[1], next].map(|cell| !down.contains(&cell)))
    };
    network.wait(7 * TICK);
    assert_eq!(shown(&network), [[true, true, false]; 2]);
    network.wait(2 * TICK);
    assert_eq!(shown(&network), [[false, false, true]; 2]);
}
