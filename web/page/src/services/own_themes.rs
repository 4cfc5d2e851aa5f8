//! The player's own themes, on the device. Records of another version are left alone, unread.

use std::cell::RefCell;
use std::collections::BTreeMap;

use lianlian_formats::device_theme::{DeviceTheme, VERSION};
use lianlian_model::fault::Fault;
use lianlian_model::themes::id::ThemeId;
use lianlian_model::themes::shelf::Theme;
use serde::Deserialize;
use wasm_bindgen::{JsValue, UnwrapThrowExt};

use super::database::Table;

const THEMES: Table = Table { database: "lianlian", store: "themes" };

thread_local! {
    /// Themes that could not be stored last as long as the page.
    static UNSAVED: RefCell<BTreeMap<String, DeviceTheme>> = RefCell::default();
}

/// A record without its pictures.
#[derive(Deserialize)]
struct Title {
    id: String,
    version: u32,
    name: String,
}

pub async fn list() -> Result<Vec<Theme>, Fault> {
    match stored().await {
        Err(fault) if unsaved().is_empty() => Err(fault),
        stored => Ok(stored.into_iter().flatten().chain(unsaved()).collect()),
    }
}

/// Those in the database, but for any with changes that could not be stored.
pub async fn stored() -> Result<Vec<Theme>, Fault> {
    let titles =
        THEMES.all().await?.into_iter().filter_map(|record| serde_wasm_bindgen::from_value(record).ok());
    let is_current = |title: &Title| {
        title.version == VERSION && UNSAVED.with_borrow(|unsaved| !unsaved.contains_key(&title.id))
    };
    Ok(titles.filter(is_current).map(|title| named(title.id, title.name)).collect())
}

pub fn unsaved() -> Vec<Theme> {
    UNSAVED.with_borrow(|unsaved| {
        unsaved.values().map(|theme| named(theme.id.clone(), theme.name.clone())).collect()
    })
}

pub async fn get(id: &ThemeId) -> Result<DeviceTheme, Fault> {
    let id = id.to_string();
    if let Some(theme) = UNSAVED.with_borrow(|unsaved| unsaved.get(&id).cloned()) {
        return Ok(theme);
    }
    serde_wasm_bindgen::from_value(THEMES.get(&id).await?.ok_or(Fault::Damaged)?).or(Err(Fault::Damaged))
}

pub async fn put(theme: DeviceTheme) -> Result<(), Fault> {
    let (id, record) = (theme.id.clone(), record(&theme));
    UNSAVED.with_borrow_mut(|unsaved| unsaved.insert(id.clone(), theme));
    THEMES.put(&[record]).await?;
    UNSAVED.with_borrow_mut(|unsaved| unsaved.remove(&id));
    Ok(())
}

/// Stores those whose ids are new, all of them or none.
pub async fn add(themes: &[DeviceTheme]) -> Result<(), Fault> {
    let mut records = Vec::new();
    for theme in themes {
        records.extend(THEMES.get(&theme.id).await?.is_none().then(|| record(theme)));
    }
    if records.is_empty() { Ok(()) } else { THEMES.put(&records).await }
}

pub async fn delete(id: &ThemeId) -> Result<(), Fault> {
    UNSAVED.with_borrow_mut(|unsaved| unsaved.remove(&id.to_string()));
    THEMES.delete(&id.to_string()).await
}

fn named(id: String, name: String) -> Theme {
    Theme { id: ThemeId::Own(id), name: Some(name) }
}

fn record(theme: &DeviceTheme) -> JsValue {
    serde_wasm_bindgen::to_value(theme).unwrap_throw()
}
