//! "Download as a game".

use std::cell::Cell;

use futures_util::future::try_join_all;
use lianlian::deck::Deck;
use lianlian::one_file::MANIFEST;
use lianlian_formats::stored_deck::StoredSide;
use lianlian_model::Message;
use lianlian_model::common::fault::Fault;
use lianlian_model::decks::id::DeckId;
use lianlian_model::platform::notice::Notice;
use lianlian_worker::ReleaseFile;
use web_sys::Blob;

use super::Handle;
use crate::services::{edition, files, own_decks, release, worker};

thread_local!(static IS_UNDER_WAY: Cell<bool> = const { Cell::new(false) });

/// `name` is the deck's, in the page's language. It takes a few seconds, in which another tap does nothing.
pub async fn download(id: DeckId, name: String, handle: Handle) {
    if IS_UNDER_WAY.replace(true) {
        return;
    }
    handle.send(Message::CloseDialog);
    handle.notify(Notice::MakingGame);
    match write(&id, &name, &handle).await {
        Ok(file) => {
            files::download(&format!("{name}.html"), &file);
            handle.notify(Notice::GameDownloaded);
        }
        Err(fault) => handle.notify(Notice::DeckNotExported(fault)),
    }
    IS_UNDER_WAY.set(false);
}

async fn write(id: &DeckId, name: &str, handle: &Handle) -> Result<Blob, Fault> {
    let deck = stored(id, handle).await?.map(|deck| Deck { name: name.into(), ..deck });
    let manifest = release::text(MANIFEST).await?;
    let read = async |path: &str| {
        Ok::<_, Fault>(ReleaseFile { path: path.into(), bytes: release::bytes(path).await? })
    };
    worker::one_file(try_join_all(manifest.lines().map(read)).await?, deck).await
}

/// `None` for a built-in deck, which every file has.
async fn stored(id: &DeckId, handle: &Handle) -> Result<Option<Deck<StoredSide>>, Fault> {
    Ok(match id {
        DeckId::Own(_) => Some(own_decks::get(id).await?.deck),
        DeckId::Edition => Some(edition::stored_deck().await?),
        DeckId::Linked(_) | DeckId::Starter(_) => {
            let text = handle.model().view().library().deck(id).and_then(|deck| deck.text());
            Some(text.ok_or(Fault::NotLoaded)?.map(StoredSide::from_words))
        }
        DeckId::Numbers | DeckId::Stickers | DeckId::Nature | DeckId::Mahjong => None,
    })
}
