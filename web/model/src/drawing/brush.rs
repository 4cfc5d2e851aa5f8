//! Which cells a stroke paints.

use lianlian::Cell;
use lianlian::link::drawing::{Drawing, Paint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mirroring {
    None,
    /// Left and right.
    Sides,
    /// Top and bottom too.
    Quarters,
}

/// A finger or a mouse button that is down.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    paint: Paint,
    mirroring: Mirroring,
    last: Cell,
}

impl Stroke {
    /// One that begins on its own paint rubs out.
    pub fn begin(drawing: &Drawing, cell: Cell, brush: Paint, mirroring: Mirroring) -> Self {
        Self { paint: if drawing.get(cell) == brush { Paint::Empty } else { brush }, mirroring, last: cell }
    }

    /// One that spreads what a cell has, as Shift with an arrow key does.
    pub fn continuing(drawing: &Drawing, cell: Cell, mirroring: Mirroring) -> Self {
        Self { paint: drawing.get(cell), mirroring, last: cell }
    }

    /// A quick finger is reported only here and there, so the cells on its way are painted too.
    pub fn extend(&mut self, drawing: &mut Drawing, to: Cell) {
        let from = std::mem::replace(&mut self.last, to);
        let steps = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)).max(1);
        for step in 0..=steps {
            let share = f32::from(step) / f32::from(steps);
            let between =
                |from: u8, to: u8| (f32::from(from) * (1.0 - share) + f32::from(to) * share).round() as u8;
            self.dab(drawing, Cell::new(between(from.row, to.row), between(from.col, to.col)));
        }
    }

    fn dab(self, drawing: &mut Drawing, Cell { row, col }: Cell) {
        let opposite = |place: u8, count: u8| (count - 1).wrapping_sub(place);
        let other_row =
            if self.mirroring == Mirroring::Quarters { opposite(row, drawing.rows()) } else { row };
        let other_col = if self.mirroring == Mirroring::None { col } else { opposite(col, drawing.cols()) };
        for (row, col) in [(row, col), (row, other_col), (other_row, col), (other_row, other_col)] {
            drawing.paint(Cell::new(row, col), self.paint);
        }
    }
}
