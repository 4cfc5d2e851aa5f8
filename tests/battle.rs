//! Battle: items, computers and saves.

#[path = "../benches/common/battles.rs"]
mod battles;

use lianlian::CodeError;
use lianlian::link::battle::Strength::{Gentle, Steady, Swift};
use lianlian::link::battle::{Action, Attack, Battle, Computers, Event, Fighter, Game, Item, deal_options};
use lianlian::link::{Budget, Preset, Refusal, Shift, Status, Verdict, solve};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn among_people(players: usize, seed: u64) -> Battle {
    Battle::new(&deal_options().deal(seed).unwrap().board, vec![None; players], seed).unwrap()
}

fn link(battle: &mut Battle, player: usize, at: u64) {
    let action = Action::Link(battle.board(player).moves()[0]);
    battle.act(Event { at, player, action }).unwrap();
}

fn use_item(battle: &mut Battle, player: usize, slot: usize, at: u64) -> Result<(), Refusal> {
    battle.act(Event { at, player, action: Action::Use(slot) })
}

fn fighter(battle: &Battle, player: usize) -> &Fighter {
    &battle.standings().fighters()[player]
}

fn items(battle: &Battle, player: usize) -> Vec<Item> {
    fighter(battle, player).items.iter().flatten().map(|&(item, _)| item).collect()
}

/// Player 0 leads with nine pairs, player 1 follows with six, and player 2 has none. It is 20 seconds in.
fn with_items(wanted: impl Fn(&[Item], &[Item]) -> bool) -> Battle {
    let played = |seed| {
        let mut battle = among_people(3, seed);
        for (player, second) in [0; 9].into_iter().chain([1; 6]).zip(1..) {
            link(&mut battle, player, 1000 * second);
        }
        battle
    };
    (0..500).map(played).find(|battle| wanted(&items(battle, 0), &items(battle, 1))).unwrap()
}

proptest! {
    #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_items_in_any_order_spoil_a_board(
        seed: u64,
        players in 2..=6usize,
        turns in prop::collection::vec((0..6usize, 0..8usize, 0..600u64), 300),
    ) {
        let (mut battle, mut at, mut used) = (among_people(players, seed), 0, 0);
        for (player, choice, wait) in turns {
            let (player, moves) = (player % players, battle.board(player % players).moves());
            if battle.winner().is_some() {
                break;
            }
            at += wait;
            if choice < Fighter::SLOTS {
                used += u32::from(use_item(&mut battle, player, choice, at).is_ok());
            } else {
                let action = Action::Link(moves[choice % moves.len()]);
                battle.act(Event { at, player, action }).unwrap();
            }
            for board in (0..players).map(|player| battle.board(player)) {
                prop_assert!(matches!(solve(board, Budget::steps(100_000)), Verdict::Solvable(_)));
            }
        }
        prop_assert!(used > 0);
    }
}

#[test]
fn a_board_that_a_move_could_spoil_makes_no_battle() {
    for options in [Preset::Shisen.options(), deal_options().shift(Shift::Down)] {
        assert_eq!(Battle::new(&options.deal(1).unwrap().board, vec![None; 2], 1), None);
    }
    let board = deal_options().deal(1).unwrap().board;
    assert!([1, 7].iter().all(|&players| Battle::new(&board, vec![None; players], 1).is_none()));
}

#[test]
fn four_quick_pairs_earn_an_item_and_two_from_behind() {
    let mut battle = among_people(2, 1);
    for at in [1_000, 6_001, 6_500, 6_500, 6_800, 7_000] {
        link(&mut battle, 0, at);
    }
    assert_eq!(items(&battle, 0), [], "a slow pair, and two at once, each begin a combo afresh");
    link(&mut battle, 0, 12_000);
    assert_eq!(items(&battle, 0).len(), 1);
    link(&mut battle, 1, 12_000);
    link(&mut battle, 1, 13_000);
    assert_eq!(items(&battle, 1).len(), 1);
    for second in 14..28 {
        link(&mut battle, 0, 1000 * second);
    }
    assert_eq!(items(&battle, 0).len(), Fighter::SLOTS);
}

#[test]
fn an_attack_reaches_the_leader_and_the_next_one_waits() {
    let mut battle = with_items(|_, second| second[0].is_attack() && second[1].is_attack());
    use_item(&mut battle, 1, 0, 20_000).unwrap();
    let attack = fighter(&battle, 0).attack_at(25_999).unwrap();
    assert_eq!(
        (attack.from, fighter(&battle, 0).attack_at(26_000), fighter(&battle, 2).attack),
        (1, None, None)
    );
    let open_at = 20_000 + Attack::LENGTH + Attack::RESPITE;
    assert_eq!(use_item(&mut battle, 1, 1, open_at - 1), Err(Refusal::NoneLeft));
    assert_eq!(use_item(&mut battle, 1, 1, open_at), Ok(()));
    assert_eq!(use_item(&mut battle, 1, 0, 60_000), Err(Refusal::NoneLeft));
}

#[test]
fn a_shield_stops_one_attack_and_a_bomb_takes_one_pair() {
    let mut battle = with_items(|first, second| {
        first[0] == Item::Shield && second[0].is_attack() && second[1] == Item::Bomb
    });
    use_item(&mut battle, 0, 0, 20_000).unwrap();
    use_item(&mut battle, 1, 0, 21_000).unwrap();
    let leader = fighter(&battle, 0);
    assert!(leader.attack.unwrap().was_stopped && leader.attack_at(21_000).is_none() && !leader.has_shield);
    use_item(&mut battle, 1, 1, 22_000).unwrap();
    assert_eq!((fighter(&battle, 1).pairs(), battle.board(1).tiles().count()), (7, 34));
}

#[test]
fn one_who_is_out_is_not_attacked() {
    let mut battle = with_items(|_, second| second[0].is_attack());
    battle.withdraw(0);
    use_item(&mut battle, 1, 0, 20_000).unwrap();
    assert!(fighter(&battle, 0).attack.is_none() && fighter(&battle, 2).attack.is_some());
    assert_eq!(battle.standings().rank(1), 1);
}

#[test]
fn a_computer_takes_no_tile_that_is_veiled() {
    let mut under_veils = 0;
    for seed in 0..40 {
        let mut battle = battles::between(&[Swift, Swift], seed);
        while let Some(event) = battle.planned() {
            let attack = fighter(&battle, event.player).attack_at(event.at);
            if let (Action::Link(pair), Some(attack)) =
                (event.action, attack.filter(|attack| attack.at < event.at))
            {
                assert!(attack.veils(battle.board(event.player)).all(|cell| !pair.cells().contains(&cell)));
                under_veils += u32::from(attack.item == Item::Veils);
            }
            battle.act(event).unwrap();
        }
    }
    assert!(under_veils > 10, "{under_veils}");
}

#[test]
fn the_stronger_computer_usually_wins() {
    for pair in [[Steady, Gentle], [Swift, Steady]] {
        let wins = (0..100).filter(|&seed| battles::play_out(battles::between(&pair, seed)).0 == 0).count();
        assert!(wins >= 85, "{pair:?}: {wins}");
    }
}

#[test]
fn a_save_or_a_pause_changes_nothing_that_follows() {
    let mut whole = Game::deal(Computers::new(3, Swift).unwrap(), 5).unwrap();
    whole.start(0);
    let mut broken = whole.clone();
    for second in 1..=120 {
        let now = 1000 * second;
        broken = Game::load(&broken.save(now)).unwrap();
        broken.start(now);
        for game in [&mut whole, &mut broken] {
            if second % 3 == 0 {
                let _ = game.play(game.battle().board(Game::PLAYER).moves()[0], now);
                let _ = game.use_item(0, now);
            }
        }
    }
    assert_eq!((whole.status(), whole.save(0)), (Status::Lost, broken.save(0)));
    assert!(
        whole.events().iter().any(|event| event.player == Game::PLAYER && event.action == Action::Use(0))
    );

    let mut paused = Game::deal(Computers::USUAL, 5).unwrap();
    paused.start(0);
    paused.pause(100);
    assert!(!paused.advance(600_000));
    assert_eq!(paused.play(paused.first_board().moves()[0], 600_000), Err(Refusal::NotPlaying));
}

#[test]
fn a_released_code_still_plays() {
    let code = include_str!("fixtures/battle-v1.txt").trim();
    let game = Game::load(code).unwrap();
    assert_eq!((game.status(), game.computers().count, game.save(0).as_str()), (Status::Lost, 3, code));
    assert_eq!(Game::load(&code[..code.len() - 9]), Err(CodeError::Damaged));
}
