//! The board's state: the view, where it is laid out, and keeping the grid and the canvas true to both.

use std::rc::Rc;

use lianlian::Cell;
use lianlian_scene::layout::{LARGEST_ZOOM, Layout, Rect};
use lianlian_scene::{BoardView, Contents, Look, Mark, Picture, Pieces, Spotlight};
use web_sys::{HtmlElement, MediaQueryList};

use crate::atlas::Sprite;
use crate::caption::Caption;
use crate::frame::Frame;
use crate::grid::{Grid, Labels};
use crate::images::Images;
use crate::lenient_taps::LenientTaps;
use crate::motion::{Motion, Next};
use crate::painter::{Painter, Window};
use crate::taps::Taps;
use crate::viewport::Viewport;
use crate::{dom, pieces};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardEvent {
    Pick(Cell),
    /// A long press or a right click, on a board of tiles.
    Peek(Cell),
    /// Its [`Fit`] is no longer what it was.
    Refitted,
}

/// How the board sits on this screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fit {
    /// Whether its rows run down the screen as columns.
    pub turned: bool,
    /// Whether it is too large to show whole with tiles of a good size.
    pub pans: bool,
}

pub struct Stage {
    pub root: HtmlElement,
    pub viewport: Viewport,
    pub grid: Grid,
    pub painter: Painter,
    pub taps: Taps,
    pub lenient_taps: LenientTaps,
    /// How far apart two fingers last were.
    pub spread: Option<f64>,
    loupe: HtmlElement,
    enlarged: Option<Picture>,
    caption: Caption,
    motion: Motion,
    prefers_stillness: MediaQueryList,
    shown: Option<(BoardView, Rc<dyn Labels>)>,
    /// `None` while there is no view, or no room for one.
    layout: Option<Layout>,
    /// The cell width that the player zoomed to.
    zoom: Option<f64>,
    /// The same, while the view asks to be shown whole. Until the player zooms, it is.
    zoom_from_whole: Option<f64>,
    revealed: Option<Spotlight>,
}

impl Stage {
    pub fn new(images: Images) -> Self {
        let [root, scroller, loupe]: [HtmlElement; 3] =
            ["board", "scroller", "loupe"].map(|class| dom::create("div", class));
        let grid = Grid::new();
        let painter = Painter::new(images);
        let caption = Caption::new();
        dom::set(&loupe, "aria-hidden", "true");
        dom::append(&scroller, &grid.element);
        for part in [&painter.canvas, &scroller, &loupe, &caption.element] {
            dom::append(&root, part);
        }
        Self {
            root,
            viewport: Viewport { scroller, content: grid.element.clone() },
            grid,
            painter,
            taps: Taps::default(),
            lenient_taps: LenientTaps::default(),
            spread: None,
            loupe,
            enlarged: None,
            caption,
            motion: Motion::default(),
            prefers_stillness: dom::media("(prefers-reduced-motion: reduce)"),
            shown: None,
            layout: None,
            zoom: None,
            zoom_from_whole: None,
            revealed: None,
        }
    }

    pub fn laid_out(&self) -> Option<(&BoardView, &Layout)> {
        Some((&self.shown.as_ref()?.0, self.layout.as_ref()?))
    }

    pub fn fit(&self) -> Fit {
        self.layout
            .as_ref()
            .map_or_else(Fit::default, |layout| Fit { turned: layout.turned, pans: layout.pans() })
    }

    /// Whether there is anything new to paint.
    pub fn show(&mut self, view: BoardView, labels: Rc<dyn Labels>) -> bool {
        let before = self.shown.take();
        let is_same =
            before.as_ref().is_some_and(|(known, words)| *known == view && Rc::ptr_eq(words, &labels));
        let before = before
            .map(|(before, _)| before)
            .filter(|before| before.deal == view.deal && before.shape == view.shape);
        self.motion.is_reduced = self.prefers_stillness.matches();
        match &before {
            Some(before) if view.pieces == Pieces::Tiles && !is_same => {
                self.motion.follow(before, &view, dom::now())
            }
            Some(_) => {}
            None => {
                self.zoom = None;
                self.revealed = None;
                self.motion.stop();
                self.taps.spoil();
                self.lenient_taps.clear();
                self.grid.move_cursor(
                    view.cells.iter().position(|look| look.contents != Contents::Empty).unwrap_or(0),
                );
            }
        }
        if !view.shows_whole {
            self.zoom_from_whole = None;
        }
        let keeps_zoom = before.as_ref().is_some_and(|before| before.shows_whole == view.shows_whole);
        let keeps_layout = before.is_some_and(|before| before.enlarges == view.enlarges);
        self.shown = Some((view, labels));
        if !keeps_layout {
            self.layout = None;
            self.lay_out(None);
        } else if !keeps_zoom {
            self.lay_out(None);
        } else if !is_same {
            self.update();
        }
        !is_same
    }

    /// Lets go of everything, when no game is on screen.
    pub fn clear(&mut self) {
        if self.shown.take().is_some() {
            self.layout = None;
            self.grid.clear();
            self.painter.aim(Window::default(), [0.0; 2]);
        }
    }

    /// Fits the board to its room. The point of it under `anchor`, or in the middle, stays where it is.
    pub fn lay_out(&mut self, anchor: Option<[f64; 2]>) {
        let room = [self.root.client_width(), self.root.client_height()].map(f64::from);
        let Some((view, _)) = self.shown.as_ref().filter(|_| room[0] > 0.0 && room[1] > 0.0) else { return };
        let zoom = if view.shows_whole { self.zoom_from_whole.or(Some(0.0)) } else { self.zoom };
        let layout = if view.enlarges { Layout::with_loupe } else { Layout::new }(&view.shape, room, zoom);
        if self.layout.as_ref() != Some(&layout) {
            let anchor = self.layout.as_ref().map(|_| self.viewport.anchor(anchor));
            dom::place(&self.viewport.scroller, Rect { at: [0.0; 2], size: layout.room });
            dom::flag(&self.viewport.scroller, "data-pans", layout.pans());
            dom::place(&self.loupe, layout.loupe.unwrap_or_default());
            self.grid.lay_out(view, &layout);
            match anchor {
                Some(anchor) => self.viewport.hold(anchor),
                None => self.painter.refresh(),
            }
            self.layout = Some(layout);
        }
        self.aim_canvas();
        self.update();
    }

    pub fn zoom(&mut self, factor: f64, anchor: Option<[f64; 2]>) {
        let (Some((view, _)), Some(layout)) = (&self.shown, &self.layout) else { return };
        if layout.pans() {
            let zoom = if view.shows_whole { &mut self.zoom_from_whole } else { &mut self.zoom };
            *zoom = Some((zoom.unwrap_or(layout.cell[0]) * factor).clamp(layout.fitting, LARGEST_ZOOM));
            self.lay_out(anchor);
        }
    }

    /// Moves the Tab stop and the focus to a cell, and brings it into view.
    pub fn go_to(&mut self, cell: Cell) {
        let Some((index, place)) =
            self.laid_out().map(|(view, layout)| (view.index(cell), layout.rect(cell)))
        else {
            return;
        };
        self.grid.move_cursor(index);
        self.grid.focus();
        self.viewport.reveal(place.grown(place.size[0]));
    }

    /// A held tile is drawn while the finger is still down, so that lifting it has only to copy the picture.
    pub fn prepare_to_hold(&mut self, index: usize) {
        if let Some((view, _)) = self.shown.as_ref().filter(|(view, _)| view.pieces == Pieces::Tiles)
            && let Some(sprite) = Sprite::of(&Look { mark: Mark::Held, ..view.cells[index].clone() })
        {
            self.painter.prepare(&sprite);
        }
    }

    pub fn aim_canvas(&mut self) {
        let Some((view, layout)) = self.laid_out() else { return };
        let cell = layout.cell;
        let is_painted = view.pieces == Pieces::Tiles;
        let (place, window) = self.viewport.canvas(&self.root).filter(|_| is_painted).unwrap_or_default();
        dom::place(&self.painter.canvas, place);
        self.painter.aim(window, cell);
    }

    /// Paints the board as it stands now, and says when to do so again.
    pub fn paint(&mut self) -> Option<Next> {
        let ((view, _), layout) = self.shown.as_ref().zip(self.layout.as_ref())?;
        let now = dom::now();
        let next = self.motion.advance(now);
        if view.pieces == Pieces::Tiles {
            self.painter.paint(Frame::compose(view, layout, &self.motion, now), view, layout);
        }
        next
    }

    fn update(&mut self) {
        let Some(((view, labels), layout)) = self.shown.as_ref().zip(self.layout.as_ref()) else { return };
        self.grid.show(view, layout, labels, !self.motion.is_reduced);
        self.caption.show(view, layout.cell);
        let held = view.cells.iter().find(|look| look.mark == Mark::Held).and_then(|look| look.piece());
        let photo =
            held.map(|piece| piece.picture.clone()).filter(|picture| view.enlarges && picture.is_photo());
        if photo != self.enlarged {
            self.loupe.set_text_content(None);
            if let Some(photo) = &photo {
                dom::append(&self.loupe, &pieces::face(photo.bare(), layout.cell));
            }
            self.enlarged = photo;
        }
        let is_new = std::mem::replace(&mut self.revealed, view.spotlight) != view.spotlight;
        if let Some(spotlight) = view.spotlight.filter(|_| is_new && layout.pans()) {
            self.reveal(spotlight.cells);
        }
    }

    /// Scrolls two cells into view, zooming out if they are too far apart for that.
    fn reveal(&mut self, cells: [Cell; 2]) {
        let both =
            |layout: &Layout| layout.rect(cells[0]).union(layout.rect(cells[1])).grown(layout.cell[0] * 0.4);
        let Some(wanted) = self.layout.as_ref().map(both) else { return };
        let sight = self.viewport.sight();
        let factor = (sight.size[0] / wanted.size[0]).min(sight.size[1] / wanted.size[1]);
        if factor < 1.0 {
            // Cells grow taller as they grow narrower, which the margin allows for.
            self.zoom(factor * 0.8, None);
        }
        if let Some((index, wanted)) =
            self.laid_out().map(|(view, layout)| (view.index(cells[0]), both(layout)))
        {
            self.grid.move_cursor(index);
            self.viewport.reveal(wanted);
            self.aim_canvas();
        }
    }
}
