//! The clock and the score.

use lianlian_locales::t;
use lianlian_model::controls::{Meters, Timer};
use yew::prelude::*;

use crate::components::{Ui, use_ui};
use crate::wording;

/// Below this, a countdown is plain seconds.
const SHORT: u64 = 100;
const URGENT: u64 = 10;

#[derive(PartialEq, Properties)]
pub struct MeterProps {
    pub meters: Meters,
}

#[component]
pub fn MeterBar(MeterProps { meters }: &MeterProps) -> Html {
    let ui = use_ui();
    html! {
        <div class="meters" data-crowded={(meters.helped || meters.combo.is_some()).then_some("")}>
            {meters.timer.map(|shown| timer(&ui, shown))}
            if let Some(score) = meters.score {
                <div class="meter" data-score={score.to_string()}><small>{t!(ui, "score")}</small><b>{score}</b></div>
            }
            if let Some(combo) = meters.combo { <span key={combo} class="badge combo">{format!("×{combo}")}</span> }
            if meters.helped { <span class="tag">{t!(ui, "with-help")}</span> }
        </div>
    }
}

fn timer(ui: &Ui, timer: Timer) -> Html {
    let plain = |contents: Html| html! { <div class="meter" role="timer">{contents}</div> };
    match timer {
        Timer::Stopwatch(seconds) => {
            plain(html! { <><small>{t!(ui, "time")}</small><b>{wording::clock(seconds)}</b></> })
        }
        Timer::Count(seconds) => plain(html! { <b>{t!(ui, "time-count", seconds = seconds)}</b> }),
        Timer::Preview(seconds) => plain(html! { <b>{t!(ui, "preview-count", seconds = seconds)}</b> }),
        Timer::Countdown { left, limit } => html! {
            <div
                class="meter countdown"
                role="timer"
                style={format!("--left: {}%", (left * 100 / limit.max(1)).min(100))}
                data-urgent={(left <= URGENT).then_some("")}
            >
                <small>{t!(ui, "time-left")}</small>
                <b>{if left.max(limit) < SHORT { left.to_string() } else { wording::clock(left) }}</b>
            </div>
        },
    }
}
