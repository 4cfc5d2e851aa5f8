//! A line chart of results, with its highest and lowest values and its first and last dates.

use lianlian::Millis;
use lianlian_locales::t;
use lianlian_model::records::Measure;
use yew::prelude::*;

use super::ui::Ui;
use crate::services::device::DateStyle;
use crate::wording;

/// Nothing for fewer than two points.
pub fn trend(ui: &Ui, measure: Measure, points: &[(Millis, i64)]) -> Option<Html> {
    let [first, .., last] = points else { return None };
    let values = || points.iter().map(|point| point.1);
    let low = values().min()?;
    let high = values().max()?;
    let height =
        |value: i64| if low == high { 50.0 } else { 100.0 * (high - value) as f64 / (high - low) as f64 };
    let places: Vec<[f64; 2]> = values()
        .enumerate()
        .map(|(index, value)| [100.0 * index as f64 / (points.len() - 1) as f64, height(value)])
        .collect();
    let line: String = places.iter().map(|[x, y]| format!("{x:.1},{y:.1} ")).collect();
    let dots: String = places.iter().map(|[x, y]| format!("M{x:.1} {y:.1}h.01")).collect();
    let value = |value| wording::measured(ui, measure, value);
    let day = |at| wording::moment(ui, at, DateStyle::DayOfYear);
    let caption = match measure {
        Measure::Time => t!(ui, "trend-time", count = points.len()),
        Measure::Score => t!(ui, "trend-score", count = points.len()),
        Measure::Boards => t!(ui, "trend-boards", count = points.len()),
        Measure::Lead => t!(ui, "trend-lead", count = points.len()),
    };
    Some(html! {
        <figure class="trend">
            <figcaption class="note">{caption}</figcaption>
            <div class="scale"><span>{value(high)}</span><span>{value(low)}</span></div>
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={values().map(value).collect::<Vec<_>>().join(", ")}>
                <path class="rules" d="M0 0h100M0 50h100M0 100h100" />
                <polyline points={line} />
                <path class="dots" d={dots} />
                <path class="dots latest" d={format!("M100 {:.1}h.01", height(last.1))} />
            </svg>
            <div class="dates"><span>{day(first.0)}</span><span>{day(last.0)}</span></div>
        </figure>
    })
}
