//! What one frame holds, in the board's own pixels: tiles at rest, and all that lies over them.

use lianlian_model::layout::{Layout, Rect};
use lianlian_model::scene::{BoardView, Contents, Look, Mark};

use crate::atlas::Sprite;
use crate::motion::{LineFrame, Motion};

#[derive(Clone, Copy, PartialEq)]
pub enum Ring {
    Held,
    Pointed,
    Refused,
}

/// Something that may reach out of its cell. Later ones lie on top.
pub enum Overlay {
    Tile {
        sprite: Sprite,
        centre: [f64; 2],
        scale: f64,
        opacity: f64,
        ring: Option<Ring>,
    },
    Ring {
        ring: Ring,
        centre: [f64; 2],
    },
    /// Only the first `drawn` share of its length shows.
    Line {
        points: Vec<[f64; 2]>,
        drawn: f64,
        opacity: f64,
        refused: bool,
    },
}

pub struct Frame {
    /// For each cell, the sprite that lies still and wholly within it.
    pub resting: Vec<Option<Sprite>>,
    pub overlays: Vec<Overlay>,
}

impl Overlay {
    /// Boxes that hold all of it.
    pub fn extent(&self, cell: [f64; 2]) -> Vec<Rect> {
        match self {
            Self::Tile { centre, scale, ring: None, .. } => {
                vec![Rect::around(*centre, cell.map(|side| side * scale))]
            }
            Self::Tile { centre, .. } | Self::Ring { centre, .. } => {
                vec![Rect::around(*centre, cell.map(|side| side * 1.4 + 16.0))]
            }
            Self::Line { points, .. } => {
                // Rounding a corner takes the line inside it.
                let dot = |point| Rect::around(point, [cell[0] * 0.45 + 14.0; 2]);
                points.windows(2).map(|ends| dot(ends[0]).union(dot(ends[1]))).collect()
            }
        }
    }
}

impl Frame {
    pub fn compose(view: &BoardView, layout: &Layout, motion: &Motion, now: f64) -> Self {
        let (mut moving, mut marked) = (Vec::new(), Vec::new());
        let rest = |(index, look): (usize, &Look)| {
            let sprite = match (&look.contents, look.mark) {
                (Contents::Empty, _) => return None,
                (Contents::Wall, _) => Sprite::Wall,
                (Contents::FaceDown, _) => Sprite::Back,
                (Contents::FaceUp(piece), Mark::Held) => Sprite::Held(piece.picture.clone()),
                (Contents::FaceUp(piece), _) => Sprite::Face(piece.picture.clone()),
            };
            let slide = motion.slide(index, now);
            if slide.is_none() && look.mark == Mark::None {
                return Some(sprite);
            }
            let mut centre = layout.rect(view.cell(index)).centre();
            if let Some((from, left)) = slide {
                let from = layout.rect(from).centre();
                centre = [0, 1].map(|axis| centre[axis] + (from[axis] - centre[axis]) * left);
            }
            let tile = |centre, scale, ring| Overlay::Tile { sprite, centre, scale, opacity: 1.0, ring };
            match look.mark {
                Mark::Held => {
                    marked.push(tile([centre[0], centre[1] - layout.cell[1] * 0.06], 1.0, Some(Ring::Held)))
                }
                Mark::Hinted => marked.insert(0, tile(centre, motion.pulse(now), Some(Ring::Pointed))),
                Mark::Twin => marked.insert(0, tile(centre, 1.0, Some(Ring::Pointed))),
                _ => moving.push(tile(centre, 1.0, None)),
            }
            None
        };
        let resting = view.cells.iter().enumerate().map(rest).collect();
        let lines = motion.lines(now).flat_map(|line| line_overlays(&line, layout));
        Self { resting, overlays: moving.into_iter().chain(marked).chain(lines).collect() }
    }
}

fn line_overlays(line: &LineFrame, layout: &Layout) -> Vec<Overlay> {
    let LineFrame { trace, drawn, opacity, .. } = *line;
    let points = trace.points.iter().map(|point| layout.place(point.row, point.col).centre()).collect();
    let mut overlays = vec![Overlay::Line { points, drawn, opacity, refused: trace.refused }];
    for (end, cell) in trace.ends.into_iter().enumerate() {
        let centre = layout.rect(cell).centre();
        if trace.refused {
            let centre = [centre[0] + line.shake * layout.cell[0] * 0.05, centre[1]];
            overlays.push(Overlay::Ring { ring: Ring::Refused, centre });
        } else if let Some((pictures, scale, opacity)) = line.vanishing {
            overlays.push(Overlay::Tile {
                sprite: Sprite::Face(pictures[end].clone()),
                centre,
                scale,
                opacity,
                ring: None,
            });
        }
    }
    overlays
}
