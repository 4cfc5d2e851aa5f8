//! Ice and veils, shown and explained away from the board.

use lianlian_locales::t;
use lianlian_model::navigation::route::Route;
use lianlian_model::navigation::topic::Topic;
use lianlian_scene::Picture;
use yew::prelude::*;

use super::pieces::Face;
use super::ui::Ui;

/// A frozen tile, or a veiled one.
pub fn covered_tile(topic: Topic) -> Html {
    match topic {
        Topic::Ice => {
            html! { <span class="tile frozen"><Face picture={Picture::Words("7".into())} /></span> }
        }
        _ => html! { <span class="tile back" /> },
    }
}

/// Its picture and its rule. Where it `is_new`, its lesson too.
pub fn cover_rule(ui: &Ui, topic: Topic, is_new: bool) -> Html {
    let (rule, lesson) = match topic {
        Topic::Ice => (t!(ui, "goal-ice"), t!(ui, "learn-ice")),
        _ => (t!(ui, "goal-veils"), t!(ui, "learn-veils")),
    };
    html! {
        <>
            <div class="shift covered">
                <span class="picture" aria-hidden="true">{covered_tile(topic)}</span>
                <p>{rule}</p>
            </div>
            if is_new && !ui.is_embedded { <a class="button" href={Route::Lesson(topic).to_string()}>{lesson}</a> }
        </>
    }
}
