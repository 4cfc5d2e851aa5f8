//! The service worker, through `site/js/offline.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../js/offline.js")]
extern "C" {
    /// Ends when a newer release has taken over.
    #[wasm_bindgen(js_name = goOffline)]
    pub async fn go_offline();
}
