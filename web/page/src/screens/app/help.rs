//! How to play.

use lianlian_locales::t;
use lianlian_model::navigation::route::{Manual, Route};
use lianlian_model::navigation::topic::Topic;
use lianlian_scene::Picture;
use yew::prelude::*;

use crate::components::{Card, Keys, Page, battle, cover_rule, tile, use_ui};
use crate::screens::manual;

#[component]
pub fn Help() -> Html {
    let ui = use_ui();
    html! {
        <Page title={t!(ui, "how-to-play")}>
            <div class="actions">{manual::link(&ui, Manual::Playing)}{manual::link(&ui, Manual::Teaching)}</div>
            <Card title={t!(ui, "link")}>
                <p>{t!(ui, "help-link")}</p>
                <div class="figures">
                    {figure(t!(ui, "help-straight"), [0, 2, 0, 1, 0, 1, 0, 3, 0], "M50 150h200")}
                    {figure(t!(ui, "help-one-turn"), [1, 0, 0, 2, 3, 0, 0, 0, 1], "M50 50h175q25 0 25 25v175")}
                    {figure(t!(ui, "help-two-turns"), [1, 0, 2, 3, 0, 4, 0, 0, 1], TWO_TURNS)}
                </div>
                <a class="button" href={Route::Lesson(Topic::Paths).to_string()}>{t!(ui, "take-lesson")}</a>
                <p>{t!(ui, "help-ring")}</p>
                <p>{t!(ui, "about-shisen")}</p>
                <p>{t!(ui, "help-twins")}</p>
                {cover_rule(&ui, Topic::Ice, true)}
                {cover_rule(&ui, Topic::Veils, true)}
            </Card>
            <Card title={t!(ui, "battle")}>
                <p>{t!(ui, "goal-battle")}</p>
                <p>{t!(ui, "help-battle")}</p>
                {battle::legend(&ui)}
            </Card>
            <Card title={t!(ui, "endless")}><p>{t!(ui, "goal-endless")}</p></Card>
            <Card title={t!(ui, "memory")}>
                <p>{t!(ui, "help-memory")}</p>
                <p>{t!(ui, "help-two-flip")}</p>
            </Card>
            <Card title={t!(ui, "match")}>
                <p>{t!(ui, "goal-answer")}</p>
                <p>{t!(ui, "about-review")}</p>
            </Card>
            <Card title={t!(ui, "keyboard")}>
                <p>{t!(ui, "help-keyboard")}</p>
                <Keys />
            </Card>
        </Page>
    }
}

const TWO_TURNS: &str = "M50 50h75q25 0 25 25v150q0 25 25 25h75";

/// A 3 × 3 board in reading order, with 1 for the pair that links.
fn figure(caption: String, cells: [u8; 9], line: &'static str) -> Html {
    html! {
        <figure>
            <div class="scene square" aria-hidden="true">
                <svg class="line" viewBox="0 0 300 300"><path d={line} /></svg>
                for number in cells {
                    if number == 0 { <span /> } else { {tile(Some(Picture::number(number)))} }
                }
            </div>
            <figcaption>{caption}</figcaption>
        </figure>
    }
}
