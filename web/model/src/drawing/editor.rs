//! The drawing in hand, its undo history, and the drawings that are kept.

use lianlian::link::drawing::{Drawing, Fault, Paint};
use lianlian::{Cell, CodeError};
use lianlian_formats::ranking::Size;

use super::brush::{Mirroring, Stroke};
use crate::platform::context::Context;
use crate::platform::notice::Notice;
use crate::settings::Preference;

pub const SIZES: [Size; 4] = [Size(7, 7), Size(8, 10), Size(11, 13), Size(16, 16)];
const USUAL_SIZE: Size = SIZES[1];

/// The drawing itself is a preference, so that it is there after a reload and in other tabs.
pub(crate) struct DrawingEditor {
    brush: Paint,
    mirroring: Mirroring,
    stroke: Option<Stroke>,
    undone: Vec<Drawing>,
    earlier: Vec<Drawing>,
    /// The drawing that was last tried, and why it cannot be dealt.
    checked: Option<(Drawing, Option<Fault>)>,
    bad_link: Option<CodeError>,
}

#[derive(Clone, Debug)]
pub enum DrawingMessage {
    Brush(Paint),
    Mirror(Mirroring),
    /// A finger came down, moved, and lifted.
    Begin(Cell),
    Extend(Cell),
    End,
    /// Begins a stroke with the paint that this cell has.
    Continue(Cell),
    /// A stroke of one cell, from the keyboard or a screen reader.
    Dab(Cell),
    Resize(Size),
    Clear,
    Undo,
    Redo,
    Keep,
    Open(Drawing),
    Delete(Drawing),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DrawingView {
    pub drawing: Drawing,
    pub brush: Paint,
    pub mirroring: Mirroring,
    pub can_undo: bool,
    pub can_redo: bool,
    /// As it was before the stroke that is under way.
    pub fault: Option<Fault>,
    pub kept: Vec<Drawing>,
    /// Why the address opened no drawing.
    pub bad_link: Option<CodeError>,
}

impl DrawingEditor {
    /// `code` is from the address, and may be empty.
    pub fn new(code: &str, cx: &mut Context) -> Self {
        let mut editor = Self {
            brush: Paint::Tile,
            mirroring: Mirroring::Sides,
            stroke: None,
            undone: Vec::new(),
            earlier: Vec::new(),
            checked: None,
            bad_link: None,
        };
        match code.parse() {
            _ if code.is_empty() => {}
            Ok(drawing) => editor.open(drawing, cx),
            Err(error) => editor.bad_link = Some(error),
        }
        editor
    }

    pub fn view(&self, cx: &Context) -> DrawingView {
        DrawingView {
            drawing: current(cx),
            brush: self.brush,
            mirroring: self.mirroring,
            can_undo: !self.earlier.is_empty(),
            can_redo: !self.undone.is_empty(),
            fault: self.checked.clone().and_then(|(_, fault)| fault),
            kept: cx.store.drawings(),
            bad_link: self.bad_link,
        }
    }

    #[inline(never)]
    pub fn update(&mut self, message: DrawingMessage, cx: &mut Context) {
        let drawing = current(cx);
        match message {
            DrawingMessage::Brush(paint) => self.brush = paint,
            DrawingMessage::Mirror(mirroring) => self.mirroring = mirroring,
            DrawingMessage::Begin(cell) => {
                self.begin_stroke(Stroke::begin(&drawing, cell, self.brush, self.mirroring), drawing);
                self.extend_stroke(cell, cx);
            }
            DrawingMessage::Continue(cell) => {
                self.begin_stroke(Stroke::continuing(&drawing, cell, self.mirroring), drawing)
            }
            DrawingMessage::Extend(cell) => self.extend_stroke(cell, cx),
            DrawingMessage::End => self.end_stroke(drawing),
            DrawingMessage::Dab(cell) => {
                self.update(DrawingMessage::Begin(cell), cx);
                self.update(DrawingMessage::End, cx);
            }
            DrawingMessage::Resize(Size(cols, rows)) => self.change(drawing.resized(cols, rows), cx),
            DrawingMessage::Clear => self.change(Drawing::new(drawing.cols(), drawing.rows()), cx),
            DrawingMessage::Undo => step(&mut self.earlier, &mut self.undone, cx),
            DrawingMessage::Redo => step(&mut self.undone, &mut self.earlier, cx),
            DrawingMessage::Keep if drawing.is_blank() => {}
            DrawingMessage::Keep => cx.store.put_drawing(drawing, cx.now.wall),
            DrawingMessage::Open(other) => self.open(other, cx),
            DrawingMessage::Delete(kept) => cx.store.remove_drawing(kept),
        }
    }

    /// Tries to deal the drawing, once it is at rest.
    #[inline(never)]
    pub fn settle(&mut self, cx: &Context) {
        let drawing = current(cx);
        if self.stroke.is_none() && self.checked.as_ref().is_none_or(|(checked, _)| *checked != drawing) {
            self.checked = Some((drawing, drawing.deal(0).err()));
        }
    }

    /// The one that it replaces is kept, since the undo history ends with the screen.
    fn open(&mut self, other: Drawing, cx: &mut Context) {
        let drawing = current(cx);
        if drawing != other && !drawing.is_blank() && !cx.store.drawings().contains(&drawing) {
            cx.store.put_drawing(drawing, cx.now.wall);
            cx.out.notify(Notice::DrawingKept);
        }
        self.change(Some(other), cx);
    }

    fn change(&mut self, changed: Option<Drawing>, cx: &mut Context) {
        let drawing = current(cx);
        if let Some(changed) = changed.filter(|&changed| changed != drawing) {
            self.earlier.push(drawing);
            self.undone.clear();
            store(changed, cx);
        }
    }

    fn begin_stroke(&mut self, stroke: Stroke, drawing: Drawing) {
        self.end_stroke(drawing);
        self.earlier.push(drawing);
        self.stroke = Some(stroke);
    }

    fn extend_stroke(&mut self, cell: Cell, cx: &mut Context) {
        let mut drawing = current(cx);
        if let Some(stroke) = &mut self.stroke {
            stroke.extend(&mut drawing, cell);
            store(drawing, cx);
        }
    }

    /// One that changed nothing leaves nothing to undo.
    fn end_stroke(&mut self, drawing: Drawing) {
        if self.stroke.take().is_some() && self.earlier.pop_if(|before| *before == drawing).is_none() {
            self.undone.clear();
            self.bad_link = None;
        }
    }
}

fn current(cx: &Context) -> Drawing {
    let blank = || Drawing::new(USUAL_SIZE.0, USUAL_SIZE.1).expect("it is in range");
    cx.store.preferences().drawing.unwrap_or_else(blank)
}

fn store(drawing: Drawing, cx: &mut Context) {
    if drawing != current(cx) {
        cx.store.set(&Preference::Drawing(Some(drawing)));
    }
}

/// Undo or redo.
fn step(from: &mut Vec<Drawing>, to: &mut Vec<Drawing>, cx: &mut Context) {
    if let Some(drawing) = from.pop() {
        to.push(current(cx));
        store(drawing, cx);
    }
}
