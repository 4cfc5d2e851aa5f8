//! Boards in small: where the tiles stand, and how they slide.

use lianlian::Cell;
use lianlian::link::{Board, Level, Shift, Slot};
use lianlian_formats::ranking::Size;
use lianlian_model::games::link::demo;
use lianlian_scene::layout::seen;
use yew::prelude::*;

/// A cell, in the drawings' units.
const UNIT: i32 = 10;

/// Boards up to the size of `frame` are drawn to one scale, so that they can be compared.
pub fn thumbnail(board: &Board, frame: Size) -> Html {
    drawing(board, &[], frame)
}

pub fn tiles_thumbnail(tiles: &[Cell], Size(cols, rows): Size, turned: bool) -> Html {
    let size = if turned { Size(rows, cols) } else { Size(cols, rows) };
    let path = squares(tiles.iter().map(|&cell| seen(cell, turned)));
    html! { <svg class="thumbnail" viewBox={view_box(size, size)} aria-hidden="true"><path d={path} /></svg> }
}

pub fn level_thumbnail(level: Level) -> Html {
    drawing(&level.layout(), &Vec::from_iter(level.veils()), Size(8, 8))
}

fn drawing(board: &Board, veils: &[Cell], frame: Size) -> Html {
    let plain =
        board.tiles().map(|(cell, _)| cell).filter(|cell| !board.is_frozen(*cell) && !veils.contains(cell));
    let walls = board.slots().filter(|(_, slot)| *slot == Slot::Wall).map(|(cell, _)| cell);
    html! {
        <svg class="thumbnail" viewBox={view_box(Size(board.cols(), board.rows()), frame)} aria-hidden="true">
            <path d={squares(plain)} />
            <path class="ice" d={squares(board.ice())} />
            <path class="veils" d={squares(veils.iter().copied())} />
            <path class="walls" d={squares(walls)} />
        </svg>
    }
}

pub fn full_thumbnail(size @ Size(cols, rows): Size, frame: Size) -> Html {
    let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| Cell::new(row, col)));
    html! { <svg class="thumbnail" viewBox={view_box(size, frame)} aria-hidden="true"><path d={squares(cells)} /></svg> }
}

/// Gold tiles leave, and the others slide. Each that moves bears an arrow, for those who have motion turned off.
pub fn moving_shift(shift: Shift) -> Html {
    let tile = |(from, to): (Cell, Option<Cell>)| {
        let [x, y] = corner(from);
        let [to_x, to_y] = corner(to.unwrap_or(from));
        let across = to_x - x;
        let down = to_y - y;
        let angle = f64::from(down).atan2(across.into()).to_degrees();
        html! {
            <g class={if to.is_some() { "stays" } else { "leaves" }} style={format!("--x: {across}px; --y: {down}px")}>
                <path d={squares([from].into_iter())} />
                if (across, down) != (0, 0) {
                    <path class="arrow" d="M-1-2l2 2-2 2" transform={format!("translate({} {}) rotate({angle})", x + UNIT / 2, y + UNIT / 2)} />
                }
            </g>
        }
    };
    let size = Size(demo::SIDE, demo::SIDE);
    html! {
        <svg class="thumbnail shifting" viewBox={view_box(size, size)} aria-hidden="true">
            {for demo::demonstration(shift).into_iter().map(tile)}
        </svg>
    }
}

fn corner(cell: Cell) -> [i32; 2] {
    [cell.col, cell.row].map(|place| UNIT * i32::from(place))
}

/// The style sheet's stroke rounds them.
fn squares(cells: impl Iterator<Item = Cell>) -> String {
    cells.map(corner).map(|[x, y]| format!("M{} {}h6v6h-6z", x + 2, y + 2)).collect::<Vec<_>>().concat()
}

fn view_box(size: Size, frame: Size) -> String {
    let [(x, width), (y, height)] = [(size.0, frame.0), (size.1, frame.1)].map(|(cells, room)| {
        let [cells, room] = [cells, room.max(cells)].map(|count| UNIT * i32::from(count));
        ((cells - room) / 2, room)
    });
    format!("{x} {y} {width} {height}")
}
