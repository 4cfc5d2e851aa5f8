//! Single keys. They work only on the screen of a game, which has nothing to type in.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use lianlian_locales::{Text, t};
use lianlian_model::games::controls::Command;
use lianlian_model::navigation::route::Route;
use lianlian_model::session::PlayView;
use lianlian_model::settings::Preference;
use lianlian_model::{Dialog, Message, View};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use crate::tasks::Handle;

pub struct Shortcut {
    pub key: &'static str,
    pub name: fn(&Text) -> String,
    does: Does,
}

#[derive(Clone, Copy)]
enum Does {
    Pause,
    Tool(Command),
    Item(usize),
    Sound,
    Menu,
}

pub const ALL: [Shortcut; 11] = [
    Shortcut { key: "P", name: |text| t!(text, "key-pause"), does: Does::Pause },
    Shortcut { key: "H", name: |text| t!(text, "hint"), does: Does::Tool(Command::Hint) },
    Shortcut { key: "U", name: |text| t!(text, "undo"), does: Does::Tool(Command::Undo) },
    Shortcut { key: "R", name: |text| t!(text, "redo"), does: Does::Tool(Command::Redo) },
    Shortcut { key: "S", name: |text| t!(text, "shuffle"), does: Does::Tool(Command::Shuffle) },
    Shortcut { key: "T", name: |text| t!(text, "highlight-twins"), does: Does::Tool(Command::ToggleTwins) },
    Shortcut { key: "1", name: |text| t!(text, "key-item"), does: Does::Item(0) },
    Shortcut { key: "2", name: |text| t!(text, "key-item"), does: Does::Item(1) },
    Shortcut { key: "3", name: |text| t!(text, "key-item"), does: Does::Item(2) },
    Shortcut { key: "M", name: |text| t!(text, "key-sound"), does: Does::Sound },
    Shortcut { key: "?", name: |text| t!(text, "menu"), does: Does::Menu },
];

impl Shortcut {
    pub fn works_in(&self, play: &PlayView) -> bool {
        match self.does {
            Does::Pause => play.can_pause,
            Does::Tool(command) => play.controls.offers(command),
            Does::Item(_) => play.controls.battle.is_some(),
            Does::Sound | Does::Menu => true,
        }
    }

    fn message(&self, model: View) -> Message {
        match self.does {
            Does::Pause => Message::TogglePause,
            Does::Tool(command) => command.into(),
            Does::Item(slot) => Command::UseItem(slot).into(),
            Does::Sound => Preference::Sound(!model.store().preferences().sound).into(),
            Does::Menu => Message::Open(Dialog::Menu),
        }
    }
}

pub fn listen(handle: &Handle) {
    let handle = handle.clone();
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "keydown", options, move |event| {
        let message = event.dyn_ref().and_then(|event| message_for(event, handle.model().view()));
        if let Some(message) = message {
            event.prevent_default();
            handle.send(message);
        }
    })
    .forget();
}

fn message_for(event: &KeyboardEvent, model: View) -> Option<Message> {
    let shortcut = ALL.iter().find(|shortcut| shortcut.key.eq_ignore_ascii_case(&event.key()))?;
    let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key() || event.repeat());
    let works_in_room = matches!(shortcut.does, Does::Item(_))
        && matches!(model.route, Route::Room(..))
        && model.has_board_without_session();
    let works = || works_in_room || model.play().is_some_and(|play| shortcut.works_in(&play));
    (is_plain && model.dialog.is_none() && works()).then(|| shortcut.message(model))
}
