//! Taps by an unsteady hand. Nothing drags or pinches, so any press picks the cell that it began on.

use lianlian::Cell;

#[derive(Default)]
pub struct LenientTaps {
    /// Each pointer that is down, and its cell, from the earliest.
    presses: Vec<(i32, Cell)>,
}

impl LenientTaps {
    pub fn down(&mut self, pointer: i32, cell: Option<Cell>) {
        self.cancel(pointer);
        self.presses.extend(cell.map(|cell| (pointer, cell)));
    }

    /// What was down before this tap and is down still is a resting hand, and picks nothing when it lifts.
    pub fn up(&mut self, pointer: i32) -> Option<Cell> {
        let index = self.presses.iter().position(|&(pressed, _)| pressed == pointer)?;
        let (_, cell) = self.presses[index];
        self.presses.drain(..=index);
        Some(cell)
    }

    pub fn cancel(&mut self, pointer: i32) {
        self.presses.retain(|&(pressed, _)| pressed != pointer);
    }

    pub fn clear(&mut self) {
        self.presses.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CELLS: [Cell; 2] = [Cell::new(0, 0), Cell::new(1, 2)];

    fn both_down() -> LenientTaps {
        let mut taps = LenientTaps::default();
        taps.down(0, Some(CELLS[0]));
        taps.down(1, Some(CELLS[1]));
        taps
    }

    #[test]
    fn a_resting_hand_stops_no_tap_and_picks_nothing() {
        let mut taps = both_down();
        assert_eq!([taps.up(1), taps.up(0)], [Some(CELLS[1]), None]);
    }

    #[test]
    fn a_hand_that_the_system_rejects_stops_no_tap() {
        let mut taps = both_down();
        taps.cancel(0);
        assert_eq!([taps.up(0), taps.up(1)], [None, Some(CELLS[1])]);
    }

    #[test]
    fn overlapping_thumbs_both_count() {
        let mut taps = both_down();
        assert_eq!([taps.up(0), taps.up(1)], CELLS.map(Some));
    }
}
