//! Wires the browser's events to the app, and draws it after each.

use std::cell::RefCell;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, HtmlDialogElement, HtmlElement, StorageEvent};

use crate::app::App;
use crate::browser::{self, document, window};
use crate::ui::Screen;
use crate::{play, screens, themes};

const TICK: i32 = 50;

thread_local!(static RUNNING: RefCell<Option<(App, Screen)>> = const { RefCell::new(None) });

pub fn start() {
    let root = document().get_element_by_id("app").unwrap_throw();
    RUNNING.set(Some((App::new(), Screen::inside(root.clone()))));
    for kind in ["click", "input", "change", "keydown", "pointerdown", "pointermove", "pointerup", "cancel"] {
        listen(&root, kind, |event| {
            let handler = RUNNING.with(|running| running.try_borrow().ok()?.as_ref()?.1.handler(&event));
            if let Some(handler) = handler {
                update(&mut |app| handler(app, &event));
            }
        });
    }
    listen(&window(), "hashchange", |_| update(&mut App::follow_address));
    listen(&window(), "pagehide", |_| update(&mut play::step_away));
    listen(&document(), "visibilitychange", |_| {
        update(&mut |app| {
            if document().hidden() {
                play::step_away(app)
            }
        })
    });
    listen(&window(), "storage", |event| {
        let key = event.unchecked_into::<StorageEvent>().key().unwrap_or_default();
        update(&mut |app| play::follow_other_tab(app, &key));
    });
    let resized =
        Closure::<dyn Fn(f64, f64)>::new(|width, height| update(&mut |app| app.stage = [width, height]));
    let zoomed = callback(|app, factor| play::zoom(app, factor.as_f64().unwrap_or(1.0)));
    browser::watch_stage(&resized.into_js_value(), &zoomed);
    browser::watch_files(&callback(|app, files| themes::add_files(app, browser::list(&files))));
    let tick = Closure::<dyn Fn()>::new(|| run(&mut App::tick)).into_js_value();
    let _ = window().set_interval_with_callback_and_timeout_and_arguments_0(tick.unchecked_ref(), TICK);
    update(&mut App::begin);
}

fn listen(target: &EventTarget, kind: &str, listener: fn(Event)) {
    let listener = Closure::<dyn Fn(Event)>::new(listener).into_js_value();
    let _ = target.add_event_listener_with_callback_and_bool(kind, listener.unchecked_ref(), true);
}

/// A JavaScript function that lives as long as the page.
pub fn callback(change: fn(&mut App, JsValue)) -> JsValue {
    Closure::<dyn Fn(JsValue)>::new(move |value: JsValue| update(&mut |app| change(app, value.clone())))
        .into_js_value()
}

type Sequel = Box<dyn FnOnce(&mut App, Result<JsValue, String>)>;

#[wasm_bindgen(raw_module = "../js/device.js")]
extern "C" {
    fn settle(promise: Promise, done: JsValue);
}

/// Changes the app once a promise settles. A failure comes as its code.
pub fn after(promise: Promise, sequel: impl FnOnce(&mut App, Result<JsValue, String>) + 'static) {
    fn boxed(promise: Promise, sequel: Sequel) {
        let done = Closure::once_into_js(move |value: JsValue, failure: Option<String>| {
            let mut pending = Some((sequel, failure.map_or(Ok(value), Err)));
            update(&mut |app| {
                if let Some((sequel, result)) = pending.take() {
                    sequel(app, result);
                }
            });
        });
        settle(promise, done);
    }
    boxed(promise, Box::new(sequel));
}

fn update(change: &mut dyn FnMut(&mut App)) {
    run(&mut |app| {
        change(app);
        !std::mem::take(&mut app.unchanged)
    });
}

/// Draws if `change` says so. Events that drawing itself sets off find the app busy, and are dropped.
fn run(change: &mut dyn FnMut(&mut App) -> bool) {
    RUNNING.with(|running| {
        let Ok(mut running) = running.try_borrow_mut() else { return };
        let Some((app, screen)) = running.as_mut() else { return };
        app.now = browser::now();
        if change(app) {
            app.before_drawing();
            // Closing a dialog before it goes hands the focus back to its opener.
            if let Some(dialog) = find::<HtmlDialogElement>("dialog[open]").filter(|_| app.dialog.is_none()) {
                dialog.close();
            }
            let opener = document().active_element();
            screen.show(screens::view(app));
            browser::after_drawing();
            let focus_lost = opener.is_some_and(|element| !element.is_connected());
            let wanted = app.focus.take().and_then(find::<HtmlElement>);
            let fallback = || {
                ["dialog button", ".panel button", "[data-cell][tabindex='0']", "h1"]
                    .into_iter()
                    .find_map(find)
            };
            if let Some(element) = wanted.or_else(|| focus_lost.then(fallback)?) {
                let _ = element.focus();
            }
        }
    });
}

fn find<T: JsCast>(selector: &str) -> Option<T> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}
