//! Telling taps from drags and pinches.

use lianlian::Cell;

/// How far a finger may roll while another is down. Any further, and the two are pinching.
const PINCH_SLOP: f64 = 12.0;
/// Two fingers that rest together this long are no longer two quick taps.
const LONGEST_OVERLAP: f64 = 500.0;

#[derive(Clone, Copy)]
pub struct Contact {
    pub pointer: i32,
    pub at: [f64; 2],
    pub time: f64,
}

struct Press {
    began: Contact,
    cell: Option<Cell>,
    /// How far it may wander alone.
    reach: f64,
    /// When another finger joined it.
    joined: Option<f64>,
    is_spoiled: bool,
}

#[derive(Default)]
pub struct Taps {
    presses: Vec<Press>,
}

impl Taps {
    /// `is_first` says that nothing else is down, in case a release was not reported.
    pub fn down(&mut self, contact: Contact, cell: Option<Cell>, reach: f64, is_first: bool) {
        if is_first {
            self.presses.clear();
        }
        let joined = (!self.presses.is_empty()).then_some(contact.time);
        let is_spoiled = self.presses.iter().any(|press| press.is_spoiled);
        for press in &mut self.presses {
            press.joined = joined;
        }
        self.presses.push(Press { began: contact, cell, reach: reach.max(PINCH_SLOP), joined, is_spoiled });
    }

    pub fn moved(&mut self, contact: Contact) {
        let is_alone = self.presses.len() == 1;
        let Some(press) = self.presses.iter().find(|press| press.began.pointer == contact.pointer) else {
            return;
        };
        let [across, down] = [0, 1].map(|axis| contact.at[axis] - press.began.at[axis]);
        let has_rested =
            press.joined.is_some_and(|joined| !is_alone && contact.time - joined > LONGEST_OVERLAP);
        if has_rested || across.hypot(down) > if press.joined.is_some() { PINCH_SLOP } else { press.reach } {
            self.spoil();
        }
    }

    /// The cell that was tapped, if this was a tap.
    pub fn up(&mut self, contact: Contact) -> Option<Cell> {
        self.moved(contact);
        let index = self.presses.iter().position(|press| press.began.pointer == contact.pointer)?;
        let press = self.presses.remove(index);
        press.cell.filter(|_| !press.is_spoiled)
    }

    /// The cell under a lone finger or button that has not wandered.
    pub fn resting(&self) -> Option<Cell> {
        let [Press { cell, joined: None, is_spoiled: false, .. }] = self.presses[..] else { return None };
        cell
    }

    /// Whatever is down now picks nothing: the browser, or a pinch, has taken it over.
    pub fn spoil(&mut self) {
        for press in &mut self.presses {
            press.is_spoiled = true;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CELLS: [Cell; 2] = [Cell::new(0, 0), Cell::new(0, 5)];

    fn finger(pointer: i32, off: f64, time: f64) -> Contact {
        Contact { pointer, at: [f64::from(pointer) * 200.0 + off, 0.0], time }
    }

    fn both_down() -> Taps {
        let mut taps = Taps::default();
        taps.down(finger(0, 0.0, 0.0), Some(CELLS[0]), 20.0, true);
        taps.down(finger(1, 0.0, 40.0), Some(CELLS[1]), 20.0, false);
        taps
    }

    #[test]
    fn overlapping_thumbs_both_count() {
        let mut taps = both_down();
        assert_eq!([taps.up(finger(0, 4.0, 90.0)), taps.up(finger(1, -4.0, 130.0))], CELLS.map(Some));
    }

    #[test]
    fn a_pinch_picks_nothing_even_under_the_finger_that_stayed() {
        let mut taps = both_down();
        taps.moved(finger(1, 15.0, 80.0));
        assert_eq!([taps.up(finger(0, 0.0, 90.0)), taps.up(finger(1, 0.0, 130.0))], [None; 2]);
    }

    #[test]
    fn two_resting_fingers_pick_nothing() {
        let mut taps = both_down();
        assert_eq!([taps.up(finger(0, 0.0, 900.0)), taps.up(finger(1, 0.0, 900.0))], [None; 2]);
    }

    #[test]
    fn one_finger_may_be_slow_and_sloppy_but_not_drag() {
        let mut taps = Taps::default();
        for (off, picked) in [(18.0, Some(CELLS[0])), (30.0, None)] {
            taps.down(finger(0, 0.0, 0.0), Some(CELLS[0]), 20.0, true);
            assert_eq!(taps.up(finger(0, off, 2000.0)), picked);
        }
    }
}
