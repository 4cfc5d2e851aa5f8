//! The Journey's map.

use lianlian::link::{Level, Shift};
use lianlian_locales::t;
use lianlian_model::Model;
use lianlian_model::records::Stars;
use lianlian_model::results::Reading;
use lianlian_model::route::Route;
use lianlian_model::slot::Slot;
use yew::prelude::*;

use super::records::if_incomplete;
use crate::components::{Page, Ui, note, stars, use_ui};
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct JourneyProps {
    stops: Vec<Stop>,
    reading: Reading,
}

#[derive(PartialEq)]
struct Stop {
    level: Level,
    stars: u8,
    is_open: bool,
}

impl JourneyProps {
    pub fn of(model: &Model) -> Self {
        let results = model.store().results();
        let stars = (results.reading() != Reading::UnderWay).then(|| Stars::of(results));
        let stop = |level| {
            stars.as_ref().map(|stars| Stop { level, stars: stars.on(level), is_open: stars.is_open(level) })
        };
        Self { stops: Level::all().filter_map(stop).collect(), reading: results.reading() }
    }
}

#[component]
pub fn Journey(JourneyProps { stops, reading }: &JourneyProps) -> Html {
    let ui = use_ui();
    let earned: usize = stops.iter().map(|stop| usize::from(stop.stars)).sum();
    html! {
        <Page title={t!(ui, "journey")}>
            {if_incomplete(&ui, *reading)}
            if !stops.is_empty() {
                {note(t!(ui, "journey-progress", stars = earned, most = 3 * stops.len()))}
                <ol class="levels">for stop in stops { <li>{level(&ui, stop)}</li> }</ol>
            }
        </Page>
    }
}

fn level(ui: &Ui, &Stop { level, stars: earned, is_open }: &Stop) -> Html {
    let shift = (level.shift() != Shift::None).then(|| wording::shift(ui, level.shift()));
    html! {
        if is_open {
            <a class="level" href={Route::Play(Slot::Journey(level)).to_string()} data-next={(earned == 0).then_some("")}>
                <b>{level.number()}</b>{stars(ui, earned)}<small>{shift}</small>
            </a>
        } else {
            <div class="level locked">
                <b>{level.number()}</b><span class="unseen">{t!(ui, "locked")}</span><small>{shift}</small>
            </div>
        }
    }
}
