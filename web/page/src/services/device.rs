//! The device's clocks, dice, language and shape.

use gloo::utils::window;
use js_sys::JsString;
use lianlian::Date;
use lianlian_model::Now;
use wasm_bindgen::UnwrapThrowExt;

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

/// A moment as the language writes it.
pub fn date_and_time(at: u64, locale: &str) -> String {
    js_sys::Date::new(&(at as f64).into()).to_locale_string(locale, &wasm_bindgen::JsValue::UNDEFINED).into()
}

pub fn seed() -> u64 {
    let mut bytes = [0; 8];
    window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)).unwrap_throw();
    u64::from_le_bytes(bytes)
}

pub fn language() -> String {
    window().navigator().language().unwrap_or_default()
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
