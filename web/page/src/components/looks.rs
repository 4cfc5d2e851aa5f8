//! The choice of a backdrop and of a tile set. Those that stars open are shown all the same, with what they take.

use lianlian_locales::t;
use lianlian_model::settings::{Backdrop, Preference, TileSet};
use lianlian_scene::Picture;
use yew::prelude::*;

use super::choices::{Choice, Choices, Look, pictured};
use super::fields::Form;
use super::pieces::Face;
use super::ui::Ui;

pub fn backdrops(form @ Form { ui, .. }: Form, stars: u32) -> Html {
    let choices = Backdrop::ALL.map(|(backdrop, needed)| {
        let preference = Preference::Backdrop(backdrop);
        let picture = html! { <span class="swatch" data-backdrop={preference.text()} /> };
        choice(form, preference, picture, backdrop_name(ui, backdrop), (stars < needed).then_some(needed))
    });
    html! { <Choices legend={t!(ui, "backdrop")} look={Look::Pictures} choices={Vec::from(choices)} /> }
}

pub fn tile_sets(form @ Form { ui, .. }: Form, stars: u32) -> Html {
    let choices = TileSet::ALL.map(|(tile_set, needed)| {
        let preference = Preference::TileSet(tile_set);
        let picture =
            html! { <span class="tile" data-tiles={preference.text()}><Face picture={Picture::Words("连".into())} /></span> };
        choice(form, preference, picture, tile_set_name(ui, tile_set), (stars < needed).then_some(needed))
    });
    html! { <Choices legend={t!(ui, "tile-set")} look={Look::Pictures} choices={Vec::from(choices)} /> }
}

/// One that is in use stays so, even if the results that opened it are deleted.
fn choice(
    Form { ui, preferences }: Form,
    value: Preference,
    picture: Html,
    name: String,
    lacks: Option<u32>,
) -> Choice {
    let is_chosen = preferences.has(&value);
    let lacks = lacks.filter(|_| !is_chosen);
    Choice {
        value: value.text(),
        face: pictured(
            picture,
            name,
            lacks.map(|stars| t!(ui, "opens-with-stars", stars = stars)).unwrap_or_default(),
        ),
        is_chosen,
        onchoose: lacks.is_none().then(|| ui.on(value)),
    }
}

fn backdrop_name(ui: &Ui, backdrop: Backdrop) -> String {
    match backdrop {
        Backdrop::Plain => t!(ui, "usual-look"),
        Backdrop::Bamboo => t!(ui, "backdrop-bamboo"),
        Backdrop::Waves => t!(ui, "backdrop-waves"),
        Backdrop::Lattice => t!(ui, "backdrop-lattice"),
        Backdrop::Clouds => t!(ui, "backdrop-clouds"),
        Backdrop::Stars => t!(ui, "backdrop-stars"),
    }
}

fn tile_set_name(ui: &Ui, tile_set: TileSet) -> String {
    match tile_set {
        TileSet::Ivory => t!(ui, "usual-look"),
        TileSet::Porcelain => t!(ui, "set-porcelain"),
        TileSet::Jade => t!(ui, "set-jade"),
        TileSet::Wood => t!(ui, "set-wood"),
        TileSet::Rose => t!(ui, "set-rose"),
        TileSet::Gold => t!(ui, "set-gold"),
    }
}
