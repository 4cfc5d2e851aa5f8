//! Putting work off until the present event has been answered.

use std::cell::RefCell;

use gloo::events::EventListener;
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use web_sys::MessageChannel;

thread_local! {
    static WAITING: RefCell<Vec<fn()>> = RefCell::default();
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
}

pub fn run(work: fn()) {
    WAITING.with_borrow_mut(|waiting| waiting.push(work));
    CHANNEL.with(|channel| channel.port2().post_message(&JsValue::NULL)).unwrap_throw();
}
