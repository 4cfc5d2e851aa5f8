//! The preferences that the style sheet reads from the page's root.

use gloo::utils::document_element;
use lianlian_model::settings::{Preference, Preferences};
use wasm_bindgen::UnwrapThrowExt;

/// Says whether any of them changed.
pub fn apply(preferences: &Preferences) -> bool {
    let root = document_element();
    let mut has_changed = false;
    for (name, preference) in [
        ("data-scheme", Preference::Scheme(preferences.scheme)),
        ("data-contrast", Preference::HighContrast(preferences.high_contrast)),
        ("data-text-size", Preference::TextSize(preferences.text_size)),
        ("data-table", Preference::Table(preferences.table)),
        ("data-backdrop", Preference::Backdrop(preferences.backdrop)),
        ("data-tiles", Preference::TileSet(preferences.tile_set)),
        ("data-back", Preference::CardBack(preferences.card_back)),
    ] {
        if root.get_attribute(name) != Some(preference.text()) {
            root.set_attribute(name, &preference.text()).unwrap_throw();
            has_changed = true;
        }
    }
    has_changed
}
