//! The device's clocks, random seed and window.

use std::cmp::Ordering;

use gloo::utils::window;
use js_sys::{Array, JsString, Object, Reflect};
use lianlian::Date;
use lianlian_model::Now;
use wasm_bindgen::UnwrapThrowExt;

use super::languages::with_usual_digits;

const MINUTE: f64 = 60_000.0;
const DAY: f64 = 86_400_000.0;

pub fn now() -> Now {
    let date = js_sys::Date::new_0();
    let local = date.get_time() - date.get_timezone_offset() * MINUTE;
    Now {
        steady: window().performance().unwrap_throw().now() as u64,
        wall: date.get_time() as u64,
        today: Date::from_days((local / DAY) as u32),
    }
}

/// How much of a date is written.
#[derive(Clone, Copy)]
pub enum DateStyle {
    Moment,
    Day,
    DayOfYear,
    Month,
    Weekday,
}

/// A moment on this device, as the language writes it.
pub fn written(at: u64, style: DateStyle, locale: &str) -> String {
    written_in(at as f64, style, locale, None)
}

pub fn written_date(date: Date, style: DateStyle, locale: &str) -> String {
    written_in(f64::from(date.days()) * DAY, style, locale, Some("UTC"))
}

fn written_in(at: f64, style: DateStyle, locale: &str, zone: Option<&str>) -> String {
    let parts: &[(&str, &str)] = match style {
        DateStyle::Moment => &[("dateStyle", "medium"), ("timeStyle", "short")],
        DateStyle::Day => &[("dateStyle", "medium")],
        DateStyle::DayOfYear => &[("month", "short"), ("day", "numeric")],
        DateStyle::Month => &[("year", "numeric"), ("month", "long")],
        DateStyle::Weekday => &[("weekday", "narrow")],
    };
    let options = js_sys::Object::new();
    for (name, value) in parts.iter().copied().chain(zone.map(|zone| ("timeZone", zone))) {
        js_sys::Reflect::set(&options, &name.into(), &value.into()).unwrap_throw();
    }
    js_sys::Date::new(&at.into()).to_locale_string(&with_usual_digits(locale), &options).into()
}

/// A moment on this device as `2026-12-25 18:30:00`, which every spreadsheet reads.
pub fn timestamp(at: u64) -> String {
    let date = js_sys::Date::new(&(at as f64).into());
    let year = date.get_full_year();
    let month = date.get_month() + 1;
    let day = date.get_date();
    format!(
        "{year}-{month:02}-{day:02} {:02}:{:02}:{:02}",
        date.get_hours(),
        date.get_minutes(),
        date.get_seconds()
    )
}

pub fn seed() -> u64 {
    let mut bytes = [0; 8];
    window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)).unwrap_throw();
    u64::from_le_bytes(bytes)
}

/// In CSS pixels, however far the page is pinched.
pub fn window_size() -> [f64; 2] {
    let root = gloo::utils::document_element();
    [root.client_width(), root.client_height()].map(f64::from)
}

/// One spelling for letters that look the same, however they were typed.
pub fn normalised(text: &str) -> String {
    JsString::from(text).normalize("NFC").into()
}

/// With full-width digits and signs as their ordinary selves.
pub fn plain(text: &str) -> String {
    JsString::from(text).normalize("NFKC").into()
}

/// With 2 before 10.
pub fn natural_order(a: &str, b: &str) -> Ordering {
    let options = Object::new();
    Reflect::set(&options, &"numeric".into(), &true.into()).unwrap_throw();
    JsString::from(a).locale_compare(b, &Array::new(), &options).cmp(&0)
}
