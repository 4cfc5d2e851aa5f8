//! `lianlian solve`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use lianlian::link::notation::NamedBoard;
use lianlian::link::{Board, Verdict};

use crate::args::{Limit, Rules, Threads};
use crate::input::Source;
use crate::{output, parallel, svg};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  lianlian solve board.txt --svg solution.svg
  lianlian solve boards.jsonl --shift down --time-limit 1 --json")]
pub struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    limit: Limit,
    #[command(flatten)]
    threads: Threads,
    /// Draw the numbered solution of a single board to this file
    #[arg(long, value_name = "OUT")]
    svg: Option<PathBuf>,
    /// Print a JSON line for each board; cells count from 0
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Line {
    verdict: &'static str,
    moves: Vec<[u8; 4]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

pub fn run(args: Args) -> Result<()> {
    let Args { source, rules, limit, threads, svg, json } = args;
    let mut boards = source.boards()?;
    if let Some(path) = &svg {
        let first = boards.next();
        if boards.next().is_some() {
            bail!("--svg draws one board, but {} holds several", source.file.display());
        }
        if path.canonicalize().is_ok_and(|path| source.file.canonicalize().is_ok_and(|file| file == path)) {
            bail!("--svg would overwrite the board's own file");
        }
        boards = Box::new(first.into_iter());
    }
    let solve = move |named: NamedBoard| {
        let board = rules.on_board(named.board())?;
        let verdict = limit.solve(&board);
        match (&svg, &verdict) {
            (Some(path), Verdict::Solvable(moves)) => {
                std::fs::write(path, svg::solution(&named, &board, moves)?)
                    .with_context(|| format!("cannot write {}", path.display()))?
            }
            (Some(path), _) => {
                output::tell(format_args!("note: no solution to draw; {} is not written", path.display()))
            }
            (None, _) => {}
        }
        if json { output::json_line(&line(&named, &verdict)) } else { readable(&named, board, &verdict) }
    };
    parallel::in_order(boards, None, threads, solve, |text, out| Ok(out.write_all(text.as_bytes())?))
}

fn line(named: &NamedBoard, verdict: &Verdict) -> Line {
    let (verdict, moves) = match verdict {
        Verdict::Solvable(moves) => ("solvable", output::json_moves(moves)),
        Verdict::Impossible => ("impossible", Vec::new()),
        Verdict::Unknown => ("unknown", Vec::new()),
    };
    Line { verdict, moves, reason: odd_faces(named) }
}

fn readable(named: &NamedBoard, mut board: Board, verdict: &Verdict) -> Result<String> {
    Ok(match verdict {
        Verdict::Solvable(moves) => {
            let mut faced = Vec::new();
            for &pair in moves {
                faced.extend(board.face(pair.cells()[0]).map(|face| (pair, face)));
                board.play(pair)?;
            }
            let lines = output::move_lines(&faced, |face| named.name(face));
            format!("solvable in {}\n{lines}", output::counted(moves.len(), "move"))
        }
        Verdict::Impossible => {
            let reason = odd_faces(named).unwrap_or_else(|| "no order of moves clears the board".into());
            format!("impossible: {}\n", output::printable(&reason))
        }
        Verdict::Unknown => {
            "unknown: the search ran out of time; a longer --time-limit may settle it\n".into()
        }
    })
}

fn odd_faces(named: &NamedBoard) -> Option<String> {
    let describe = |&face| {
        let cells: Vec<_> = named.board().tiles().filter(|tile| tile.1 == face).collect();
        format!(
            "`{}` has {} (first in row {})",
            named.name(face),
            output::counted(cells.len(), "tile"),
            cells[0].0.row + 1
        )
    };
    let odd = named.board().odd_faces();
    let listed: Vec<String> = odd.iter().take(5).map(describe).collect();
    let more = if odd.len() > listed.len() {
        format!(", and {} more", odd.len() - listed.len())
    } else {
        String::new()
    };
    (!odd.is_empty()).then(|| format!("a face with an odd count cannot pair up: {}{more}", listed.join(", ")))
}
