//! Where each cell goes on screen. Pairs are across, then down, in CSS pixels.

use lianlian::Cell;

/// A tile of 28 px and the gap around it.
const SMALLEST: f64 = 31.0;
pub const LARGEST_ZOOM: f64 = 80.0;
const TALLEST: f64 = 1.22;
/// For tiles of words: their width over their height at the most and at the least, and their greatest width.
const WIDEST: f64 = 2.8;
const LEAST_WIDE: f64 = 1.1;
const LARGEST_WIDE: f64 = 220.0;
/// A wide tile's ring, in tiles.
const THIN_RING: f64 = 0.14;
const EDGE: f64 = 4.0;
const SMALLEST_LOUPE: f64 = 96.0;
const LARGEST_LOUPE: f64 = 228.0;

/// A board's proportions.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// In tiles: the ring, each column or row, and the ring again.
    pub units: [Vec<f64>; 2],
    /// The widest that a cell should be.
    pub largest: f64,
    /// Whether the board is turned only if it would not fit otherwise.
    pub prefers_upright: bool,
    /// Whether its tiles hold words.
    pub is_wide: bool,
    /// Whether left and right are swapped on screen.
    pub is_mirrored: bool,
}

impl Shape {
    /// Even cells within a ring of this width.
    pub fn even(cols: u8, rows: u8, ring: f64, largest: f64) -> Self {
        let units = [cols, rows].map(|cells| [vec![ring], vec![1.0; cells.into()], vec![ring]].concat());
        Self { units, largest, prefers_upright: false, is_wide: false, is_mirrored: false }
    }

    /// The same board, for words.
    pub fn widened(&self) -> Self {
        if self.is_wide {
            return self.clone();
        }
        let thinned = |units: &Vec<f64>| {
            units.iter().map(|&unit| if unit < 1.0 { unit.min(THIN_RING) } else { unit }).collect()
        };
        Self { units: self.units.each_ref().map(thinned), largest: LARGEST_WIDE, is_wide: true, ..*self }
    }

    pub fn cols(&self) -> usize {
        self.units[0].len() - 2
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub at: [f64; 2],
    pub size: [f64; 2],
}

impl Rect {
    pub fn around(centre: [f64; 2], size: [f64; 2]) -> Self {
        Self { at: [0, 1].map(|axis| centre[axis] - size[axis] / 2.0), size }
    }

    pub fn end(self, axis: usize) -> f64 {
        self.at[axis] + self.size[axis]
    }

    pub fn centre(self) -> [f64; 2] {
        [0, 1].map(|axis| self.at[axis] + self.size[axis] / 2.0)
    }

    #[must_use]
    pub fn grown(self, by: f64) -> Self {
        Self { at: self.at.map(|at| at - by), size: self.size.map(|size| size + 2.0 * by) }
    }

    #[must_use]
    pub fn union(self, other: Self) -> Self {
        let at = [0, 1].map(|axis| self.at[axis].min(other.at[axis]));
        Self { at, size: [0, 1].map(|axis| self.end(axis).max(other.end(axis)) - at[axis]) }
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let at = [0, 1].map(|axis| self.at[axis].max(other.at[axis]));
        let size = [0, 1].map(|axis| self.end(axis).min(other.end(axis)) - at[axis]);
        (size[0] > 0.0 && size[1] > 0.0).then_some(Self { at, size })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    /// Whether the engine's rows run down the screen as columns.
    pub turned: bool,
    pub is_mirrored: bool,
    /// A whole cell's size.
    pub cell: [f64; 2],
    /// The cell width at which the board just fits.
    pub fitting: f64,
    /// On screen: where the ring begins, each cell, the ring again, and where that ends.
    pub edges: [Vec<f64>; 2],
    /// The part of the stage, from its corner, that the board has to itself.
    pub room: [f64; 2],
    /// Where a held photo is enlarged, clear of the board.
    pub loupe: Option<Rect>,
}

impl Layout {
    /// `zoom` is the cell width asked for. It counts only on a board too large to fit.
    pub fn new(shape: &Shape, stage: [f64; 2], zoom: Option<f64>) -> Self {
        let room = |units: [&Vec<f64>; 2]| {
            [0, 1].map(|axis| (stage[axis] - 2.0 * EDGE).max(1.0) / units[axis].iter().sum::<f64>())
        };
        let (widest, tallest) = if shape.is_wide { (WIDEST, LEAST_WIDE.recip()) } else { (1.0, TALLEST) };
        let fit = |[across, down]: [f64; 2]| across.min(down * widest).min(shape.largest);
        // Width is worth little to words on a tile that is too low for them.
        let worth = |room: [f64; 2]| fit(room).min(room[1] * widest.min(2.0));
        let [across, down] = &shape.units;
        let upright = worth(room([across, down]));
        let turned =
            worth(room([down, across])) > upright * 1.15 && (!shape.prefers_upright || upright < SMALLEST);
        let units = if turned { [down, across] } else { [across, down] };
        let fitting = fit(room(units)).floor().max(4.0);
        let zoom = zoom.filter(|_| fitting < SMALLEST).unwrap_or(SMALLEST);
        let width = zoom.min(LARGEST_ZOOM).max(fitting).floor();
        let cell = [width, room(units)[1].clamp(width / widest, width * tallest).floor()];
        let edges = [0, 1].map(|axis| {
            let mut units = units[axis].clone();
            if shape.is_mirrored && axis == 0 {
                units.reverse();
            }
            let ends = units.iter().scan(0.0, |edge, unit| {
                *edge += (unit * cell[axis]).floor();
                Some(*edge)
            });
            std::iter::once(0.0).chain(ends).collect()
        });
        Self { turned, is_mirrored: shape.is_mirrored, cell, fitting, edges, room: stage, loupe: None }
    }

    /// Leaves a band beside or below the board for the loupe, where that costs the tiles least.
    pub fn with_loupe(shape: &Shape, stage: [f64; 2], zoom: Option<f64>) -> Self {
        let whole = Self::new(shape, stage, None);
        let banded = |axis: usize| {
            let spare = (stage[axis] - whole.size()[axis]) / 2.0 - EDGE;
            let band = (if spare > 1.5 * SMALLEST_LOUPE { spare } else { 2.0 * spare })
                .clamp(SMALLEST_LOUPE, LARGEST_LOUPE);
            let mut room = stage;
            let mut centre = stage.map(|side| side / 2.0);
            centre[axis] = stage[axis] - band / 2.0;
            // With room to spare on both sides, the board stays in the middle.
            room[axis] -= if spare >= band { 0.0 } else { band };
            let loupe = Rect::around(centre, [band.min(stage[1 - axis]) - 8.0; 2]);
            Self { loupe: Some(loupe), ..Self::new(shape, room, zoom) }
        };
        let beside = banded(0);
        let below = banded(1);
        let is_upright = stage[1] > stage[0];
        let prefers_below =
            if below.fitting == beside.fitting { is_upright } else { below.fitting > beside.fitting };
        let best = if prefers_below { below } else { beside };
        if best.pans() && !whole.pans() && is_upright {
            // Rather than make a phone's board pan, the loupe hangs below the stage.
            return Self {
                loupe: Some(Rect { at: [0.0, stage[1] + 4.0], size: [SMALLEST_LOUPE - 8.0; 2] }),
                ..whole
            };
        }
        best
    }

    /// What a tile's gaps, corners and marks are in proportion to.
    pub fn unit(&self) -> f64 {
        self.cell[0].min(self.cell[1])
    }

    pub fn pans(&self) -> bool {
        self.fitting < SMALLEST
    }

    pub fn size(&self) -> [f64; 2] {
        [0, 1].map(|axis| self.edges[axis][self.edges[axis].len() - 1])
    }

    /// Columns and rows on screen.
    pub fn counts(&self) -> [u8; 2] {
        [0, 1].map(|axis| self.edges[axis].len() as u8 - 3)
    }

    /// Where an engine cell is on screen.
    pub fn to_screen(&self, cell: Cell) -> Cell {
        self.mirror(seen(cell, self.turned))
    }

    /// The engine's cell at a place on screen.
    pub fn to_engine(&self, cell: Cell) -> Cell {
        seen(self.mirror(cell), self.turned)
    }

    fn mirror(&self, cell: Cell) -> Cell {
        if self.is_mirrored { Cell::new(cell.row, self.counts()[0] - 1 - cell.col) } else { cell }
    }

    /// An engine cell, or the ring at −1 and one past the end.
    pub fn place(&self, row: i8, col: i8) -> Rect {
        let [across, down] = if self.turned { [row, col] } else { [col, row] };
        let across = if self.is_mirrored { self.counts()[0] as i8 - 1 - across } else { across };
        let indices = [across, down].map(|index| (index + 1) as usize);
        let at = [0, 1].map(|axis| self.edges[axis][indices[axis]]);
        Rect { at, size: [0, 1].map(|axis| self.edges[axis][indices[axis] + 1] - at[axis]) }
    }

    /// The engine's cells that an area reaches into.
    pub fn cells_in(&self, area: Rect) -> impl Iterator<Item = Cell> {
        let [cols, rows] = [0, 1].map(|axis| {
            let edges = &self.edges[axis][1..self.edges[axis].len() - 1];
            let first = edges[1..].partition_point(|&end| end <= area.at[axis]);
            first as u8..edges[..edges.len() - 1].partition_point(|&start| start < area.end(axis)) as u8
        });
        rows.flat_map(move |row| cols.clone().map(move |col| self.to_engine(Cell::new(row, col))))
    }

    pub fn rect(&self, cell: Cell) -> Rect {
        self.place(cell.row as i8, cell.col as i8)
    }
}

/// Where an engine cell is seen.
pub fn seen(cell: Cell, turned: bool) -> Cell {
    if turned { Cell::new(cell.col, cell.row) } else { cell }
}
