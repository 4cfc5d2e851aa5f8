//! The files of the release that this page came with.

use gloo::net::http::{Request, Response};
use lianlian::cause::{OrLog, logged};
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
    fetch_url(&url(path)).await
}

pub async fn fetch_url(url: &str) -> Result<Response, Fault> {
    let response = Request::get(url).send().await.or_log(Fault::NotLoaded)?;
    if response.ok() { Ok(response) } else { Err(logged(Fault::NotLoaded, (url, response.status()))) }
}

pub async fn text(path: &str) -> Result<String, Fault> {
    fetch(path).await?.text().await.or_log(Fault::NotLoaded)
}
