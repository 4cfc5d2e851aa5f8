//! The clock, the score and their like.

use lianlian::link::{Level, Shift};
use lianlian_locales::t;
use lianlian_model::games::controls::{Meters, RunStage, StarClock, Timer};
use lianlian_model::games::link::demo::seen_shift;
use yew::prelude::*;

use crate::components::{Ui, stars, use_ui};
use crate::wording;

/// Below this, a countdown is plain seconds.
const SHORT: u64 = 100;
const URGENT: u64 = 10;

#[derive(PartialEq, Properties)]
pub struct MeterProps {
    pub meters: Meters,
    pub level: Option<Level>,
}

#[component]
pub fn MeterBar(MeterProps { meters, level }: &MeterProps) -> Html {
    let ui = use_ui();
    html! {
        <div class="meters">
            if let Some(level) = level {
                <div class="meter" data-level=""><small>{t!(ui, "level-label")}</small><b>{level.number()}</b></div>
            }
            if let Some(shown) = meters.timer { {timer(&ui, shown)} }
            if let Some(score) = meters.score {
                <div class="meter" data-score={score.to_string()}><small>{t!(ui, "score")}</small><b>{wording::number(&ui, score.into())}</b></div>
            }
            if let Some(pairs) = meters.pairs_left {
                <div class="meter" data-pairs-left={pairs.to_string()}><small>{t!(ui, "pairs-left")}</small><b>{pairs}</b></div>
            }
        </div>
    }
}

/// The countdown as a bar, with a notch where the third star goes. Its words stand still, so there is one clock.
pub fn star_track(ui: &Ui, StarClock { stars: in_reach, left, bonus, limit, needed }: StarClock) -> Html {
    let share = |seconds: u64| (100 * seconds / (limit + bonus).max(1)).min(100);
    let words = if left > bonus {
        t!(ui, "finish-with", time = wording::time_left(ui, needed))
    } else {
        t!(ui, "finish-in-time")
    };
    html! {
        <div class="star-track">
            <span class="track" style={format!("--left: {}%; --mark-at: {}%", share(left), share(bonus))} />
            {stars(ui, in_reach)}
            <b>{words}</b>
        </div>
    }
}

/// A screen reader reads it out as each board comes.
pub fn run_stage(ui: &Ui, stage: RunStage, turned: bool) -> Html {
    let RunStage { number, shift, has_walls, has_ice, has_veils, bonus } = stage;
    let rules = [
        (shift != Shift::None).then(|| wording::shift(ui, seen_shift(shift, turned))),
        has_walls.then(|| t!(ui, "walls")),
        has_ice.then(|| t!(ui, "ice")),
        has_veils.then(|| t!(ui, "veils")),
    ];
    html! {
        <p class="run-stage" aria-live="polite" data-board={number.to_string()}>
            <b key={number}>{t!(ui, "board-number", number = number)}</b>
            <span key="rules">{rules.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</span>
            <small key="bonus">{bonus.map(|bonus| t!(ui, "pair-adds", seconds = bonus as f64 / 1000.0))}</small>
        </p>
    }
}

fn timer(ui: &Ui, timer: Timer) -> Html {
    let plain = |label: String, value: String| {
        html! { <div class="meter" role="timer"><small>{label}</small>{" "}<b>{value}</b></div> }
    };
    let counted = |label, seconds: u64| plain(label, t!(ui, "in-seconds", seconds = seconds));
    match timer {
        Timer::Stopwatch(seconds) => plain(t!(ui, "time"), wording::clock(seconds)),
        Timer::Count(seconds) => counted(t!(ui, "time"), seconds),
        Timer::Preview(seconds) => counted(t!(ui, "memorise"), seconds),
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
