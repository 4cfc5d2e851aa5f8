//! What one frame holds, in the board's own pixels: tiles at rest, and all that lies over them.

use lianlian::Cell;
use lianlian_scene::layout::{Layout, Rect};
use lianlian_scene::{BoardView, Gain, Look, Mark, Point};

use crate::atlas::Sprite;
use crate::frost::SHARD_REACH;
use crate::motion::{LineFrame, Motion};

#[derive(Clone, Copy, PartialEq)]
pub enum Ring {
    Held,
    Pointed,
    Refused,
    Right,
}

/// Something that may reach out of its cell. Later ones lie on top.
pub enum Overlay {
    Tile {
        sprite: Sprite,
        centre: [f64; 2],
        scale: f64,
        /// A share of its width, while it turns over.
        width: f64,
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
    /// A ring of sparks, `flown` of the way out.
    Sparks {
        centre: [f64; 2],
        flown: f64,
        count: u32,
    },
    /// Ice, `broken` of the way to gone.
    Shards {
        centre: [f64; 2],
        broken: f64,
    },
    /// `size` is that of its digits.
    Points {
        points: u32,
        centre: [f64; 2],
        size: f64,
        opacity: f64,
    },
}

/// How far sparks fly, in cells.
pub const SPARK_REACH: f64 = 0.85;

pub struct Frame {
    /// For each cell, the sprite that lies still and wholly within it.
    pub resting: Vec<Option<Sprite>>,
    /// Whether those stand back, for a hint.
    pub is_dimmed: bool,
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
                vec![Rect::around(*centre, cell.map(|side| side * 1.5 + 16.0))]
            }
            Self::Sparks { centre, .. } => {
                vec![Rect::around(*centre, [cell[0].min(cell[1]) * 2.3 * SPARK_REACH; 2])]
            }
            Self::Shards { centre, .. } => {
                vec![Rect::around(*centre, cell.map(|side| side * (1.1 + 2.4 * SHARD_REACH)))]
            }
            Self::Points { centre, size, .. } => vec![Rect::around(*centre, [size * 2.8, size * 1.6])],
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
        let mut moving = Vec::new();
        let mut marked = Vec::new();
        let rest = |(index, look): (usize, &Look)| {
            let mut sprite = Sprite::of(look)?;
            let mut width = 1.0;
            if let Some((earlier, turned)) = motion.turn(index, now) {
                width = (turned * std::f64::consts::PI).cos().abs();
                sprite = if turned < 0.5 { earlier.clone() } else { sprite };
            }
            let slide = motion.slide(index, now);
            if slide.is_none() && look.mark == Mark::None && width == 1.0 {
                return Some(sprite);
            }
            let mut centre = layout.rect(view.cell(index)).centre();
            if let Some((from, left)) = slide {
                let from = layout.rect(from).centre();
                centre = [0, 1].map(|axis| centre[axis] + (from[axis] - centre[axis]) * left);
            }
            let tile =
                |centre, scale, ring| Overlay::Tile { sprite, centre, scale, width, opacity: 1.0, ring };
            match look.mark {
                Mark::Held => {
                    marked.push(tile([centre[0], centre[1] - layout.cell[1] * 0.06], 1.0, Some(Ring::Held)))
                }
                Mark::Hinted => marked.insert(0, tile(centre, motion.pulse(now), Some(Ring::Pointed))),
                Mark::Twin => marked.insert(0, tile(centre, 1.0, Some(Ring::Pointed))),
                Mark::RightAnswer => marked.insert(0, tile(centre, 1.0, Some(Ring::Right))),
                _ => moving.push(tile(centre, 1.0, None)),
            }
            None
        };
        let resting = view.cells.iter().enumerate().map(rest).collect();
        let lines = motion.lines(now).flat_map(|line| line_overlays(&line, layout));
        let shards = motion
            .thaws(now)
            .map(|(cell, broken)| Overlay::Shards { centre: layout.rect(cell).centre(), broken });
        let is_dimmed = !view.guide.is_empty();
        let guide = is_dimmed.then(|| Overlay::Line {
            points: centres(&view.guide, layout),
            drawn: 1.0,
            opacity: 1.0,
            refused: false,
        });
        Self {
            resting,
            is_dimmed,
            overlays: moving.into_iter().chain(guide).chain(marked).chain(shards).chain(lines).collect(),
        }
    }
}

fn centres(points: &[Point], layout: &Layout) -> Vec<[f64; 2]> {
    points.iter().map(|point| layout.place(point.row, point.col).centre()).collect()
}

/// They rise from the second tile, but never off the board. A longer combo makes them larger.
fn points(gain: Gain, from: Cell, floated: f64, layout: &Layout) -> Overlay {
    let size = (layout.unit() * 0.42).max(20.0) * (1.0 + 0.12 * f64::from(gain.combo - 1));
    let [across, down] = layout.rect(from).centre();
    let [width, _] = layout.size();
    let risen = layout.unit() * 0.7 * (1.0 - (1.0 - floated).powi(2));
    let centre = [across.min(width - size).max(size), (down - risen).max(size * 0.4)];
    Overlay::Points { points: gain.points, centre, size, opacity: ((1.0 - floated) * 3.0).min(1.0) }
}

fn line_overlays(line: &LineFrame, layout: &Layout) -> Vec<Overlay> {
    let LineFrame { trace, drawn, opacity, .. } = *line;
    let path =
        Overlay::Line { points: centres(&trace.points, layout), drawn, opacity, refused: trace.refused };
    let mut overlays = Vec::from_iter((opacity > 0.0).then_some(path));
    for (end, cell) in trace.ends.into_iter().enumerate() {
        let centre = layout.rect(cell).centre();
        if trace.refused {
            let centre = [centre[0] + line.shake * layout.cell[0] * 0.05, centre[1]];
            overlays.push(Overlay::Ring { ring: Ring::Refused, centre });
        } else if let Some((sprites, scale, opacity)) = line.vanishing {
            overlays.push(Overlay::Tile {
                sprite: sprites[end].clone(),
                centre,
                scale,
                width: 1.0,
                opacity,
                ring: None,
            });
        }
        let count = 6 + 2 * trace.gain.map_or(1, |gain| gain.combo);
        overlays.extend(line.sparks.map(|flown| Overlay::Sparks { centre, flown, count }));
    }
    overlays.extend(
        trace.gain.zip(line.floated).map(|(gain, floated)| points(gain, trace.ends[1], floated, layout)),
    );
    overlays
}
