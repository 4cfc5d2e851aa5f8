//! A theme's pictures, loaded and ready to paint.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use gloo::utils::document_element;
use lianlian_board::Images;
use lianlian_formats::device_theme::StoredFace;
use lianlian_model::fault::Fault;
use lianlian_model::picture::Picture;
use lianlian_model::themes::draft::DraftFace;
use lianlian_model::themes::id::ThemeId;
use lianlian_model::themes::shelf::Loaded;
use serde::Deserialize;

use super::{files, own_themes, release, sheets};

thread_local! {
    static IMAGES: Images = Images::default();
    static LOADED: RefCell<HashMap<ThemeId, Rc<[Picture]>>> = RefCell::default();
}

#[derive(Deserialize)]
struct Edition {
    name: String,
    pictures: Vec<String>,
}

pub fn images() -> Images {
    IMAGES.with(Images::clone)
}

pub fn edition_name() -> Option<String> {
    document_element().get_attribute("data-edition").filter(|name| !name.is_empty())
}

pub fn drafted(face: StoredFace) -> DraftFace {
    DraftFace { picture: picture_of(&face), stored: Rc::new(face) }
}

fn picture_of(face: &StoredFace) -> Picture {
    match &face.tile {
        Some(tile) => Picture::photo(files::url_of(&tile.bytes, &tile.media_type), face.name.clone()),
        None => Picture::Words(face.name.as_str().into()),
    }
}

pub async fn load(id: &ThemeId) -> Loaded {
    let pictures: Rc<[Picture]> = match id {
        ThemeId::Own(_) => own_themes::get(id).await?.faces.iter().map(picture_of).collect(),
        ThemeId::Edition => edition().await?.into(),
        _ => sheets::load(&id.to_string()).await?.into_iter().map(Rc::new).map(Picture::Image).collect(),
    };
    forget(id);
    LOADED.with_borrow_mut(|loaded| loaded.insert(id.clone(), pictures.clone()));
    images().load(urls(&pictures)).await.or(Err(Fault::NotLoaded))?;
    Ok(pictures)
}

/// Frees the pictures of a theme that has changed or gone.
pub fn forget(id: &ThemeId) {
    for url in urls(&LOADED.with_borrow_mut(|loaded| loaded.remove(id)).unwrap_or_default()) {
        images().forget(url);
        files::free(url);
    }
}

async fn edition() -> Result<Vec<Picture>, Fault> {
    let listing = release::fetch("edition/theme.json").await?.json().await;
    let Edition { name, pictures } = listing.or(Err(Fault::NotLoaded))?;
    let photo =
        |(number, path): (usize, String)| Picture::photo(release::url(&path), format!("{name} {number}"));
    Ok((1..).zip(pictures).map(photo).collect())
}

fn urls(pictures: &[Picture]) -> impl Iterator<Item = &str> {
    pictures
        .iter()
        .filter_map(|picture| if let Picture::Image(image) = picture { Some(&*image.url) } else { None })
}
