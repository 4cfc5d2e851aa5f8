mod common;

use common::{boards, drawn, seeded};
use lianlian::Cell;
use lianlian::link::{Board, BoardError, Move, MoveError, Path, Shift, Slot};
use proptest::prelude::*;

fn points(path: Path) -> Vec<(i8, i8)> {
    path.points().iter().map(|point| (point.row, point.col)).collect()
}

#[test]
fn the_worked_example() {
    let board = drawn("BC..A DE.FG A..HI", false, Shift::None);
    assert_eq!(
        points(board.path(Cell::new(0, 4), Cell::new(2, 0)).unwrap()),
        [(0, 4), (0, 2), (2, 2), (2, 0)]
    );
}

#[test]
fn the_path_has_the_fewest_turns_then_the_fewest_cells() {
    let path = |rows, to| points(drawn(rows, true, Shift::None).path(Cell::new(1, 0), to).unwrap());
    assert_eq!(path("... A.A ...", Cell::new(1, 2)), [(1, 0), (1, 2)]);
    assert_eq!(path("... A.. .BA", Cell::new(2, 2)), [(1, 0), (1, 2), (2, 2)]);
    assert_eq!(path(".B. ABA ...", Cell::new(1, 2)), [(1, 0), (2, 0), (2, 2), (1, 2)]);
    assert_eq!(path(".B. ABA BBB", Cell::new(1, 2)), [(1, 0), (-1, 0), (-1, 2), (1, 2)]);
}

#[test]
fn faces_are_compared_first_and_walls_block() {
    let board = drawn("A#A#B", false, Shift::None);
    assert_eq!(board.path(Cell::new(0, 0), Cell::new(0, 4)), Err(MoveError::DifferentFaces));
    assert_eq!(board.path(Cell::new(0, 0), Cell::new(0, 2)), Err(MoveError::NoPath));
    for other in [Cell::new(0, 0), Cell::new(0, 1), Cell::new(200, 200)] {
        assert_eq!(board.path(Cell::new(0, 0), other), Err(MoveError::NotTwoTiles));
    }
}

#[test]
fn sizes_are_checked() {
    let board = |cols, rows| Board::new(&vec![vec![Slot::Empty; cols]; rows], true, Shift::None).map(drop);
    assert_eq!(
        [board(48, 48), board(49, 1), board(0, 0)],
        [Ok(()), Err(BoardError::Size { cols: 49, rows: 1 }), Err(BoardError::Size { cols: 0, rows: 0 })]
    );
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_lister_the_path_finder_and_the_detour_agree(board in boards(11, 9, 12)) {
        let moves = board.moves();
        let mut linked = Vec::new();
        for ((a, _), (b, _)) in board.tiles().flat_map(|a| board.tiles().filter(move |b| a.0 < b.0 && a.1 == b.1).map(move |b| (a, b))) {
            let fewest = board.detour(a, b).map(|path| path.turns()).filter(|&turns| turns <= 2);
            prop_assert_eq!(board.path(a, b).ok().map(|path| path.turns()), fewest);
            linked.extend(fewest.map(|_| Move::new(a, b)));
        }
        prop_assert_eq!(moves, linked);
    }
}
