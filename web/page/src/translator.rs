//! The language on screen. It follows the one that is wanted, once that has loaded.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use futures_util::future::{Either, select};
use gloo::timers::future::TimeoutFuture;
use gloo::utils::{document, document_element};
use lianlian_board::Labels;
use lianlian_locales::{Language, Text, t};
use lianlian_model::platform::notice::Notice;
use wasm_bindgen::UnwrapThrowExt;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::crash;
use crate::services::{address, languages};
use crate::wording::BoardLabels;

/// How long the first screen waits for its language, in milliseconds, before it is drawn in English.
const TIMEOUT: u32 = 4000;

/// All that changes with the language.
#[derive(Clone)]
pub struct Words {
    pub text: Text,
    pub labels: Rc<dyn Labels>,
}

pub struct Translator {
    shown: RefCell<Option<Words>>,
    /// The address's language and the setting, as they were last asked for.
    last_request: RefCell<Option<(Option<String>, String)>>,
    wanted: Cell<Language>,
    /// Called when there are other words to draw, or something to tell.
    listener: Callback<Option<Notice>>,
}

impl Translator {
    pub fn new(listener: Callback<Option<Notice>>) -> Rc<Self> {
        let (shown, last_request) = Default::default();
        Rc::new(Self { shown, last_request, wanted: Cell::new(Language::ENGLISH), listener })
    }

    /// In the language that the address asks for, else the one `chosen`, else the browser's. There are none while
    /// the first is on its way.
    pub fn words(self: &Rc<Self>, chosen: &str) -> Option<Words> {
        let request = Some((address::asked_language(), chosen.to_owned()));
        if self.last_request.replace(request.clone()) != request {
            let asked = address::asked_language().and_then(|tag| languages::named(&tag));
            self.switch_to(asked.or_else(|| languages::named(chosen)).unwrap_or_else(languages::of_browser));
        }
        self.shown()
    }

    pub fn shown(&self) -> Option<Words> {
        self.shown.borrow().clone()
    }

    /// So that a language that failed to load is tried again.
    pub fn retry(&self) {
        self.last_request.take();
    }

    fn switch_to(self: &Rc<Self>, language: Language) {
        self.wanted.set(language);
        if self.shown.borrow().as_ref().is_some_and(|words| words.text.language() == language) {
            return;
        }
        if language == Language::ENGLISH {
            self.show(languages::english());
        } else {
            spawn_local(self.clone().load(language));
        }
    }

    async fn load(self: Rc<Self>, language: Language) {
        let loaded = match select(Box::pin(languages::load(language)), TimeoutFuture::new(TIMEOUT)).await {
            Either::Left((loaded, _)) => loaded,
            Either::Right(((), loading)) => {
                self.fall_back(None);
                loading.await
            }
        };
        match loaded {
            _ if self.wanted.get() != language => {}
            Ok(text) => {
                self.show(text);
                self.listener.emit(None);
            }
            Err(_) => self.fall_back(Some(Notice::LanguageNotLoaded(language.name))),
        }
    }

    fn fall_back(&self, notice: Option<Notice>) {
        if self.shown.borrow().is_none() {
            self.show(languages::english());
        }
        self.listener.emit(notice);
    }

    fn show(&self, text: Text) {
        document_element().set_attribute("lang", text.language().tag).unwrap_throw();
        let direction = if text.language().runs_right_to_left() { "rtl" } else { "ltr" };
        document_element().set_attribute("dir", direction).unwrap_throw();
        document().set_title(&t!(text, "window-title"));
        crash::translate(&text);
        self.shown.replace(Some(Words { labels: Rc::new(BoardLabels(text.clone())), text }));
    }
}
