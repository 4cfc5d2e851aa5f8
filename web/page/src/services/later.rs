//! Putting work off until the present event has been answered.

use std::cell::{Cell, RefCell};

use gloo::events::EventListener;
use gloo::utils::{document, document_element};
use wasm_bindgen::prelude::*;
use web_sys::{IntersectionObserver, MessageChannel};

thread_local! {
    static WAITING: RefCell<Vec<fn()>> = RefCell::default();
    static IS_HELD: Cell<bool> = const { Cell::new(false) };
    /// A message to oneself runs in a task of its own, and is not slowed in a hidden tab as a timer is.
    static CHANNEL: MessageChannel = {
        let channel = MessageChannel::new().unwrap_throw();
        EventListener::new(&channel.port1(), "message", |_| {
            for work in WAITING.take() {
                work();
            }
        })
        .forget();
        channel.port1().start();
        channel
    };
    /// Its first report comes after the next frame has been painted, where an animation frame's callback comes before.
    static FRAME: IntersectionObserver = {
        let report = Closure::<dyn Fn()>::new(|| {
            FRAME.with(IntersectionObserver::disconnect);
            IS_HELD.set(false);
            wake();
        });
        IntersectionObserver::new(report.into_js_value().unchecked_ref()).unwrap_throw()
    };
}

pub fn run(work: fn()) {
    WAITING.with_borrow_mut(|waiting| waiting.push(work));
    // A hidden tab has no frames.
    if !IS_HELD.get() || document().hidden() {
        wake();
    }
}

/// Work that is put off from now on also waits for the next frame, so that it cannot delay that.
pub fn hold_until_painted() {
    if !IS_HELD.replace(true) {
        FRAME.with(|observer| observer.observe(&document_element()));
    }
}

fn wake() {
    CHANNEL.with(|channel| channel.port2().post_message(&JsValue::NULL)).unwrap_throw();
}
