//! How Link's tiles and paths are drawn.

use lianlian::Cell;
use lianlian::link::{Game, Path, Slot, Status};
use lianlian_formats::any_game::AnyGame;

use super::table::Trace;
use crate::app::App;
use crate::play::{Layout, Look, Marks, Session};
use crate::text::t;
use crate::themes::Art;
use crate::ui::{Node, el, nothing};

pub fn look(app: &App, session: &Session, game: &Game, art: &Art, layout: &Layout, cell: Cell) -> Look {
    let plain = |name: &str, tile| Look { name: name.into(), face: None, marks: Marks::default(), tile };
    let Some(tile) = game.tile(cell) else {
        let is_wall = game.board().get(cell) == Some(Slot::Wall);
        return if is_wall {
            plain(t("Wall", "墙"), Some(el("div.wall")))
        } else {
            plain(t("Empty", "空位"), None)
        };
    };
    if session.replay.is_none() && matches!(game.status(app.now), Status::Ready | Status::Paused) {
        return plain(t("Face down", "未翻开"), Some(el("div.tile.back")));
    }
    let table = &session.link;
    let held = table.hand.held();
    let twin =
        table.twins && held.is_some_and(|held| held != cell && game.board().face(held) == Some(tile.face));
    let hinted = session.replay.is_none() && table.hint.is_some_and(|pair| pair.cells().contains(&cell));
    let picture = art.tile(tile);
    let mut node = el("div.tile").child(picture.view());
    let index = usize::from(cell.row) * usize::from(game.board().cols()) + usize::from(cell.col);
    if let Some(&Some(from)) = table.came_from.get(index) {
        let ([x, y], [from_x, from_y]) = (layout.centre_of(cell), layout.centre_of(from));
        // Two names for one animation, taken in turn, restart it on a tile that is reused.
        node = node
            .attr("data-slide", ["a", "b"][table.changes as usize % 2])
            .attr("style", &format!("--dx:{}px;--dy:{}px", from_x - x, from_y - y));
    }
    let name = picture.name()
        + if hinted {
            t(", hinted", "，提示")
        } else if twin {
            t(", twin", "，相同")
        } else {
            ""
        };
    Look {
        name,
        face: Some(tile.face.number()),
        marks: Marks { held: held == Some(cell), pointed: twin || hinted },
        tile: Some(node),
    }
}

pub fn effects(session: &Session, art: &Art, layout: &Layout) -> Node {
    let trace = |trace: &Trace| {
        let end = |index: usize| {
            let [x, y] = layout.centre_of(trace.ends[index]);
            let tile = trace.vanishing.map(|tiles| el("div.tile").child(art.tile(tiles[index]).view()));
            el("div.end").attr("style", &format!("left:{x}px;top:{y}px")).children(tile)
        };
        let line =
            |path| el("svg.line").child(el("path").attr("d", &outline(path, layout)).attr("pathLength", "1"));
        el("div.trace")
            .key(trace.key)
            .flag("data-refused", trace.vanishing.is_none())
            .maybe(trace.path.as_ref().map(line))
            .children([end(0), end(1)])
    };
    el("div.effects")
        .decorative()
        .children(session.link.traces.iter().map(|place| place.as_ref().map_or_else(nothing, trace)))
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
