//! What is drawn over the tiles: the last line, and the pair to bring into view.

use lianlian::Cell;
use lianlian::link::{Game, Move, Path};
use lianlian_scene::{Point, Spotlight, Trace};

use crate::platform::notice::Speech;
use crate::platform::output::Output;

#[derive(Default)]
pub(super) struct Overlay {
    trace: Option<Trace>,
    spotlight: Option<Spotlight>,
    /// Counts what was drawn, so that the board can tell the same line drawn again.
    serial: u64,
}

impl Overlay {
    /// For a frame of a replay, which must differ from the frames around it. With `arriving`, the pair that left
    /// in this step is shown and told. `frame` is the game after it.
    pub fn at_step(game: &Game, frame: &Game, step: usize, arriving: Option<&mut Output>) -> Self {
        let mut overlay = Self { serial: 2 * step as u64, ..Self::default() };
        if let Some(out) = arriving
            && let Some(before) = step.checked_sub(1).and_then(|step| game.replay(step))
            && let Some((_, pair)) = frame.moves().nth(before.moves().count())
        {
            let [from, to] = pair.cells();
            overlay.draw_line([from, to], before.board().path(from, to).ok().as_ref(), false);
            overlay.bring_into_view(pair);
            out.announce(Speech::Replayed([from, to]));
        }
        overlay
    }

    pub fn trace(&self) -> Option<&Trace> {
        self.trace.as_ref()
    }

    pub fn spotlight(&self) -> Option<Spotlight> {
        self.spotlight
    }

    pub fn draw_line(&mut self, ends: [Cell; 2], path: Option<&Path>, refused: bool) -> &mut Trace {
        self.serial += 1;
        let points = path.map(points_of).unwrap_or_default();
        self.trace.insert(Trace { serial: self.serial, ends, points, refused, gain: None, unveiled: None })
    }

    pub fn bring_into_view(&mut self, pair: Move) {
        self.serial += 1;
        self.spotlight = Some(Spotlight { serial: self.serial, cells: pair.cells() });
    }

    pub fn erase_line(&mut self) {
        self.trace = None;
    }

    pub fn clear(&mut self) {
        self.trace = None;
        self.spotlight = None;
    }
}

pub(super) fn points_of(path: &Path) -> Vec<Point> {
    path.points().iter().map(|point| Point { row: point.row, col: point.col }).collect()
}
