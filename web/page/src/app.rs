//! The page's whole state.

use lianlian::Millis;

use crate::browser::{self, document, window};
use crate::link::PastedBoard;
use crate::play::{self, Session};
use crate::route::Route;
use crate::runtime::after;
use crate::store::{Setting, Store};
use crate::text::{set_chinese, t};
use crate::themes::{self, Editor, Themes};
use crate::ui::{Action, Node};

pub struct App {
    pub now: Millis,
    pub route: Route,
    /// Counts changes of screen.
    pub visit: u64,
    pub store: Store,
    pub session: Option<Session>,
    pub themes: Themes,
    pub editor: Editor,
    pub pasted: PastedBoard,
    /// What was typed into the challenge field.
    pub typed_code: String,
    pub dialog: Option<fn(&App) -> Node>,
    pub toast: Option<Toast>,
    /// For screen readers, with a count so that the same words are read again.
    pub said: (u64, String),
    /// A selector to focus after the next drawing.
    pub focus: Option<&'static str>,
    /// The room for the board, in pixels.
    pub stage: [f64; 2],
    /// Whether the browser promised to keep storage; `None` until it answers.
    pub persistent: Option<bool>,
    /// Whether the worker is busy with the solver.
    pub studying: bool,
    /// Set by a handler that changed nothing that shows, to spare a drawing.
    pub unchanged: bool,
    warned_of_storage: bool,
}

pub struct Toast {
    pub text: String,
    pub action: Option<(&'static str, Action)>,
    until: Millis,
}

impl App {
    pub fn new() -> Self {
        Self {
            now: 0,
            route: Route::Home,
            visit: 0,
            store: Store::open(),
            session: None,
            themes: Themes::default(),
            editor: Editor::default(),
            pasted: PastedBoard::default(),
            typed_code: String::new(),
            dialog: None,
            toast: None,
            said: (0, String::new()),
            focus: None,
            stage: [0.0; 2],
            persistent: None,
            studying: false,
            unchanged: false,
            warned_of_storage: false,
        }
    }

    pub fn begin(&mut self) {
        self.speak(browser::asked_language());
        self.enter(Route::current());
        self.focus = None;
        themes::refresh_list();
        if !self.store.unreadable.is_empty() {
            self.tell(t(
                "Some saved data is damaged or from a newer version. It is set aside, untouched: see Records.",
                "部分存档已损坏或来自更新的版本，已原样保留，详见“战绩”。",
            ));
        }
        after(browser::go_offline(), |app, _| {
            let reload = |_: &mut App| drop(window().location().reload());
            app.offer(
                t("A new version is ready. Your game is saved.", "新版本已就绪，当前对局已保存。"),
                t("Reload", "刷新"),
                reload.into(),
            );
        });
    }

    /// The language asked for, else the one chosen earlier, else the browser's.
    pub fn speak(&mut self, asked: Option<String>) {
        let chosen =
            Some(self.store.get(Setting::LANGUAGE).to_owned()).filter(|language| !language.is_empty());
        set_chinese(
            asked
                .or(chosen)
                .or_else(|| window().navigator().language())
                .is_some_and(|tag| tag.starts_with("zh")),
        );
        browser::set_language(t("en", "zh-Hans"));
        document().set_title(t("Lianlian: Link and Memory", "连连：连连看与数字配对"));
    }

    pub fn go(&mut self, path: &str) {
        let _ = window().location().set_hash(&format!("/{path}"));
        self.follow_address();
    }

    pub fn follow_address(&mut self) {
        let route = Route::current();
        if route != self.route {
            self.enter(route);
        }
    }

    fn enter(&mut self, route: Route) {
        play::step_away(self);
        (self.dialog, self.session, self.focus) = (None, None, Some("h1"));
        self.toast.take_if(|toast| toast.action.is_some());
        self.visit += 1;
        self.typed_code.clear();
        self.route = route.clone();
        match route {
            Route::Play(slot) => play::open(self, &slot),
            Route::Records => self.ask_to_persist(),
            _ => {}
        }
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    pub fn ask_to_persist(&mut self) {
        if self.persistent.is_none() {
            after(browser::persist(), |app, kept| {
                app.persistent = Some(kept.is_ok_and(|kept| kept.is_truthy()))
            });
        }
    }

    /// Whether the passing of time changed anything that shows.
    pub fn tick(&mut self) -> bool {
        let now = self.now;
        self.toast.take_if(|toast| now >= toast.until).is_some() | play::tick(self)
    }

    pub fn before_drawing(&mut self) {
        play::notice_ending(self);
        themes::load_needed(self);
        if self.store.failing && !std::mem::replace(&mut self.warned_of_storage, true) {
            self.tell(t(
                "This browser's storage is blocked or full. You can play on, but it will not be saved.",
                "浏览器存储被禁用或已满。可以继续玩，但进度不会保存。",
            ));
        }
        if let Some(root) = document().document_element()
            && root.get_attribute("data-scheme").as_deref() != Some(self.store.get(Setting::SCHEME))
        {
            let _ = root.set_attribute("data-scheme", self.store.get(Setting::SCHEME));
        }
    }

    pub fn tell(&mut self, text: &str) {
        self.toast = Some(Toast {
            text: text.into(),
            action: None,
            until: self.now + 2500 + 60 * text.len() as Millis,
        });
    }

    /// An offer stays until it is taken, dismissed or outdated.
    pub fn offer(&mut self, text: &str, label: &'static str, action: Action) {
        self.toast = Some(Toast { text: text.into(), action: Some((label, action)), until: Millis::MAX });
    }

    pub fn say(&mut self, text: &str) {
        self.said = (self.said.0 + 1, text.into());
    }

    pub fn sound(&self, name: &str, pitch: u32) {
        if self.store.is_on(Setting::SOUND) {
            browser::sound(name, pitch);
        }
    }
}
