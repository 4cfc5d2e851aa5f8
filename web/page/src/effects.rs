//! Carrying out what the model asks of the browser.

use std::rc::Rc;

use lianlian_model::archive::ArchiveMessage;
use lianlian_model::deck_page::UpdateMessage;
use lianlian_model::decks::id::DeckId;
use lianlian_model::editor::{EditorMessage, Revision};
use lianlian_model::games::link::paste_form::PasteMessage;
use lianlian_model::games::link::pasted::{BoardFault, BoardReading};
use lianlian_model::platform::effect::{BoardText, Purpose};
use lianlian_model::platform::notice::Notice;
use lianlian_model::progress::ProgressMessage;
use lianlian_model::report_page::ReportMessage;
use lianlian_model::room::RoomMessage;
use lianlian_model::{BrowserMessage, DeckMessage, Effect};
use wasm_bindgen_futures::spawn_local;

use crate::focus::FocusKeeper;
use crate::services::{
    address, answer_logs, archive, device, drafts, gallery, own_decks, recordings, reports, room_decks,
    socket, sound, storage, voice, worker,
};
use crate::tasks::{self, Handle};

pub fn carry_out(effect: Effect, handle: &Handle, focus: &FocusKeeper) {
    match effect {
        Effect::Store(edits, purpose) => {
            let handle = handle.clone();
            storage::write(edits, move || handle.send(BrowserMessage::NotStored(purpose)));
        }
        Effect::Archive(edits, purpose) => handle.send_later(async move {
            let written = archive::write(&edits).await;
            ArchiveMessage::Written(edits.into_iter().map(|edit| edit.key).collect(), purpose, written)
        }),
        Effect::ReadArchive => {
            let reader = handle.clone();
            handle.send_later(async move {
                let summary = |text| reader.send(ArchiveMessage::Summary(text));
                ArchiveMessage::Read(
                    archive::read(summary, |page| reader.send(ArchiveMessage::Found(page))).await,
                )
            })
        }
        Effect::KeepSummary(text) => spawn_local(archive::keep_summary(text)),
        Effect::Remember(edit) => storage::remember(&edit),
        Effect::Navigate(route) => address::go(&route),
        Effect::Readdress(route) => address::replace(&route),
        Effect::Focus(wanted) => focus.want(wanted),
        Effect::Sound(which) => sound::play(which),
        Effect::Buzz(pattern) => sound::buzz(pattern),
        Effect::Pronounce { words, language } => {
            let handle = handle.clone();
            voice::say(&words, &language, move || handle.notify(Notice::NoVoice));
        }
        Effect::PlayRecording(sound) => recordings::play(&sound),
        Effect::ReadList(question) => {
            handle.send_later(async { Revision::ListRead(worker::read_list(question).await) })
        }
        Effect::Study { ticket, code } => {
            handle.send_later(async move { BrowserMessage::Studied(ticket, worker::study(code).await) })
        }
        Effect::ReadBoard(asked) => handle.send_later(async move {
            let board =
                worker::read_board(BoardText { text: device::normalised(&asked.text), ..asked.clone() });
            let unread = BoardReading { board: Err(BoardFault::NotLoaded), notes: Vec::new() };
            PasteMessage::Read(asked, board.await.unwrap_or(unread))
        }),
        Effect::CheckPersistence { asks } => {
            handle.send_later(async move { ArchiveMessage::Persistent(storage::is_persistent(asks).await) })
        }
        Effect::OpenDraft { id, is_kept, ticket } => handle.send_later(async move {
            let id = id.to_string();
            let found = if is_kept { drafts::get(&id).await } else { own_decks::find(&id).await };
            EditorMessage::Opened(ticket, found.map(|found| Some(found?.deck.map(gallery::drafted))))
        }),
        Effect::KeepDraft(draft) => {
            let handle = handle.clone();
            spawn_local(async move {
                if drafts::put(draft).await.is_err() {
                    handle.send(BrowserMessage::NotStored(Purpose::Draft));
                }
            })
        }
        Effect::DropDraft(id) => spawn_local(drafts::delete(id)),
        Effect::ReadLog(name) => handle.send_later(async move {
            let log = answer_logs::read(&name).await;
            ProgressMessage::Read(name, log)
        }),
        Effect::EditLog(edit) => handle.send_later(async move {
            let edited = answer_logs::edit(&edit).await;
            ProgressMessage::Edited(edit, edited)
        }),
        Effect::PutReport(report) => tasks::store_report(report, handle),
        Effect::ReadReports(id) => handle.send_later(async move {
            let found = reports::read(id.as_deref()).await;
            ReportMessage::Read(id, found)
        }),
        Effect::DeleteReport(id) => {
            handle.send_later(async move { ReportMessage::Deleted(reports::delete(&id).await) })
        }
        Effect::Socket(order) => {
            let handle = handle.clone();
            socket::carry_out(order, move |message| handle.send(message))
        }
        Effect::PackDeck(id) => handle.send_later(async move {
            let packed = room_decks::pack(&id).await;
            RoomMessage::Packed(id, packed)
        }),
        Effect::UnpackDeck { id, text } => {
            handle.send_later(async move { RoomMessage::Unpacked(id, gallery::load_packed(&text).await) })
        }
        Effect::KeepRoomDeck { id, text } => spawn_local(room_decks::keep(id, text)),
        Effect::RecallRoomDeck(id) => {
            handle.send_later(async move { RoomMessage::Recalled(id, room_decks::recall(id).await) })
        }
        Effect::DropRoomDeck => spawn_local(room_decks::delete()),
        Effect::ListDecks => handle.send_later(async { DeckMessage::Listed(own_decks::list().await) }),
        Effect::ListDeleted => spawn_local(tasks::list_deleted(handle.clone())),
        Effect::FindDeck(id) => handle.send_later(async move {
            let found = own_decks::find(&id.to_string()).await;
            UpdateMessage::Found(id, found.map(|found| found.map(Box::new)))
        }),
        Effect::ReceiveDeck(delivery) => handle.send_later(async move {
            UpdateMessage::Written(DeckId::Own(delivery.deck.id.clone()), own_decks::receive(*delivery).await)
        }),
        Effect::LoadDeck(id) => handle.send_later(async move {
            let pictures = gallery::load(&id).await;
            DeckMessage::Loaded(id, pictures)
        }),
        Effect::PreviewDeck(id) => handle.send_later(async move {
            let read = gallery::read(&id).await;
            DeckMessage::Previewed(id, read.map(Rc::new))
        }),
        Effect::SaveDeck(stored, then) => handle.send_later(async move {
            EditorMessage::Saved(DeckId::Own(stored.id.clone()), then, own_decks::put(stored).await)
        }),
    }
}
