//! The engine against the baseline, on one thread, in one run. The machine's speed wanders, so inside this process
//! rounds alternate and the best of each counts. Whole commands are timed once.

use std::hint::black_box;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use lianlian::link::notation::write_json;
use lianlian::link::{Board, Budget, Difficulty, Preset, Shift, Verdict, solve};

const BASELINE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/yardstick.exe");
const DEALS: u64 = 1000;

fn timed(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

fn build_baseline() {
    let line = ["-O", "--edition", "2021", "benches/baseline/yardstick.rs", "-o", BASELINE];
    assert!(Command::new("rustc").args(line).status().unwrap().success(), "the baseline does not build");
}

/// Gives what the program wrote to standard error.
fn run(program: &str, args: &str, input: &str) -> String {
    let mut command = Command::new(program);
    command.args(args.split(' ')).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{program} {args} failed");
    String::from_utf8(output.stderr).unwrap()
}

fn random_deals(set: u64) -> Vec<Board> {
    (set * DEALS..(set + 1) * DEALS).map(|seed| Preset::Shisen.options().scatter(seed).unwrap()).collect()
}

fn baseline_decides(boards: &[Board]) -> f64 {
    let line = |board: &Board| {
        let faces: Vec<String> = board.tiles().map(|(_, face)| face.number().to_string()).collect();
        format!("18 8 1 {}\n", faces.join(" "))
    };
    let input: String = boards.iter().map(line).collect();
    timed(|| drop(run(BASELINE, "judge", &input)))
}

fn decide_in_this_process(boards: &[Board]) {
    let decide = |board| assert_ne!(solve(board, Budget::steps(1 << 32)), Verdict::Unknown);
    let ours = || timed(|| boards.iter().for_each(decide));
    let (mut best, mut theirs) = (f64::MAX, f64::MAX);
    for _ in 0..2 {
        best = best.min(ours()).min(ours());
        theirs = theirs.min(baseline_decides(boards));
    }
    println!(
        "Decide 1,000 deals, at best: {best:.3} s, baseline {theirs:.1} s: {:.0} × its speed",
        theirs / best
    );
}

fn decide_as_a_command(boards: &[Board]) {
    let input: String = boards.iter().map(|board| write_json(board) + "\n").collect();
    let ours = timed(|| drop(run(env!("CARGO_BIN_EXE_lianlian"), "solve - --threads 1 --json", &input)));
    let theirs = baseline_decides(boards);
    println!(
        "`solve` on 1,000 others: {ours:.3} s, baseline {theirs:.1} s: {:.0} × its speed",
        theirs / ours
    );
}

fn main() {
    build_baseline();
    let shisen = Preset::Shisen.options();
    let fresh = random_deals(0);
    let (mut listing, mut dealing, mut unit) = (f64::MAX, f64::MAX, f64::MAX);
    for _ in 0..5 {
        let microseconds: f64 = run(BASELINE, "moves 18 8", "").split(' ').nth(2).unwrap().parse().unwrap();
        unit = unit.min(microseconds / 1e6);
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

    decide_in_this_process(&fresh);
    (1..=4).for_each(|set| decide_as_a_command(&random_deals(set)));
}
