//! How the Daily went, a day at a time.

use lianlian_locales::t;
use lianlian_model::navigation::route::Route;
use lianlian_model::records::{DailyView, DayMark};
use yew::prelude::*;

use super::icons::{Icon, icon};
use super::ui::Ui;
use crate::services::device::DateStyle;
use crate::wording;

/// Its name in the style sheet, its picture, and its meaning.
pub fn day_mark(ui: &Ui, mark: DayMark) -> (&'static str, Icon, String) {
    match mark {
        DayMark::Won => ("won", Icon::TICK, t!(ui, "won")),
        DayMark::Lost => ("lost", Icon::CLOSE, t!(ui, "not-won")),
        DayMark::Practised => ("practised", Icon::RESTART, t!(ui, "practised")),
    }
}

/// It leads to the calendar.
pub fn week(ui: &Ui, daily: &DailyView) -> Html {
    let days = html! {
        <span class="days" aria-hidden="true">
            for (date, mark) in daily.week.iter().map(|&(date, mark)| (date, mark.map(|mark| day_mark(ui, mark)))) {
                <span class="day" data-mark={mark.as_ref().map(|mark| mark.0)} data-today={(date == daily.date).then_some("")}>
                    {mark.map_or_else(|| wording::date(ui, date, DateStyle::Weekday).into(), |mark| icon(mark.1))}
                </span>
            }
        </span>
    };
    html! {
        if !ui.is_embedded {
            <a class="week" href={Route::Calendar(daily.game).to_string()}>
                {days}<span class="quiet">{t!(ui, "calendar")}{icon(Icon::NEXT)}</span>
            </a>
        }
    }
}
