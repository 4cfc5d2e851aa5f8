//! The Journey's map.

use lianlian::link::{Level, Shift};
use lianlian_locales::t;
use lianlian_model::route::Route;
use lianlian_model::slot::Slot;
use lianlian_model::{Model, records};
use yew::prelude::*;

use crate::components::{Page, Ui, note, stars, use_ui};
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct JourneyProps {
    stops: Vec<Stop>,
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
        let stop = |level| Stop {
            level,
            stars: records::stars(results, level),
            is_open: records::is_open(results, level),
        };
        Self { stops: Level::all().map(stop).collect() }
    }
}

#[component]
pub fn Journey(JourneyProps { stops }: &JourneyProps) -> Html {
    let ui = use_ui();
    let earned: usize = stops.iter().map(|stop| usize::from(stop.stars)).sum();
    html! {
        <Page title={t!(ui, "journey")}>
            {note(t!(ui, "journey-progress", stars = earned, most = 3 * stops.len()))}
            <ol class="levels">for stop in stops { <li>{level(&ui, stop)}</li> }</ol>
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
