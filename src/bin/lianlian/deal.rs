//! `lianlian deal`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use encoding_rs::Encoding;
use lianlian::link::notation::{EMPTY_MARKS, JsonBoard, write_grid};
use lianlian::link::{Board, Deal, Difficulty};

use crate::args::{Rules, Shape, Threads, fresh_seed, one_of};
use crate::input::{Source, parse_label};
use crate::{output, parallel};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  lianlian deal --preset shisen --shift down --difficulty hard
  lianlian deal --preset shisen-small --ice 12 --json
  lianlian deal --size 18x8 --faces 36 --seed 1 --count 100 --json")]
pub struct Args {
    #[command(flatten)]
    shape: Shape,
    /// Put tiles where this board has them, and keep its walls and ice
    #[arg(long, value_name = "FILE", conflicts_with_all = ["preset", "size"])]
    layout: Option<PathBuf>,
    /// The layout's encoding, such as gbk, big5, shift_jis or windows-1252 [default: utf-8]
    #[arg(long, value_name = "LABEL", value_parser = parse_label, requires = "layout")]
    encoding: Option<&'static Encoding>,
    #[command(flatten)]
    rules: Rules,
    /// How forgiving the deals are
    #[arg(long, default_value = "normal", value_parser = one_of(Difficulty::ALL, Difficulty::name))]
    difficulty: Difficulty,
    /// Freeze this many tiles; each thaws when a tile next to it leaves. Not with a shift
    #[arg(long, value_name = "N")]
    ice: Option<usize>,
    /// The first deal's seed; the next get N + 1, … [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many boards to deal
    #[arg(long, default_value_t = 1)]
    count: u64,
    #[command(flatten)]
    threads: Threads,
    /// Print a JSON line for each board, with its solution
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Line {
    #[serde(flatten)]
    board: JsonBoard,
    seed: u64,
    solution: Vec<[u8; 4]>,
}

pub fn run(args: Args) -> Result<()> {
    let layout = args.layout.map(|file| read_layout(file, args.encoding)).transpose()?;
    let options = args.rules.on_options(args.shape.options(layout)?).difficulty(args.difficulty);
    let options = options.ice(args.ice.unwrap_or(0));
    let first = args.seed.unwrap_or_else(fresh_seed);
    let seeds = (0..args.count).map(move |offset| Ok(first.wrapping_add(offset)));
    let deal = move |seed| {
        let deal = options.deal(seed)?;
        if args.json {
            return output::json_line(&line(&deal, seed, args.ice.is_some()));
        }
        note_ice(&deal.board, seed);
        // One board alone stays a plain grid, so that it can be piped on.
        let title = if args.count > 1 { format!("Seed {seed}\n") } else { String::new() };
        Ok(title + &write_grid(&deal.board) + if args.count > 1 { "\n" } else { "" })
    };
    parallel::in_order(seeds, Some(args.count), args.threads, deal, |text, out| {
        Ok(out.write_all(text.as_bytes())?)
    })?;
    if args.seed.is_none() && !args.json && args.count == 1 {
        output::tell(format_args!("To deal it again, pass --seed {first}"));
    }
    Ok(())
}

fn read_layout(file: PathBuf, encoding: Option<&'static Encoding>) -> Result<Board> {
    let source = Source { file, encoding, empty: EMPTY_MARKS.iter().map(ToString::to_string).collect() };
    Ok(source.boards()?.next().context("the layout file has no board")??.board().clone())
}

fn note_ice(board: &Board, seed: u64) {
    let places: Vec<String> = board.ice().map(|cell| format!("{},{}", cell.row + 1, cell.col + 1)).collect();
    if !places.is_empty() {
        output::tell(format_args!(
            "note: seed {seed} has ice at row,column {}; a text grid leaves it out, and --json keeps it",
            places.join(" ")
        ));
    }
}

fn line(Deal { board, solution, .. }: &Deal, seed: u64, asked_for_ice: bool) -> Line {
    let mut board = JsonBoard::of(board);
    if asked_for_ice {
        board.ice.get_or_insert_default();
    }
    Line { board, seed, solution: output::json_moves(solution) }
}
