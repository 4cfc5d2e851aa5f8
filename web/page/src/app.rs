//! The wiring: a message goes to the model, its effects are carried out, and the page is drawn.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::{document, document_element};
use lianlian_board::{Board, BoardEvent, Labels, ruler};
use lianlian_locales::{Language, Text, t};
use lianlian_model::message::BrowserMessage;
use lianlian_model::{Boot, Effect, Message, Model, Screen};
use wasm_bindgen::UnwrapThrowExt;
use yew::{AppHandle, Callback, Renderer};

use crate::action::Action;
use crate::components::Ui;
use crate::focus::FocusKeeper;
use crate::screens::{Shell, ShellProps};
use crate::services::{address, appearance, device, gallery, later, socket, storage, voice};
use crate::tasks::{self, Handle};
use crate::wording::BoardLabels;
use crate::{effects, input};

struct App {
    handle: Handle,
    board: Board,
    shell: RefCell<Option<AppHandle<Shell>>>,
    words: RefCell<Option<Words>>,
    focus: FocusKeeper,
    /// Dropping it calls it off.
    wake: Cell<Option<Timeout>>,
}

/// All that changes with the language.
#[derive(Clone)]
struct Words {
    ui: Ui,
    labels: Rc<dyn Labels>,
}

thread_local!(static APP: OnceCell<App> = const { OnceCell::new() });

pub fn start() {
    let boot = Boot {
        route: address::route(),
        is_return: address::mark_visited(),
        stored: storage::shared(),
        remembered: storage::of_tab(),
        edition: gallery::edition_name(),
        path: address::path(),
        screen: Screen { size: device::window_size(), ruler: ruler::width },
        is_embedded: address::is_embedded(),
        has_rooms: socket::rooms().is_some(),
        seed: device::seed(),
    };
    let (model, effects) = Model::start(boot, device::now());
    let handle = Handle::new(model, Callback::from(|message| act(Action::Send(message))));
    let board = Board::new(gallery::images(), |event| match event {
        BoardEvent::Pick(cell) => act(Message::Pick(cell).into()),
        BoardEvent::Peek(cell) => act(Message::Peek(cell).into()),
        BoardEvent::Refitted => with_app(App::draw),
    });
    input::listen(&handle, &Callback::from(act));
    let (shell, words, focus, wake) = Default::default();
    APP.with(|app| app.get_or_init(|| App { handle, board, shell, words, focus, wake }).follow(effects));
}

fn with_app(work: impl FnOnce(&App)) {
    APP.with(|app| app.get().map(work));
}

fn act(action: Action) {
    with_app(|app| match action {
        Action::Send(Message::Pick(cell)) => app.pick(cell),
        Action::Send(message) => app.follow(app.handle.update(message, device::now())),
        Action::Run(task) => tasks::run(task, &app.handle),
        Action::Zoom(factor) => app.board.zoom(factor),
    });
}

impl App {
    fn follow(&self, effects: Vec<Effect>) {
        self.carry_out(effects);
        self.draw();
    }

    /// While tiles are in play, the frame that shows a pick does not wait for the bar to be laid out.
    fn pick(&self, cell: lianlian::Cell) {
        self.carry_out(self.handle.update(Message::Pick(cell), device::now()));
        self.draw_board();
        if self.handle.model().is_amid_tiles() {
            later::run(|| with_app(App::draw_screens));
        } else {
            self.draw_screens();
        }
    }

    fn carry_out(&self, effects: Vec<Effect>) {
        effects.into_iter().for_each(|effect| effects::carry_out(effect, &self.handle, &self.focus));
        let wait = self.handle.model().next_wake().map(|wait| wait.min(i32::MAX as u64) as u32);
        self.wake.set(wait.map(|wait| Timeout::new(wait, || act(BrowserMessage::Wake.into()))));
    }

    fn draw(&self) {
        self.draw_board();
        self.draw_screens();
    }

    fn draw_board(&self) {
        let model = self.handle.model();
        if appearance::apply(model.store().preferences()) {
            self.board.restyle();
        }
        self.focus.note_holder();
        self.board.show(model.board(), self.words(&model).labels);
    }

    fn draw_screens(&self) {
        let model = self.handle.model();
        if model.store().preferences().voice {
            voice::warm_up();
        }
        let drawn = Callback::from(|()| with_app(|app| app.focus.settle(&app.board)));
        let props = ShellProps::of(&model, self.words(&model).ui, &self.board, drawn);
        let mut shell = self.shell.borrow_mut();
        match &mut *shell {
            Some(shell) => shell.update(props),
            None => {
                let root = document().get_element_by_id("app").unwrap_throw();
                *shell = Some(Renderer::with_root_and_props(root, props).render());
            }
        }
    }

    /// In the language that the address asks for, else the one chosen, else the browser's.
    fn words(&self, model: &Model) -> Words {
        let language = address::asked_language()
            .and_then(|tag| Language::of(&tag))
            .or_else(|| Language::of(&model.store().preferences().language))
            .or_else(|| Language::of(&device::language()))
            .unwrap_or(Language::ENGLISH);
        let mut words = self.words.borrow_mut();
        words.take_if(|words| words.ui.language() != language);
        let translate = || {
            let text = Text::new(language);
            document_element().set_attribute("lang", language.locale).unwrap_throw();
            document().set_title(&t!(text, "window-title"));
            Words {
                labels: Rc::new(BoardLabels(text.clone())),
                ui: Ui::new(text, model.is_embedded(), Callback::from(act)),
            }
        };
        words.get_or_insert_with(translate).clone()
    }
}
