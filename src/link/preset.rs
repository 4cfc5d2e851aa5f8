//! The boards that have names.

use super::{Board, DealOptions, Shift, Slot};
use crate::Face;
use crate::named::named_enum;

named_enum! {
    /// A board with a name. None has a shift, and all but `Classic` have the ring.
    Preset, "preset" {
        /// 18 faces twice each, in a symmetric pattern on 10 × 10.
        Classic = "classic",
        /// 10 × 10, 50 faces twice each.
        Full = "full",
        /// 14 × 6, 21 faces four times each.
        ShisenSmall = "shisen-small",
        /// 18 × 8, 36 faces four times each.
        Shisen = "shisen",
        /// 24 × 12, 36 faces eight times each.
        ShisenLarge = "shisen-large",
        /// 30 × 16, 36 faces.
        ShisenHuge = "shisen-huge",
    }
}

/// The top left quarter of each Classic pattern; the rest is its mirror image.
const CLASSIC_QUARTERS: [&str; 5] = [
    "..... .oo.o .oo.o ..... .oo.o",
    "..... .ooo. .ooo. .ooo. .....",
    "..... .oooo .o... .o.oo .o...",
    "..... ...oo ..ooo .oo.. .oo..",
    "..... .oo.. .ooo. ..ooo ...o.",
];

impl Preset {
    /// The options that deal this board. They can be changed further.
    pub fn options(self) -> DealOptions {
        match self {
            Self::Classic => DealOptions::one_of(CLASSIC_QUARTERS.map(mirrored).to_vec(), 18).ring(false),
            Self::Full => DealOptions::new(10, 10, 50),
            Self::ShisenSmall => DealOptions::new(14, 6, 21),
            Self::Shisen => DealOptions::new(18, 8, 36),
            Self::ShisenLarge => DealOptions::new(24, 12, 36),
            Self::ShisenHuge => DealOptions::new(30, 16, 36),
        }
    }
}

/// The layout whose top left quarter is drawn in `quarter`: rows parted by spaces, with `o` for a
/// tile and `#` for a wall.
pub(super) fn mirrored(quarter: &str) -> Board {
    let lines: Vec<&[u8]> = quarter.split(' ').map(str::as_bytes).collect();
    let cols = lines[0].len() as u8 * 2;
    let rows = lines.len() as u8 * 2;
    Board::from_fn(cols, rows, true, Shift::None, |cell| {
        let row = cell.row.min(rows - 1 - cell.row);
        let col = cell.col.min(cols - 1 - cell.col);
        match lines[usize::from(row)][usize::from(col)] {
            b'#' => Slot::Wall,
            mark => Face::new(u8::from(mark == b'o')).map_or(Slot::Empty, Slot::Tile),
        }
    })
}
