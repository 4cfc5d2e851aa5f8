//! Review, while it has no game to show.

use lianlian_locales::t;
use lianlian_model::navigation::route::Route;
use lianlian_model::progress::NoSitting;
use yew::prelude::*;

use crate::components::{Icon, Page, alert, icon, note, use_ui};
use crate::services::device::DateStyle;
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct NoReviewProps {
    pub why: NoSitting,
}

#[component]
pub fn NoReview(&NoReviewProps { why }: &NoReviewProps) -> Html {
    let ui = use_ui();
    let contents = match why {
        NoSitting::Loading => note(t!(ui, "finding-due")),
        NoSitting::Failed(fault) => alert(t!(ui, "review-failed", fault = wording::fault(&ui, fault))),
        NoSitting::NothingDue(next) => {
            let words = match next {
                Some(date) => t!(ui, "next-review", date = wording::date(&ui, date, DateStyle::Day)),
                None => t!(ui, "about-review"),
            };
            html! {
                <section class="card nothing-due">
                    <p class="nothing-yet">{icon(Icon::TICK)}{t!(ui, "nothing-due")}</p>
                    <p>{words}</p>
                    <a class="button primary" href={Route::Decks.to_string()}>{t!(ui, "decks")}</a>
                </section>
            }
        }
    };
    html! { <Page title={t!(ui, "review")}>{contents}</Page> }
}
