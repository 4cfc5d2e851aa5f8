//! How Link's tiles and paths are drawn.

use lianlian::Cell;
use lianlian::link::{Game, Path, Slot};
use lianlian_formats::any_game::AnyGame;

use super::animation::Trace;
use crate::play::{Contents, Layout, Look, Mark, Session};
use crate::themes::Art;
use crate::ui::{Node, el, nothing};

pub fn look(covered: bool, session: &Session, game: &Game, art: &Art, layout: &Layout, cell: Cell) -> Look {
    let Some(tile) = game.tile(cell) else {
        return Look::of(if game.board().get(cell) == Some(Slot::Wall) {
            Contents::Wall
        } else {
            Contents::Empty
        });
    };
    if covered {
        return Look::of(Contents::FaceDown);
    }
    let table = &session.link;
    let mark = match table.hand.held() {
        Some(held) if held == cell => Mark::Held,
        _ if session.replay.is_none() && table.hint.is_some_and(|pair| pair.cells().contains(&cell)) => {
            Mark::Hinted
        }
        Some(held) if table.twins && game.board().face(held) == Some(tile.face) => Mark::Twin,
        _ => Mark::None,
    };
    let index = usize::from(cell.row) * usize::from(game.board().cols()) + usize::from(cell.col);
    let slide = table.motion.came_from.get(index).copied().flatten().map(|from| {
        let ([x, y], [from_x, from_y]) = (layout.centre_of(cell), layout.centre_of(from));
        ([from_x - x, from_y - y], table.motion.odd_change)
    });
    Look { contents: Contents::Face(tile.face.number(), art.tile(tile)), mark, slide }
}

pub fn effects(session: &Session, art: &Art, layout: &Layout) -> Node {
    let trace = |trace: &Trace| {
        let end = |index: usize| {
            let [x, y] = layout.centre_of(trace.ends[index]);
            let tile = trace.vanishing.map(|tiles| el("div.tile").child(art.tile(tiles[index]).view()));
            el("div.end").attr("style", &format!("left:{x}px;top:{y}px")).children(tile)
        };
        let stroke = |selector, path| el(selector).attr("d", &outline(path, layout)).attr("pathLength", "1");
        let line = |path| el("svg.line").children([stroke("path.glow", path), stroke("path", path)]);
        el("div.trace")
            .key(trace.key)
            .flag("data-refused", trace.vanishing.is_none())
            .maybe(trace.path.as_ref().map(line))
            .children([end(0), end(1)])
    };
    el("div.effects")
        .decorative()
        .children(session.link.motion.traces.iter().map(|place| place.as_ref().map_or_else(nothing, trace)))
}

/// SVG path data with rounded corners.
fn outline(path: &Path, layout: &Layout) -> String {
    let points: Vec<[i32; 2]> =
        path.points().iter().map(|point| layout.centre(point.row, point.col)).collect();
    let radius = layout.cell[0] as i32 / 4;
    let toward = |from: [i32; 2], to: [i32; 2]| {
        [0, 1].map(|axis| from[axis] + ((to[axis] - from[axis]) / 2).clamp(-radius, radius))
    };
    let at = |[x, y]: [i32; 2]| format!("{x} {y}");
    let corners = points.windows(3).map(|three| {
        format!("L{}Q{} {}", at(toward(three[1], three[0])), at(three[1]), at(toward(three[1], three[2])))
    });
    format!("M{}{}L{}", at(points[0]), corners.collect::<String>(), at(points[points.len() - 1]))
}

/// The held photo, enlarged in the corner furthest from it.
pub fn loupe(session: &Session, art: &Art, layout: &Layout) -> Option<Node> {
    let (AnyGame::Link(game), Some(held)) = (&session.game, session.link.hand.held()) else { return None };
    let picture = Some(art.tile(game.tile(held)?)).filter(|picture| picture.is_photo())?;
    let (seen, [cols, rows]) = (layout.flip(held), layout.size());
    Some(
        el("div.loupe")
            .decorative()
            .flag("data-low", seen.row < rows / 2)
            .flag("data-right", seen.col < cols / 2)
            .child(picture.view()),
    )
}
