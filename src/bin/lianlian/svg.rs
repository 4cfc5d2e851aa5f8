//! A solution as a picture: the starting board, each tile marked with the move that takes it.

use std::collections::HashMap;
use std::fmt::Write;

use anyhow::Result;
use lianlian::link::notation::NamedBoard;
use lianlian::link::{Board, Clock, Game, Move, Settings, Slot};
use unicode_width::UnicodeWidthStr;

use crate::output::{counted, escape_markup};

const CELL: usize = 56;
const MARGIN: usize = 16;
/// A rim and a snowflake, so that ice shows in a print without colour.
const FROST: &str = r##"<g class="ice" fill="none" stroke="#1d5f8c" stroke-linecap="round"><title>Frozen</title><rect x="4" y="4" width="48" height="48" rx="5" stroke-width="2" stroke-dasharray="5 4"/><path d="M11 7v10M6.7 9.5l8.6 5M6.7 14.5l8.6-5" stroke-width="1.5"/></g>"##;

pub fn solution(named: &NamedBoard, board: &Board, moves: &[Move]) -> Result<String> {
    // A game follows each tile as it slides.
    let start = Game::new(Settings::free(Clock::None), board.clone());
    let mut game = start.clone();
    let mut taken_by = HashMap::new();
    game.start(0);
    for (number, &pair) in (1..).zip(moves) {
        taken_by.extend(pair.cells().map(|cell| (game.tile(cell), number)));
        game.play(pair, 0)?;
    }

    let [width, height] = [board.cols(), board.rows()].map(|cells| usize::from(cells) * CELL + 2 * MARGIN);
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle">
<title>Solution in {}: take the tiles in the order of their red numbers</title>
<rect width="{width}" height="{height}" rx="12" fill="#1f6b58"/>
"##,
        counted(moves.len(), "move")
    );
    for (cell, slot) in board.slots() {
        let [x, y] = [cell.col, cell.row].map(|place| usize::from(place) * CELL + MARGIN);
        let square = |fill| {
            format!(
                r#"<g transform="translate({x} {y})"><rect x="2" y="2" width="52" height="52" rx="7" fill="{fill}"/>"#
            )
        };
        match slot {
            Slot::Empty => {}
            Slot::Wall => writeln!(svg, "{}</g>", square("#123a30"))?,
            Slot::Tile(face) => {
                let name = named.name(face);
                let size = (80 / name.width().max(1)).clamp(5, 22);
                let number = taken_by.get(&start.tile(cell)).copied().unwrap_or(0);
                writeln!(
                    svg,
                    r##"{}<text x="28" y="46" font-size="{size}" fill="#2b2622">{}</text><text x="28" y="19" font-size="15" font-weight="bold" fill="#c23a1c">{number}</text></g>"##,
                    if board.is_frozen(cell) { square("#d9f0fb") + FROST } else { square("#fffaf0") },
                    escape_markup(name)
                )?;
            }
        }
    }
    Ok(svg + "</svg>\n")
}
