//! How tiles slide after a move.

use super::Board;
use super::occupancy::MARGIN;
use crate::Cell;
use crate::named::named_enum;

named_enum! {
    /// How tiles slide after every move. Walls end a stretch; tiles keep their order.
    #[derive(Default)]
    Shift, "shift" {
        /// Nothing moves.
        #[default]
        None = "none",
        /// Every column packs down.
        Down = "down",
        /// Every column packs up.
        Up = "up",
        /// Every row packs left.
        Left = "left",
        /// Every row packs right.
        Right = "right",
        /// The halves of each column pack away from the middle.
        SplitVertical = "split-vertical",
        /// The halves of each row pack away from the middle.
        SplitHorizontal = "split-horizontal",
        /// The halves of each column pack toward the middle.
        MeetVertical = "meet-vertical",
        /// The halves of each row pack toward the middle.
        MeetHorizontal = "meet-horizontal",
        /// The top half's rows pack left, the others right.
        ShearHorizontal = "shear-horizontal",
        /// The left half's columns pack down, the others up.
        ShearVertical = "shear-vertical",
        /// `SplitHorizontal`, then `SplitVertical`.
        Corners = "corners",
        /// `MeetHorizontal`, then `MeetVertical`.
        Centre = "centre",
    }
}

#[derive(Clone, Copy)]
enum Pack {
    ToStart,
    ToEnd,
    Split,
    Meet,
    Shear { first_to_start: bool },
}

/// A stretch of a row or column whose tiles pack to one end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lane {
    pub vertical: bool,
    pub line: u8,
    /// The stretch's bits in its line of the occupancy.
    pub mask: u64,
    pub to_start: bool,
}

impl Lane {
    /// The cell of a bit of the mask.
    #[inline]
    pub fn cell(&self, bit: u32) -> Cell {
        let place = (bit as usize - MARGIN) as u8;
        if self.vertical { Cell::new(place, self.line) } else { Cell::new(self.line, place) }
    }
}

impl Shift {
    /// What the rows do, and then what the columns do.
    fn packs(self) -> [Option<Pack>; 2] {
        match self {
            Self::None => [None, None],
            Self::Down => [None, Some(Pack::ToEnd)],
            Self::Up => [None, Some(Pack::ToStart)],
            Self::Left => [Some(Pack::ToStart), None],
            Self::Right => [Some(Pack::ToEnd), None],
            Self::SplitVertical => [None, Some(Pack::Split)],
            Self::SplitHorizontal => [Some(Pack::Split), None],
            Self::MeetVertical => [None, Some(Pack::Meet)],
            Self::MeetHorizontal => [Some(Pack::Meet), None],
            Self::ShearHorizontal => [Some(Pack::Shear { first_to_start: true }), None],
            Self::ShearVertical => [None, Some(Pack::Shear { first_to_start: false })],
            Self::Corners => [Some(Pack::Split); 2],
            Self::Centre => [Some(Pack::Meet); 2],
        }
    }

    pub(crate) fn has_two_axes(self) -> bool {
        self.packs().iter().all(Option::is_some)
    }

    /// The lanes of a board, in the order in which they pack.
    pub(crate) fn lanes(self, cols: u8, rows: u8, is_wall: impl Fn(Cell) -> bool) -> Vec<Lane> {
        let mut lanes = Vec::new();
        for (vertical, pack) in [false, true].into_iter().zip(self.packs()) {
            let Some(pack) = pack else { continue };
            let (lines, length) = if vertical { (cols, rows) } else { (rows, cols) };
            for line in 0..lines {
                let mut lane = Lane { vertical, line, mask: 0, to_start: false };
                for place in 0..length {
                    let to_start = match pack {
                        Pack::ToStart => true,
                        Pack::ToEnd => false,
                        Pack::Split => place < length / 2,
                        Pack::Meet => place >= length / 2,
                        Pack::Shear { first_to_start } => (line < lines / 2) == first_to_start,
                    };
                    let bit = u32::from(place) + MARGIN as u32;
                    let wall = is_wall(lane.cell(bit));
                    if wall || to_start != lane.to_start {
                        lanes.push(lane);
                        lane = Lane { mask: 0, to_start, ..lane };
                    }
                    lane.mask |= u64::from(!wall) << bit;
                }
                lanes.push(lane);
            }
        }
        lanes.retain(|lane| lane.mask.count_ones() > 1);
        lanes
    }
}

impl Board {
    /// Shifts until nothing moves.
    pub(super) fn settle(&mut self) {
        while self.slide(|_, _| ()) {}
    }

    /// Shifts once, and says whether any tile moved.
    #[inline]
    pub(super) fn slide(&mut self, mut slid: impl FnMut(usize, usize)) -> bool {
        let Self { faces, blocked, frame, .. } = self;
        let mut moved = false;
        for lane in &frame.lanes {
            let (lines, crossing) = match lane.vertical {
                true => (&mut blocked.cols, &mut blocked.rows),
                false => (&mut blocked.rows, &mut blocked.cols),
            };
            let at = (usize::from(lane.line) + MARGIN) & 63;
            let gaps = !lines[at] & lane.mask;
            if gaps == 0 {
                continue;
            }
            let mut target = if lane.to_start { gaps.trailing_zeros() } else { gaps.ilog2() };
            let behind_gap = if lane.to_start { !0 << target } else { (1 << target) - 1 };
            let mut loose = lines[at] & lane.mask & behind_gap;
            while loose != 0 {
                let source = if lane.to_start { loose.trailing_zeros() } else { loose.ilog2() };
                let from = lane.cell(source).index(frame.cols);
                let to = lane.cell(target).index(frame.cols);
                faces[to] = std::mem::take(&mut faces[from]);
                lines[at] ^= 1 << source | 1 << target;
                crossing[source as usize & 63] ^= 1 << at;
                crossing[target as usize & 63] ^= 1 << at;
                slid(from, to);
                loose ^= 1 << source;
                target = if lane.to_start { target + 1 } else { target - 1 };
                moved = true;
            }
        }
        moved
    }
}
