//! The faces of themes that have not been saved.

use lianlian_formats::device_theme::DeviceTheme;
use lianlian_model::fault::Fault;
use lianlian_model::themes::id::ThemeId;

use super::database::Table;

const DRAFTS: Table = Table { database: "lianlian-drafts", store: "drafts" };

pub async fn get(id: &ThemeId) -> Result<Option<DeviceTheme>, Fault> {
    DRAFTS.get(&id.to_string()).await?.map(serde_wasm_bindgen::from_value).transpose().or(Err(Fault::Damaged))
}

pub async fn put(draft: DeviceTheme) -> Result<(), Fault> {
    DRAFTS.change(&[draft], &[]).await
}

/// If this fails the faces take up room, but are never shown again.
pub async fn delete(id: ThemeId) {
    let _ = DRAFTS.delete(&id.to_string()).await;
}
