//! Which language is wanted, its file, and its way of writing numbers.

use gloo::utils::{document_element, window};
use js_sys::{Array, Function, Intl, Object, Reflect};
use lianlian_locales::{Language, Numerals, Text};
use lianlian_model::common::fault::Fault;
use wasm_bindgen::{JsValue, UnwrapThrowExt};

use super::release;

thread_local! {
    static OF_BROWSER: Language = tags().iter().find_map(|tag| named(tag)).unwrap_or(Language::ENGLISH);
}

/// The first in the browser's list that the page has.
pub fn of_browser() -> Language {
    OF_BROWSER.with(|language| *language)
}

pub fn of_page() -> String {
    document_element().get_attribute("lang").unwrap_or_default()
}

/// The browser's list, the most wanted first.
pub fn tags() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

pub fn named(tag: &str) -> Option<Language> {
    Language::nearest(&in_full(tag)?)
}

/// With its likeliest script and region: the browser knows that `zh-TW` is `zh-Hant-TW`.
pub fn in_full(tag: &str) -> Option<String> {
    Some(Intl::Locale::new(&tag.replace('_', "-")).ok()?.maximize().base_name().into())
}

/// Tiles, clocks and codes have the digits 0 to 9, and browsers differ on whether Arabic does.
pub fn with_usual_digits(tag: &str) -> String {
    format!("{tag}-u-nu-latn")
}

pub fn english() -> Text {
    Text::english::<NumberFormat>()
}

pub async fn load(language: Language) -> Result<Text, Fault> {
    let source = release::text(&format!("pkg/locales/{}.ftl", language.tag)).await?;
    Ok(Text::new::<NumberFormat>(language, source))
}

struct NumberFormat(Function);

impl Numerals for NumberFormat {
    fn of(tag: &str, decimals: usize) -> Self {
        let options = Object::new();
        Reflect::set(&options, &"minimumFractionDigits".into(), &decimals.into()).unwrap_throw();
        Self(Intl::NumberFormat::new(&Array::of1(&with_usual_digits(tag).into()), &options).format())
    }

    fn write(&self, number: f64) -> String {
        let written = self.0.call1(&JsValue::NULL, &number.into()).ok();
        written.and_then(|text| text.as_string()).unwrap_or_default()
    }
}
