//! The tables and card backs that chapters open.

use lianlian_locales::t;
use lianlian_model::records::chapter::{Chapter, Reward};
use lianlian_model::settings::Preference;
use yew::prelude::*;

use super::fields::{Form, field};
use crate::wording;

/// `None` is the usual one of its kind.
pub fn swatch(reward: Reward, chapter: Option<Chapter>) -> Html {
    let name = chapter.map(|chapter| chapter.0.to_string());
    match reward {
        Reward::Table => {
            html! { <span class="swatch" data-table={name.unwrap_or("0".into())}><span class="tile" /></span> }
        }
        Reward::CardBack => {
            html! { <span class="swatch"><span class="tile back" data-back={name.unwrap_or_default()} /></span> }
        }
    }
}

pub fn reward_preference(reward: Reward) -> fn(Option<Chapter>) -> Preference {
    match reward {
        Reward::Table => Preference::Table,
        Reward::CardBack => Preference::CardBack,
    }
}

/// With a switch that puts it to use, once it `is_open`.
pub fn chapter_reward(Form { ui, preferences }: Form, chapter: Chapter, is_open: bool) -> Html {
    let preference = reward_preference(chapter.reward());
    let name = wording::reward(ui, chapter);
    let checked = preferences.has(&preference(Some(chapter)));
    let onchange = ui.on(preference((!checked).then_some(chapter)));
    let label = match chapter.reward() {
        Reward::Table if is_open => t!(ui, "use-table", name = name),
        Reward::CardBack if is_open => t!(ui, "use-back", name = name),
        Reward::Table => t!(ui, "opens-table", name = name),
        Reward::CardBack => t!(ui, "opens-back", name = name),
    };
    html! {
        <div class="reward">
            <span class="picture" aria-hidden="true">{swatch(chapter.reward(), Some(chapter))}</span>
            if is_open {
                {field(label, html! { <input type="checkbox" role="switch" {checked} {onchange} /> })}
            } else {
                <p>{label}</p>
            }
        </div>
    }
}
