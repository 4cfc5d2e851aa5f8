//! One gesture does one thing: telling when a tap is only the second half of a double tap.

/// Two taps this close in time and place are a double tap.
const DOUBLE_TIME: f64 = 350.0;
const DOUBLE_REACH: f64 = 20.0;
const CLICK_TIME: f64 = 1000.0;

/// What a tap landed on. `T` tells controls apart, and a control from what it has since turned into.
#[derive(Clone, Debug, PartialEq)]
pub enum Target<T> {
    Tile(T),
    Card(T),
    Control(T),
    Nothing,
}

struct Tap<T> {
    target: Target<T>,
    at: [f64; 2],
    time: f64,
    is_finger: bool,
}

pub struct Gestures<T> {
    earlier: Option<Tap<T>>,
    latest: Option<Tap<T>>,
    is_double: bool,
}

impl<T: PartialEq> Gestures<T> {
    pub const fn new() -> Self {
        Self { earlier: None, latest: None, is_double: false }
    }

    pub fn press(&mut self, target: Target<T>, at: [f64; 2], time: f64, is_finger: bool) {
        self.earlier = self.latest.replace(Tap { target, at, time, is_finger });
        self.is_double = is_finger
            && self.earlier.as_ref().is_some_and(|earlier| {
                earlier.is_finger
                    && time - earlier.time <= DOUBLE_TIME
                    && (at[0] - earlier.at[0]).hypot(at[1] - earlier.at[1]) <= DOUBLE_REACH
            });
    }

    /// For a mouse, the system counts the clicks. It counts a finger's too, but pairs taps that are far apart.
    pub fn count_as_double(&mut self) {
        self.is_double |= self.latest.as_ref().is_some_and(|tap| !tap.is_finger);
    }

    /// A control may turn into another, or give way to one, between a press and its click.
    pub fn click(&mut self, target: Target<T>) {
        if let Some(tap) = &mut self.latest
            && self.is_double
            && matches!(tap.target, Target::Control(_) | Target::Nothing)
        {
            tap.target = target;
        }
    }

    pub fn release(&mut self, time: f64) {
        if let Some(tap) = &mut self.latest {
            tap.time = time;
        }
    }

    /// Whether the latest tap is the second of a double tap, and has found something that the first did not mean.
    pub fn is_second_tap(&self) -> bool {
        let Some((earlier, latest)) = self.earlier.as_ref().zip(self.latest.as_ref()) else { return false };
        self.is_double
            && match (&earlier.target, &latest.target) {
                (Target::Nothing, Target::Nothing) | (Target::Tile(_), Target::Tile(_)) => false,
                (Target::Card(first), Target::Card(second)) => first == second,
                (first, second) => first != second,
            }
    }

    /// Whether a click at this time can be the latest tap's.
    pub fn is_recent(&self, time: f64) -> bool {
        self.latest.as_ref().is_some_and(|tap| time - tap.time <= CLICK_TIME)
    }

    /// A board answers when the finger lifts, so the click that follows is not for what has appeared under it.
    pub fn began_on_board(&self) -> bool {
        self.latest.as_ref().is_some_and(|tap| matches!(tap.target, Target::Tile(_) | Target::Card(_)))
    }
}

#[cfg(test)]
mod tests {
    use super::Target::{Card, Control, Nothing, Tile};
    use super::*;

    fn is_second_tap(first: Target<&str>, second: Target<&str>, pixels: f64, time: f64) -> bool {
        let mut gestures = Gestures::new();
        gestures.press(first, [0.0; 2], 0.0, true);
        gestures.release(80.0);
        gestures.press(second, [pixels, 0.0], 80.0 + time, true);
        gestures.is_second_tap()
    }

    #[test]
    fn a_double_tap_does_not_press_what_its_first_tap_brought_up() {
        assert!(is_second_tap(Control("Ready"), Control("Start"), 5.0, 120.0));
        assert!(is_second_tap(Tile("9,9"), Control("Play again"), 5.0, 120.0));
        assert!(is_second_tap(Control("Start"), Tile("4,4"), 5.0, 120.0));
        assert!(is_second_tap(Card("0,1"), Card("0,1"), 5.0, 120.0));
        assert!(is_second_tap(Nothing, Control("Play again"), 5.0, 120.0));
    }

    #[test]
    fn nor_what_came_while_the_second_finger_was_down() {
        for (found, is_stray) in [("Edit", true), ("Keep", false)] {
            let mut gestures = Gestures::new();
            gestures.press(Control("Keep"), [0.0; 2], 0.0, true);
            gestures.press(Control("Keep"), [0.0; 2], 100.0, true);
            gestures.click(Control(found));
            assert_eq!(gestures.is_second_tap(), is_stray);
        }
    }

    #[test]
    fn only_a_mouse_goes_by_the_count_of_the_system() {
        for is_finger in [false, true] {
            let mut gestures = Gestures::new();
            gestures.press(Control("Menu"), [0.0; 2], 0.0, is_finger);
            gestures.press(Control("Close"), [40.0, 0.0], 100.0, is_finger);
            gestures.count_as_double();
            assert_eq!(gestures.is_second_tap(), !is_finger);
        }
    }

    #[test]
    fn a_tap_is_never_the_second_half_of_a_click() {
        let mut gestures = Gestures::new();
        gestures.press(Tile("0,0"), [0.0; 2], 0.0, false);
        gestures.press(Control("Journey"), [0.0; 2], 100.0, true);
        assert!(!gestures.is_second_tap());
    }

    #[test]
    fn quick_taps_that_are_meant_all_count() {
        assert!(!is_second_tap(Control("Undo"), Control("Undo"), 5.0, 120.0));
        assert!(!is_second_tap(Tile("0,0"), Tile("0,1"), 15.0, 60.0));
        assert!(!is_second_tap(Card("0,0"), Card("0,1"), 15.0, 60.0));
        assert!(!is_second_tap(Control("Start"), Tile("4,4"), 40.0, 120.0));
        assert!(!is_second_tap(Control("Ready"), Control("Start"), 5.0, 400.0));
    }
}
