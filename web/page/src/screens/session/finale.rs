//! The end of the Journey: each chapter's last level, and the stars of the whole way.

use lianlian::link::Level;
use lianlian_locales::t;
use lianlian_model::records::Stars;
use lianlian_model::records::chapter::Chapter;
use yew::prelude::*;

use crate::components::{Ui, level_thumbnail};

pub fn finale(ui: &Ui, stars: &Stars) -> Html {
    let earned = stars.total() as usize;
    let most = 3 * Level::all().count();
    let keepsake = |chapter: Chapter| {
        html! {
            <span class="picture" data-table={chapter.0.to_string()} style={format!("--n: {}", chapter.0)}>
                {chapter.levels().last().map(level_thumbnail)}
            </span>
        }
    };
    html! {
        <div class="finale">
            <div aria-hidden="true">{for Chapter::all().map(keepsake)}</div>
            <p>{if earned == most { t!(ui, "finale-perfect", most = most) } else { t!(ui, "finale", stars = earned, most = most) }}</p>
        </div>
    }
}
