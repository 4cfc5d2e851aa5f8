//! Keeping the screen on.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "@js/awake.js")]
extern "C" {
    #[wasm_bindgen(js_name = stayAwake)]
    pub fn stay_awake(is_on: bool);
}
