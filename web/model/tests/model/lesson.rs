//! The lesson in the path rule.

use lianlian::Cell;
use lianlian_model::navigation::topic::Topic;
use lianlian_model::platform::notice::Notice;

use crate::device::Device;

fn pick_all(device: &mut Device, face: u8) {
    let cells: Vec<Cell> =
        device.faces().into_iter().filter(|tile| tile.1 == face).map(|tile| tile.0).collect();
    device.pick(cells);
}

#[test]
fn it_goes_on_as_each_board_is_cleared_and_leaves_no_game_or_result() {
    let mut device = Device::at("link/lesson");
    for &step in Topic::Paths.steps() {
        assert_eq!(device.model().lesson().unwrap().step, step);
        pick_all(&mut device, 1);
        device.wait(1000);
    }
    assert_eq!(device.model().notice(), Some(&Notice::NoPath(Some(3))));
    assert!(!device.model().store().preferences().had_lesson);
    for face in [2, 1] {
        pick_all(&mut device, face);
    }
    device.wait(1000);
    assert!(device.model().lesson().unwrap().is_over);
    device.go("");
    assert!(device.model().board().is_none());
    device.reload();
    assert!(device.model().store().preferences().had_lesson);
    assert!(device.games().is_empty() && device.results().is_empty());
}

#[test]
fn ice_and_veils_have_lessons_of_their_own_at_their_first_levels() {
    let pair = |row, other_row| [Cell::new(row, 0), Cell::new(other_row, 3)];
    for (name, topic, level, boards) in [
        ("ice", Topic::Ice, 33, [vec![pair(0, 0), pair(1, 1)], vec![pair(0, 0), pair(1, 1), pair(2, 2)]]),
        ("veils", Topic::Veils, 41, [vec![pair(1, 1)], vec![pair(0, 2), pair(2, 0)]]),
    ] {
        let mut device = Device::at(&format!("link/lesson/{name}"));
        for pairs in boards {
            device.pick(pairs.concat());
            device.wait(1000);
        }
        let lesson = device.model().lesson().unwrap();
        assert_eq!((lesson.topic, lesson.is_over, lesson.onward), (topic, true, None));
        assert_eq!(topic.first_level().unwrap().number(), level);
    }
}
