//! What the page needs from the browser, and from its helpers in `site/js`.

use js_sys::Promise;
use lianlian::{Date, Millis};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../js/stage.js")]
extern "C" {
    #[wasm_bindgen(js_name = afterDrawing)]
    pub fn after_drawing();
    #[wasm_bindgen(js_name = watchStage)]
    pub fn watch_stage(resized: &JsValue, zoomed: &JsValue);
}

#[wasm_bindgen(raw_module = "../js/files.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchFiles)]
    pub fn watch_files(arrived: &JsValue);
    #[wasm_bindgen(js_name = filesOf)]
    pub fn files_of(event: &web_sys::Event) -> Vec<JsValue>;
    #[wasm_bindgen(js_name = readText)]
    pub fn read_text(file: &JsValue) -> Promise;
    pub fn download(name: &str, contents: &JsValue);
}

#[wasm_bindgen(raw_module = "../js/device.js")]
extern "C" {
    /// Resolves to whether it worked.
    pub fn copy(field: &str) -> Promise;
    #[wasm_bindgen(js_name = shareableAddress)]
    pub fn shareable_address() -> Option<String>;
    /// Resolves to whether the browser promises to keep the site's storage.
    pub fn persist() -> Promise;
    #[wasm_bindgen(js_name = localDays)]
    fn local_days() -> u32;
    #[wasm_bindgen(js_name = randomWord)]
    fn random_word() -> u32;
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(language: &str);
    #[wasm_bindgen(js_name = askedLanguage)]
    pub fn asked_language() -> Option<String>;
    #[wasm_bindgen(js_name = forgetAskedLanguage)]
    pub fn forget_asked_language();
}

#[wasm_bindgen(raw_module = "../js/offline.js")]
extern "C" {
    /// Resolves once a newer release is ready.
    #[wasm_bindgen(js_name = goOffline)]
    pub fn go_offline() -> Promise;
}

#[wasm_bindgen(raw_module = "../js/sound.js")]
extern "C" {
    pub fn sound(name: &str, pitch: u32);
}

#[wasm_bindgen(raw_module = "../js/ask.js")]
extern "C" {
    pub fn study(code: &str) -> Promise;
    #[wasm_bindgen(js_name = readBoard)]
    pub fn read_board(text: &str, ring: bool, shift: &str, zero_is_face: bool) -> Promise;
}

pub fn window() -> web_sys::Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> web_sys::Document {
    window().document().unwrap_throw()
}

pub fn now() -> Millis {
    js_sys::Date::now() as Millis
}

pub fn today() -> Date {
    Date::from_days(local_days())
}

pub fn seed() -> u64 {
    u64::from(random_word()) << 32 | u64::from(random_word())
}

pub fn fresh_id() -> String {
    format!("{:x}", seed())
}

pub fn is_upright() -> bool {
    document().document_element().is_some_and(|root| root.client_height() > root.client_width())
}

pub fn list(array: &JsValue) -> Vec<JsValue> {
    js_sys::Array::from(array).to_vec()
}

pub fn strings(array: &JsValue) -> Vec<String> {
    list(array).iter().filter_map(JsValue::as_string).collect()
}
