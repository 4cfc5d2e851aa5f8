//! Themes: what faces look like. `site/js/themes.js` loads and stores them.

mod art;
mod crop;
mod editor;
mod faults;
mod shelf;

pub use art::{Art, Picture};
pub use editor::{Editor, add_files, view as editor};
pub use faults::fault;
pub use shelf::{chooser, view as shelf};

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use crate::app::App;
use crate::browser;
use crate::route::Route;
use crate::runtime::after;
use crate::store::Setting;
use crate::text::t;

#[wasm_bindgen(raw_module = "../js/themes.js")]
extern "C" {
    #[derive(Clone, PartialEq)]
    type Face;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Face) -> String;
    #[wasm_bindgen(method, getter)]
    fn chinese(this: &Face) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn sprite(this: &Face) -> Option<String>;
    /// `None` for a word.
    #[wasm_bindgen(method, getter)]
    fn url(this: &Face) -> Option<String>;

    #[wasm_bindgen(js_name = listThemes)]
    fn list_themes() -> Promise;
    #[wasm_bindgen(js_name = loadTheme)]
    fn load_theme(id: &str) -> Promise;
    #[wasm_bindgen(js_name = editionName)]
    fn edition_name() -> Option<String>;
}

pub const NUMBERS: &str = "numbers";
pub const BUILT_IN: [&str; 4] = [NUMBERS, "stickers", "nature", "mahjong"];
const EDITION: &str = "edition";

#[derive(Default)]
pub struct Themes {
    /// The ids and names of the player's own; `None` until they are known.
    own: Option<Vec<(String, String)>>,
    /// `None` while a theme loads. One that failed has no faces, so numbers stand in.
    loaded: Vec<(String, Option<Vec<Picture>>)>,
}

impl Themes {
    /// Ids and names.
    fn all(&self) -> Vec<(String, String)> {
        let names = [
            t("Numbers", "数字"),
            t("Stickers", "表情"),
            t("Fruit and animals", "水果动物"),
            t("Mahjong", "麻将"),
        ];
        let built_in = BUILT_IN.into_iter().zip(names).map(|(id, name)| (id.into(), name.into()));
        edition_name()
            .map(|name| (EDITION.into(), name))
            .into_iter()
            .chain(built_in)
            .chain(self.own.iter().flatten().cloned())
            .collect()
    }

    fn pictures(&self, id: &str) -> Option<&[Picture]> {
        self.loaded.iter().find(|theme| theme.0 == id)?.1.as_deref()
    }

    pub fn forget(&mut self, id: &str) {
        self.loaded.retain(|theme| theme.0 != id);
    }
}

pub fn refresh_list() {
    after(list_themes(), |app, words| {
        let words = words.map(|words| browser::strings(&words)).unwrap_or_default();
        app.themes.own =
            Some(words.as_chunks().0.iter().map(|[id, name]| (id.clone(), name.clone())).collect());
    });
}

/// The player's choice, else the site's edition, else the first built-in set that has faces enough.
fn chosen(app: &App, faces: usize) -> &str {
    let id = app.store.get(Setting::THEME);
    let is_own = id.starts_with("own-")
        && app.themes.own.as_ref().is_none_or(|own| own.iter().any(|theme| theme.0 == id));
    match () {
        () if is_own || BUILT_IN.contains(&id) => id,
        () if edition_name().is_some() => EDITION,
        () if faces <= 18 => "stickers",
        () => "nature",
    }
}

pub fn choose(app: &mut App, id: &str) {
    app.store.set(Setting::THEME, id);
    // Choosing a theme that failed to load tries it again.
    app.themes.loaded.retain(|theme| theme.0 != id || theme.1.as_ref().is_none_or(|faces| !faces.is_empty()));
    app.session.iter_mut().for_each(|session| session.saved.theme.clear());
}

/// Fetches whatever the screen is about to show.
pub fn load_needed(app: &mut App) {
    let needed = match (&app.route, &app.session) {
        (Route::Themes, _) => app.themes.all().into_iter().map(|theme| theme.0).collect(),
        (_, Some(session)) => vec![Art::of(app, session).theme.to_owned()],
        _ => vec!["stickers".into()],
    };
    for id in needed {
        if id == NUMBERS || app.themes.loaded.iter().any(|theme| theme.0 == id) {
            continue;
        }
        app.themes.loaded.push((id.clone(), None));
        after(load_theme(&id), move |app, faces| {
            if faces.is_err() && app.session.is_some() {
                app.tell(t(
                    "The theme could not be loaded, so numbers stand in.",
                    "主题加载失败，先用数字代替。",
                ));
            }
            let faces = faces.map(|faces| browser::list(&faces)).unwrap_or_default();
            let pictures = faces.iter().map(|face| Picture::of(face.unchecked_ref())).collect();
            app.themes.forget(&id);
            app.themes.loaded.push((id, Some(pictures)));
        });
    }
}

/// A sticker, as decoration.
pub fn mascot(app: &App, index: usize) -> Option<crate::ui::Node> {
    Some(app.themes.pictures("stickers")?.get(index)?.view())
}
