//! Where boards go on a screen.

use lianlian_scene::layout::{Layout, Rect, Shape};

fn ringed(cols: u8, rows: u8) -> Shape {
    Shape::even(cols, rows, 0.36, 104.0)
}

#[test]
fn a_wide_board_turns_on_a_phone_and_a_huge_one_pans() {
    let phone = [352.0, 592.0];
    let layout = Layout::new(&ringed(18, 8), phone, None);
    assert_eq!((layout.turned, layout.pans(), layout.counts()), (true, false, [8, 18]));
    let huge = Layout::new(&ringed(30, 16), phone, None);
    assert_eq!((huge.pans(), huge.cell[0]), (true, 31.0));
    let [width, height] = Layout::new(&ringed(30, 16), phone, Some(0.0)).size();
    assert!(width <= phone[0] && height <= phone[1]);
}

#[test]
fn the_loupe_is_never_over_the_board() {
    for stage in [[352.0, 592.0], [732.0, 282.0], [760.0, 870.0], [1408.0, 780.0], [400.0, 400.0]] {
        for shape in [ringed(2, 2), ringed(6, 8), ringed(18, 8), ringed(48, 48)] {
            let layout = Layout::with_loupe(&shape, stage, None);
            let room = Rect { at: [0.0; 2], size: layout.room };
            let board = Rect::around(room.centre(), layout.size()).intersection(room).unwrap();
            let loupe = layout.loupe.unwrap();
            assert!(loupe.size[0] >= 88.0 && loupe.intersection(board).is_none(), "{stage:?} {layout:?}");
        }
    }
}
