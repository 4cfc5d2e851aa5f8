//! The files of the release that this page came with.

use gloo::net::http::{Request, Response};
use lianlian_model::common::fault::Fault;
use wasm_bindgen::prelude::*;
use web_sys::Url;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static SCRIPT: String;
}

pub fn url(path: &str) -> String {
    SCRIPT.with(|script| Url::new_with_base(&format!("../{path}"), script)).unwrap_throw().href()
}

pub async fn fetch(path: &str) -> Result<Response, Fault> {
    Request::get(&url(path)).send().await.ok().filter(Response::ok).ok_or(Fault::NotLoaded)
}

pub async fn text(path: &str) -> Result<String, Fault> {
    fetch(path).await?.text().await.or(Err(Fault::NotLoaded))
}
