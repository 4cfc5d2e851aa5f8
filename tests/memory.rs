#[path = "../benches/common/duel.rs"]
mod duel;

use std::collections::HashSet;

use lianlian::memory::*;
use lianlian::{Cell, Date};

fn cells(game: &Game) -> Vec<Cell> {
    (0..game.settings().rows)
        .flat_map(|row| (0..game.settings().cols).map(move |col| Cell::new(row, col)))
        .collect()
}

/// The cards, seen by turning each in a game of its own.
fn cards(game: &Game) -> Vec<Card> {
    let card = |cell| {
        let mut game = playing(game.again());
        game.pick(cell, 0);
        let Some(Showing::Up(card)) = game.showing(cell, 0) else { panic!() };
        card
    };
    cells(game).into_iter().map(card).collect()
}

fn pairs(game: &Game) -> Vec<[Cell; 2]> {
    let mut placed: Vec<_> = cards(game).iter().map(|card| card.face).zip(cells(game)).collect();
    placed.sort();
    placed.chunks(2).map(|two| [two[0].1, two[1].1]).collect()
}

fn playing(mut game: Game) -> Game {
    game.start(0);
    game.dismiss_preview();
    game
}

fn dealt(settings: Settings) -> (Game, Vec<[Cell; 2]>) {
    let game = playing(Game::deal(settings, 1).unwrap());
    let pairs = pairs(&game);
    (game, pairs)
}

#[test]
fn classic_is_ten_different_numbers_twice_uniformly_shuffled() {
    let (mut numbers, mut twin_places) = (HashSet::new(), [0.0f64; 19]);
    for seed in 0..1900 {
        let faces: Vec<u8> = cards(&Game::deal(Settings::CLASSIC, seed).unwrap())
            .iter()
            .map(|card| card.face.number())
            .collect();
        assert!(faces.len() == 20 && faces.iter().all(|a| faces.iter().filter(|&b| a == b).count() == 2));
        twin_places[faces[1..].iter().position(|&face| face == faces[0]).unwrap()] += 1.0;
        numbers.extend(faces);
    }
    assert_eq!(numbers, (1..=99).collect());
    assert!(twin_places.iter().map(|count| (count - 100.0).powi(2) / 100.0).sum::<f64>() < 42.3);
}

#[test]
fn cells_take_no_input_before_start_or_during_the_preview() {
    let (mut game, first) = (Game::deal(Settings::CLASSIC, 1).unwrap(), Cell::new(0, 0));
    assert_eq!((game.pick(first, 0), game.showing(first, 0)), (Pick::Ignored, Some(Showing::Hidden)));
    game.start(0);
    assert!(cells(&game).iter().all(|&cell| matches!(game.showing(cell, 9_000_000), Some(Showing::Up(_)))));
    assert_eq!(
        (game.pick(first, 9_000_000), game.elapsed(9_000_000), game.is_idle()),
        (Pick::Ignored, 0, true)
    );
}

#[test]
fn the_rolling_rule_and_a_card_never_matches_itself() {
    let (mut game, pairs) = dealt(Settings::CLASSIC);
    let ([a, _], [b, twin]) = (pairs[0], pairs[1]);
    assert_eq!([a, a, b].map(|cell| game.pick(cell, 0)), [Pick::Held, Pick::Ignored, Pick::Missed]);
    assert_eq!((game.showing(a, 0), game.held()), (Some(Showing::Hidden), Some(b)));
    assert_eq!([twin, twin, b].map(|cell| game.pick(cell, 0)), [Pick::Matched, Pick::Ignored, Pick::Ignored]);
}

#[test]
fn classics_clock_runs_from_the_first_pick_across_a_save_and_stops_at_the_end() {
    let (mut game, pairs) = dealt(Settings::CLASSIC);
    game.pick(pairs[0][0], 5000);
    assert_eq!((game.elapsed(5000), game.is_idle()), (0, false));
    game.pause(6000);
    let mut game = Game::load(&game.save(7000)).unwrap();
    assert_eq!((game.status(20_000), game.elapsed(20_000)), (Status::Playing, 15_000));
    pairs.as_flattened().iter().for_each(|&cell| _ = game.pick(cell, 25_000));
    game.pick(pairs[0][0], 30_000);
    game.start(30_000);
    assert_eq!((game.status(40_000), game.elapsed(40_000), game.is_idle()), (Status::Finished, 20_000, true));
}

#[test]
fn outside_classic_a_pause_stops_the_clock_and_refuses_picks() {
    let (mut game, pairs) = dealt(Settings::free(3, 2, Players::Solo));
    game.pick(pairs[0][0], 0);
    game.pause(1000);
    assert_eq!(
        (game.pick(pairs[0][1], 2000), game.elapsed(9000), game.showing(pairs[0][0], 0)),
        (Pick::Ignored, 1000, Some(Showing::Hidden))
    );
}

#[test]
fn two_flip_turns_pass_on_a_miss_and_stay_on_a_match() {
    let (mut game, pairs) = dealt(Settings::free(4, 3, Players::Together(3)));
    assert_eq!([pairs[0][0], pairs[1][0]].map(|cell| game.pick(cell, 0)), [Pick::Held, Pick::Missed]);
    assert!(game.shows_miss() && game.player() == 1);
    assert_eq!(pairs[1].map(|cell| game.pick(cell, 0)), [Pick::Held, Pick::Matched]);
    assert_eq!(
        (game.showing(pairs[0][0], 0), game.player(), game.leaders()),
        (Some(Showing::Hidden), 1, vec![1])
    );
}

#[test]
fn the_daily_preview_ends_by_itself_even_across_a_save() {
    let deal = |seed| Game::deal(Settings::daily(Date::from_days(20_812)), seed).unwrap();
    assert_eq!(deal(1), deal(2));
    let mut game = deal(1);
    game.start(500);
    let game = Game::load(&game.save(3000)).unwrap();
    assert_eq!([game.status(10_499), game.status(10_500)], [Status::Preview, Status::Playing]);
}

fn evaluate(sum: &str) -> f64 {
    let [a, operator, b] = sum.split(' ').collect::<Vec<_>>()[..] else { panic!("{sum}") };
    let [a, b] = [a, b].map(|number| number.parse::<f64>().unwrap());
    [a + b, a - b, a * b, a / b][["+", "−", "×", "÷"].iter().position(|&sign| sign == operator).unwrap()]
}

#[test]
fn a_daily_game_without_the_previews_limit_is_assisted() {
    let mut settings = Settings::daily(Date::from_days(20_812));
    assert!(!Game::deal(settings, 0).unwrap().is_assisted());
    settings.preview = Preview::UntilDismissed;
    assert!(Game::deal(settings, 0).unwrap().is_assisted());
}

#[test]
fn sums_match_their_results_and_no_two_pairs_share_one() {
    for (level, seed) in (1..=4).flat_map(|level| (0..10).map(move |seed| (level, seed))) {
        let mut settings = Settings::free(10, 6, Players::Solo);
        settings.content = Content::Arithmetic(level);
        let game = Game::deal(settings, seed).unwrap();
        let sums: Vec<_> = cards(&game)
            .into_iter()
            .filter_map(|card| Some((card.face.number(), card.sum?.to_string())))
            .collect();
        assert!(sums.iter().all(|(value, sum)| evaluate(sum) == f64::from(*value)));
        assert_eq!(sums.iter().map(|sum| sum.0).collect::<HashSet<_>>().len(), 30);
        assert_eq!(
            sums.iter().map(|sum| sum.1.split(' ').nth(1)).collect::<HashSet<_>>().len(),
            usize::from(level)
        );
        assert_eq!(Game::load(&game.save(0)), Ok(game));
    }
}

#[test]
fn settings_are_checked() {
    let error = |cols, rows, players| Game::deal(Settings::free(cols, rows, players), 0).unwrap_err();
    assert_eq!(
        [error(3, 3, Players::Solo), error(12, 6, Players::Solo), error(4, 3, Players::Together(5))],
        [SettingsError::Size, SettingsError::Size, SettingsError::Players]
    );
}

#[test]
fn people_cannot_pick_for_the_computer_and_its_turn_survives_a_save() {
    let (mut game, pairs) = dealt(Settings::free(4, 4, Players::Computer(Strength::Perfect)));
    let picks = [pairs[0][0], pairs[1][0], pairs[2][0]].map(|cell| game.pick(cell, 0));
    assert_eq!((picks[2], game.computer_pick(0, 0)), (Pick::Ignored, Pick::Held));
    let mut game = Game::load(&game.save(0)).unwrap();
    assert!(game.is_computers_turn() && game.computer_pick(1, 0) != Pick::Ignored);
}

#[test]
fn the_computer_is_shown_nothing_that_tells_two_deals_apart() {
    let choices = |deal| {
        let mut game = playing(Game::deal(Settings::free(4, 4, Players::Together(2)), deal).unwrap());
        game.pick(Cell::new(0, 0), 0);
        (0..50).map(|seed| Strength::Perfect.choose(&game, seed)).collect::<Vec<_>>()
    };
    assert!((2..20).all(|deal| choices(deal) == choices(1)));
}

#[test]
fn stronger_opponents_win_more_and_no_game_stalls() {
    let lead = |players: [Strength; 2]| {
        (0..200)
            .map(|seed| {
                duel::duel(players, (6, 4), seed) - duel::duel([players[1], players[0]], (6, 4), seed)
            })
            .sum::<i64>()
    };
    assert!(
        lead([Strength::Sharp, Strength::Forgetful]) > 400
            && lead([Strength::Perfect, Strength::Sharp]) > 100
    );
    assert_eq!(lead([Strength::Perfect; 2]), 0);
}

#[test]
fn perfect_players_reach_the_known_lead_in_play() {
    let total: i64 = (0..8000).map(|seed| duel::duel([Strength::Perfect; 2], (3, 2), seed)).sum();
    assert!((total as f64 / 8000.0 + 0.2).abs() < 0.1, "{total}");
}

#[test]
fn the_review_tells_forgetting_from_bad_luck() {
    let (mut game, pairs) = dealt(Settings::free(3, 2, Players::Solo));
    let [[a, a2], [b, b2], [c, c2]] = pairs[..] else { panic!() };
    for (at, cell) in (0..).zip([a, b, a2, c, a, a2, b, b2, c, c2]) {
        assert_eq!(game.review(), None);
        game.pick(cell, at * 1000);
    }
    let review = game.review().unwrap();
    assert_eq!((review.picks, review.time, review.unlucky, review.forgotten), (10, 9000, 1, 1));
    assert_eq!((review.perfect_picks, review.perfect_time), (10, 9000));

    let (mut game, pairs) = dealt(Settings::CLASSIC);
    [pairs[3][0]].iter().chain(pairs.as_flattened()).for_each(|&cell| _ = game.pick(cell, 0));
    assert_eq!(
        game.review().map(|review| (review.picks, review.perfect_picks, review.forgotten)),
        Some((21, 20, 1))
    );
}
