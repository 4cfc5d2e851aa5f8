//! A room as a state machine.
#![cfg(feature = "room")]

mod in_room;

use in_room::{GO, ask, hello, news, places, play, room_of};
use lianlian::link::battle::{Computers, Item};
use lianlian::room::protocol::{self, DeckLabel, Hello, Intent, Refusal, Reply, Request, SeatId, Setup};
use lianlian::room::{Covers, Dealt, LinkBoard, Pass, Room, Rules, Step, limits, pieces};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn playing(players: usize, rules: Rules) -> (Room, Vec<Pass>) {
    let (mut room, passes) = room_of(players);
    ask(&mut room, passes[0], Request::Choose(Setup { rules, ..Setup::default() }), 0).unwrap();
    ask(&mut room, passes[0], Request::Start { round: 1, cards: Vec::new() }, 0).unwrap();
    (room, passes)
}

fn solution(room: &Room) -> Vec<Step> {
    let deal = news(room).0.round.unwrap().deal;
    match deal.setup.rules.deal(deal.seed, deal.players).unwrap() {
        Dealt::Link(game) => game.solution().unwrap().iter().copied().map(Step::link).collect(),
        Dealt::Memory(game) => {
            let (mut cards, cols): (Vec<u8>, _) =
                ((0..game.cards().len() as u8).collect(), game.settings().cols);
            cards.sort_by_key(|&card| game.cards()[usize::from(card)].face);
            cards.into_iter().map(|card| Step::Flip(card / cols, card % cols)).collect()
        }
    }
}

#[test]
fn racers_are_placed_by_time_then_by_pairs_and_earn_a_point_for_each_one_beaten() {
    let (mut room, passes) = playing(5, Rules::CLASSIC);
    let steps = solution(&room);
    assert_eq!(ask(&mut room, passes[0], play(0, &steps), GO - 1), Err(Refusal::Illegal));
    for (racer, count, at) in
        [(3, 18, 9_000), (0, 5, 10_000), (1, 18, 20_000), (2, 5, 30_000), (3, 18, 40_000)]
    {
        ask(&mut room, passes[racer], play(0, &steps[..count]), GO + at).unwrap();
    }
    assert_eq!(
        (places(&room), room.next_due(50_000)),
        (vec![None, Some(2), None, Some(1), None], GO + 180_000)
    );
    assert_eq!(ask(&mut room, passes[0], play(5, &steps[5..]), GO + 180_000), Err(Refusal::Illegal));
    assert_eq!(places(&room), [3, 2, 3, 1, 5].map(Some));
    let (roster, progress) = news(&room);
    assert_eq!(
        (progress.pairs, roster.round.unwrap().entrants[3].time),
        (vec![5, 18, 5, 18, 0], Some(9_000))
    );
    assert!(roster.players.iter().map(|player| (player.points, player.wins)).eq([
        (1, 0),
        (3, 0),
        (1, 0),
        (4, 1),
        (0, 0)
    ]));
}

fn tally(room: &Room) -> Vec<(u32, u32)> {
    news(room).0.players.iter().map(|player| (player.points, player.wins)).collect()
}

#[test]
fn a_removed_player_has_no_place_whenever_they_are_removed() {
    for is_over in [false, true] {
        let (mut room, passes) = playing(3, Rules::CLASSIC);
        let steps = solution(&room);
        ask(&mut room, passes[2], play(0, &steps), GO + 1).unwrap();
        ask(&mut room, passes[1], play(0, &steps[..2]), GO + 2).unwrap();
        let mut requests = [Request::Remove(passes[2].seat), Request::End { round: 1 }];
        if is_over {
            requests.reverse();
        }
        for request in requests {
            ask(&mut room, passes[0], request, GO + 3).unwrap();
        }
        assert_eq!((places(&room), tally(&room)), (vec![Some(2), Some(1), None], vec![(0, 0), (1, 1)]));
        assert_eq!(news(&room).0.round.unwrap().entrants[2].name, "");
    }
}

#[test]
fn a_race_waits_for_someone_who_has_gone_only_while_another_still_plays() {
    let (mut room, passes) = playing(3, Rules::CLASSIC);
    let (steps, is_over) = (solution(&room), |room: &Room| news(room).0.round.unwrap().is_over);
    room.lose(passes[2], GO);
    ask(&mut room, passes[0], play(0, &steps), GO + 20_000).unwrap();
    assert!(!is_over(&room));
    room.lose(passes[1], GO + 30_000);
    let due = room.next_due(GO + 30_000);
    assert_eq!((due, is_over(&room)), (GO + 30_000 + limits::GRACE, false));
    room.advance(due);
    assert_eq!(places(&room), [1, 3, 3].map(Some));
}

#[test]
fn a_race_outlasts_a_network_that_fails_for_everyone() {
    let (mut room, passes) = playing(2, Rules::CLASSIC);
    passes.iter().for_each(|&pass| room.lose(pass, GO));
    let back = room.enter(&hello("1"), GO + 60_000).unwrap();
    let steps = solution(&room);
    ask(&mut room, back, play(0, &steps), GO + 60_000).unwrap();
    assert_eq!(places(&room), [2, 1].map(Some));
}

#[test]
fn nobody_is_first_with_no_pair() {
    let (mut room, passes) = playing(3, Rules::CLASSIC);
    ask(&mut room, passes[0], Request::End { round: 1 }, GO).unwrap();
    assert_eq!((places(&room), tally(&room)), (vec![Some(3); 3], vec![(0, 0); 3]));
    for pass in &passes[1..] {
        ask(&mut room, passes[0], Request::Remove(pass.seat), GO).unwrap();
    }
    assert_eq!(places(&room), [None; 3]);
}

#[test]
fn a_round_can_have_no_time_limit() {
    let (mut room, passes) = room_of(2);
    ask(&mut room, passes[0], Request::Choose(Setup { seconds: None, ..Setup::default() }), 0).unwrap();
    ask(&mut room, passes[0], Request::Start { round: 1, cards: Vec::new() }, 0).unwrap();
    let steps = solution(&room);
    ask(&mut room, passes[1], play(0, &steps), 3_600_000).unwrap();
    assert_eq!(places(&room), [None, Some(1)]);
}

#[test]
fn a_table_keeps_to_its_turns_skips_whoever_has_gone_and_seats_the_waiting_next() {
    let (mut room, passes) = playing(5, Rules::Table { cols: 3, rows: 2 });
    let steps = solution(&room);
    assert_eq!(ask(&mut room, passes[1], play(0, &steps[..1]), GO), Err(Refusal::Illegal));
    assert_eq!(
        ask(&mut room, passes[0], play(0, &[steps[0], steps[2], steps[4]]), GO),
        Err(Refusal::Illegal)
    );
    assert_eq!(ask(&mut room, passes[0], play(0, &[Step::Skip]), GO), Err(Refusal::Illegal));
    ask(&mut room, passes[0], play(0, &steps[..3]), GO).unwrap();
    room.lose(passes[0], GO);
    ask(&mut room, passes[1], Request::Leave, GO).unwrap();
    assert_eq!((room.next_due(GO), news(&room).1.log.len()), (GO + limits::GRACE, 3));
    ask(&mut room, passes[2], play(5, &steps[2..]), GO + limits::GRACE).unwrap();
    assert_eq!((news(&room).1.pairs, places(&room)), (vec![1, 0, 2, 0], [2, 4, 1, 4].map(Some).into()));
    room.enter(&hello("5"), 20_000).unwrap();
    let host = room.enter(&hello("0"), 20_000).unwrap();
    ask(&mut room, host, Request::Start { round: 2, cards: Vec::new() }, 20_000).unwrap();
    assert!(
        news(&room).0.round.unwrap().entrants.iter().map(|entrant| &entrant.name).eq(["5", "0", "2", "4"])
    );
}

#[test]
fn a_battle_takes_no_item_that_it_did_not_give_and_ends_with_its_first_clear_board() {
    let (mut room, passes) = playing(2, Rules::BATTLE);
    let steps = solution(&room);
    assert_eq!(ask(&mut room, passes[0], play(0, &[Step::Use(0, Item::Bomb)]), GO), Err(Refusal::Illegal));
    ask(&mut room, passes[0], play(0, &steps[..8]), GO + 1).unwrap();
    assert_eq!(
        news(&room).1.battle.unwrap().fighters()[0].items,
        [None; 3],
        "pairs that come together are no combo"
    );
    ask(&mut room, passes[1], play(0, &steps), GO + 2).unwrap();
    assert_eq!(ask(&mut room, passes[0], play(8, &steps[8..]), GO + 3), Err(Refusal::Illegal));
    assert_eq!(places(&room), [Some(2), Some(1)]);
}

#[test]
fn a_battle_is_refused_on_a_board_that_a_move_could_spoil() {
    let (mut room, passes) = room_of(2);
    let rules = Rules::Battle {
        board: LinkBoard::Preset(lianlian::link::Preset::Shisen),
        computers: Computers::NONE,
    };
    assert_eq!(
        ask(&mut room, passes[0], Request::Choose(Setup { rules, ..Setup::default() }), 0),
        Err(Refusal::Illegal)
    );
}

#[test]
fn only_a_secret_gives_its_seat_and_only_the_host_has_powers() {
    let (mut room, passes) = room_of(3);
    let start = Request::Start { round: 1, cards: Vec::new() };
    let powers = [
        Request::Lock(true),
        Request::Remove(passes[2].seat),
        Request::Choose(Setup::default()),
        Request::End { round: 1 },
    ];
    assert!(
        powers
            .iter()
            .chain([&start])
            .all(|power| ask(&mut room, passes[1], power.clone(), 0) == Err(Refusal::NotHost))
    );
    assert_eq!(room.enter(&Hello { secret: "x".repeat(16), ..hello("0") }, 0), Err(Refusal::NameTaken));
    assert_eq!(room.enter(&Hello { intent: Intent::Create, ..hello("9") }, 0), Err(Refusal::CodeTaken));
    ask(&mut room, passes[0], Request::Lock(true), 0).unwrap();
    assert_eq!(room.enter(&hello("2"), 0).unwrap().seat, passes[2].seat);
    assert_eq!(ask(&mut room, passes[2], Request::Leave, 0), Err(Refusal::Elsewhere));

    room.lose(passes[0], 0);
    assert!(
        powers
            .into_iter()
            .all(|power| ask(&mut room, passes[1], power, limits::GRACE) == Err(Refusal::NotHost))
    );
    ask(&mut room, passes[1], start, limits::GRACE).unwrap();
    let host = room.enter(&hello("0"), 9_000).unwrap();
    assert_eq!(news(&room).0.starter, host.seat);
    ask(&mut room, host, Request::Leave, 9_000).unwrap();
    assert_eq!(news(&room).0.host, passes[1].seat);
}

#[test]
fn limits_are_kept_and_rooms_expire() {
    let (mut room, passes) = room_of(limits::GUESTS + 1);
    assert_eq!(room.enter(&hello("more"), 0), Err(Refusal::Full));
    room.lose(passes[9], 0);
    for name in [" \u{202e}\n", "\u{3164}", &"长".repeat(limits::NAME + 1)] {
        assert_eq!(
            room.enter(&Hello { name: name.into(), ..hello("x") }, limits::GRACE),
            Err(Refusal::BadName)
        );
    }
    let last = room.enter(&hello("more"), limits::GRACE).unwrap();
    let with_deck =
        |bytes| Request::Choose(Setup { deck: Some(DeckLabel { id: 1, bytes }), ..Setup::default() });
    assert_eq!(ask(&mut room, passes[0], with_deck(limits::DECK + 1), 9_000), Err(Refusal::DeckTooLarge));
    assert_eq!(room.handle(passes[0], with_deck(100), 99, 9_000), Err(Refusal::NoSpaceForDeck));
    assert_eq!(room.expires_at(), limits::LONGEST_IDLE);
    passes.into_iter().chain([last]).for_each(|pass| room.lose(pass, 10_000));
    assert_eq!(room.expires_at(), 10_000 + limits::LONGEST_EMPTY);
}

#[test]
fn a_deck_is_cut_between_characters_into_pieces_that_fit_a_message() {
    let text = "\"\\猫🐈".repeat(9_000) + &"\"".repeat(40_000);
    assert_eq!(pieces(&text).collect::<String>(), text);
    let upload =
        |text: &str| protocol::write(&Request::Upload { deck: u32::MAX, piece: 999, text: text.into() });
    assert!(pieces(&text).all(|piece| upload(piece).len() <= limits::MESSAGE));
}

#[test]
fn every_version_reads_the_others_hello_and_refusal() {
    assert_eq!(Hello::read(r#"{"version":99,"seat":{}}"#), Err(Refusal::OtherVersion));
    assert_eq!(protocol::write(&Reply::Refused(Refusal::OtherVersion)), r#"{"refused":"other-version"}"#);
}

fn any_request() -> impl Strategy<Value = Request> {
    let side = || prop_oneof![0..8_u8, any::<u8>()];
    let step = prop_oneof![
        any::<[u8; 4]>().prop_map(|[a, b, c, d]| Step::Link([a % 3, b % 3], [c % 3, d % 3])),
        (side(), side()).prop_map(|(row, col)| Step::Flip(row % 3, col)),
        (side(), prop::sample::select(Item::ALL)).prop_map(|(slot, item)| Step::Use(slot, item)),
        Just(Step::Skip),
        (0..5_u8, 0..5_u8).prop_map(|(front, back)| Step::Pair(front, back)),
    ];
    let rules = (side(), side(), 0..5).prop_map(|(cols, rows, game)| match game {
        0 => Rules::Link {
            board: LinkBoard::Pairs { cols, rows },
            shift: lianlian::link::Shift::Down,
            covers: Covers::NONE,
        },
        1 => Rules::Memory { cols, rows },
        2 => Rules::Battle { board: LinkBoard::Pairs { cols, rows }, computers: Computers::USUAL },
        3 => Rules::Class { per_board: cols },
        _ => Rules::Table { cols, rows },
    });
    let (place, deck) = (|| prop_oneof![0..3_usize, any::<usize>()], prop::option::weighted(0.1, 0..4_usize));
    let setup = (rules, prop::option::weighted(0.9, 0..40_u16), deck).prop_map(|(rules, seconds, bytes)| {
        Setup { rules, seconds, deck: bytes.map(|bytes| DeckLabel { id: 0, bytes }), ..Setup::default() }
    });
    prop_oneof![
        6 => (0..3_u32, place(), prop::collection::vec(step, 0..3)).prop_map(|(round, from, steps)| Request::Play { round, from, steps }),
        4 => setup.prop_map(Request::Choose),
        2 => (0..3_u32, prop::collection::vec(any::<u16>(), 0..6)).prop_map(|(round, cards)| Request::Start { round, cards }),
        1 => (0..3_u32, prop::collection::vec(0..4_u8, 0..3)).prop_map(|(round, faces)| Request::Confuse { round, faces }),
        1 => (place(), "a{0,3}").prop_map(|(piece, text)| Request::Upload { deck: 0, piece, text }),
        1 => place().prop_map(|piece| Request::Fetch { deck: 0, piece }),
        1 => (0..3_u32).prop_map(|round| Request::End { round }),
        1 => (0..3_u32, any::<bool>()).prop_map(|(round, is_paused)| Request::Pause { round, is_paused }),
        1 => (0..3_u32, any::<u16>()).prop_map(|(round, seconds)| Request::Extend { round, seconds }),
        1 => (0..3_u32).prop_map(|round| Request::Report { round }),
        1 => (0..4_u32, "[01a ]{0,2}").prop_map(|(seat, name)| Request::Rename(SeatId(seat), name)),
        1 => prop::collection::vec("[a ]{0,2}", 0..3).prop_map(Request::GiveNames),
        1 => side().prop_map(|count| Request::MakeTeams { count, seed: 1 }),
        1 => (0..4_u32, side()).prop_map(|(seat, team)| Request::SetTeam(SeatId(seat), team)),
        1 => any::<bool>().prop_map(Request::Watch),
        1 => (0..20_u32).prop_map(|seat| if seat == 19 { Request::Leave } else { Request::Remove(SeatId(seat)) }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn what_is_refused_changes_nothing_and_news_changes_only_with_its_serial(
        script in prop::collection::vec((prop_oneof![Just(0), 0..3_usize], any_request(), 0..2_000_u64), 0..120),
    ) {
        let ((mut room, passes), mut now) = (room_of(3), 0);
        for (player, request, wait) in script {
            now += wait;
            room.advance(now);
            let (before, (roster, progress)) = (format!("{room:?}"), news(&room));
            if ask(&mut room, passes[player], request, now).is_err() {
                prop_assert_eq!(format!("{room:?}"), before);
            }
            let after = news(&room);
            prop_assert!(after.0.serial > roster.serial || after.0 == roster);
            prop_assert!(after.1.serial > progress.serial || after.1 == progress);
        }
    }
}
