//! A drawing as a code. `docs/formats.md` has the layout.

use std::fmt;
use std::str::FromStr;

use super::{Drawing, Paint};
use crate::Cell;
use crate::code::{CodeError, Kind, Reader, Version, Writer};

const CELLS_A_BYTE: usize = 4;

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut writer = Writer::new(Version::First, Kind::Drawing);
        writer.bytes(&[self.cols(), self.rows()]);
        let paints: Vec<Paint> = self.cells().map(|(_, paint)| paint).collect();
        for four in paints.chunks(CELLS_A_BYTE) {
            writer.bytes(&[four.iter().rev().fold(0, |byte, &paint| byte << 2 | paint as u8)]);
        }
        f.write_str(&writer.finish())
    }
}

impl FromStr for Drawing {
    type Err = CodeError;

    fn from_str(code: &str) -> Result<Self, CodeError> {
        let mut reader = Reader::open(code, Kind::Drawing)?;
        let [cols, rows] = reader.bytes()?;
        let mut drawing = Self::new(cols, rows).ok_or(CodeError::Illegal)?;
        let cells: Vec<Cell> = drawing.cells().map(|(cell, _)| cell).collect();
        for four in cells.chunks(CELLS_A_BYTE) {
            let byte = usize::from(reader.byte()?);
            for (place, &cell) in four.iter().enumerate() {
                drawing.paint(cell, Paint::ALL[byte >> (2 * place) & 3]);
            }
        }
        reader.finish().map(|()| drawing)
    }
}
