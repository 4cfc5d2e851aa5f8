//! Single keys. They work only on the screen of a game, which has nothing to type in.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use lianlian_locales::{Text, t};
use lianlian_model::controls::Command;
use lianlian_model::message::Dialog;
use lianlian_model::preferences::Preference;
use lianlian_model::{Message, Model};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::tasks::Handle;

pub struct Shortcut {
    pub key: &'static str,
    pub name: fn(&Text) -> String,
    message: fn(&Model) -> Message,
}

pub const ALL: [Shortcut; 8] = [
    Shortcut { key: "P", name: |text| t!(text, "key-pause"), message: |_| Message::TogglePause },
    Shortcut { key: "H", name: |text| t!(text, "hint"), message: |_| Command::Hint.into() },
    Shortcut { key: "U", name: |text| t!(text, "undo"), message: |_| Command::Undo.into() },
    Shortcut { key: "R", name: |text| t!(text, "redo"), message: |_| Command::Redo.into() },
    Shortcut { key: "S", name: |text| t!(text, "shuffle"), message: |_| Command::Shuffle.into() },
    Shortcut { key: "T", name: |text| t!(text, "highlight-twins"), message: |_| Command::ToggleTwins.into() },
    Shortcut {
        key: "M",
        name: |text| t!(text, "key-sound"),
        message: |model| Preference::Sound(!model.store().preferences().sound).into(),
    },
    Shortcut { key: "?", name: |text| t!(text, "menu"), message: |_| Message::Open(Dialog::Menu) },
];

pub fn listen(handle: &Handle) {
    let (handle, options) = (handle.clone(), EventListenerOptions::enable_prevent_default());
    EventListener::new_with_options(&window(), "keydown", options, move |event| {
        let message = event.dyn_ref().and_then(|event| message_for(event, &handle.model()));
        if let Some(message) = message {
            event.prevent_default();
            handle.send(message);
        }
    })
    .forget();
}

fn message_for(event: &KeyboardEvent, model: &Model) -> Option<Message> {
    let shortcut = ALL.iter().find(|shortcut| shortcut.key.eq_ignore_ascii_case(&event.key()))?;
    let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key() || event.repeat());
    (is_plain && model.dialog.is_none() && model.play().is_some()).then(|| (shortcut.message)(model))
}
