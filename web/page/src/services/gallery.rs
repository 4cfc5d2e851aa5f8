//! A deck's pictures, loaded and ready to paint.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use lianlian::cause::OrLog;
use lianlian_board::Images;
use lianlian_formats::room_deck;
use lianlian_formats::stored_deck::StoredSide;
use lianlian_model::common::fault::Fault;
use lianlian_model::decks::cards::{Card, Deck};
use lianlian_model::decks::id::DeckId;
use lianlian_model::decks::library::Loaded;
use lianlian_model::editor::DraftSide;
use lianlian_scene::{Image, Picture};

use super::{edition, files, own_decks, sheets};

thread_local! {
    static IMAGES: Images = Images::default();
    /// Each picture that has been handed out, with its address.
    static IN_USE: RefCell<Vec<(Weak<Image>, String)>> = RefCell::default();
}

pub fn images() -> Images {
    IMAGES.with(Images::clone)
}

pub fn drafted(side: StoredSide) -> DraftSide {
    DraftSide { picture: picture_of(&side), stored: Rc::new(side) }
}

fn picture_of(side: &StoredSide) -> Picture {
    match &side.tile {
        Some(tile) => {
            tracked(Picture::photo(files::url_of(&tile.bytes, &tile.media_type), side.name.clone()))
        }
        None => Picture::Words(side.name.as_str().into()),
    }
}

pub async fn load(id: &DeckId) -> Loaded {
    decoded(read(id).await?).await
}

/// Its pictures can be shown in the page, but not yet painted on a board.
pub async fn read(id: &DeckId) -> Result<Deck, Fault> {
    Ok(match id {
        DeckId::Own(_) => own_decks::get(id).await?.into_shared().map(|side| picture_of(&side)),
        DeckId::Edition => edition::deck().await?,
        _ => {
            let images = sheets::load(&id.to_string()).await?;
            images.into_iter().map(|image| Card::from(tracked(Picture::Image(Rc::new(image))))).collect()
        }
    })
}

/// A room's deck.
pub async fn load_packed(text: &str) -> Loaded {
    decoded(room_deck::unpack(text)?.map(|side| picture_of(&side))).await
}

async fn decoded(deck: Deck) -> Loaded {
    images().load(urls(&deck)).await.or_log(Fault::NotLoaded)?;
    Ok(Rc::new(deck))
}

fn tracked(picture: Picture) -> Picture {
    if let Picture::Image(image) = &picture {
        IN_USE.with_borrow_mut(|in_use| in_use.push((Rc::downgrade(image), image.url.clone())));
    }
    picture
}

/// Frees the pictures that no deck, draft, board or screen holds any longer.
pub fn release_unused() {
    IN_USE.with_borrow_mut(|in_use| {
        for (_, url) in in_use.extract_if(.., |(image, _)| image.strong_count() == 0) {
            images().forget(&url);
            files::free(&url);
        }
    });
}

fn urls(deck: &Deck) -> impl Iterator<Item = &str> {
    let sides = deck.cards.iter().flat_map(Card::sides);
    sides.filter_map(|picture| if let Picture::Image(image) = picture { Some(&*image.url) } else { None })
}
