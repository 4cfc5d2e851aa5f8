//! Pictures that have loaded, so that they can be painted, or shown the moment that a card turns.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlImageElement;

#[derive(Clone, Default)]
pub struct Images(Rc<RefCell<HashMap<String, HtmlImageElement>>>);

impl Images {
    /// Loads them side by side, and fails if any does.
    pub async fn load(&self, urls: impl Iterator<Item = &str>) -> Result<(), JsValue> {
        let decoding = js_sys::Array::new();
        for url in urls {
            let image = HtmlImageElement::new()?;
            image.set_src(url);
            decoding.push(&image.decode());
            self.0.borrow_mut().insert(url.into(), image);
        }
        JsFuture::from(js_sys::Promise::all(&decoding)).await.map(drop)
    }

    pub fn forget(&self, url: &str) {
        self.0.borrow_mut().remove(url);
    }

    pub(crate) fn get(&self, url: &str) -> Option<HtmlImageElement> {
        self.0.borrow().get(url).cloned()
    }
}
