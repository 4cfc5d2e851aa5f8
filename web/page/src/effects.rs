//! Carrying out what the model asks of the browser.

use lianlian_model::Effect;
use lianlian_model::effect::BoardText;
use lianlian_model::link::pasted::BoardFault;
use lianlian_model::message::{BrowserMessage, GameMessage, ThemeMessage};
use lianlian_model::themes::id::ThemeId;

use crate::focus::FocusKeeper;
use crate::services::{address, device, gallery, own_themes, sound, storage, worker};
use crate::tasks::Handle;

pub fn carry_out(effect: Effect, handle: &Handle, focus: &FocusKeeper) {
    match effect {
        Effect::Store(edits, purpose) => {
            let handle = handle.clone();
            storage::write(edits, move || handle.send(BrowserMessage::NotStored(purpose)));
        }
        Effect::Remember(edit) => storage::remember(&edit),
        Effect::Navigate(route) => address::go(&route),
        Effect::Focus(wanted) => focus.want(wanted),
        Effect::Sound(which) => sound::play(which),
        Effect::Study { ticket, code } => {
            handle.send_later(async move { BrowserMessage::Studied(ticket, worker::study(code).await) })
        }
        Effect::ReadBoard(asked) => handle.send_later(async move {
            let board =
                worker::read_board(BoardText { text: device::normalised(&asked.text), ..asked.clone() });
            GameMessage::BoardRead(asked, board.await.unwrap_or(Err(BoardFault::NotLoaded)))
        }),
        Effect::AskToPersist => {
            handle.send_later(async { BrowserMessage::Persistent(storage::persist().await) })
        }
        Effect::ListThemes => handle.send_later(async { ThemeMessage::Listed(own_themes::list().await) }),
        Effect::LoadTheme(id) => handle.send_later(async move {
            let pictures = gallery::load(&id).await;
            ThemeMessage::Loaded(id, pictures)
        }),
        Effect::SaveTheme(theme, then) => handle.send_later(async move {
            ThemeMessage::Saved(ThemeId::Own(theme.id.clone()), then, own_themes::put(theme).await)
        }),
    }
}
