//! The engine against the baseline, on one thread, in one run. `cargo xtask bench` builds the baseline and
//! names it in `BASELINE`. The machine's speed wanders, so rounds alternate and the best of each counts.

use std::hint::black_box;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use lianlian::link::notation::read_json;
use lianlian::link::{Board, Budget, Difficulty, Preset, Shift, Verdict, solve};

const CASES: &str = "../shared/cases/verdicts-18x8.jsonl";

fn timed(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

fn baseline(args: &[&str], input: &str) -> Option<String> {
    let mut command = Command::new(std::env::var_os("BASELINE")?);
    let mut child =
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().ok()?;
    child.stdin.take()?.write_all(input.as_bytes()).ok()?;
    String::from_utf8(child.wait_with_output().ok()?.stderr).ok()
}

fn decide(name: &str, boards: &[Board]) {
    let line = |board: &Board| {
        format!(
            "18 8 1{}\n",
            board.tiles().map(|(_, face)| format!(" {}", face.number())).collect::<String>()
        )
    };
    let input: String = boards.iter().map(line).collect();
    let ours = || {
        timed(|| {
            boards.iter().for_each(|board| assert_ne!(solve(board, Budget::steps(1 << 32)), Verdict::Unknown))
        })
    };
    let (mut best, mut theirs) = (f64::MAX, f64::NAN);
    for _ in 0..2 {
        best = best.min(ours()).min(ours());
        let mut ran = false;
        let time = timed(|| ran = baseline(&["judge"], &input).is_some());
        theirs = if ran { theirs.min(time) } else { theirs };
    }
    println!("Decide 1,000 {name}: {best:.3} s, baseline {theirs:.1} s: {:.0} × its speed", theirs / best);
}

fn main() {
    let shisen = Preset::Shisen.options();
    let fresh: Vec<Board> = (0..1000).map(|seed| shisen.scatter(seed).unwrap()).collect();
    let (mut listing, mut dealing, mut unit) = (f64::MAX, f64::MAX, f64::NAN);
    for _ in 0..5 {
        let microseconds =
            baseline(&["moves", "18", "8"], "").and_then(|text| text.split(' ').nth(2)?.parse::<f64>().ok());
        unit = unit.min(microseconds.map_or(f64::NAN, |time| time / 1e6));
        listing = listing.min(
            timed(|| {
                (0..200)
                    .for_each(|_| fresh.iter().for_each(|board| drop(black_box(black_box(board).moves()))))
            }) / 2e5,
        );
        dealing = dealing
            .min(timed(|| (0..5000).for_each(|seed| drop(black_box(shisen.deal(seed).unwrap())))) / 5e3);
    }
    println!(
        "List all moves: {:.2} µs, baseline {:.2} µs: {:.1} × its speed",
        listing * 1e6,
        unit * 1e6,
        unit / listing
    );
    println!("One normal 18 × 8 deal: {:.1} µs: {:.1} baseline listings", dealing * 1e6, dealing / unit);

    let mut slowest = (0.0, String::new());
    for &preset in Preset::ALL {
        for (&shift, &difficulty) in Shift::ALL
            .iter()
            .flat_map(|shift| Difficulty::ALL.iter().map(move |difficulty| (shift, difficulty)))
        {
            let options = preset.options().shift(shift).difficulty(difficulty);
            let mut times: Vec<f64> =
                (0..100).map(|seed| timed(|| drop(black_box(options.deal(seed).unwrap())))).collect();
            times.sort_by(f64::total_cmp);
            if times[98] > slowest.0 {
                slowest = (times[98], format!("{preset}, {shift}, {difficulty}"));
            }
        }
    }
    println!(
        "Slowest p99 deal ({}): {:.1} ms: {:.0} baseline listings",
        slowest.1,
        slowest.0 * 1e3,
        slowest.0 / unit
    );

    if let Ok(cases) = std::fs::read_to_string(CASES) {
        decide(
            "reference deals",
            &cases.lines().map(|line| read_json(line).unwrap().board().clone()).collect::<Vec<_>>(),
        );
    }
    decide("fresh deals", &fresh);
}
