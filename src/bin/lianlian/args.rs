//! Options that several subcommands share.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use lianlian::UnknownName;
use lianlian::link::{Board, BoardError, Budget, DealOptions, MAX_SIDE, Preset, Shift, Verdict, solve};

/// Some ten seconds. A count of steps, unlike a time, gives the same verdicts on any machine.
const DEFAULT_STEPS: u64 = 1_000_000_000;

/// Parses one of `all` by name, and lists the names in help and completions.
pub fn one_of<T>(all: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + std::str::FromStr<Err = UnknownName>,
{
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(|text| text.parse::<T>())
}

#[derive(clap::Args)]
pub struct Rules {
    /// How tiles slide after each move
    #[arg(long, value_parser = one_of(Shift::ALL, Shift::name))]
    pub shift: Option<Shift>,
    /// Paths may not use the lane around the board
    #[arg(long)]
    pub no_ring: bool,
}

impl Rules {
    pub fn on_board(&self, board: &Board) -> Result<Board, BoardError> {
        let ruled = board.with_rules(board.ring() && !self.no_ring, self.shift.unwrap_or(board.shift()));
        // A shift would melt the ice without a word.
        ruled.with_ice(board.ice())
    }

    pub fn on_options(&self, mut options: DealOptions) -> DealOptions {
        if let Some(shift) = self.shift {
            options = options.shift(shift);
        }
        if self.no_ring { options.ring(false) } else { options }
    }
}

#[derive(clap::Args)]
pub struct Shape {
    /// A named board [default: classic]
    #[arg(long, value_parser = one_of(Preset::ALL, Preset::name), conflicts_with_all = ["size", "faces"])]
    preset: Option<Preset>,
    /// Columns and rows, such as 18x8
    #[arg(long, value_parser = size, value_name = "COLSxROWS")]
    size: Option<(usize, usize)>,
    /// How many different faces [default: one for every four tiles, at most 36]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..))]
    faces: Option<u8>,
}

impl Shape {
    pub fn options(&self, layout: Option<Board>) -> anyhow::Result<DealOptions> {
        let faces = |tiles: usize| self.faces.unwrap_or((tiles / 4).clamp(1, 36) as u8);
        Ok(match (layout, self.size) {
            (Some(layout), _) => {
                let faces = faces(layout.tiles().count());
                DealOptions::shaped(layout, faces)
            }
            (None, Some((cols, rows))) => DealOptions::new(cols, rows, faces(cols * rows)),
            (None, None) if self.faces.is_some() => {
                anyhow::bail!("--faces needs --size, such as --size 18x8")
            }
            (None, None) => self.preset.unwrap_or(Preset::Classic).options(),
        })
    }
}

fn size(text: &str) -> Result<(usize, usize), String> {
    let sides = text.split_once(['x', 'X', '×', '*']);
    let parsed = sides.and_then(|(cols, rows)| cols.trim().parse().ok().zip(rows.trim().parse().ok()));
    let (cols, rows) = parsed.ok_or("write columns and rows, such as 18x8")?;
    let fits = |side| (1..=usize::from(MAX_SIDE)).contains(&side);
    if fits(cols) && fits(rows) {
        Ok((cols, rows))
    } else {
        Err(format!("a board has 1 to {MAX_SIDE} columns and rows"))
    }
}

#[derive(clap::Args, Clone, Copy)]
pub struct Threads {
    /// How many boards to work on at once [default: one a core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    pub fn count(self) -> usize {
        self.threads
            .or_else(|| std::thread::available_parallelism().ok())
            .map_or(1, NonZeroUsize::get)
            .min(256)
    }
}

#[derive(clap::Args, Clone, Copy)]
pub struct Limit {
    /// Answer "unknown" after this long on one board [default: a fixed amount of work, some 10 seconds]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
}

impl Limit {
    pub fn solve(self, board: &Board) -> Verdict {
        let Some(limit) = self.time_limit else { return solve(board, Budget::steps(DEFAULT_STEPS)) };
        let start = Instant::now();
        solve(board, Budget::steps(u64::MAX).or_until(&|| start.elapsed() >= limit))
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("write a number of seconds, such as 0.5")
}

/// Short enough to type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
