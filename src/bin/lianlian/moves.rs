//! `lianlian moves`.

use std::io::Write;

use anyhow::Result;

use crate::args::Rules;
use crate::input::Source;
use crate::output;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  lianlian moves board.csv
  lianlian deal --preset shisen | lianlian moves - --json")]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Paths may not use the lane around the board
    #[arg(long)]
    no_ring: bool,
    /// Print a JSON line for each board; cells count from 0
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let rules = Rules { shift: None, no_ring: args.no_ring };
    let mut out = std::io::stdout().lock();
    for named in args.source.boards()? {
        let named = named?;
        let board = rules.on_board(named.board())?;
        let moves = board.moves();
        if args.json {
            writeln!(out, "{{\"moves\":{}}}", serde_json::to_string(&output::json_moves(&moves))?)?;
            continue;
        }
        let faced: Vec<_> =
            moves.iter().filter_map(|&pair| Some((pair, board.face(pair.cells()[0])?))).collect();
        let lines = output::move_lines(&faced, |face| named.name(face));
        write!(out, "{}\n{lines}", output::counted(moves.len(), "move"))?;
    }
    Ok(())
}
