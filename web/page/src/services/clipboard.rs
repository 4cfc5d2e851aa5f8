//! Copying text.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDocument, HtmlInputElement};

/// Whether the field's text was copied. If not, it stays selected. The copying begins at once, as browsers allow it
/// only during a tap. A text area will do as the field, having the same methods.
pub fn copy(field: &HtmlInputElement) -> impl Future<Output = bool> + use<> {
    let _ = field.focus();
    field.select();
    // Plain http has no clipboard API.
    let is_copied = document().unchecked_into::<HtmlDocument>().exec_command("copy") == Ok(true);
    let writing = (!is_copied && window().is_secure_context())
        .then(|| JsFuture::from(window().navigator().clipboard().write_text(&field.value())));
    async move {
        match writing {
            Some(writing) => writing.await.is_ok(),
            None => is_copied,
        }
    }
}
