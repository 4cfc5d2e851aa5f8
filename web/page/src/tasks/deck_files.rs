//! A deck, or some of its units, as a file to download.

use std::cell::Cell;

use futures_util::future::try_join_all;
use lianlian::cause::OrLog;
use lianlian::deck::{Deck, export};
use lianlian::one_file::MANIFEST;
use lianlian_formats::stored_deck::{StoredDeck, StoredSide};
use lianlian_model::Message;
use lianlian_model::common::fault::Fault;
use lianlian_model::decks::id::DeckId;
use lianlian_model::navigation::route::Route;
use lianlian_model::navigation::simple_setup::SimpleSetup;
use lianlian_model::platform::notice::Notice;
use lianlian_worker::{ReleaseFile, blob};
use web_sys::Blob;

use super::Handle;
use crate::action::FileKind;
use crate::services::{edition, files, own_decks, release, worker};

thread_local!(static IS_UNDER_WAY: Cell<bool> = const { Cell::new(false) });

/// `name` is the deck's, in the page's language. It may take a few seconds, in which another tap does nothing.
pub async fn download(id: DeckId, name: String, kind: FileKind, handle: Handle) {
    if IS_UNDER_WAY.replace(true) {
        return;
    }
    if let Err(fault) = write(&id, &name, kind, &handle).await {
        handle.notify(Notice::DeckNotExported(fault));
    }
    IS_UNDER_WAY.set(false);
}

async fn write(id: &DeckId, name: &str, kind: FileKind, handle: &Handle) -> Result<(), Fault> {
    let deck = stored(id.whole(), handle).await?.map(|deck| Deck { name: name.into(), ..id.select(deck) });
    // Each week's file then has a name of its own.
    let stem = match deck.iter().flat_map(Deck::units).collect::<Vec<_>>()[..] {
        [unit] if !unit.is_empty() => format!("{name} - {unit}"),
        _ => name.into(),
    };
    match kind {
        FileKind::Game | FileKind::SimpleGame(..) => {
            handle.send(Message::CloseDialog);
            handle.notify(Notice::MakingGame);
            files::download(&format!("{stem}.html"), &game(opening_address(id, kind), deck).await?);
            handle.notify(Notice::GameDownloaded);
        }
        FileKind::Deck => {
            let deck = deck.ok_or(Fault::Empty)?;
            let id = deck.identity.as_ref().map(|identity| DeckId::own(&identity.id).to_string());
            let zip = worker::zip(StoredDeck::received(id.unwrap_or_default(), 0, deck)).await?;
            files::download(&format!("{stem}.zip"), &zip);
        }
        FileKind::Csv => {
            let text = deck.and_then(|deck| deck.text()).ok_or(Fault::Empty)?;
            let csv = export::csv(&text).or_log(Fault::Damaged)?;
            files::download(&format!("{stem}.csv"), &blob::of(&csv, "text/csv"));
        }
    }
    Ok(())
}

/// In the file, any deck but a built-in one is its edition.
fn opening_address(id: &DeckId, kind: FileKind) -> String {
    let FileKind::SimpleGame(game, size) = kind else { return String::new() };
    let deck = if id.whole().is_built_in() { id.clone() } else { DeckId::Edition };
    Route::Simple(SimpleSetup { game, size, deck }).to_string()
}

async fn game(address: String, deck: Option<Deck<StoredSide>>) -> Result<Blob, Fault> {
    let manifest = release::text(MANIFEST).await?;
    let read = async |path: &str| {
        Ok::<_, Fault>(ReleaseFile { path: path.into(), bytes: release::bytes(path).await? })
    };
    worker::one_file(address, try_join_all(manifest.lines().map(read)).await?, deck).await
}

/// `None` for a built-in deck, which every game has.
async fn stored(id: &DeckId, handle: &Handle) -> Result<Option<Deck<StoredSide>>, Fault> {
    Ok(match id {
        DeckId::Own(_) => Some(own_decks::get(id).await?.into_shared()),
        DeckId::Edition => Some(edition::stored_deck().await?),
        _ if id.is_built_in() => None,
        _ => {
            let text = handle.model().view().library().deck(id).and_then(|deck| deck.text());
            Some(text.ok_or(Fault::NotLoaded)?.map(StoredSide::from_words))
        }
    })
}
