//! What is still moving. It is derived from one view and the next, so it never holds up input.

use std::collections::HashMap;
use std::ops::Range;

use lianlian::Cell;
use lianlian_scene::{BoardView, Identity, Trace};

use crate::atlas::Sprite;

const SLIDE: f64 = 200.0;
const VANISH: f64 = 240.0;
const TURN: f64 = 150.0;
const THAW: f64 = 480.0;
const PATH: f64 = 500.0;
/// Sparks fly from when the tiles are at their largest.
const SPARKS: Range<f64> = 90.0..420.0;
const FLOAT: f64 = 850.0;
const DETOUR: f64 = 1400.0;
const PULSE: f64 = 500.0;
const PULSES: f64 = 3.0;
/// What is painted now is seen a frame from now, so movements begin that far in.
const HEAD_START: f64 = 16.0;
/// More slides than this, as in a shuffle of the largest boards, would drop frames.
const MOST_SLIDES: usize = 500;

#[derive(Default)]
pub struct Motion {
    /// Whether the player asked for less: then nothing moves, and lines only appear and go.
    pub is_reduced: bool,
    /// By the index of the cell that a tile is sliding to: where from, and since when.
    slides: HashMap<usize, (Cell, f64)>,
    /// By cell index: the side that a tile is turning from, and since when.
    turns: HashMap<usize, (Sprite, f64)>,
    thaws: Vec<(Cell, f64)>,
    lines: Vec<Line>,
    pulse_began: Option<f64>,
}

struct Line {
    trace: Trace,
    /// What stood on its ends, if they left.
    vanishing: Option<[Sprite; 2]>,
    began: f64,
}

/// A line as it stands at one moment.
pub struct LineFrame<'a> {
    pub trace: &'a Trace,
    /// The share of its length that has been drawn.
    pub drawn: f64,
    pub opacity: f64,
    /// The tiles that are leaving, with their scale and opacity.
    pub vanishing: Option<(&'a [Sprite; 2], f64, f64)>,
    /// How far the sparks and the points have got, from 0 to 1, while they are on their way.
    pub sparks: Option<f64>,
    pub floated: Option<f64>,
    /// How far a refused line's ends are shaken aside, from −1 to 1.
    pub shake: f64,
}

pub enum Next {
    Frame,
    /// Nothing changes for this many milliseconds.
    After(f64),
}

impl Line {
    fn ends_at(&self) -> f64 {
        self.began
            + match self.trace {
                Trace { refused: true, .. } => DETOUR,
                Trace { gain: Some(_), .. } => FLOAT,
                _ => PATH,
            }
    }
}

impl Motion {
    pub fn stop(&mut self) {
        *self = Self { is_reduced: self.is_reduced, ..Self::default() };
    }

    /// Both views are of one game.
    pub fn follow(&mut self, before: &BoardView, after: &BoardView, now: f64) {
        let began = now - HEAD_START;
        if let Some(trace) = after.trace.clone().filter(|_| after.trace != before.trace) {
            let [a, b] = trace.ends.map(|end| {
                let look = &before.cells[before.index(end)];
                let picture = look.piece().map(|piece| &piece.picture).or(trace.unveiled.as_ref());
                look.identity().map(|_| picture.cloned().map_or(Sprite::Back, Sprite::Face))
            });
            // Points that cannot float would only lie over a tile.
            let trace = Trace { gain: trace.gain.filter(|_| !self.is_reduced), ..trace };
            self.lines.push(Line {
                vanishing: a.zip(b).filter(|_| !trace.refused).map(Into::into),
                trace,
                began,
            });
        } else if after.trace.is_none() {
            self.lines.clear();
        }
        if self.is_reduced {
            return;
        }
        if after.spotlight != before.spotlight {
            self.pulse_began = after.spotlight.map(|_| began);
        }
        self.follow_covers(before, after, began);
        let identity = |view: &BoardView, index: usize| view.cells[index].identity();
        let changed: Vec<usize> = (0..after.cells.len())
            .filter(|&index| identity(before, index) != identity(after, index))
            .collect();
        let origins: HashMap<Identity, Cell> = changed
            .iter()
            .filter_map(|&index| Some((identity(before, index)?, before.cell(index))))
            .collect();
        for index in changed {
            match identity(after, index).and_then(|tile| origins.get(&tile)) {
                Some(&from) if origins.len() <= MOST_SLIDES => self.slides.insert(index, (from, began)),
                _ => self.slides.remove(&index),
            };
        }
    }

    /// Ice that has thawed, and veils that were lifted or let fall.
    fn follow_covers(&mut self, before: &BoardView, after: &BoardView, began: f64) {
        for (index, (was, is)) in before.cells.iter().zip(&after.cells).enumerate() {
            if was.is_frozen && !is.is_frozen {
                self.thaws.push((after.cell(index), began));
            }
            if was.identity() != is.identity() {
                self.turns.remove(&index);
            } else if was.piece().is_some() != is.piece().is_some() {
                self.turns.extend(Sprite::of(was).map(|side| (index, (side, began))));
            }
        }
    }

    /// Forgets what has ended, and says when to paint again.
    pub fn advance(&mut self, now: f64) -> Option<Next> {
        self.slides.retain(|_, (_, began)| now < *began + SLIDE);
        self.turns.retain(|_, (_, began)| now < *began + TURN);
        self.thaws.retain(|(_, began)| now < *began + THAW);
        self.lines.retain(|line| now < line.ends_at());
        self.pulse_began.take_if(|began| now >= *began + PULSE * PULSES);
        let is_moving = |line: &Line| !self.is_reduced && (!line.trace.refused || now < line.began + VANISH);
        let are_tiles_still = self.slides.is_empty() && self.turns.is_empty() && self.thaws.is_empty();
        if !are_tiles_still || self.pulse_began.is_some() || self.lines.iter().any(is_moving) {
            return Some(Next::Frame);
        }
        self.lines.iter().map(|line| line.ends_at() - now).reduce(f64::min).map(Next::After)
    }

    /// Where the tile on a cell comes from, and the share of the way that it has left to go.
    pub fn slide(&self, index: usize, now: f64) -> Option<(Cell, f64)> {
        self.slides.get(&index).map(|&(from, began)| (from, (1.0 - share(now - began, SLIDE)).powi(2)))
    }

    /// The side that the tile on a cell is turning from, and how far it has got.
    pub fn turn(&self, index: usize, now: f64) -> Option<(&Sprite, f64)> {
        self.turns.get(&index).map(|(side, began)| (side, share(now - began, TURN)))
    }

    /// Where ice is breaking, and how far it has got.
    pub fn thaws(&self, now: f64) -> impl Iterator<Item = (Cell, f64)> {
        self.thaws.iter().map(move |&(cell, began)| (cell, share(now - began, THAW)))
    }

    /// The scale of a hinted tile.
    pub fn pulse(&self, now: f64) -> f64 {
        self.pulse_began
            .map_or(1.0, |began| 1.0 + 0.2 * ((now - began) / PULSE * std::f64::consts::PI).sin().powi(2))
    }

    pub fn lines(&self, now: f64) -> impl Iterator<Item = LineFrame<'_>> {
        self.lines.iter().map(move |line| {
            let trace = &line.trace;
            let age = now - line.began;
            let still = LineFrame {
                trace,
                drawn: 1.0,
                opacity: 1.0,
                vanishing: None,
                sparks: None,
                floated: None,
                shake: 0.0,
            };
            let along = share(age, PATH);
            let gone = share(age, VANISH);
            if self.is_reduced {
                return still;
            }
            if line.trace.refused {
                return LineFrame { shake: (gone * std::f64::consts::TAU).sin(), ..still };
            }
            // The tiles swell, then shrink and fade.
            let fading = share(gone - 0.4, 0.6);
            let scale = 1.0 + 0.15 * share(gone, 0.4) - 0.85 * fading;
            LineFrame {
                drawn: share(along, 0.25),
                opacity: 1.0 - share(along - 0.75, 0.25),
                vanishing: line
                    .vanishing
                    .as_ref()
                    .filter(|_| gone < 1.0)
                    .map(|tiles| (tiles, scale, 1.0 - fading)),
                sparks: SPARKS.contains(&age).then(|| share(age - SPARKS.start, SPARKS.end - SPARKS.start)),
                floated: (age >= SPARKS.start).then(|| share(age - SPARKS.start, FLOAT - SPARKS.start)),
                ..still
            }
        })
    }
}

fn share(part: f64, whole: f64) -> f64 {
    (part / whole).clamp(0.0, 1.0)
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use lianlian_scene::layout::Shape;
    use lianlian_scene::{Contents, Look, Picture, Piece, Pieces};

    use super::*;

    /// One column, from the top; 0 is empty.
    fn column(faces: [u8; 3], trace: Option<Trace>) -> BoardView {
        let look = |face| match face {
            0 => Look::default(),
            _ => Look::of(Contents::FaceUp(Piece { face, copy: 0, picture: Picture::number(face) })),
        };
        let shape = Rc::new(Shape {
            units: [vec![1.0; 3], vec![1.0; 5]],
            largest: 99.0,
            prefers_upright: true,
            is_wide: false,
            is_mirrored: false,
        });
        BoardView {
            deal: 1,
            shape,
            pieces: Pieces::Tiles,
            cells: faces.map(look).into(),
            trace,
            spotlight: None,
            guide: Vec::new(),
            shows_corners: false,
            enlarges: false,
            shows_whole: false,
            is_lenient: false,
        }
    }

    fn after_a_move(is_reduced: bool) -> Motion {
        let trace = Trace {
            serial: 1,
            ends: [Cell::new(1, 0), Cell::new(2, 0)],
            points: Vec::new(),
            refused: false,
            gain: None,
            unveiled: None,
        };
        let mut motion = Motion { is_reduced, ..Motion::default() };
        motion.follow(&column([1, 2, 2], None), &column([0, 0, 1], Some(trace)), HEAD_START);
        motion
    }

    #[test]
    fn a_tile_slides_from_where_it_stood_and_everything_comes_to_rest() {
        let mut motion = after_a_move(false);
        assert_eq!((motion.slide(2, 100.0), motion.slide(0, 100.0)), (Some((Cell::new(0, 0), 0.25)), None));
        assert!(motion.lines(100.0).all(|line| line.vanishing.is_some()));
        assert!(
            [20.0, 255.0, 450.0].map(|now| motion.lines(now).next().unwrap().sparks)
                == [None, Some(0.5), None]
        );
        assert!(matches!(motion.advance(499.0), Some(Next::Frame)));
        assert!(motion.advance(500.0).is_none());
    }

    #[test]
    fn a_veil_turns_where_it_stands_and_ice_breaks() {
        let mut before = column([1, 2, 0], None);
        let mut motion = Motion::default();
        before.cells[0].contents = Contents::Veiled(Identity::new(1, 0));
        before.cells[1].is_frozen = true;
        motion.follow(&before, &column([1, 2, 0], None), HEAD_START);
        assert!(motion.turn(0, 75.0) == Some((&Sprite::Back, 0.5)) && motion.slide(0, 75.0).is_none());
        assert!(motion.thaws(240.0).eq([(Cell::new(1, 0), 0.5)]));
        assert!(motion.advance(479.0).is_some() && motion.advance(480.0).is_none());
    }

    #[test]
    fn reduced_motion_leaves_only_a_still_line() {
        let mut motion = after_a_move(true);
        assert_eq!(motion.slide(2, 20.0), None);
        assert!(motion.lines(20.0).map(|line| (line.drawn, line.vanishing.is_some())).eq([(1.0, false)]));
        assert!(matches!(motion.advance(100.0), Some(Next::After(400.0))));
    }
}
