//! The device's own way of sending something to a friend.

use gloo::utils::window;
use js_sys::Reflect;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

pub fn exists() -> bool {
    Reflect::get(&window().navigator(), &"share".into()).is_ok_and(|share| share.is_function())
}

/// Opens it at once, as browsers allow that only during a tap. Says whether anything was sent.
pub fn open(text: &str) -> impl Future<Output = bool> + use<> {
    let data = ShareData::new();
    data.set_text(text);
    let sharing = JsFuture::from(window().navigator().share_with_data(&data));
    async { sharing.await.is_ok() }
}
