//! The wiring: a message goes to the model, its effects are carried out, and the page is drawn.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use lianlian_board::{Board, BoardEvent, ruler};
use lianlian_model::decks::card_set::Listen;
use lianlian_model::decks::id::DeckId;
use lianlian_model::navigation::route::Route;
use lianlian_model::settings::Preference;
use lianlian_model::{Boot, BrowserMessage, Effect, Message, Model, Screen};
use wasm_bindgen::UnwrapThrowExt;
use yew::{AppHandle, Callback, Renderer};

use crate::action::Action;
use crate::components::Ui;
use crate::focus::FocusKeeper;
use crate::screens::{Shell, ShellProps};
use crate::services::{
    address, appearance, device, edition, gallery, host, later, release, socket, sound, storage, voice,
};
use crate::tasks::{self, Handle};
use crate::translator::Translator;
use crate::{crash, effects, input};

struct App {
    handle: Handle,
    board: Board,
    shell: RefCell<Option<AppHandle<Shell>>>,
    translator: Rc<Translator>,
    act: Callback<Action>,
    focus: FocusKeeper,
    /// Dropping it calls it off.
    wake: Cell<Option<Timeout>>,
}

thread_local!(static APP: OnceCell<App> = const { OnceCell::new() });

pub fn start() {
    let is_return = address::mark_visited();
    if host::is_one_file() && !address::has_route() {
        if let Some(address) = host::opening_address() {
            address::replace(&Route::parse(&address));
        } else if edition::name().is_some() {
            address::replace(&Route::Deck(DeckId::Edition, None));
        }
    }
    let boot = Boot {
        route: address::route(),
        is_return,
        stored: storage::shared(),
        remembered: storage::of_tab(),
        edition: edition::name(),
        // A file may be moved.
        path: if host::is_one_file() { String::new() } else { address::path() },
        screen: Screen { size: device::window_size(), ruler: ruler::RULER },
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
    let translator = Translator::new(Callback::from(|notice| match notice {
        Some(notice) => act(Message::Notify(notice).into()),
        None => with_app(App::draw),
    }));
    let act = Callback::from(act);
    input::listen(&handle, &act);
    let (shell, focus, wake) = Default::default();
    APP.with(|app| {
        app.get_or_init(|| App { handle, board, shell, translator, act, focus, wake }).follow(effects)
    });
}

fn with_app(work: impl FnOnce(&App)) {
    if !crash::has_happened() {
        APP.with(|app| app.get().map(work));
    }
}

fn act(action: Action) {
    with_app(|app| match action {
        Action::Send(Message::Pick(cell)) => app.pick(cell),
        Action::Send(message) => app.follow(app.handle.update(message, device::now())),
        Action::Run(task) => tasks::run(task, &app.handle),
        Action::Zoom(factor) => app.board.zoom(factor),
        Action::SetLanguage(language) => {
            address::forget_asked_language();
            app.translator.retry();
            app.handle.send(Preference::Language(language.tag.into()));
        }
    });
}

impl App {
    fn follow(&self, effects: Vec<Effect>) {
        self.carry_out(effects);
        self.draw();
    }

    /// While tiles are in play, the frame that shows a pick waits neither for the bar nor for the save.
    fn pick(&self, cell: lianlian::Cell) {
        let effects = self.handle.update(Message::Pick(cell), device::now());
        let words = self.translator.shown().filter(|_| self.handle.model().view().is_playing_tiles());
        let Some(words) = words else { return self.follow(effects) };
        later::hold_until_painted();
        self.carry_out(effects);
        self.board.show(self.handle.model().view().board(), words.labels);
        later::run(|| {
            with_app(|app| {
                app.focus.note_holder();
                app.draw_screens();
            })
        });
    }

    fn carry_out(&self, effects: Vec<Effect>) {
        for effect in effects {
            effects::carry_out(effect, &self.handle, &self.focus);
        }
        let wait = self.handle.model().next_wake().map(|wait| wait.min(i32::MAX as u64) as u32);
        self.wake.set(wait.map(|wait| Timeout::new(wait, || act(BrowserMessage::Wake.into()))));
    }

    fn draw(&self) {
        self.draw_board();
        self.draw_screens();
    }

    fn draw_board(&self) {
        let model = self.handle.model();
        let model = model.view();
        if appearance::apply(model.store().preferences()) {
            self.board.restyle();
        }
        let Some(words) = self.translator.words(&model.store().preferences().language) else { return };
        self.focus.note_holder();
        self.board.show(model.board(), words.labels);
    }

    fn draw_screens(&self) {
        let model = self.handle.model();
        let model = model.view();
        let preferences = model.store().preferences();
        if preferences.voice || preferences.listen != Listen::Off || matches!(model.route, Route::Simple(_)) {
            voice::warm_up();
        }
        sound::set_music(preferences.music && preferences.sound);
        let Some(words) = self.translator.words(&model.store().preferences().language) else { return };
        let ui = Ui::new(words.text, model.is_embedded(), self.act.clone());
        let drawn = Callback::from(|()| {
            with_app(|app| app.focus.settle(&app.board));
            gallery::release_unused();
        });
        let props = ShellProps::of(model, ui, &self.board, drawn);
        let mut shell = self.shell.borrow_mut();
        match &mut *shell {
            Some(shell) => shell.update(props),
            None => {
                let root = document().get_element_by_id("app").unwrap_throw();
                *shell = Some(Renderer::with_root_and_props(root, props).render());
                self.handle.send_later(async {
                    release::on_first_screen().await;
                    BrowserMessage::UpdateReady
                });
            }
        }
    }
}
