//! Which language is wanted, its file, and its way of writing numbers.

use gloo::utils::{document_element, window};
use js_sys::{Array, Function, Intl, Object};
use lianlian_locales::{Language, Numerals, Text};
use lianlian_model::fault::Fault;
use wasm_bindgen::JsValue;

use super::release;

thread_local! {
    static OF_BROWSER: Language = {
        let tags = window().navigator().languages();
        tags.iter().find_map(|tag| named(&tag.as_string()?)).unwrap_or(Language::ENGLISH)
    };
}

/// The first in the browser's list that the page has.
pub fn of_browser() -> Language {
    OF_BROWSER.with(|language| *language)
}

pub fn of_page() -> String {
    document_element().get_attribute("lang").unwrap_or_default()
}

/// The browser knows that `zh-TW` is written in Traditional characters.
pub fn named(tag: &str) -> Option<Language> {
    let full = Intl::Locale::new(&tag.replace('_', "-")).ok()?.maximize();
    Language::nearest(&String::from(full.base_name()))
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
    fn of(tag: &str) -> Self {
        Self(Intl::NumberFormat::new(&Array::of1(&tag.into()), &Object::new()).format())
    }

    fn write(&self, number: f64) -> String {
        let written = self.0.call1(&JsValue::NULL, &number.into()).ok();
        written.and_then(|text| text.as_string()).unwrap_or_default()
    }
}
