//! A theme's pictures, loaded and ready to paint.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use lianlian_board::Images;
use lianlian_formats::room_deck;
use lianlian_formats::stored_deck::{StoredCard, StoredDeck};
use lianlian_model::common::fault::Fault;
use lianlian_model::decks::cards::{Card, Deck};
use lianlian_model::decks::id::DeckId;
use lianlian_model::decks::library::Loaded;
use lianlian_model::editor::DraftCard;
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

pub fn drafted(face: StoredCard) -> DraftCard {
    let Card { front, back } = card_of(&face);
    DraftCard { picture: front, back, stored: Rc::new(face) }
}

fn card_of(face: &StoredCard) -> Card {
    Card { front: picture_of(face), back: face.back.as_deref().map(picture_of) }
}

fn picture_of(face: &StoredCard) -> Picture {
    match &face.tile {
        Some(tile) => {
            tracked(Picture::photo(files::url_of(&tile.bytes, &tile.media_type), face.name.clone()))
        }
        None => Picture::Words(face.name.as_str().into()),
    }
}

pub async fn load(id: &DeckId) -> Loaded {
    let deck = match id {
        DeckId::Own(_) => deck_of(own_decks::get(id).await?),
        DeckId::Edition => edition::deck().await?,
        _ => Deck::of_pictures(
            sheets::load(&id.to_string()).await?.into_iter().map(Rc::new).map(Picture::Image).map(tracked),
        ),
    };
    decoded(deck).await
}

/// A room's deck.
pub async fn load_packed(text: &str) -> Loaded {
    decoded(deck_of(room_deck::unpack(text)?)).await
}

fn deck_of(theme: StoredDeck) -> Deck {
    Deck { cards: theme.faces.iter().map(card_of).collect(), name: theme.name, languages: theme.languages }
}

async fn decoded(deck: Deck) -> Loaded {
    images().load(urls(&deck)).await.or(Err(Fault::NotLoaded))?;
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
