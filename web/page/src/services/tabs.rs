//! Telling other tabs of a change to the database, which has no event of its own for that.

use gloo::events::EventListener;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{BroadcastChannel, MessageEvent};

use super::host;

/// A tab does not receive its own messages. Where storage is blocked, none is delivered.
pub struct Channel(Option<BroadcastChannel>);

thread_local! {
    /// Edits to the archive.
    pub static RESULTS: Channel = Channel::named("lianlian-results");
    /// The name of a log that changed.
    pub static ANSWERS: Channel = Channel::named("lianlian-answers");
    /// The id of a deck that changed, or whose draft did.
    pub static DECKS: Channel = Channel::named("lianlian-themes");
}

impl Channel {
    fn named(name: &str) -> Self {
        Self(BroadcastChannel::new(&host::storage_name(name)).ok())
    }

    pub fn send(&self, message: &(impl Serialize + ?Sized)) {
        if let Some(channel) = &self.0 {
            channel.post_message(&serde_wasm_bindgen::to_value(message).unwrap_throw()).unwrap_throw();
        }
    }

    pub fn listen<T: DeserializeOwned>(&self, on_message: impl Fn(T) + 'static) {
        let Some(channel) = &self.0 else { return };
        let listener = EventListener::new(channel, "message", move |event| {
            if let Ok(message) = serde_wasm_bindgen::from_value(event.unchecked_ref::<MessageEvent>().data())
            {
                on_message(message);
            }
        });
        listener.forget();
    }
}
