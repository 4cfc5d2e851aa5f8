//! The share of hints that are proved either way, within the page's budget, after careless moves. In brackets, where
//! it differs, is the share that keep the board winnable.
//! An argument keeps only the rows whose board and shift contain it.

use std::time::Instant;

use lianlian::link::{Advice, Clock, DealOptions, Game, Preset, Settings, Shift};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// What the page's worker passes to `Game::study`.
const STEPS: u64 = 40_000_000;
const CARELESS_MOVES: [usize; 3] = [1, 5, 30];
/// The search was not tuned on these.
const FIRST_SEED: u64 = 1_000_000;

/// A game after `count` random moves. One that ends sooner is left at its last position with a move.
fn after_careless_moves(options: &DealOptions, seed: u64, count: usize) -> Game {
    let mut game = Game::dealt(Settings::free(Clock::None), options.deal(seed).unwrap());
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    game.start(0);
    for _ in 0..count {
        let (moves, mut next) = (game.board().moves(), game.clone());
        next.play(moves[random.next_u32() as usize % moves.len()], 0).unwrap();
        if next.board().moves().is_empty() {
            break;
        }
        game = next;
    }
    game
}

fn print_row(name: &str, options: &DealOptions, deals: u64) {
    let mut slowest = 0f64;
    let shares = CARELESS_MOVES.map(|count| {
        let (mut winnable, mut lost) = (0, 0);
        for seed in FIRST_SEED..FIRST_SEED + deals {
            let (mut game, start) = (after_careless_moves(options, seed, count), Instant::now());
            let advice = game.advise(game.study(STEPS));
            slowest = slowest.max(start.elapsed().as_secs_f64());
            winnable += u32::from(matches!(advice, Advice::Play(_)));
            lost += u32::from(matches!(advice, Advice::Lost { .. }));
        }
        let share = |count: u32| format!("{:.1}%", 100.0 * f64::from(count) / deals as f64);
        if lost == 0 { share(winnable) } else { format!("{} ({})", share(winnable + lost), share(winnable)) }
    });
    println!("| {name} | {deals} | {} | {slowest:.1} s |", shares.join(" | "));
}

fn main() {
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let mut rows = Vec::new();
    for shift in [Shift::None, Shift::Down] {
        rows.extend(Preset::ALL.iter().map(|preset| (preset.to_string(), preset.options(), shift, 1000)));
    }
    for &shift in Shift::ALL.iter().filter(|&&shift| shift != Shift::None && shift != Shift::Down) {
        rows.push((Preset::Shisen.to_string(), Preset::Shisen.options(), shift, 500));
    }
    for shift in [Shift::None, Shift::Down] {
        rows.push(("48x48".to_owned(), DealOptions::new(48, 48, 255), shift, 100));
    }
    println!("| Board | Shift | Deals | 1 move | 5 moves | 30 moves | Slowest |\n|{}", " --- |".repeat(7));
    for (board, options, shift, deals) in rows {
        let name = format!("`{board}` | `{shift}`");
        if name.contains(&wanted) {
            print_row(&name, &options.shift(shift), deals);
        }
    }
}
