//! The page. Data flows one way: an event changes the [`app::App`], which is then drawn again.
//! The rules are all in the `lianlian` library.

mod app;
mod browser;
mod link;
mod memory;
mod play;
mod route;
mod runtime;
mod screens;
mod store;
mod text;
mod themes;
mod ui;

#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    runtime::start();
}
