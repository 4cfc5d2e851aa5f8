mod common;

use common::{clears, drawn, pair, seeded};
use lianlian::link::*;
use lianlian::{Cell, CodeError, Date};
use proptest::prelude::*;

const T0: u64 = 1_000_000;

fn classic() -> (Game, Vec<Move>) {
    let deal = Preset::Classic.options().deal(1).unwrap();
    (Game::dealt(Settings::CLASSIC, deal.clone()), deal.solution)
}

fn started(settings: Settings, rows: &str) -> Game {
    let mut game = Game::new(settings, drawn(rows, false, Shift::None));
    game.start(0);
    game
}

fn free(rows: &str) -> Game {
    started(Settings::free(Clock::CountUp), rows)
}

#[test]
fn nothing_happens_before_start_and_the_clock_starts_at_sixty() {
    let (mut game, moves) = classic();
    assert_eq!(game.play(moves[0], T0), Err(Refusal::NotPlaying));
    assert_eq!(Hand::default().pick(&mut game, moves[0].cells()[0], T0), Pick::Ignored);
    assert_eq!((game.status(T0), game.time_left(T0)), (Status::Ready, Some(60_000)));
    game.start(T0);
    assert_eq!((game.elapsed(T0), game.time_left(T0 + 12_345)), (0, Some(47_655)));
}

#[test]
fn pause_stops_the_clock_and_refuses_moves() {
    let (mut game, moves) = classic();
    game.start(T0);
    game.pause(T0 + 1000);
    assert_eq!(game.play(moves[0], T0 + 2000), Err(Refusal::NotPlaying));
    assert_eq!((game.status(T0 + 900_000), game.elapsed(T0 + 900_000)), (Status::Paused, 1000));
    game.start(T0 + 900_000);
    assert_eq!(game.elapsed(T0 + 900_500), 1500);
}

#[test]
fn a_pair_scores_one_and_nothing_restarts_the_clock_after_a_win() {
    let (mut game, moves) = classic();
    game.start(T0);
    for (score, &pair) in (1..).zip(&moves) {
        game.play(pair, T0 + 59_999).unwrap();
        assert_eq!(game.score(), score);
    }
    game.start(T0 + 70_000);
    assert_eq!(game.undo(T0 + 70_000), Err(Refusal::NotPlaying));
    assert_eq!((game.status(T0 * 2), game.elapsed(T0 * 2), game.is_assisted()), (Status::Won, 59_999, false));
}

#[test]
fn a_move_at_the_deadline_does_not_count_and_a_loss_can_be_finished_without_the_clock() {
    let (mut game, moves) = classic();
    game.start(T0);
    assert_eq!(game.play(moves[0], T0 + 60_000), Err(Refusal::NotPlaying));
    assert_eq!((game.status(T0 + 60_000), game.elapsed(T0 * 2)), (Status::Lost, 60_000));
    assert_eq!(game.again(), classic().0);
    game.drop_clock(T0 * 2);
    game.play(moves[0], T0 * 2 + 500).unwrap();
    assert_eq!(
        (game.elapsed(T0 * 2 + 500), game.time_left(T0 * 3), game.is_assisted()),
        (60_500, None, true)
    );
}

#[test]
fn a_clock_that_is_set_back_takes_no_time_away() {
    let (mut game, moves) = classic();
    game.start(T0);
    game.play(moves[0], T0 + 5000).unwrap();
    game.play(moves[1], 7).unwrap();
    assert_eq!(game.elapsed(1007), 6000);
}

#[test]
fn selecting() {
    let at = |col| Cell::new(0, col);
    let (mut game, mut hand) = (free("AAB.#B"), Hand::default());
    let picks = [0, 3, 4, 0, 0, 2, 2, 5].map(|col| hand.pick(&mut game, at(col), 0));
    let missed = |col, why| Pick::Missed(at(col), why);
    assert_eq!(
        picks,
        [
            Pick::Held,
            Pick::Ignored,
            Pick::Ignored,
            Pick::Released,
            Pick::Held,
            missed(0, MoveError::DifferentFaces),
            Pick::Held,
            missed(2, MoveError::NoPath)
        ]
    );
    let mut keeping = Hand::new(true);
    let picks = [2, 1, 0].map(|col| keeping.pick(&mut game, at(col), 0));
    assert!(matches!(picks[2], Pick::Linked(_)) && keeping.held().is_none() && game.score() == 1);
}

#[test]
fn the_clock_runs_on_through_getting_stuck_and_undoing() {
    let mut game = free("CCAB ..BA");
    game.play(pair([0, 0, 0, 1]), 1000).unwrap();
    assert!(game.is_stuck());
    game.undo(2000).unwrap();
    assert_eq!(
        (game.status(5000), game.elapsed(5000), game.score(), game.can_redo()),
        (Status::Playing, 5000, 0, true)
    );
    game.redo(6000).unwrap();
    game.shuffle(1, 7000).unwrap();
    assert!(clears(game.board(), game.solution().unwrap()) && game.is_assisted());
}

#[test]
fn advice_tells_a_lost_game_and_the_way_back() {
    let options = Preset::ShisenSmall.options().shift(Shift::Down).difficulty(Difficulty::Hard);
    let played_carelessly = |seed| {
        let mut game = Game::dealt(Settings::free(Clock::None), options.deal(seed).unwrap());
        game.start(0);
        while let Some(&pair) = game.board().moves().first() {
            game.play(pair, 0).unwrap();
        }
        game
    };
    let mut game = (0..).map(played_carelessly).find(Game::is_stuck).unwrap();
    assert!(matches!(game.clone().advise(Study::default()), Advice::Unsure { rewind: Some(_) }));
    let Advice::Lost { rewind: Some(steps) } = game.advise(game.study(100_000_000)) else { panic!() };
    (1..steps).for_each(|_| game.undo(0).unwrap());
    assert_eq!(solve(game.board(), Budget::steps(1 << 30)), Verdict::Impossible);
    game.undo(0).unwrap();
    while let Advice::Play(pair) = game.advise(Study::default()) {
        game.play(pair, 0).unwrap();
    }
    assert_eq!(game.status(0), Status::Won);
}

#[test]
fn a_solution_for_another_board_is_not_believed() {
    let mut game = free("AB BA");
    let mut study = Study::default();
    study.winnable = Some((0, vec![pair([0, 0, 1, 1])]));
    assert_eq!(game.advise(study), Advice::Unsure { rewind: None });
}

#[test]
fn a_thousand_hints_change_nothing_but_the_mark() {
    let (mut game, _) = classic();
    game.start(0);
    game.use_help(Help::Hint, 0).unwrap();
    let code = game.save(0);
    (0..1000).for_each(|_| game.use_help(Help::Hint, 0).unwrap());
    assert!(game.save(0) == code && game.is_assisted());
}

#[test]
fn the_journey_has_bonus_time_combos_stocks_and_stars() {
    let level = Level::new(1).unwrap();
    let mut game = started(Settings::journey(level), "AABBCCDD");
    for (col, at) in [(0, 1000), (2, 2000), (4, 9000)] {
        game.play(pair([0, col, 0, col + 1]), at).unwrap();
    }
    assert_eq!(
        (game.score(), game.time_left(9000)),
        (10 + 20 + 10, Some(level.time() + 3 * Level::BONUS - 9000))
    );
    let finished_at = |at| {
        let mut game = game.clone();
        game.play(pair([0, 6, 0, 7]), at).unwrap();
        game.stars()
    };
    assert_eq!([finished_at(level.time()), finished_at(level.time() + 1)], [Some(3), Some(2)]);
    assert_eq!([(); 4].map(|()| game.use_help(Help::Hint, 9000).is_ok()), [true, true, true, false]);
    assert_eq!([game.shuffle(0, 9000), game.shuffle(0, 9000)], [Ok(()), Err(Refusal::NoneLeft)]);
    assert_eq!(game.use_help(Help::Solution, 9000), Err(Refusal::NoneLeft));
}

#[test]
fn with_no_shuffle_left_a_stuck_board_is_reshuffled_for_a_star() {
    let mut game = started(Settings::journey(Level::new(1).unwrap()), "CCAB ..BA");
    game.shuffle(0, 0).unwrap();
    game.undo(0).unwrap();
    assert_eq!(game.shuffles_left(), Some(0));
    game.play(pair([0, 0, 0, 1]), 0).unwrap();
    assert_eq!((game.depth(), game.is_stuck()), (2, false));
    game.solution().unwrap().to_vec().into_iter().for_each(|pair| game.play(pair, 0).unwrap());
    assert_eq!(game.stars(), Some(2));
}

#[test]
fn a_reshuffle_that_is_undone_and_comes_again_costs_one_star() {
    let mut game = started(Settings::journey(Level::new(1).unwrap()), "CCAB ..BA");
    game.shuffle(0, 0).unwrap();
    game.undo(0).unwrap();
    for _ in 0..3 {
        game.play(pair([0, 0, 0, 1]), 0).unwrap();
        game.undo(0).and_then(|()| game.undo(0)).unwrap();
    }
    game.play(pair([0, 0, 0, 1]), 0).unwrap();
    game.solution().unwrap().to_vec().into_iter().for_each(|pair| game.play(pair, 0).unwrap());
    assert_eq!([game.stars(), Game::load(&game.save(0)).unwrap().stars()], [Some(2); 2]);
}

#[test]
fn the_daily_board_goes_by_the_date_alone() {
    let board =
        |days, seed| Game::deal(Settings::daily(Date::from_days(days)), seed).unwrap().board().clone();
    assert_eq!(board(20_812, 1), board(20_812, 2));
    assert_ne!(board(20_812, 1), board(20_819, 1));
}

#[test]
fn a_slow_18_by_8_game_is_shared_in_well_under_1000_characters_and_any_cut_is_noticed() {
    let deal = Preset::Shisen.options().deal(1).unwrap();
    let mut game = Game::new(Settings::free(Clock::CountUp), deal.board);
    game.start(0);
    (1..).zip(deal.solution).for_each(|(number, pair)| game.play(pair, number * 300_000).unwrap());
    let code = game.share(0);
    assert!(code.len() < 800, "{}", code.len());
    assert!((0..code.len()).all(|end| Game::load(&code[..end]) == Err(CodeError::Damaged)));
    assert_eq!(lianlian::memory::Game::load(&code), Err(CodeError::OtherGame));
}

#[test]
fn classic_with_another_clock_is_assisted() {
    let mut settings = Settings::CLASSIC;
    settings.clock = Clock::Countdown(600_000);
    assert!(Game::deal(settings, 1).unwrap().is_assisted());
}

#[test]
fn restart_in_free_play_deals_the_same_tiles_under_the_same_rules() {
    let game = Game::new(Settings::free(Clock::None), drawn("AB#. BA..", false, Shift::None));
    let again = game.deal_again(1).unwrap();
    assert!(clears(again.board(), again.solution().unwrap()) && !again.board().ring());
    assert_eq!((again.board().tiles().count(), again.board().get(Cell::new(0, 2))), (4, Some(Slot::Wall)));
}

#[test]
fn a_record_that_fills_up_can_still_be_won_saved_and_loaded() {
    type Act = fn(&mut Game, u64) -> Result<(), Refusal>;
    let shuffle: Act = |game, now| game.shuffle(now, now);
    let waver: Act = |game, now| if game.can_redo() { game.redo(now) } else { game.undo(now) };
    for (side, act) in [(4, shuffle), (20, shuffle), (20, waver)] {
        let mut game =
            Game::dealt(Settings::free(Clock::None), DealOptions::new(side, side, 8).deal(1).unwrap());
        game.start(0);
        game.shuffle(0, 0).unwrap();
        let (now, refusal) = (1..).find_map(|now| Some((now, act(&mut game, now).err()?))).unwrap();
        assert_eq!(refusal, Refusal::RecordFull);
        game.solution().unwrap().to_vec().into_iter().for_each(|pair| game.play(pair, now).unwrap());
        assert_eq!(Game::load(&game.save(now)).map(|game| game.status(now)), Ok(Status::Won));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_game_is_saved_and_shared_whole(level in 1..14u32, seed: u64, acts in prop::collection::vec((0..14usize, 0..4000u64), 0..50)) {
        let level = Level::new(level).unwrap();
        let mut game = Game::deal(Settings::journey(level), seed).unwrap();
        let mut now = 0;
        game.start(now);
        for (act, wait) in acts {
            now += wait;
            let _ = match act {
                0..3 => game.undo(now),
                3 => game.redo(now),
                4 => game.shuffle(wait, now),
                5 => game.use_help(Help::Hint, now),
                _ if wait < 40 => {
                    game.drop_clock(now);
                    Ok(())
                }
                _ => game.board().moves().get(act % 2).map_or(Ok(()), |&pair| game.play(pair, now)),
            };
        }
        game.pause(now);
        let outward = |game: &Game| (game.board().clone(), game.score(), game.is_assisted(), game.moves().collect::<Vec<_>>());
        let (saved, shared) = (Game::load(&game.save(now)).unwrap(), Game::load(&game.share(now)).unwrap());
        prop_assert_eq!((outward(&saved), saved.status(0), saved.time_left(0), saved.can_redo()), (outward(&game), game.status(0), game.time_left(0), game.can_redo()));
        prop_assert_eq!(saved.save(0), game.save(0));
        prop_assert_eq!((outward(&shared), shared.can_redo()), (outward(&game), false));
    }
}
