//! Boards and moves, for a terminal and as JSON.

use std::io::Write;

use lianlian::link::Move;
use lianlian::{Cell, Face};
use unicode_width::UnicodeWidthStr;

/// Writes a line to standard error. It may quote a user's file, so it cannot steer the terminal.
pub fn tell(message: impl std::fmt::Display) {
    // With standard error closed there is nobody to tell.
    let _ = writeln!(std::io::stderr(), "{}", printable(&message.to_string()));
}

pub fn printable(text: &str) -> String {
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.chars().map(|c| if steers(c) { c.escape_unicode().to_string() } else { c.to_string() }).collect()
}

pub fn escape_markup(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn json_moves(moves: &[Move]) -> Vec<[u8; 4]> {
    moves.iter().map(|pair| pair.cells()).map(|[a, b]| [a.row, a.col, b.row, b.col]).collect()
}

pub fn json_line(value: &impl serde::Serialize) -> anyhow::Result<String> {
    Ok(serde_json::to_string(value)? + "\n")
}

/// A numbered line a move. Rows and columns count from 1 here, as people count.
pub fn move_lines<'a>(moves: &[(Move, Face)], name: impl Fn(Face) -> &'a str) -> String {
    let width = moves.iter().map(|&(_, face)| printable(name(face)).width()).max().unwrap_or(0);
    let place = |cell: Cell| format!("row {:>2}, column {:>2}", cell.row + 1, cell.col + 1);
    let line = |(number, &(pair, face)): (usize, &(Move, Face))| {
        let name = printable(name(face));
        let [a, b] = pair.cells();
        format!("{number:>4}. {name}{}  {}  ↔  {}\n", " ".repeat(width - name.width()), place(a), place(b))
    };
    (1..).zip(moves).map(line).collect()
}
