//! The board as a page holds it: wiring the stage to the browser's events and frames.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use lianlian_scene::BoardView;
use wasm_bindgen::prelude::*;
use web_sys::{EventTarget, HtmlElement, PointerEvent, ResizeObserver};

use crate::dom;
use crate::grid::Labels;
use crate::images::Images;
use crate::input::{self, Handler};
use crate::motion::Next;
use crate::stage::{BoardEvent, Fit, Stage};

/// In milliseconds.
const LONG_PRESS: u32 = 700;

/// It lives as long as the page. Clones are the same board.
#[derive(Clone)]
pub struct Board(Rc<Shared>);

struct Shared {
    stage: RefCell<Stage>,
    listener: Box<dyn Fn(BoardEvent)>,
    next_frame: Cell<Option<AnimationFrame>>,
    /// Whether an event has painted the coming frame already. To paint it twice would hold it up.
    is_frame_painted: Cell<bool>,
    next_change: Cell<Option<Timeout>>,
    long_press: Cell<Option<Timeout>>,
    ratio_watch: Cell<Option<EventListener>>,
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Board {
    pub fn new(images: Images, listener: impl Fn(BoardEvent) + 'static) -> Self {
        let stage = RefCell::new(Stage::new(images));
        let listener = Box::new(listener);
        let (next_frame, is_frame_painted, next_change, long_press, ratio_watch) = Default::default();
        let shared =
            Shared { stage, listener, next_frame, is_frame_painted, next_change, long_press, ratio_watch };
        let board = Self(Rc::new(shared));
        board.listen_to_input();
        board.listen_for_peeks();
        board.watch_size();
        board.watch_ratio();
        board
    }

    /// It fills its positioned parent.
    pub fn element(&self) -> HtmlElement {
        self.0.stage.borrow().root.clone()
    }

    pub fn fit(&self) -> Fit {
        self.0.stage.borrow().fit()
    }

    /// The grid and the canvas show the view before this returns.
    pub fn show(&self, view: Option<BoardView>, labels: Rc<dyn Labels>) {
        let Some(view) = view else { return self.0.stage.borrow_mut().clear() };
        if self.0.stage.borrow_mut().show(view, labels) {
            self.paint();
        }
    }

    /// For when the element has just been put in the page, a frame before its size would be noticed.
    pub fn measure(&self) {
        self.change(|stage| stage.lay_out(None));
    }

    /// For when the page has changed the colours that apply to it.
    pub fn restyle(&self) {
        self.change(|stage| stage.painter.refresh());
    }

    /// Keeps the middle of what is in sight where it is.
    pub fn zoom(&self, factor: f64) {
        self.change(|stage| stage.zoom(factor, None));
    }

    pub fn focus(&self) {
        self.0.stage.borrow().grid.focus();
    }

    fn change<T>(&self, act: impl FnOnce(&mut Stage) -> T) -> T {
        let fit = self.fit();
        let result = act(&mut self.0.stage.borrow_mut());
        if self.0.stage.borrow().painter.is_blank() {
            self.paint();
        }
        if fit != self.fit() {
            (self.0.listener)(BoardEvent::Refitted);
        }
        result
    }

    fn paint(&self) {
        let next = self.0.stage.borrow_mut().paint();
        let board = self.clone();
        self.0.is_frame_painted.set(true);
        match next {
            Some(Next::Frame) => self.ask_for_frame(),
            Some(Next::After(wait)) => {
                self.0.next_change.set(Some(Timeout::new(wait.ceil() as u32, move || board.paint())))
            }
            None => {}
        }
    }

    fn ask_for_frame(&self) {
        let board = self.clone();
        let in_frame = move |_| {
            board.0.next_frame.take();
            if board.0.is_frame_painted.get() {
                board.ask_for_frame()
            } else {
                board.paint()
            }
            board.0.is_frame_painted.set(false);
        };
        let asked = self.0.next_frame.take();
        self.0.next_frame.set(asked.or_else(|| Some(request_animation_frame(in_frame))));
    }

    fn listen(&self, target: &EventTarget, kind: &'static str, handler: Handler) {
        let board = self.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(target, kind, options, move |event| {
            if let Some(cell) = board.change(|stage| handler(stage, event)) {
                (board.0.listener)(BoardEvent::Pick(cell));
            }
        })
        .forget();
    }

    fn listen_to_input(&self) {
        let stage = self.0.stage.borrow();
        let on_board: [(&str, Handler); 7] = [
            ("pointerdown", input::press),
            ("click", input::activate),
            ("keydown", input::key),
            ("wheel", input::wheel),
            ("touchstart", input::pinch),
            ("touchmove", input::pinch),
            ("scroll", input::scroll),
        ];
        for (kind, handler) in on_board {
            self.listen(&stage.viewport.scroller, kind, handler);
        }
        // A mouse may leave the board between its press and its release.
        let anywhere: [(&str, Handler); 3] =
            [("pointermove", input::drag), ("pointerup", input::release), ("pointercancel", input::cancel)];
        for (kind, handler) in anywhere {
            self.listen(&window(), kind, handler);
        }
        if let Some(visual) = window().visual_viewport() {
            for kind in ["resize", "scroll"] {
                self.listen(&visual, kind, input::scroll);
            }
        }
        for query in ["(forced-colors: active)", "(prefers-color-scheme: dark)", "(prefers-contrast: more)"] {
            self.listen(&dom::media(query), "change", input::restyle);
        }
        self.listen(&stage.painter.canvas, "contextrestored", input::restyle);
    }

    fn listen_for_peeks(&self) {
        let scroller = self.0.stage.borrow().viewport.scroller.clone();
        let board = self.clone();
        EventListener::new(&scroller, "pointerdown", move |event| {
            let pressed = board.clone();
            let is_finger = event.unchecked_ref::<PointerEvent>().pointer_type() != "mouse";
            board
                .0
                .long_press
                .set(is_finger.then(|| Timeout::new(LONG_PRESS, move || pressed.peek(input::long_press))));
        })
        .forget();
        let board = self.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&scroller, "contextmenu", options, move |event| {
            board.peek(|stage| input::context_menu(stage, event))
        })
        .forget();
    }

    fn peek(&self, find: impl FnOnce(&mut Stage) -> Option<lianlian::Cell>) {
        if let Some(cell) = self.change(find) {
            (self.0.listener)(BoardEvent::Peek(cell));
        }
    }

    fn watch_size(&self) {
        let board = self.clone();
        let resized = Closure::<dyn Fn()>::new(move || board.measure()).into_js_value();
        ResizeObserver::new(resized.unchecked_ref()).unwrap_throw().observe(&self.element());
    }

    /// A window that is moved to another screen keeps its size, and changes its pixels.
    fn watch_ratio(&self) {
        let board = self.clone();
        let query = format!("(resolution: {}dppx)", window().device_pixel_ratio());
        self.0.ratio_watch.set(Some(EventListener::once(&dom::media(&query), "change", move |_| {
            board.measure();
            board.watch_ratio();
        })));
    }
}
