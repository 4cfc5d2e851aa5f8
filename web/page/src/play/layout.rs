//! Where each cell goes on screen.

use lianlian::Cell;
use lianlian::link::{Shift, Slot};
use lianlian_formats::any_game::AnyGame;

use crate::app::App;

/// A tile of 28 px and the gap around it.
const SMALLEST: f64 = 31.0;
/// The width of a lane that never holds a tile, and of the ring, in tiles.
const LANE: f64 = 0.36;
const TALLEST: f64 = 1.22;
const EDGE: f64 = 6.0;

pub struct Layout {
    /// Whether the engine's rows run down the screen as columns.
    pub turned: bool,
    /// A whole cell's width and height.
    pub cell: [f64; 2],
    /// The width at which the board just fits.
    pub fitting: f64,
    /// On screen, across and down: the sizes of the ring, of each cell, and of the ring again.
    pub tracks: [Vec<f64>; 2],
}

impl Layout {
    pub fn of(app: &App) -> Option<Self> {
        let session = app.session.as_ref()?;
        let (mut units, largest, keeps_upright) = match &session.game {
            AnyGame::Link(game) => {
                (link_units(game.first_board()), 104.0, game.board().shift() != Shift::None)
            }
            AnyGame::Memory(game) => {
                let sides = [game.settings().cols, game.settings().rows];
                // Classic is five columns by four rows on any screen.
                (
                    sides.map(|cells| framed(0.0, (0..cells).map(|_| 1.0))),
                    168.0,
                    game.settings().mode == lianlian::memory::Mode::Classic,
                )
            }
        };
        let room = |units: &[Vec<f64>; 2]| {
            [0, 1].map(|axis| (app.stage[axis] - 2.0 * EDGE).max(1.0) / units[axis].iter().sum::<f64>())
        };
        let fit = |[across, down]: [f64; 2]| across.min(down).min(largest);
        let upright = fit(room(&units));
        units.swap(0, 1);
        // Turning changes which way tiles slide, so such a board turns only when it must.
        let turned = fit(room(&units)) > upright * 1.15 && (!keeps_upright || upright < SMALLEST);
        if !turned {
            units.swap(0, 1);
        }
        let (room, fitting) = (room(&units), fit(room(&units)).floor().max(4.0));
        let width = session.zoom.filter(|_| fitting < SMALLEST).unwrap_or(SMALLEST).max(fitting).floor();
        let cell = [width, room[1].clamp(width, width * TALLEST).floor()];
        let tracks = [0, 1].map(|axis| units[axis].iter().map(|unit| (unit * cell[axis]).floor()).collect());
        Some(Self { turned, cell, fitting, tracks })
    }

    pub fn can_zoom(&self) -> bool {
        self.fitting < SMALLEST
    }

    /// Columns and rows on screen.
    pub fn size(&self) -> [u8; 2] {
        [0, 1].map(|axis| self.tracks[axis].len() as u8 - 2)
    }

    /// From the engine's cell to the screen's, and back.
    pub fn flip(&self, cell: Cell) -> Cell {
        if self.turned { Cell::new(cell.col, cell.row) } else { cell }
    }

    /// The middle of an engine cell, or of the ring at −1 and one past the end, in pixels.
    pub fn centre(&self, row: i8, col: i8) -> [i32; 2] {
        let place = if self.turned { [row, col] } else { [col, row] };
        [0, 1].map(|axis| {
            let (tracks, index) = (&self.tracks[axis], (place[axis] + 1) as usize);
            (tracks.iter().take(index).sum::<f64>() + tracks.get(index).unwrap_or(&0.0) / 2.0) as i32
        })
    }

    pub fn centre_of(&self, cell: Cell) -> [i32; 2] {
        self.centre(cell.row as i8, cell.col as i8)
    }

    /// The shift as it looks on screen.
    pub fn seen(&self, shift: Shift) -> Shift {
        use Shift::*;
        let pairs = [
            (Down, Right),
            (Up, Left),
            (SplitVertical, SplitHorizontal),
            (MeetVertical, MeetHorizontal),
            (ShearVertical, ShearHorizontal),
        ];
        let other = pairs.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]).find(|pair| pair.0 == shift);
        other.filter(|_| self.turned).map_or(shift, |pair| pair.1)
    }
}

fn framed(ring: f64, cells: impl Iterator<Item = f64>) -> Vec<f64> {
    std::iter::once(ring).chain(cells).chain([ring]).collect()
}

fn link_units(board: &lianlian::link::Board) -> [Vec<f64>; 2] {
    let (mut cols, mut rows) = (vec![LANE; board.cols().into()], vec![LANE; board.rows().into()]);
    // Shifts, and shuffles among walls, can bring a tile to any cell.
    let tiles_wander = board.shift() != Shift::None || board.slots().any(|(_, slot)| slot == Slot::Wall);
    for (cell, _) in board.slots().filter(|&(_, slot)| tiles_wander || slot != Slot::Empty) {
        (cols[usize::from(cell.col)], rows[usize::from(cell.row)]) = (1.0, 1.0);
    }
    [cols, rows].map(|cells| framed(if board.ring() { LANE } else { 0.0 }, cells.into_iter()))
}

pub fn zoom(app: &mut App, factor: f64) {
    if let Some((layout, session)) = Layout::of(app).zip(app.session.as_mut()) {
        session.zoom = Some((session.zoom.unwrap_or(layout.cell[0]) * factor).min(80.0).max(layout.fitting));
    }
}
