//! The share of random deals that the solver decides within a second each, and its peak memory.

use std::time::{Duration, Instant};

use lianlian::link::{Board, Budget, DealOptions, Preset, Shift, Verdict, solve};

fn solve_for(board: &Board, seconds: u64) -> Verdict {
    let deadline = Instant::now() + Duration::from_secs(seconds);
    solve(board, Budget::steps(u64::MAX).or_until(&|| Instant::now() >= deadline))
}

fn main() {
    println!(
        "| Board | Shift | Deals | Solvable | Impossible | Decided in 1 s |\n| --- | --- | --- | --- | --- | --- |"
    );
    let others = Shift::ALL[3..].iter().map(|&shift| (Preset::Shisen, shift, 100));
    let first = [
        (Preset::ShisenLarge, Shift::None, 5000),
        (Preset::Shisen, Shift::Down, 10_000),
        (Preset::Shisen, Shift::Up, 1000),
    ];
    for (preset, shift, count) in first.into_iter().chain(others) {
        // Seeds that the search was not tuned on.
        let boards =
            (1_000_000..).take(count).map(|seed| preset.options().shift(shift).scatter(seed).unwrap());
        let verdicts: Vec<Verdict> = boards.map(|board| solve_for(&board, 1)).collect();
        let [impossible, unknown] = [Verdict::Impossible, Verdict::Unknown]
            .map(|kind| verdicts.iter().filter(|&verdict| *verdict == kind).count());
        let decided = 100.0 * (count - unknown) as f64 / count as f64;
        println!(
            "| `{preset}` | `{shift}` | {count} | {} | {impossible} | {decided:.2}% |",
            count - unknown - impossible
        );
    }
    for (options, seconds) in [
        (DealOptions::new(18, 8, 48).shift(Shift::Left), 30),
        (DealOptions::new(48, 48, 255).shift(Shift::Centre), 5),
        (DealOptions::new(48, 48, 18), 5),
    ] {
        solve_for(&options.scatter(1).unwrap(), seconds);
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!(
        "\nPeak memory: {}",
        status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))
            .unwrap_or("measured on Linux only")
            .trim()
    );
}
