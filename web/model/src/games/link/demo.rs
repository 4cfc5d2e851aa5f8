//! A shift, shown on a small board. The engine plays it, so the picture cannot disagree with the game.

use lianlian::link::{Board, Clock, Game, Settings, Shift, Slot};
use lianlian::{Cell, Face};

pub const SIDE: u8 = 4;

/// Where each tile stands at first, and where it ends up unless it leaves.
pub fn demonstration(shift: Shift) -> Vec<(Cell, Option<Cell>)> {
    played(shift).unwrap_or_default()
}

/// Pairs whose leaving shows every way that the shift moves tiles.
fn leaving(shift: Shift) -> &'static [[(u8, u8); 2]] {
    const TOP: [(u8, u8); 2] = [(0, 1), (0, 2)];
    const BOTTOM: [(u8, u8); 2] = [(3, 1), (3, 2)];
    const LEFT: [(u8, u8); 2] = [(1, 0), (2, 0)];
    const RIGHT: [(u8, u8); 2] = [(1, 3), (2, 3)];
    match shift {
        Shift::Down => &[BOTTOM],
        Shift::Up => &[TOP],
        Shift::Left => &[LEFT],
        Shift::Right => &[RIGHT],
        Shift::SplitVertical => &[TOP, BOTTOM],
        Shift::SplitHorizontal => &[LEFT, RIGHT],
        Shift::MeetVertical => &[[(1, 1), (1, 2)], [(2, 1), (2, 2)]],
        Shift::MeetHorizontal => &[[(1, 1), (2, 1)], [(1, 2), (2, 2)]],
        Shift::ShearHorizontal => &[[(0, 0), (1, 0)], [(2, 3), (3, 3)]],
        Shift::ShearVertical => &[[(3, 0), (3, 1)], [(0, 2), (0, 3)]],
        Shift::Corners => &[[(0, 0), (0, 1)], [(3, 2), (3, 3)], [(0, 3), (1, 3)], [(2, 0), (3, 0)]],
        Shift::Centre => &[[(1, 0), (1, 1)], [(2, 2), (2, 3)]],
        _ => &[[(1, 1), (1, 2)]],
    }
}

fn played(shift: Shift) -> Option<Vec<(Cell, Option<Cell>)>> {
    let face = |row: u8, col: u8| {
        let (row, col) =
            leaving(shift).iter().find(|pair| pair.contains(&(row, col))).map_or((row, col), |pair| pair[0]);
        Face::new(1 + row * SIDE + col).map_or(Slot::Empty, Slot::Tile)
    };
    let rows: Vec<Vec<Slot>> = (0..SIDE).map(|row| (0..SIDE).map(|col| face(row, col)).collect()).collect();
    let mut game = Game::new(Settings::free(Clock::None), Board::new(&rows, true, shift).ok()?);
    game.start(0);
    while let Some(&pair) = game.board().moves().first() {
        game.play(pair, 0).ok()?;
    }
    let end = |face| game.board().tiles().find(|tile| tile.1 == face).map(|(cell, _)| cell);
    Some(game.first_board().tiles().map(|(cell, face)| (cell, end(face))).collect())
}

#[test]
fn each_shift_looks_like_no_other() {
    let moves = |shift| {
        let tiles = demonstration(shift);
        assert_eq!(tiles.iter().filter(|tile| tile.1.is_none()).count(), 2 * leaving(shift).len(), "{shift}");
        tiles
            .into_iter()
            .filter_map(|(from, to)| Some((from, to.filter(|&to| to != from)?)))
            .collect::<Vec<_>>()
    };
    let all: std::collections::HashSet<_> = Shift::ALL.iter().map(|&shift| moves(shift)).collect();
    assert_eq!(all.len(), Shift::ALL.len());
}

/// The shift that this one looks like, on a board that may be turned.
pub fn seen_shift(shift: Shift, turned: bool) -> Shift {
    let mirrored = [
        (Shift::Down, Shift::Right),
        (Shift::Up, Shift::Left),
        (Shift::SplitVertical, Shift::SplitHorizontal),
        (Shift::MeetVertical, Shift::MeetHorizontal),
        (Shift::ShearVertical, Shift::ShearHorizontal),
    ];
    let other = mirrored.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]).find(|pair| pair.0 == shift);
    other.filter(|_| turned).map_or(shift, |pair| pair.1)
}
