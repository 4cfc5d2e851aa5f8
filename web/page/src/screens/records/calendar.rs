//! The Daily's calendar. Any day up to today can be played; past ones are practice.

use std::collections::BTreeMap;

use lianlian::Date;
use lianlian_formats::game_kind::GameKind;
use lianlian_locales::t;
use lianlian_model::navigation::route::Route;
use lianlian_model::navigation::slot::Slot;
use lianlian_model::records::results::Reading;
use lianlian_model::records::{self, DailyView, DayMark};
use lianlian_model::{Dialog, Message, View};
use yew::prelude::*;

use super::overview::if_incomplete;
use crate::components::{Icon, Page, Ui, button, day_mark, icon, note, use_ui};
use crate::services::device::DateStyle;
use crate::wording;

/// 5 January 1970 was a Monday.
const MONDAY: u32 = 4;

#[derive(PartialEq, Properties)]
pub struct CalendarProps {
    today: DailyView,
    marks: BTreeMap<Date, DayMark>,
    reading: Reading,
}

impl CalendarProps {
    pub fn of(model: View, game: GameKind) -> Self {
        let results = model.store().results();
        Self {
            today: DailyView::of(results, game, model.today(), model.today()),
            marks: records::day_marks(results, game),
            reading: results.reading(),
        }
    }
}

#[component]
pub fn Calendar(props @ CalendarProps { today, reading, .. }: &CalendarProps) -> Html {
    let ui = use_ui();
    let shown = use_state(|| today.date);
    let month = records::month_of(*shown);
    // As with the tools, `disabled` would drop the keyboard's focus.
    let turn = |picture, label: String, day: Option<u32>| {
        let shown = shown.setter();
        let onclick = move |_| {
            if let Some(day) = day {
                shown.set(Date::from_days(day));
            }
        };
        html! { <button class="round" aria-label={label} aria-disabled={day.is_none().to_string()} {onclick}>{icon(picture)}</button> }
    };
    html! {
        <Page title={format!("{} · {}", wording::game(&ui, today.game), t!(ui, "daily"))}>
            {if_incomplete(&ui, *reading)}
            <section class="banner">
                if today.streak > 0 {
                    <p class="streak">{icon(Icon::FLAME)}<b>{t!(ui, "daily-streak", days = today.streak)}</b></p>
                }
                if let Some(attempt) = &today.attempt {
                    <p>{wording::day_result(&ui, true, attempt)}</p>
                    {button(&ui, t!(ui, "share-day"), Message::Open(Dialog::ShareDay(today.clone())))}
                } else {
                    <a class="button primary" href={Route::Today(today.game).to_string()}>{t!(ui, "play-today")}</a>
                }
            </section>
            <section class="card calendar">
                <header>
                    {turn(Icon::BACK, t!(ui, "earlier-month"), month.start.checked_sub(1))}
                    <h2 aria-live="polite">{wording::date(&ui, *shown, DateStyle::Month)}</h2>
                    {turn(Icon::NEXT, t!(ui, "later-month"), Some(month.end).filter(|&next| next <= today.date.days()))}
                </header>
                <div class="month">
                    for weekday in MONDAY..MONDAY + 7 {
                        <small aria-hidden="true">{wording::date(&ui, Date::from_days(weekday), DateStyle::Weekday)}</small>
                    }
                    for _ in 0..(month.start + 7 - MONDAY) % 7 { <span /> }
                    for (number, days) in (1..).zip(month) { {day(&ui, props, number, Date::from_days(days))} }
                </div>
                <ul class="legend">
                    for (name, picture, meaning) in [DayMark::Won, DayMark::Lost, DayMark::Practised].map(|mark| day_mark(&ui, mark)) {
                        <li><span class="day" data-mark={name}>{icon(picture)}</span>{meaning}</li>
                    }
                </ul>
                {note(t!(ui, "past-days"))}
            </section>
        </Page>
    }
}

fn day(ui: &Ui, CalendarProps { today, marks, .. }: &CalendarProps, number: u32, date: Date) -> Html {
    if date > today.date {
        return html! { <span class="day" data-mark="future">{number}</span> };
    }
    let mark = marks.get(&date).map(|&mark| day_mark(ui, mark));
    let is_today = date == today.date;
    let route = if is_today { Route::Today(today.game) } else { Route::Play(Slot::Daily(today.game, date)) };
    let name = wording::date(ui, date, DateStyle::Day);
    let label = mark.as_ref().map_or(name.clone(), |mark| format!("{name} · {}", mark.2));
    html! {
        <a class="day" href={route.to_string()} aria-label={label} data-mark={mark.as_ref().map(|mark| mark.0)} data-today={is_today.then_some("")}>
            {number}if let Some(mark) = mark { {icon(mark.1)} }
        </a>
    }
}
