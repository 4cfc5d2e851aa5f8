//! The clock, the score and their like.

use lianlian::link::Level;
use lianlian_locales::t;
use lianlian_model::games::controls::{Meters, StarClock, Timer};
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

/// The countdown as a bar, with a notch where the third star goes.
pub fn star_track(ui: &Ui, StarClock { stars: in_reach, left, bonus, limit }: StarClock) -> Html {
    let share = |seconds: u64| (100 * seconds / (limit + bonus).max(1)).min(100);
    let spare = wording::clock(left.checked_sub(bonus).filter(|&spare| spare > 0).unwrap_or(left));
    html! {
        <div class="star-track" role="img" aria-label={t!(ui, "until-star-mark", time = &spare, stars = in_reach)}>
            <span class="track" style={format!("--left: {}%; --mark-at: {}%", share(left), share(bonus))} />
            {stars(ui, in_reach)}
            <b>{spare}</b>
        </div>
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
