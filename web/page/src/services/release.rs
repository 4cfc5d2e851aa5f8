//! The files of the release that this page came with, through `web/js/release.js`.

use js_sys::Uint8Array;
use lianlian::cause::OrLog;
use lianlian_model::common::fault::Fault;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "@js/release.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = readFile)]
    async fn read_file(path: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = pictureUrl)]
    pub fn picture_url(path: &str) -> String;

    #[wasm_bindgen(catch, js_name = workerUrl)]
    async fn find_worker() -> Result<JsValue, JsValue>;

    /// Fetches what the first screen did not need. It ends when a newer release has taken over.
    #[wasm_bindgen(js_name = onFirstScreen)]
    pub async fn on_first_screen();
}

pub async fn bytes(path: &str) -> Result<Uint8Array, Fault> {
    Ok(read_file(path).await.or_log(Fault::NotLoaded)?.unchecked_into())
}

pub async fn text(path: &str) -> Result<String, Fault> {
    String::from_utf8(bytes(path).await?.to_vec()).or_log(Fault::NotLoaded)
}

pub async fn worker_url() -> Result<String, Fault> {
    find_worker().await.or_log(Fault::NotLoaded)?.as_string().ok_or(Fault::NotLoaded)
}
