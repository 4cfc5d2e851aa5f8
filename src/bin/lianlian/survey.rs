//! `lianlian survey`.

use std::io::Write;

use anyhow::Result;
use lianlian::link::Verdict;

use crate::args::{Limit, Rules, Shape, Threads};
use crate::{output, parallel};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  lianlian survey --size 18x8 --faces 36 --count 10000
  lianlian survey --size 18x8 --faces 36 --count 200 --shift down --time-limit 1")]
pub struct Args {
    #[command(flatten)]
    shape: Shape,
    #[command(flatten)]
    rules: Rules,
    /// How many uniformly random deals to decide
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// Which sample to draw
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    limit: Limit,
    #[command(flatten)]
    threads: Threads,
    /// Print one JSON line
    #[arg(long)]
    json: bool,
}

#[derive(Default, serde::Serialize)]
struct Tally {
    count: u64,
    solvable: u64,
    impossible: u64,
    unknown: u64,
    /// Of the impossible share, at 95%. Unknown deals widen it upward.
    interval: [f64; 2],
}

pub fn run(args: Args) -> Result<()> {
    let options = args.rules.on_options(args.shape.options(None)?);
    // Spread out, so that the samples of neighbouring seeds share no deal.
    let first = args.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let seeds = (0..args.count).map(move |offset| Ok(first.wrapping_add(offset)));
    let decide = move |seed| Ok(args.limit.solve(&options.scatter(seed)?));
    let mut tally = Tally { count: args.count, ..Tally::default() };
    parallel::in_order(seeds, Some(args.count), args.threads, decide, |verdict, _| {
        *match verdict {
            Verdict::Solvable(_) => &mut tally.solvable,
            Verdict::Impossible => &mut tally.impossible,
            Verdict::Unknown => &mut tally.unknown,
        } += 1;
        Ok(())
    })?;
    tally.interval =
        [wilson(tally.impossible, tally.count)[0], wilson(tally.impossible + tally.unknown, tally.count)[1]];
    let text = if args.json { output::json_line(&tally)? } else { readable(&tally) };
    Ok(std::io::stdout().write_all(text.as_bytes())?)
}

fn readable(tally: &Tally) -> String {
    let row = |(name, count): (&str, u64)| {
        format!("{name:<11}{count:>9}  {:7.3}%\n", 100.0 * count as f64 / tally.count as f64)
    };
    let rows =
        [("solvable", tally.solvable), ("impossible", tally.impossible), ("unknown", tally.unknown)].map(row);
    let [low, high] = tally.interval.map(|share| share * 100.0);
    let deals = output::counted(tally.count as usize, "random deal");
    format!("{deals}\n{}95% confidence interval for impossible: {low:.3}% to {high:.3}%\n", rows.concat())
}

/// The Wilson score interval at 95%, which stays honest near 0 and 1.
fn wilson(hits: u64, count: u64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let hits = hits as f64;
    let count = count as f64;
    let spread = Z * (hits * (count - hits) / count + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|offset| ((hits + Z * Z / 2.0 + offset) / (count + Z * Z)).clamp(0.0, 1.0))
}

#[test]
fn the_interval_is_wilsons() {
    assert_eq!(wilson(10, 100).map(|share| (share * 1e4).round()), [552.0, 1744.0]);
}
